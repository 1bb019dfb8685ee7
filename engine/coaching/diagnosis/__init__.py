"""Why a player miscounts. `habits` finds the habit, and `views` names it and replays a miscount."""
