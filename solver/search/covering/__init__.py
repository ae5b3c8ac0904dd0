"""What the searches and players of Pyramid and TriPeaks share. It holds no kernel."""
