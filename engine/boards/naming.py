"""Whether a player's name shows on the boards for everyone, and the one time they are asked."""

from engine.boards.pages import Visibility
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Text, bold, message, quoted
from engine.chat.port import User
from engine.db.players import enrol
from engine.db.store import Store
from engine.wording.buttons import HOME, LEADERBOARD


async def question_if_first(store: Store) -> tuple[Message, ...]:
    """The messages to send after a ranked result: the question, or none if it is settled.

    It is settled once it has been given out, answered or not, or once the player has chosen.
    """
    async with store.database.transaction() as transaction:
        is_first = await transaction.run(
            """UPDATE players SET asked_about_name = TRUE
               WHERE id = ? AND NOT asked_about_name RETURNING 1""",
            await enrol(transaction, store.user),
        )
    return (_question(store.user),) if is_first else ()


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
    show = command_button("Show my name", f"naming {Visibility.SHOWN} person={user.id}")
    hide = command_button("Stay anonymous", f"naming {Visibility.HIDDEN} person={user.id}")
    return message(
        bold("May I show your name?"),
        (
            "Everyone who uses this bot can see the leaderboards. You can be ",
            quoted(user.name),
            " there, or stay “Anonymous”. I'll only ask once.",
        ),
        buttons=[[show, hide]],
    )
