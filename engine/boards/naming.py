"""Whether a player's name shows on the boards for everyone, and the one time they are asked."""

from collections.abc import Iterable

from engine.boards.pages import Visibility
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Text, bold, message, quoted
from engine.chat.port import User
from engine.db.database import Database
from engine.db.players import enrol
from engine.db.store import Store
from engine.wording.buttons import HOME, LEADERBOARD

_SHOW = "Show my name"
_HIDE = "Stay anonymous"

# The question for several people at once. Each answers for themselves, on the same buttons.
SHARED_QUESTION = "May I show your name on the leaderboards that all my players see?"
SHARED_ANSWERS = (
    command_button(_SHOW, f"naming {Visibility.SHOWN}"),
    command_button(_HIDE, f"naming {Visibility.HIDDEN}"),
)


async def question_if_first(store: Store) -> tuple[Message, ...]:
    """The messages to send after a ranked result: the question, or none if it is settled."""
    is_first = await note_asked(store.database, [store.user])
    return (_question(store.user),) if is_first else ()


async def note_asked(database: Database, users: Iterable[User]) -> bool:
    """Notes that these people are being asked, and returns whether that is new to any of them.

    It is not new to someone who has been asked before, or who has chosen without being asked.
    """
    is_new = False
    async with database.transaction() as transaction:
        for user in users:
            changed = await transaction.run(
                """UPDATE players SET asked_about_name = TRUE
                   WHERE id = ? AND NOT asked_about_name RETURNING 1""",
                await enrol(transaction, user),
            )
            if changed:
                is_new = True
    return is_new


async def save_choice(store: Store, visibility: Visibility) -> None:
    async with store.database.transaction() as transaction:
        await transaction.run(
            "UPDATE players SET listed = ?, asked_about_name = TRUE WHERE id = ?",
            visibility is Visibility.SHOWN,
            await enrol(transaction, store.user),
        )


def name_is(visibility: Visibility) -> Toast:
    return Toast(f"Your name is {visibility} on the boards for everyone.")


def answered(visibility: Visibility, name_tag: Text) -> Message:
    """What takes the place of the question."""
    return message(
        (name_is(visibility).text, name_tag),
        "You can change that under any of them.",
        buttons=[[LEADERBOARD, HOME]],
    )


def _question(user: User) -> Message:
    """Its buttons say who was asked, as others may see them."""
    show = command_button(_SHOW, f"naming {Visibility.SHOWN} person={user.id}")
    hide = command_button(_HIDE, f"naming {Visibility.HIDDEN} person={user.id}")
    return message(
        bold("May I show your name?"),
        (
            "Everyone who uses this bot can see the leaderboards. You can be ",
            quoted(user.name),
            " there, or stay “Anonymous”. I'll only ask once.",
        ),
        buttons=[[show, hide]],
    )
