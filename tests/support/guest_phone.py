def guest_page(new_phone, script, name, **options):
    guest = new_phone(**options)
    guest.page.goto(f"{guest.laptop.url}/s/{script.token(name)}")
    return guest
