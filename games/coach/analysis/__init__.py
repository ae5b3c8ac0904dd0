"""The analysis board, and the fair chances that it, the API and the live status show."""
