"""For the organiser's printer: slips, kits and keepsakes."""
