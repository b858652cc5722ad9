"""Who may do what: hosts, their devices, and what is delegated to others."""
