"""What `/stats` shows: `store` adds a player's drills up, and `progress` finds their weak spot."""
