"""What a word or a short text means, from the TOML file of each language."""
