"""Making puzzles: finding them along winning lines, naming their themes and rating them."""
