"""The web server: uvicorn waits for clients, and Django's threads never do."""
