import random
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops

from adapters.render.encode import draw, render
from adapters.render.palette import GOLD, PAPER, SILVER
from adapters.render.table.cards import CARD_SIZES, CardShape, card_sprite
from adapters.render.table.colours import BUST, DARK_GREEN, LOSS, PUSH, SEAT, to_table_palette
from adapters.render.table.fan import SMALLEST_WHOLE_CARD
from adapters.render.table.felt import seat_places
from engine.blackjack.cards import DECK, Card
from engine.chat.felt import Felt, FeltHand, FeltSeat, Fortune, Occupant, Payout
from tests.support.eyes import read_cards

# Spades, hearts, diamonds and clubs, each from ace to king. A model looked it over.
CHECKED_CORNERS = Path(__file__).parents[2] / "data" / "table_corners.png"
SEAT_COUNTS = range(1, 8)
TILES = [CardShape(size, is_tile=True) for size in CARD_SIZES]
WHOLE_CARDS = [CardShape(size, is_tile=False) for size in CARD_SIZES if size >= SMALLEST_WHOLE_CARD]
WIN = Payout("+37.5", Fortune.WON)
DEFEAT = Payout("-100", Fortune.LOST)
TIE = Payout("push", Fortune.PUSHED)
PAYOUTS = (None, WIN, DEFEAT, TIE, Payout("+15,000", Fortune.WON), Payout("-10,000", Fortune.LOST))
NOTES = ("", "thinking…", "no bet", "next round", "insured", "insurance +10,000", "surrendered")
NAMES = ("Ann", "W" * 64, "李雷", "10♥ A♠ K", "Z" + "\u0308\u0301" * 30 + "algo")


def hand(codes, **details):
    return FeltHand(cards=tuple(map(Card.from_code, codes.split())), **details)


def person(number, *hands, **details):
    details = {"name": "Ann", "stack": "1,000", "bet": 25} | details
    return FeltSeat(number=number, occupant=Occupant.PERSON, hands=hands, **details)


def table(*seats, **details):
    return Felt(seats=seats, **{"dealer": FeltHand(), "decks": 6, "discarded": 0} | details)


def seen(felt):
    return Image.open(BytesIO(draw(felt).data)).convert("RGB")


def pixels_of(colour, felt):
    return np.all(np.asarray(seen(felt)) == colour, axis=2)


def changed_box(before, after):
    return ImageChops.difference(seen(before), seen(after)).getbbox()


def face_up(felt):
    hands = [felt.dealer, *(each for seat in felt.seats for each in seat.hands)]
    cards = [card for each in hands for card in each.cards if card]
    return sorted(card.rank.label + card.suit.symbol for card in cards)


def random_hand(chance, most_cards):
    cards = chance.choices([*DECK, None, None], k=chance.randint(1, most_cards))
    return FeltHand(
        cards=tuple(cards),
        total=chance.choice(["", "8", "26", "soft 17", "BJ"]),
        is_bust=chance.random() < 0.3,
        is_active=chance.random() < 0.3,
        payout=chance.choice(PAYOUTS),
    )


def random_seat(chance, number):
    occupant = chance.choices(list(Occupant), weights=[1, 6, 2])[0]
    if occupant is Occupant.NOBODY:
        return FeltSeat(number=number)
    most_cards = chance.choice([3, 5, 12])
    return FeltSeat(
        number=number,
        occupant=occupant,
        name=chance.choice(NAMES),
        stack=chance.choice(["", "0", "1,234,567.5"]),
        bet=chance.choice([0, 1, 25, 999, 1000, 40_000]),
        hands=tuple(random_hand(chance, most_cards) for _ in range(chance.randint(0, 4))),
        note=chance.choice(NOTES),
        is_awaited=chance.random() < 0.3,
    )


def random_table(chance, seat_count):
    seats = [random_seat(chance, number) for number in range(1, seat_count + 1)]
    return table(*seats, dealer=random_hand(chance, 13), discarded=chance.randrange(312))


async def test_a_table_is_a_png_whose_cards_can_be_read():
    dealer = FeltHand(cards=(Card.from_code("Ks"), None))
    rendered = await render(table(person(1, hand("Th Th 2c")), dealer=dealer))
    assert rendered.filename == "table.png"
    assert sorted(read_cards(rendered.data)) == ["10♥", "10♥", "2♣", "K♠"]


@pytest.mark.parametrize("seat_count", SEAT_COUNTS)
def test_no_corner_is_ever_hidden(seat_count):
    chance = random.Random(seat_count)
    for _ in range(15):
        felt = random_table(chance, seat_count)
        assert sorted(read_cards(draw(felt).data)) == face_up(felt)


@pytest.mark.parametrize("hand_count", [1, 2, 3, 4])
def test_even_the_longest_hands_show_every_corner(hand_count):
    longest = hand("As Ah Ad " * 7, total="soft 21", payout=PAYOUTS[-1])
    felt = table(person(1, *[longest] * hand_count), person(2), dealer=hand("Ac " * 17, total="17"))
    assert sorted(read_cards(draw(felt).data)) == face_up(felt)


def png_of_cards(shape, step):
    """The whole deck in a row, drawn without the table's layout."""
    image = Image.new("RGB", (len(DECK) * step + shape.width, shape.height), SEAT)
    for position, card in enumerate(DECK):
        sprite = card_sprite(card, shape)
        image.paste(sprite, (position * step, 0), mask=sprite)
    file = BytesIO()
    to_table_palette(image).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("shape", [*TILES, *WHOLE_CARDS], ids=str)
def test_the_eyes_read_each_card_at_each_size_unless_its_corner_is_partly_covered(shape):
    deck = sorted(card.rank.label + card.suit.symbol for card in DECK)
    assert sorted(read_cards(png_of_cards(shape, step=shape.size))) == deck
    assert read_cards(png_of_cards(shape, step=shape.size * 4 // 5)) == ["K♣"]


@pytest.mark.parametrize("is_tile", [True, False])
def test_each_card_looks_most_like_its_own_place_in_a_picture_that_was_looked_over(is_tile):
    """The eyes learn the corners from the sprites, so this is what says that a five shows a 5."""
    shape = CardShape(SMALLEST_WHOLE_CARD, is_tile=True)
    sheet = Image.open(CHECKED_CORNERS).convert("RGB")
    checked = {}
    for row, suit in enumerate("shdc"):
        for column, rank in enumerate("A23456789TJQK"):
            left, top = column * shape.width, row * shape.height
            corner = sheet.crop((left, top, left + shape.width, top + shape.height))
            checked[Card.from_code(rank + suit)] = np.asarray(corner, dtype=float)

    for card in DECK:
        sprite = card_sprite(card, replace(shape, is_tile=is_tile)).convert("RGB")
        drawn = np.asarray(sprite.crop((0, 0, shape.width, shape.height)), dtype=float)
        distances = {other: np.abs(drawn - corner).sum() for other, corner in checked.items()}
        assert min(distances, key=distances.get) == card


@pytest.mark.parametrize("seat_count", SEAT_COUNTS)
def test_the_size_depends_only_on_the_number_of_seats(seat_count):
    chance = random.Random(seat_count)
    ((width, height),) = {seen(random_table(chance, seat_count)).size for _ in range(4)}
    assert height / width < 1.31


@pytest.mark.parametrize("number", SEAT_COUNTS)
def test_a_split_or_a_free_seat_changes_no_pixel_of_any_other(number):
    seats = [person(each, hand("8s 8h", total="16")) for each in SEAT_COUNTS]
    before = table(*seats)
    split = person(number, *[hand("8s 2c 3d Ah 7s", total="21", payout=WIN)] * 4, name="W" * 64)
    place = seat_places(7)[number - 1]
    for changed in (split, FeltSeat(number=number)):
        seats[number - 1] = changed
        left, top, right, bottom = changed_box(before, table(*seats))
        assert place.left <= left < right <= place.right
        assert place.top <= top < bottom <= place.bottom


def test_seats_run_across_then_down_and_more_only_add_rows():
    places = seat_places(7)
    first, second, third, *_ = places
    assert first.top == second.top
    assert first.right < second.left
    assert third.left == first.left
    assert first.bottom < third.top
    for count in range(2, 7):
        assert seat_places(count) == places[:count]


def test_only_an_awaited_seat_is_framed_in_gold():
    assert not pixels_of(GOLD, table(person(1), person(2))).any()
    rows, columns = np.nonzero(pixels_of(GOLD, table(person(1), person(2, is_awaited=True))))
    place = seat_places(2)[1]
    assert (columns.min(), columns.max() + 1) == (place.left, place.right)
    assert (rows.min(), rows.max() + 1) == (place.top, place.bottom)


@pytest.mark.parametrize("hand_count", [2, 3, 4])
def test_each_hand_of_a_split_has_its_own_mark_when_active(hand_count):
    marks = []
    for active in range(hand_count):
        hands = [hand("8s 3c", is_active=each == active) for each in range(hand_count)]
        marks.append(pixels_of(GOLD, table(person(1, *hands), person(2))))
    assert all(mark.any() for mark in marks)
    assert np.sum(marks, axis=0).max() == 1


@pytest.mark.parametrize("hand_count", [1, 2, 4])
@pytest.mark.parametrize(
    ("details", "colour"),
    [
        ({"payout": WIN}, GOLD),
        ({"payout": DEFEAT}, LOSS),
        ({"payout": TIE}, PUSH),
        ({"is_bust": True}, BUST),
    ],
)
def test_each_result_has_a_colour_that_a_computer_never_gets(details, colour, hand_count):
    def colours_seen(seat):
        felt = table(seat, FeltSeat(number=2))
        return [each for each in (GOLD, LOSS, PUSH, BUST) if pixels_of(each, felt).sum() > 800]

    seat = person(1, *[hand("8s 9c", total="17", **details)] * hand_count)
    assert colours_seen(seat) == [colour]
    assert colours_seen(replace(seat, occupant=Occupant.COMPUTER)) == []


@pytest.mark.parametrize("hand_count", range(5))
@pytest.mark.parametrize(
    "change", [{"note": "insured"}, {"bet": 26}, {"stack": "1,001"}, {"name": "Bo"}]
)
def test_a_seat_shows_all_its_facts_whatever_its_hands(change, hand_count):
    seat = person(1, *[hand("8s 9c")] * hand_count)
    assert changed_box(table(seat, person(2)), table(replace(seat, **change), person(2)))


def test_the_motto_is_seen_only_while_the_dealer_has_no_cards():
    motto = ("BLACKJACK PAYS 3 TO 2", "6 decks")
    waiting = table(person(1))
    dealt = table(person(1), dealer=hand("9c"))
    assert changed_box(waiting, replace(waiting, motto=motto))
    assert changed_box(dealt, replace(dealt, motto=motto)) is None


@pytest.mark.parametrize(
    ("decks", "discarded", "share"), [(6, 78, 0.25), (6, 26, 1 / 12), (2, 91, 0.875), (1, 52, 1)]
)
def test_the_tray_is_to_scale(decks, discarded, share):
    empty = table(FeltSeat(number=1), decks=decks)
    filled = replace(empty, discarded=discarded)
    depth = pixels_of(DARK_GREEN, empty).sum(axis=0).max()
    stack = (pixels_of(PAPER, filled) | pixels_of(SILVER, filled)).sum(axis=0).max()
    assert stack / depth == pytest.approx(share, abs=0.005)
    assert depth * 350 / seen(empty).width >= 72  # on a phone, six pixels to a twelfth
