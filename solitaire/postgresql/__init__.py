"""A database backend, named in the settings."""
