"""The program: it builds the parts, routes input to them, and stops them."""
