"""Who may print the kits."""


def test_only_the_organiser_prints_and_only_games_that_exist(organiser, stranger):
    for path in ("", "magie", "candyman", "rules", "rules/magie"):
        assert stranger.get(f"/print/{path}").status_code == 401
    for path in ("nothing", "cards", "rules/nothing"):
        assert organiser.get(f"/print/{path}").status_code == 404
