"""Lists that were typed as a note, an e-mail or a chat."""
