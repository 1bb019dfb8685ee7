"""The port between the engine and the platforms.

Input comes in as `events`, and output goes out as a `message` written to the `Chat` of `port`.
Messages, their `pictures`, `plots` and `reel` are plain data, which adapters escape and draw.
`commands` and `options` declare what can be typed, `buttons` says what a press means, and `keypad`
is how a count is tapped in. `clock`, `tasks`, `throttle` and `uploads` serve both sides of the
port.
"""
