def test_candyman_leads_to_assassins_cards_with_the_same_choices(organiser):
    response = organiser.get("/print/candyman?lang=fr&backs=1")
    assert response.location == "/print/assassin?lang=fr&backs=1"
