"""The pages of challenges, and what their table asks for."""
