"""Commands that look something up. They never see a chat, so the command line has them too."""
