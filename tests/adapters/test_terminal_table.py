"""The table in the window, as it appears in a terminal of 80 by 24."""

import asyncio
import re
from contextvars import Context
from dataclasses import replace

import pytest
from rich.cells import cell_len

from engine.blackjack.cards import Card
from engine.chat.events import Toast
from engine.chat.felt import Felt, FeltHand, FeltSeat, Fortune, Occupant, Payout, Placing, Podium
from engine.chat.message import Button, Colour, message
from tests.support.terminal import terminal

pytestmark = pytest.mark.real_time

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
MOTTO = ("BLACKJACK PAYS 3 TO 2", "6 decks · dealer stands on 17")
WON = Payout("+37.5", Fortune.WON)
LOST = Payout("-100", Fortune.LOST)
PUSHED = Payout("push", Fortune.PUSHED)
PLAYS = [
    Button("Hit", "hit", Colour.GREEN),
    Button("Stand", "stand", Colour.RED),
    Button("Double", "double", Colour.BLUE),
    Button("Surrender", "surrender"),
]
BETS = [
    [Button(label, label) for label in row]
    for row in (["10", "20", "40", "60"], ["80", "100", "120"], ["Deal again", "Hint", "More…"])
]
LONG_LABELS = ["Hit", "Surrender", "Same again", "Dealer mistake!", "1 or 2 spots"]
WORDY = [[Button(label, f"{row}{label}") for label in LONG_LABELS] for row in range(5)]


def hand(codes, total="", **fields):
    cards = [None if code == "??" else Card.from_code(code) for code in codes.split()]
    return FeltHand(cards=tuple(cards), total=total, **fields)


def seat(number, *hands, name="Ann", **fields):
    fields = {"bet": 100, "stack": "1,077.5"} | fields
    return FeltSeat(number=number, occupant=Occupant.PERSON, name=name, hands=hands, **fields)


def felt(*seats, dealer="9c ??"):
    return Felt(dealer=hand(dealer), seats=seats, decks=8, discarded=104, motto=MOTTO)


FOUR_HANDS = (
    hand("8s 3h 8c", "19", payout=WON),
    hand("8d Th Td", "28", is_bust=True, payout=LOST),
    hand("8h 2c 3c 5d", "18", payout=PUSHED),
    hand("8c Ah", "soft 19", payout=WON),
)
TWO_HANDS = (hand("7s 4h Tc", "21", payout=WON), hand("7d 5s Kh", "22", is_bust=True, payout=LOST))
FULL_TABLE = felt(
    seat(1, *FOUR_HANDS),
    *(seat(number, *TWO_HANDS, name=f"Player {number}") for number in range(2, 7)),
    seat(7, *FOUR_HANDS),
    dealer="9c 4h 5s",
)


def corners(*hands):
    return [str(card).removesuffix("\ufe0f") for each in hands for card in each.cards]


async def test_a_full_table_with_splits_is_in_view_with_its_text_buttons_and_toast():
    buttons = WORDY
    toast = "\n".join(["word " * 16 + "one.", "word " * 16 + "two.", "word " * 5 + "three"])
    assert len(toast) == 200
    async with terminal() as screen:
        await screen.show(FULL_TABLE, "First", "Second", "Third", "Fourth", buttons=buttons)
        await screen.type("x", Toast(toast))
        lines = screen.lines
    hands = [FULL_TABLE.dealer, *(each for one in FULL_TABLE.seats for each in one.hands)]
    assert CARD.findall("\n".join(lines)) == corners(*hands)
    assert [line.split()[0] for line in lines[11:15]] == ["First", "Second", "Third", "Fourth"]
    labels = " ".join(button.label for row in buttons for button in row)
    assert " ".join(lines[15:20]).split() == labels.split()
    assert " ".join(lines[20:23]).split() == toast.split()
    assert "Type /drill" in lines[23]


@pytest.mark.parametrize("seats", range(1, 8))
async def test_nothing_moves_as_a_round_is_played(seats):
    others = [seat(number, name=f"P{number}") for number in range(2, seats + 1)]
    moments = [
        (felt(seat(1, is_awaited=True), *others, dealer=""), ["Bets."] * 3, BETS),
        (felt(seat(1, hand("8s")), *others, dealer="9c"), ["Dealing."], []),
        (felt(seat(1, hand("8s 8d", "16", is_active=True)), *others), ["Go."], [PLAYS]),
        (felt(seat(1, *TWO_HANDS), *others, dealer="9c 2h 2s 2d 2c"), ["Paid."] * 2, BETS),
    ]
    landmarks = ["Dealer", "Discards", "1 Ann", *(other.name for other in others)]
    places = set()
    async with terminal() as screen:
        for picture, lines, buttons in moments:
            await screen.show(picture, *lines, buttons=buttons)
            places.add(tuple(screen.find(words) for words in landmarks))
            assert (MOTTO[1] in "".join(screen.lines)) == (not picture.dealer.cards)
    assert len(places) == 1


@pytest.mark.parametrize(("seats", "width"), [(1, 80), (3, 80), (7, 80), (2, 50)])
async def test_no_card_of_four_very_long_hands_is_cut_off(seats, width):
    longest = hand("As Ah Ad Ac As Ah 2s 2h 2d 2c As Ah Ad Ac Ts Th", "38", payout=LOST)
    hands = (longest, *FOUR_HANDS[:3])
    empty = [FeltSeat(number=number) for number in range(2, seats + 1)]
    async with terminal(size=(width, 24)) as screen:
        await screen.show(felt(seat(1, *hands, note="insurance +10"), *empty, dealer=""), "Paid.")
        shown = "\n".join(screen.lines)
    assert CARD.findall(shown) == corners(*hands)
    assert "insurance +10" in shown


async def test_names_are_text_and_leave_the_columns_straight():
    names = [
        "Ann",
        "[bold]x[/]",
        "山田太郎山田太郎山田太郎",
        "👩🏽‍🚀❤️ Zoë",
        "W" * 64,
        "שלום",
        ":smile:",
    ]
    seats = [seat(number, hand("Th 6s"), name=name) for number, name in enumerate(names, start=1)]
    async with terminal() as screen:
        await screen.show(felt(*seats), "Your turn.")
        lines = [line for line in screen.lines if "10♥" in line]
    assert len(lines) == 7
    for words in "●100", "1,077.5", "10♥":
        assert len({cell_len(line[: line.index(words)]) for line in lines}) == 1
    assert "[bold]x[/]" in lines[1]
    assert "山田太郎" in lines[2]
    assert ":smile:" in lines[6]


@pytest.mark.parametrize("seats", [2, 7])
async def test_each_thing_has_its_colour(seats):
    playing = seat(1, hand("Qh 6s", "16"), hand("Qd 3c", "13", is_active=True), is_awaited=True)
    paid = seat(2, FOUR_HANDS[0], FOUR_HANDS[1], FOUR_HANDS[2], name="Bo")
    empty = [FeltSeat(number=number) for number in range(3, seats + 1)]
    async with terminal() as screen:
        await screen.show(felt(playing, paid, *empty), "Your turn.", buttons=[PLAYS])
        assert screen.colours("Q♥") == ("red", "white")
        assert screen.colours("6♠") == ("black", "white")
        backgrounds = {
            **{"Dealer": "green", "▚": "blue", "Ann": "gold", "Bo": "green"},
            **{"13": "gold", "16": "black", "+37.5": "lime", "-100": "red", "push": "grey"},
            **{"Hit": "green", "Stand": "red", "Double": "blue", "Surrender": "grey"},
        }
        assert {words: screen.colours(words)[1] for words in backgrounds} == backgrounds


async def test_a_toast_keeps_its_lines_and_outlasts_a_message_unless_it_is_an_echo():
    async with terminal() as screen:
        toast = Toast("[b]Stand.[/b]\nThe count is +2.")
        for each, remains in (toast, True), (replace(toast, echo=True), False):
            handle = await screen.window.chat.send(message("A round."))
            await screen.type("x", each)
            assert [line.strip() for line in screen.lines[20:22]] == toast.text.splitlines()
            await screen.window.chat.delete(handle)
            await screen.pilot.pause()
            assert ("Stand." in screen.lines[20]) == remains


async def test_a_verdict_above_a_table_and_a_mention_below_it_are_in_view_with_the_dealer():
    async with terminal() as screen:
        await screen.window.chat.send(message("✅ The count is +2"))
        await screen.show(FULL_TABLE, "Last round.", "Your bet.", buttons=BETS)
        await screen.window.chat.send(message("Your turn, in 20 s."))
        await screen.pilot.pause()
        rows = [screen.find(words)[0] for words in ("count is +2", "Dealer", "More…", "in 20 s")]
    assert rows == sorted(rows)


async def test_a_podium_adds_nothing_to_its_text():
    winner = Placing(place=1, name="Ann", seat=1, score="+50")
    async with terminal() as screen:
        await screen.show(Podium(chips=(winner,), skill=(winner,)), "The standings.")
        assert "The standings." in screen.lines[19]


async def test_a_task_that_the_window_did_not_start_can_send_a_table():
    async with terminal() as screen:
        sending = screen.window.chat.send(message("Dealt.", picture=FULL_TABLE))
        await asyncio.create_task(sending, context=Context())
        await screen.pilot.pause()
        assert any("Dealer" in line for line in screen.lines)
