"""The paper sizes and languages that kits are printed in."""

PRINTINGS = [("A4", "fr"), ("Letter", "en")]
