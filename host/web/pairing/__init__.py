"""How a device comes to hold something: an invitation, a new host, a recovery link."""
