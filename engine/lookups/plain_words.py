"""Works out which command some plain words ask for. It never guesses.

hi                                    /start
what is the true count?               /glossary term=true count
what do I do with 16 against a 10?    /ask hand=what do I do with 16 against a 10?
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from engine.chat.commands import Arguments
from engine.counting.catalog import is_built_in
from engine.lookups.card_words import RANKS
from engine.lookups.glossary import entry_named
from engine.lookups.hand_questions import LONGEST_QUESTION, mentions_a_hand, names_both_sides
from engine.lookups.stated_rules import is_rules_shorthand
from engine.text import tidy

REMINDER = r"(?:remind(?:ers?|ing)?|notifications?)"  # a pattern for what people call it

_GREETING = (
    r"(?:hi+|hey+|hel+o+|hiya|howdy|yo|hola|greetings|👋|good (?:morning|afternoon|evening|day))"
    r"(?: there| again| bot)?(?: ?👋)?"
)
_PLEASANTRIES = re.compile(rf"^(?:(?:{_GREETING}|please|ok|okay|so|sorry|and|but) )+| please$")
_I_WANT_TO = r"(?:(?:let's|lets|i want to|i wanna|i'd like to|can i|can we) )?"

# Whole messages, in lower case and without punctuation.
_PHRASES = {
    "start": re.compile(
        rf"{_GREETING}|what's up|sup|i'm back|what now|what's next|(?:main |the )?menu|(?:go )?home"
        rf"|back|{_I_WANT_TO}(?:play|go|begin|start|continue|play again|start over)"
    ),
    "help": re.compile(
        r"help(?: me)?|i need help|commands|what (?:can|do) (?:you|i) do|who are you|what is this"
        r"|how does (?:this|it) work"
    ),
    "blackjack": re.compile(rf"{_I_WANT_TO}play (?:blackjack|a hand)|deal me (?:in|a hand)"),
    "drill": re.compile(rf"{_I_WANT_TO}(?:practi[sc]e|train)"),
    "course": re.compile(
        r"teach me(?: to count(?: cards)?)?|i want to learn(?: to count(?: cards)?)?"
        r"|how (?:do i|do you|to) (?:play(?: blackjack)?|count(?: cards)?)"
    ),
}
# These can be no answer to any question, so a game need not be offered them.
_WAYS_OUT = ("home", "menu", "help")

_THE_REMINDER = rf"(?:(?:a|the|my|your|these|all) )?(?:daily )?{REMINDER}"
_SHOW_MY = r"(?:what(?: is| are|'s|s) |show (?:me )?|check )?my (?:current )?"
# Nor can these whole messages, which are about the person who sends them.
_PERSONAL_PHRASES = {
    "remind": re.compile(
        rf"(?:can you )?remind me(?: to (?:play|practi[sc]e))?(?: daily| every ?day)?"
        rf"|(?:turn on|switch on|enable|set|start|i want) {_THE_REMINDER}"
        rf"|(?:turn |switch )?{_THE_REMINDER} on"
    ),
    "quiet": re.compile(
        r"(?:can you )?(?:stop(?: sending(?: me)?)?|turn off|switch off|disable|cancel|mute"
        rf"|no(?: more)?|(?:i )?(?:don'?t|do not)(?: want| send(?: me)?)?) {_THE_REMINDER}"
        rf"(?: me)?(?: again| any ?more)?|(?:turn |switch )?{_THE_REMINDER} off"
    ),
    "me": re.compile(
        rf"{_SHOW_MY}(?:(?:rank|ranking|score|streak|progress|level|stage|best)s?)|how am i doing"
    ),
    "bank": re.compile(
        rf"{_SHOW_MY}(?:balance|chips|bank|money)"
        r"|how (?:many chips|much money) (?:do i have|have i got)(?: left)?"
    ),
}

# Without the dealer's card, numbers are taken for a hand only beside words like these, or alone.
_ABOUT_PLAYING = re.compile(
    r"\b(hit|stand|stay|double|split|surrender|soft|hard|pair|hand|dealt|(do|should) i (do|play))\b"
    r"|\bwhat to do\b"
    r"|^(i have |i got |i've got )?[\dakqjts ]+$"
)

_ARTICLE = r"(?:(?:a|an|the|my) )?"
_ASKING_FOR_A_MEANING = tuple(
    re.compile(pattern.replace("TERM", rf"{_ARTICLE}(?P<term>.+?)"))
    for pattern in (
        r"what (?:does it mean|is it) to TERM",
        r"what (?:does|do) TERM (?:mean|stand for)",
        r"(?:what(?: is|'s|s) (?:the meaning of|meant by)|meaning of) TERM",
        r"(?:what|how much|how many points)(?: is| are|'s|s) TERM worth",
        r"(?:what(?: is|'s|s) the )?value of TERM",
        r"what(?: is| are|'s|s|'re) TERM(?: mean| in blackjack)?",
        r"how (?:does|do) TERM work",
        r"(?:can you )?(?:explain|define|tell me about) TERM",
        r"TERM meaning",
    )
)


@dataclass(frozen=True, slots=True)
class Wish:
    """The command that some words ask for."""

    command: str
    arguments: Arguments = ""
    # Whether the words can be no answer to a question, and so are heard even during a game.
    is_never_an_answer: bool = False


def wish_in(text: str, commands: Collection[str]) -> Wish | None:
    """Reads a message, or gives None if it asks for nothing known. A command needs no slash."""
    if len(text) > LONGEST_QUESTION:
        return None
    said = _bare_words(text)
    if not re.fullmatch(_GREETING, said):
        said = _PLEASANTRIES.sub("", said)
    if said in commands:
        return Wish(said, is_never_an_answer=said in _WAYS_OUT)
    for command, phrases in _PHRASES.items():
        if phrases.fullmatch(said):
            return Wish(command, is_never_an_answer=said in _WAYS_OUT)
    for command, phrases in _PERSONAL_PHRASES.items():
        if phrases.fullmatch(said):
            return Wish(command, is_never_an_answer=True)
    if text.strip() == "?":
        return Wish("help")

    asked = _term_asked_about(said)
    if asked and (wish := _wish_to_know(asked, commands)):
        return wish
    if is_explained(said) and not _could_be_a_late_answer(said):
        return Wish("glossary", {"term": said})
    if names_both_sides(text):
        return Wish("ask", {"hand": text}, is_never_an_answer=True)
    if mentions_a_hand(text) and _ABOUT_PLAYING.search(said):
        return Wish("ask", {"hand": text})
    if asked:
        return Wish("glossary", {"term": asked})  # which says that it does not know the term
    return None


def _wish_to_know(asked: str, commands: Collection[str]) -> Wish | None:
    """Finds what explains the subject of a "what is…"."""
    if is_explained(asked):
        return Wish("glossary", {"term": asked}, is_never_an_answer=True)
    if asked.upper() in RANKS:
        return Wish("glossary", {"term": "card values"}, is_never_an_answer=True)
    if is_built_in(asked):
        return Wish("system", {"name": asked}, is_never_an_answer=True)
    if asked in commands:
        return Wish("help", {"command": asked}, is_never_an_answer=True)
    return None


def is_explained(term: str) -> bool:
    """Whether the glossary has this term, or it is some rules in shorthand."""
    return entry_named(term) is not None or is_rules_shorthand(term)


def _bare_words(text: str) -> str:
    """Gives a message in lower case, without its punctuation."""
    text = tidy(text).casefold()
    text = re.sub(r'(?<=\w)"(?=\w)', "'", text)  # `tidy` makes a phone's apostrophe a quote
    return tidy(re.sub(r"[^\w\s':%+👋-]|(?<!\w)['-]+(?!\d)|'(?!\w)|:(?!\d)", " ", text))


def _term_asked_about(said: str) -> str | None:
    for pattern in _ASKING_FOR_A_MEANING:
        if found := pattern.fullmatch(said):
            return found["term"]
    return None


def _could_be_a_late_answer(said: str) -> bool:
    """Whether a lone word is more likely meant for a question that has closed than as a term."""
    plays = ("hit", "stand", "stay", "double", "split", "surrender", "insure", "ten")
    return said in plays or len(said) == 1 or said.isdecimal()
