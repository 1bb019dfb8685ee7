"""The page: the `Chat` port over a WebSocket, and the files that a browser runs.

It holds no rule of the game and grades nothing. From the outside in:

- `site` answers HTTP. `guard` says whom to, `assets` has the files, and `listening` the port.
- `connection` is one socket. It reads `inputs`, and writes what `wire` makes of a screen, with the
  keys of `shortcuts`.
- `screen` is what one person is shown, and outlasts their sockets. It decides what goes where.
  `attention` says whether they are looking at it.
- `room` is the screens that share a place, and `chat` is how the engine writes to them.
- `host` is what all this needs of the program.

The browser's side is in `static`, and begins at `main.js`.
"""
