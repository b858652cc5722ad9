ROUND = {"start": 15, "minutes": 30, "games": ["magie"], "tables": {"magie": [5, 5]}}
NOTHING = {"start": 0, "minutes": 0, "games": [], "tables": {}}
PROGRAMME = {"guests": 10, "children": 1, "start": 1200, "minutes": 60}
PROGRAMME |= {"behind": NOTHING, "rounds": [ROUND]}
