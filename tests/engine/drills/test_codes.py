"""Drills packed into buttons and links, which stay in chats for ever."""

import re
from dataclasses import dataclass, replace

import pytest

from bot.commands.drills import DRILL
from bot.drill_request import DrillRequest
from engine.blackjack.rules import Rules
from engine.chat.options import ON_OR_OFF, Number, option
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.drills.codes import decode, encode
from engine.drills.kinds.bet import BetDrill
from engine.drills.kinds.catalog import KINDS
from engine.drills.options import FIRST_DRILL, DrillOptions
from engine.players.drill_settings import DrillSettings


def drill(arguments):
    request = DrillRequest.from_values(DRILL.command.parse(arguments))
    return request.drill_options(DrillSettings(), Rules())


LONGEST = "decks=8 system=canfield-expert show=images cards=1-3 delay=12.25 checks=2.25 aces=off"


# These codes were made by version 0.1.0.
@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("n1_kcou", ""),
        ("n6_kbet_z40", "bet questions=40"),
        ("n2_kstr_ywong-halv_hs", "strategy soft decks=2 system=wong-halves"),
        ("kcou_yhi-lo_wc_mranked_s78", "ranked show=clip"),
        ("n1_kcou_s104_tt", "layout=table"),
        (
            "n8_kcou_ycanfield-_wi_c1-3_d12P25_q2P25_aoff_xon_fpi",
            f"{LONGEST} distract=on focus=pictures",
        ),
    ],
)
def test_a_released_code_is_still_written_and_still_starts_its_drill(code, typed):
    assert encode(drill(typed)) == code
    assert drill(decode(code).typed) == drill(typed)


def test_the_first_drill_is_marked_as_a_lesson():
    assert encode(FIRST_DRILL) == "n1_kcou_d4_q0_l"
    assert decode("n1_kcou_d4_q0_l").is_lesson
    assert not decode("n1_kcou_d4_q0").is_lesson


def test_the_longest_drill_fits_in_a_button():
    options = drill(f"{LONGEST} distract=on focus=pictures")
    assert len(f"/again {encode(options)}") <= 64


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_kind_system_and_option_comes_back_from_its_code(kind, system):
    for own in [{}, *({each.name: each.example} for each in kind.options)]:
        options = drill({"kind": kind.name, "system": system, **own})
        code = encode(options)
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,57}", code)
        assert drill(decode(code).typed) == options


@dataclass(frozen=True)
class Between(BetDrill):
    """A later kind, whose name begins as `bet` does, with options that have no letter."""

    name = "between"

    gap: float = option("How far apart", Number(-9, 9), example="-1.5", default=1)
    with_hints: bool = option("Whether to hint", ON_OR_OFF, example="off", default=True)


def test_a_later_kind_and_its_options_need_no_entry_and_change_no_old_code():
    code = encode(DrillOptions(kind=Between(gap=-1.5, with_hints=False)))
    assert re.fullmatch(r"[A-Za-z0-9_-]+", code)
    assert decode(code).typed == {
        "decks": "1",
        "kind": "between",
        "gap": "-1.5",
        "with_hints": "off",
    }
    assert decode(encode(DrillOptions(kind=BetDrill()))).typed["kind"] == "bet"


def test_a_later_system_whose_key_begins_as_an_old_one_does_keeps_its_own():
    master = replace(HI_LO, key="canfield-master")
    assert decode(encode(DrillOptions(system=master))).typed["system"] == "canfield-master"
    assert decode("n1_kcou_ycanfield-").typed["system"] == "canfield-expert"
