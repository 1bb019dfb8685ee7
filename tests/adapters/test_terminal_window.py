"""The title, long replies, charts and quizzes, as they appear in a terminal of 80 by 24."""

import re

import pytest

from adapters.terminal.widgets import ButtonWidget
from engine.blackjack.cards import Card
from engine.blackjack.hand import Action
from engine.chat.buttons import Prompt, command_button
from engine.chat.felt import Felt, FeltHand, FeltSeat, Occupant
from engine.chat.message import message
from engine.chat.pictures import Cards, Dealt, DealtHand, Grid, GridCell, GridSection, HeatMap
from engine.runtime.answers import grid_rows
from tests.support.terminal import terminal

pytestmark = pytest.mark.real_time

HINT = "More below"
PROMPT = Prompt("session", 1)
STOP = PROMPT.button("Stop", "stop")
KING, FIVE, NINE = (Card.from_code(code) for code in ("Kh", "5s", "9c"))
TWO_CARDS = Cards((KING, FIVE), slots=2)
A_HAND = Dealt((DealtHand("Dealer", (NINE, None)), DealtHand("You", (KING, FIVE))))
ONE_SEAT = Felt(
    dealer=FeltHand(cards=(NINE,)),
    seats=(FeltSeat(number=1, occupant=Occupant.PERSON, hands=(FeltHand(cards=(KING, FIVE)),)),),
    decks=6,
    discarded=0,
)


def numbered(word, lines):
    return [f"{word} {number}." for number in range(1, lines + 1)]


def shown(screen, word):
    """The numbers of the numbered lines that are in view."""
    return [int(number) for number in re.findall(rf"{word} (\d+)\.", screen.text)]


def grid_with_stop(centre=0, halves=False):
    *numbers, others = grid_rows(PROMPT, centre, halves=halves)
    return [*numbers, [*others, STOP]]


async def test_the_title_a_notice_and_the_largest_home_screen_are_in_view_together():
    rows = [[command_button(f"Button {number}.", "help")] for number in range(1, 5)]
    async with terminal(is_fresh=True) as screen:
        assert [event.name for event in screen.events] == ["start"]
        await screen.send(message("No token is set."))
        await screen.send(message(*numbered("Home", 10), buttons=rows))
        assert "▀█▀" in screen.lines[0]
        assert "truecount" in screen.lines[2]
        assert shown(screen, "Home") == list(range(1, 11))
        assert shown(screen, "Button") == [1, 2, 3, 4]
        assert HINT not in screen.text


@pytest.mark.parametrize(("lines", "last_shown"), [(3, 3), (20, 20), (21, 20), (60, 20)])
async def test_a_reply_is_in_view_from_its_top_with_a_hint_if_there_is_more(lines, last_shown):
    async with terminal() as screen:
        await screen.send(message(*numbered("Line", lines)))
        assert shown(screen, "Line") == list(range(1, last_shown + 1))
        assert (HINT in screen.text) == (last_shown < lines)


async def test_keys_scroll_a_long_reply_while_a_line_is_being_typed():
    async with terminal() as screen:
        await screen.send(message(*numbered("Line", 50)))
        await screen.press("/", "h")
        tops = []
        for key in ("down", "down", "up", "pagedown", "pagedown", "pageup", "pagedown"):
            await screen.press(key)
            tops.append(shown(screen, "Line")[0])
        assert tops == [2, 3, 2, 20, 31, 13, 31]
        assert HINT not in screen.text
        await screen.press("pageup", *"elp", "enter")
        assert screen.events[-1].name == "help"
        await screen.send(message("A short reply."))
        assert "A short reply." in screen.lines[19]


async def test_a_reply_of_several_messages_opens_at_the_first_and_leaves_the_reader_in_place():
    async with terminal() as screen:
        await screen.send(message(*numbered("First", 12)))
        await screen.send(message(*numbered("Second", 12)))
        assert "First 1." in screen.lines[0]
        await screen.press("down")
        await screen.send(message("Third."))
        assert "First 2." in screen.lines[0]


async def test_a_long_reply_stays_at_its_top_when_the_messages_before_it_go():
    async with terminal() as screen:
        menu = await screen.send(message(*numbered("Menu", 5)))
        await screen.press(*"/chart", "enter")
        notice = await screen.send(message("Working it out…"))
        await screen.send(message(*numbered("Line", 40)))
        for handle in (notice, menu):
            await screen.window.chat.delete(handle)
            await screen.settle()
            assert "Line 1." in screen.lines[0]


async def test_a_page_that_is_turned_in_place_opens_at_its_top():
    turn = [[command_button("Next", "notes")]]
    async with terminal() as screen:
        await screen.show(None, *numbered("One", 30), buttons=turn)
        await screen.press("pagedown")
        await screen.pilot.click(ButtonWidget)
        await screen.show(None, *numbered("Two", 30), buttons=turn)
        assert "Two 1." in screen.lines[0]


@pytest.mark.parametrize(
    "game",
    [
        message("Now.", picture=TWO_CARDS, fleeting=True),
        message("Now.", buttons=[[STOP]]),
        message("Now.", picture=ONE_SEAT),
    ],
    ids=["frame", "question", "table"],
)
async def test_a_game_is_followed_even_after_a_long_reply(game):
    async with terminal() as screen:
        await screen.send(message(*numbered("Lesson", 40)))
        await screen.send(game)
        await screen.send(message("Hurry."))
        assert "Now." in screen.text
        assert "Hurry." in screen.lines[19]
        assert HINT not in screen.text


@pytest.mark.parametrize("picture", [ONE_SEAT, A_HAND], ids=["felt", "dealt"])
@pytest.mark.parametrize(("centre", "halves"), [(0, False), (-11, False), (-99.5, True)])
async def test_a_quiz_is_all_in_view_and_its_grid_has_straight_columns(picture, centre, halves):
    rows = grid_with_stop(centre, halves)
    async with terminal() as screen:
        for lines in (2, 9):
            await screen.show(picture, *numbered("Text", lines), buttons=rows)
            assert shown(screen, "Text") == list(range(1, lines + 1))
            assert {"K♥", "5♠", "9♣"} <= set(screen.text.split())
            labels = [re.findall(r"[-+\w.…]+", line) for line in screen.lines[16:20]]
            numbers = [[button.label for button in row] for row in rows[:3]]
            assert labels == [*numbers, ["Other…", "Stop"]]
            lefts = [button.region.x for button in screen.window.query(ButtonWidget)]
            assert lefts[:5] == lefts[5:10] == lefts[10:15]


@pytest.mark.parametrize("picture", [ONE_SEAT, A_HAND], ids=["felt", "dealt"])
async def test_a_quiz_stays_in_view_whatever_is_typed_and_comes_back_when_it_is_edited(picture):
    async with terminal() as screen:
        await screen.show(picture, *numbered("First", 5), buttons=grid_with_stop())
        before = screen.lines
        await screen.press(*["x", "enter"] * 4)
        assert screen.lines == before
        await screen.press(*"/help", "enter")
        await screen.send(message(*numbered("Help", 40)))
        await screen.show(picture, *numbered("Second", 5), buttons=grid_with_stop())
        assert shown(screen, "Second") == [1, 2, 3, 4, 5]
        assert "Stop" in screen.lines[19]


async def test_a_remark_under_a_quiz_does_not_let_typed_lines_push_it_out_of_view():
    async with terminal() as screen:
        await screen.show(A_HAND, *numbered("Text", 7), buttons=grid_with_stop())
        await screen.send(message("That's no number."))
        await screen.press(*["x", "enter"] * 3)
        assert shown(screen, "Text") == list(range(1, 8))


@pytest.mark.parametrize("cards_each", [2, 4, 5, 8])
async def test_each_hand_of_a_question_is_under_its_label_and_on_one_row(cards_each):
    hands = (DealtHand("Dealer", (NINE,) * cards_each), DealtHand("You", (KING,) * cards_each))
    async with terminal() as screen:
        await screen.show(Dealt(hands), "Who wins?")
        for label, card in [("Dealer", "9♣"), ("You", "K♥")]:
            row, column = screen.find(label)
            assert screen.find(card) == (row + 1, column)
            assert screen.lines[row + 1].count(card) == cards_each
        assert screen.colours("K♥") == ("red", "white")


PLAYS = {
    "H": Action.HIT,
    "S": Action.STAND,
    "Dh": Action.DOUBLE,
    "P": Action.SPLIT,
    "Rh": Action.SURRENDER,
}
UPCARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
CELLS = tuple(GridCell(text, action) for text, action in PLAYS.items()) * 2


def chart(cells=CELLS):
    sections = [
        GridSection(name, ((label, cells),))
        for name, label in [("Hard", "18-21"), ("Soft", "19-21"), ("Pair", "10,10")]
    ]
    return Grid("Title", "Boxed: missed", UPCARDS, tuple(sections), ((CELLS[2], "double"),))


def styles_of_row(screen, label):
    """The style of each of the first five cells after a row's label, by the cell's letters."""
    row, column = screen.find(label)
    line = screen.lines[row]
    return {text: screen.style_at(row, line.index(text, column)) for text in PLAYS}


def contrast(style):
    """The contrast ratio of WCAG 2, which asks for 4.5."""

    def luminance(colour):
        levels = [level / 255 for level in colour.get_truecolor()]
        red, green, blue = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in levels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted([luminance(style.color), luminance(style.bgcolor)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["textual-dark", "textual-light"])
async def test_each_play_of_a_chart_has_its_own_colour_and_can_be_read(theme):
    async with terminal() as screen:
        screen.window.theme = theme
        await screen.show(chart(), "Basic strategy")
        styles = styles_of_row(screen, "18-21").values()
        assert len({style.bgcolor for style in styles}) == 5
        assert min(map(contrast, styles)) >= 4.5
        assert screen.find("Hard")[0] == screen.find("Soft")[0]
        assert "Dh  double" in screen.text


async def test_with_no_color_a_chart_is_grey_and_can_still_be_read(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal() as screen:
        await screen.show(chart(), "Basic strategy")
        styles = styles_of_row(screen, "18-21").values()
        assert all(len(set(style.bgcolor.get_truecolor())) == 1 for style in styles)
        assert min(map(contrast, styles)) >= 4.5


@pytest.mark.parametrize("width", [80, 60])
async def test_a_heat_map_shows_its_boxes_and_shades_and_loses_no_column(width):
    missed = GridCell("Dh 12", Action.DOUBLE, marked=True)
    pale = GridCell("S", Action.STAND, strength=0)
    async with terminal(size=(width, 24)) as screen:
        await screen.show(HeatMap(chart((missed, pale, *CELLS[2:]))), "Your errors")
        assert "Boxed: missed" in screen.text
        assert len(re.findall(r"\[Dh 12\] +S +Dh +P +Rh +H +S +Dh +P +Rh", screen.text)) == 3
        row, _ = screen.find("18-21")
        stands = [match.start() for match in re.finditer("S", screen.lines[row])]
        paler, full = (screen.style_at(row, column).bgcolor for column in stands)
        assert sum(paler.get_truecolor()) > sum(full.get_truecolor())
