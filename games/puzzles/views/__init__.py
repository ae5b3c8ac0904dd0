"""The pages about puzzles, and what is done from a puzzle's table."""
