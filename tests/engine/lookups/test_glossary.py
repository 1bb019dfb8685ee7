import re
from pathlib import Path

import pytest

from engine.blackjack.rulebook import RULEBOOK
from engine.lookups.glossary import ENTRIES, SECTIONS, entry_named, shorthand_meanings
from engine.lookups.plain_words import is_explained
from engine.text import squash

MANUAL = Path(__file__).parents[3] / "docs" / "glossary.md"


def sections_of_the_manual():
    """Gives each section's terms with their meanings, however the lines are wrapped."""
    sections = {}
    for section in MANUAL.read_text("utf-8").replace("\n  ", " ").split("\n## ")[1:]:
        title = section.splitlines()[0]
        sections[title] = dict(re.findall(r"(?m)^- \*\*(.+?)\*\*: (.+)$", section))
    return sections


def test_the_manual_and_the_bot_have_the_same_glossary():
    in_the_bot = {
        section.title: {entry.name: entry.meaning for entry in section.entries}
        for section in SECTIONS.values()
    }
    assert sections_of_the_manual() == in_the_bot | {"Rules shorthand": shorthand_meanings()}


def test_no_name_belongs_to_two_entries():
    names = [squash(name) for entry in ENTRIES for name in (entry.name, *entry.also)]
    assert [name for name in names if names.count(name) > 1] == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("TC", "True count"),
        ("hi lo", "Hi-Lo"),
        ("pushes", "Push"),
        ("Soft 17", "Soft hand"),
        ("deviations", "Index"),
        ("Ds", "Double"),
        ("daily shoe", "Daily challenge"),
        ("das", None),
        ("2:1", None),
        ("+21", None),
    ],
)
def test_a_term_is_found_by_its_other_names_and_by_no_more(typed, name):
    entry = entry_named(typed)
    assert (entry.name if entry else None) == name


async def test_every_rules_token_is_explained(telegram):
    ann = telegram.person()
    for rule in RULEBOOK:
        for variant in rule.variants[:3]:
            text = (await ann.ask(f"/glossary rules={variant.token}")).text
            assert f"{variant.token} – {variant.in_words}" in text


@pytest.mark.parametrize(
    "command",
    ["/chart ls h17 show=text", "/edge 2d", "/system", "/settings", "/simulate rounds=20k"],
)
async def test_every_abbreviation_in_an_answer_is_in_the_glossary(telegram, command):
    ann = telegram.person()
    await ann.say(command)
    answer = await telegram.until(
        lambda: next((each for each in ann.visible if "🏠 Home" in each.buttons), None)
    )
    abbreviations = set(re.findall(r"\b(?:\d?[A-Z][A-Z\d]+|\dD|[DR][hsp])\b", answer.text))
    in_names_of_systems = {"KO", "II", "APC", "SS", "UBZ"}
    assert abbreviations
    assert [word for word in abbreviations - in_names_of_systems if not is_explained(word)] == []


async def test_every_term_is_two_taps_from_the_contents_and_the_menus_do_not_pile_up(telegram):
    ann = telegram.person()
    await ann.tap(await ann.ask("/glossary"), "Counting")
    await ann.tap(await ann.next(), "True count")
    entry = await ann.next()
    await telegram.router.settled()
    assert "divided by the decks left" in entry.text
    assert ann.visible == [entry]
    await ann.tap(entry, "Running count")
    assert "since the shuffle" in (await ann.next()).text


async def test_every_section_and_entry_fits_both_platforms(world):
    ann = world.person()
    for key, section in SECTIONS.items():
        page = await ann.ask(f"/glossary section={key}")
        assert {entry.name for entry in section.entries} <= set(page.buttons)
        assert len(page.rows) <= 5
    for entry in ENTRIES[::9]:
        assert entry.meaning in (await ann.ask(f"/glossary term={entry.name}")).text


@pytest.mark.parametrize(
    "command", ["/hand 16 v 10", "/chart", "/edge", "/indices", "/deal", "/settings"]
)
async def test_a_line_of_rules_comes_with_a_button_that_explains_it(telegram, command):
    ann = telegram.person()
    await ann.ask("/settings rules=2D NDAS")
    answer = await ann.ask(command)
    assert "2D S17 DOA NDAS" in answer.text
    await ann.tap(answer, "Rules in words")
    explanation = (await ann.next()).text
    assert "2D – the game has 2 decks" in explanation
    assert "NDAS – you may not double after a split" in explanation


@pytest.mark.parametrize("show", ["image", "text"])
async def test_the_chart_of_the_wordiest_game_fits_and_says_what_its_letters_mean(world, show):
    game = "8D H17 D9 NDAS SP3 HSA RSA ES10 OBO 6:5 101 cards cut"
    game += ", $25 min, NMSE, side bets, ASM"
    text = (await world.person().ask(f"/chart rules={game} show={show}")).text
    assert "A soft hand has an ace that counts as 11" in text
    assert "no double after split" in text
    assert ("P split: play the pair as two hands" if show == "image" else "P  split") in text
