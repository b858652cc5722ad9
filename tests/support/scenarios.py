from tests.support.data import DATA

FOLDER = DATA / "scenarios"
