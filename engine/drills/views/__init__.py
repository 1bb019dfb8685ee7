"""What any drill says: its `opening`, `cards`, `pauses`, `questions` and `summary`.

Each kind of drill words its own questions. `keys` names the buttons that the runner listens for.

Programs rely on this wording: only a question says "running count", only a verdict starts with
✅ or ❌, and in a counting drill only a frame shows a suit.
"""
