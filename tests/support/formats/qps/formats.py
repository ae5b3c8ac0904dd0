"""The made-up language writes a decimal comma, as German and French do."""

DECIMAL_SEPARATOR = ","
