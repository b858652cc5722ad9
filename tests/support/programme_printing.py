from tests.support.programme import PROGRAMME, ROUND
from tests.support.script import Script

MIXED = PROGRAMME | {
    "guests": 20,
    "behind": ROUND | {"games": ["amours"], "tables": {"amours": [10, 8]}},
    "rounds": [
        ROUND | {"games": ["assassin"], "tables": {"assassin": [10, 10]}},
        ROUND | {"games": ["candyman", "magie"], "tables": {"candyman": [15], "magie": [5]}},
    ],
}


def planned(programme, **options):
    script = Script(**options)
    script.write("programme", programme=programme)
    return script
