"""What is said of cards that are sent to a friend: to their sender, and to the friend.

The word "challenge" is kept for the command, since players know the daily by it.
"""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import (
    Button,
    Colour,
    LinkButton,
    Message,
    Text,
    bold,
    message,
    quoted,
    to_type,
)
from engine.compete.challenge.store import Challenge, ChallengeNews, FriendsTry
from engine.compete.challenge.terms import (
    DAYS_OPEN,
    MOST_FRIENDS_TOLD_OF,
    ChallengeScore,
    Winner,
    paces_differ,
    winner,
)
from engine.counting.system import System
from engine.drills.policy import Afterword
from engine.wording.buttons import DRILL, HOME, TODAYS_CHALLENGE, send_button
from engine.wording.phrases import plural, seconds, system_title
from engine.wording.tags import tag_table

_SEND_SOME_BACK = command_button("▶️ Count new cards", "drill")
_RESULTS = command_button("🤝 How friends did", "challenge")
_NO_MORE_NEWS = command_button("🔕 No more results", "hush")
_TELEGRAMS_SHARING_PAGE = "https://t.me/share/url"

NOT_FOUND = message(
    f"I can't find those cards. A code or link lasts {DAYS_OPEN} days, and works only with the bot "
    "that made it. Check it, or ask your friend for a new one.",
    buttons=[[DRILL, HOME]],
)
UNDER_WAY = message("You are already counting these cards. Finish that try first.")
NEWS_STOPPED = message(
    "I'll send no more results for the cards that you have sent so far.",
    buttons=[[_RESULTS, closing_its_menu(HOME)]],
)


# For the sender.


def ready_to_send(
    code: str, score: ChallengeScore, *, link: str | None, can_tell_later: bool, name_tag: Text
) -> Message:
    """Gives the sender what to pass on, and says what they will be told in return."""
    sharing = []
    how: Text
    if link:
        how = f"Send them this link:\n{link}"
        sharing.append(_sharing_button(link, score))
    elif can_tell_later:
        how = ("Ask them to send me this:\n", to_type(f"/challenge code={code}"))
    else:
        how = ("Let them type this here:\n", to_type(f"/challenge {code}"))
    promise = ""
    if can_tell_later:
        promise = (
            " I'll message you in private with how they did, "
            f"for the first {MOST_FRIENDS_TOLD_OF} friends who play."
        )
    return message(
        (bold("🤝 Can a friend beat you?"), name_tag),
        f"They get the same cards at the same pace, and see your name and your {_right(score)}.",
        how,
        f"It lasts {DAYS_OPEN} days.{promise}",
        buttons=[sharing, [HOME]],
    )


def _sharing_button(link: str, score: ChallengeScore) -> LinkButton:
    dare = f"I counted these cards and got {_right(score)}. Can you beat that?"
    query = urlencode({"url": link, "text": dare}, quote_via=quote)
    return LinkButton("📤 Choose a friend", f"{_TELEGRAMS_SHARING_PAGE}?{query}")


def news(news: ChallengeNews) -> Message:
    friends_try = news.friends_try
    friend = quoted(friends_try.friend_name)
    outcomes: dict[Winner | None, Text] = {
        Winner.SENDER: "🏆 You win!",
        Winner.FRIEND: (friend, " wins this one."),
        Winner.TIE: "It's a tie.",
    }
    return message(
        ("🤝 ", friend, " counted the cards that you sent."),
        *_both_scores(friends_try.sender, friends_try.friend, sender="You", friend=friend),
        outcomes.get(winner(sender=friends_try.sender, friend=friends_try.friend)),
        "That is my last message about these cards." if news.is_last else None,
        buttons=[[_SEND_SOME_BACK, HOME], [_RESULTS if news.is_last else _NO_MORE_NEWS]],
        rings=True,
    )


def overview(
    tries: Sequence[FriendsTry], *, latest_run: int | None, send_yesterdays: Button | None
) -> Message:
    """The answer to `/challenge` with no code."""
    lines: list[Text] = [
        bold("🤝 The same cards as a friend"),
        "After a counting drill, send its cards to a friend and see who does better.",
        ("If a friend sent you a code, add it, as in ", to_type("/challenge code=K7QM2XWD")),
    ]
    if tries:
        lines += ["", bold("How friends did")]
    for each in tries:
        theirs = _score_in_words(each.friend, beside=each.sender)
        yours = _score_in_words(each.sender, beside=each.friend)
        lines.append((quoted(each.friend_name), f": {theirs}. You: {yours}."))
    first_row = [send_button(latest_run, label="🤝 Send my last drill") if latest_run else DRILL]
    if send_yesterdays:
        first_row.append(send_yesterdays)
    return message(*lines, buttons=[first_row, [TODAYS_CHALLENGE, HOME]])


# For the friend.


def invitation(
    challenge: Challenge,
    system: System,
    *,
    first_try: ChallengeScore | None,
    is_own: bool,
    name_tag: Text,
) -> Message:
    """What a link or code opens. It may be the first that someone ever sees of the bot."""
    script = challenge.script
    sender = quoted(challenge.sender.name)
    lines: list[Text]
    if is_own:
        lines = [(bold("🤝 These are the cards that you sent"), name_tag)]
    else:
        lines = [("🤝 ", sender, bold(" dares you to count these cards"), name_tag)]
    lines += [
        f"I show {plural(script.cards, 'card')}. Add up their values in your head, "
        f"and I ask for the total {_times(len(script.stretches))}.",
        tag_table(system),
        f"To beat: {_score_in_words(challenge.score, beside=challenge.score)}.",
    ]
    if first_try:
        so_far = _score_in_words(first_try, beside=challenge.score)
        lines.append(f"Your first try: {so_far}. Only that one is passed on.")
    elif not is_own:
        lines.append(("It's just practice. ", sender, " will see your name and how you did."))
        lines.append("Only your first try counts, even if you stop it.")
    start = _play_button("▶️ Start", challenge)
    return message(*lines, buttons=[[closing_its_menu(start), HOME]])


def title(system: System) -> Text:
    return (system_title(system), bold(" · A friend's cards"), "\n", tag_table(system))


def afterword(challenge: Challenge, score: ChallengeScore, *, is_first_try: bool) -> Afterword:
    sender = quoted(challenge.sender.name)
    lines = _both_scores(challenge.score, score, sender=sender, friend="You")
    outcomes: dict[Winner | None, Text] = {
        Winner.SENDER: (sender, " wins this one."),
        Winner.FRIEND: "🏆 You win!",
        Winner.TIE: "It's a tie.",
    }
    if not is_first_try:
        lines.append("This try is not passed on.")
    elif outcome := outcomes.get(winner(sender=challenge.score, friend=score)):
        lines.append(outcome)
    lines.append("Count new cards, and you can send those back.")
    return Afterword(lines=("", *lines), buttons=(_SEND_SOME_BACK,), replaces_buttons=True)


def after_own_cards(challenge: Challenge, score: ChallengeScore) -> Afterword:
    """Ends a try by the sender, or by a friend who shares their terminal."""
    lines = _both_scores(challenge.score, score, sender="When sent", friend="This time")
    return Afterword(lines=("", *lines), buttons=(_SEND_SOME_BACK,), replaces_buttons=True)


def nothing_to_compare(challenge: Challenge) -> Afterword:
    return Afterword(
        lines=("This try is not passed on.",),
        buttons=(_play_button("🔁 Start over", challenge),),
        replaces_buttons=True,
    )


def _play_button(label: str, challenge: Challenge) -> Button:
    return command_button(label, f"accept {challenge.code}", Colour.GREEN)


# Scores.


def _both_scores(
    senders: ChallengeScore, friends: ChallengeScore, *, sender: Text, friend: Text
) -> list[Text]:
    return [
        (sender, f": {_score_in_words(senders, beside=friends)}"),
        (friend, f": {_score_in_words(friends, beside=senders)}"),
    ]


def _score_in_words(score: ChallengeScore, *, beside: ChallengeScore) -> str:
    """A score, with whatever keeps it from comparing with the one beside it."""
    if not score.answered:
        return "stopped before answering"
    words = _right(score)
    if score.seconds is not None:
        words += f" in {seconds(score.seconds)}"
    if score.answered < beside.answered:
        words += ", then stopped"
    if score.had_help:
        words += ", with help"
    if score.deck_seconds and paces_differ(score, beside):
        words += f", at {score.deck_seconds:.0f} s a deck"
    return words


def _right(score: ChallengeScore) -> str:
    return f"{score.right} of {score.answered} right"


def _times(number: int) -> str:
    return "once" if number == 1 else f"{number} times"
