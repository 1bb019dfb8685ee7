"""The port between the engine and the platforms."""
