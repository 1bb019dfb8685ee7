"""The exact calculator, and in `play` the simulator. Compiled, and imported by workers only."""
