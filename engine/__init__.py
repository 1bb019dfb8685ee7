"""The game and the trainer, with no platform in them."""
