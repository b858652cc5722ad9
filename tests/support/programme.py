"""Sample programmes, and an evening that has one."""

from tests.support.script import Script

ROUND = {"start": 15, "minutes": 30, "games": ["magie"], "tables": {"magie": [5, 5]}, "pause": None}
NOTHING = {"start": 0, "minutes": 0, "games": [], "tables": {}, "pause": None}
MEAL = NOTHING | {"start": 45, "minutes": 60, "pause": "meal"}
PROGRAMME = {"guests": 10, "children": 1, "start": 1200, "minutes": 60}
PROGRAMME |= {"behind": NOTHING, "rounds": [ROUND]}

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
