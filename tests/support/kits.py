PRINTINGS = [("A4", "fr"), ("Letter", "en")]
