"""The bot in a terminal: a chat window, or plain lines."""
