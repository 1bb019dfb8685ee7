"""The kinds of drill. Each is a function from options and a kit to steps."""
