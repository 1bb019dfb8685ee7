"""The messages about what is stored about a person, their copy of it, and deleting it."""

from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Role, Text, bold, message
from engine.players.privacy.export import Part
from engine.wording.buttons import HELP

_EXPORT = command_button("📦 Send me a copy", "export")
_FORGET = command_button("🗑 Forget me", "forget")

NOTHING_STORED = message("I have nothing stored about you.", buttons=[[HELP]])
BEING_FORGOTTEN = message(
    "Your name is gone. The rest is a long history, so deleting it may take a few minutes. "
    "I'll finish even if I'm restarted."
)
FORGOTTEN = message(
    "Done. Everything that I had about you is deleted.", buttons=[[HELP]], role=Role.FAREWELL
)
KEPT = message("Nothing was deleted.", buttons=[[HELP]])
STILL_PLAYING = message(
    "You're in a game, a round or a simulation. Ask again once it has ended; /stop ends yours.",
    buttons=[[_FORGET]],
)
NOT_YOURS = Toast("That question was for someone else.")


def confirm_forgetting(user_id: str, name_tag: Text) -> Message:
    """Asks whether to delete everything. The buttons say who was asked, as others can see them."""
    return message(
        (bold("Delete everything about you?"), name_tag),
        "Your progress, ranks, chips, systems and notes would go for good.",
        buttons=[
            [command_button("Yes, delete it all", f"erase yes person={user_id}")],
            [command_button("No, keep it", f"erase no person={user_id}"), _EXPORT],
        ],
    )


def exported(part: Part) -> Message:
    """The message that carries one zip of an export."""
    text = "Everything that I store about you, as CSV files. Times are seconds since 1970, UTC."
    if not part.is_last:
        # It has no Forget button, which is for when the whole copy is safe.
        return message(f"{text} Part {part.number}, with more to come.", file=part.file)
    if part.number > 1:
        text += f" Part {part.number} of {part.number}."
    return message(text, file=part.file, buttons=[[_FORGET]])


def privacy(*, has_a_page: bool) -> Message:
    """Lists what is stored about a person."""
    about_the_page = "• If you open the app, which chat you came from and when that sign-in ends."
    return message(
        bold("What I store about you"),
        "• Your id and display name on this platform, and the ids of chats where you play.",
        "• Your settings, systems, notes and reminder time, and while you have a reminder, when "
        "you last used me.",
        "• Your answers, pace, hands, play chips, simulations, course progress and ranks.",
        "• Your plans for trips, with the bankroll and the games that you gave.",
        "• Cards that you send to friends, or that friends send you, and how each of you did.",
        about_the_page if has_a_page else None,
        "",
        "I keep no other messages. It all stays with whoever hosts this bot, until you have it "
        "deleted. Their backups may outlast that.",
        "Your name shows on the boards of chats that you play in, and elsewhere only if you "
        "choose. Friends who share cards see each other's names.",
        buttons=[[_EXPORT, _FORGET]],
    )
