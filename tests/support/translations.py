"""The words that a shared server must never show."""

import re

OF_A_LAPTOP = re.compile(r"(?i)laptop|ordinateur|terminal|wi-fi|(?<!wedding )certificat(?!e of)")
