import pytest


@pytest.mark.journey
@pytest.mark.offline
def test_the_help_is_read_in_both_languages_with_the_laptop_off(new_phone, laptop):
    phone = new_phone(language="fr").pair()
    laptop.kill()
    phone.page.close()
    phone.page = phone.context.new_page()
    phone.open("/").tap("Réglages", "Aide", "Lancer une première partie", "Mener une partie")
    phone.sees("Corriger une erreur").tap("English").sees("Mend a mistake")
    phone.tap("Back").sees("Say what happens").tap("Back").sees("Host a crowd")
