import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.blackjack.cards import Rank
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp import default_ramp
from engine.counting.system import OWN, Start
from engine.counting.tracker import Position
from engine.counting.true_count import TrueCountMethod
from engine.db.copies import system_copy, system_from
from engine.errors import BadInput
from engine.files.checks import check_whole
from engine.files.system_toml import write_toml
from engine.files.systems import NoCountFile, read_system
from engine.files.typed_tags import read_start, read_tags
from tests.support.blackjack import reference
from tests.support.files import BALANCED, TOML, UNBALANCED

KNT = BALANCED.decode().replace("\r", "").rstrip("\x1a").replace("good", "höher")
PUBLISHED = reference("systems")["systems"]


def knt(data):
    return read_system("a.knt", data)


@pytest.mark.parametrize(
    ("data", "start", "conditions"),
    [
        (BALANCED, 0, {(12, 312): "good", (11, 312): "even", (12, 156): "hot"}),
        (BALANCED, 0, {(-6, 156): "bad", (-12, 156): "cold"}),
        (
            UNBALANCED,
            -20,
            {(-20, 312): "even", (-22, 312): "bad", (4, 208): "good", (8, 52): "hot"},
        ),
        # A remainder of 26 does not exceed the adjustment, 27 does, and a unit is always left.
        (BALANCED, 0, {(2, 78): "good", (2, 79): "even", (2, 0): "good"}),
    ],
    ids=range(4),
)
def test_the_sample_files(data, start, conditions):
    system = knt(data)
    assert system.initial_count(6) == start
    assert {at: system.conditions.label(*at) for at in conditions} == conditions


def test_aces_expected_and_cards_left_follow_the_file():
    report = knt(BALANCED).report
    assert [report.aces_expected(left) for left in (312, 45, 46)] == [24, 3, 4]
    assert [replace(report, divisor=n).left(117) for n in (52, 26, 1)] == ["2.2", "4.5", "117"]


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "utf-16 and 0x1A": lambda text: text.encode("utf-16") + b"\x1a",
    "1252": lambda text: text.replace("= -", "= –").replace("\n-", "\n–").encode("cp1252"),
    "dos": lambda text: text.replace("\n", "\r\n").encode() + b"\x1a\0\0junk\xff",
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: re.sub(r"  +| (?==)", "\t", text).encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "minus": lambda text: re.sub(r"-(?=\d)", "−", text).encode(),
    "decimal comma": lambda text: re.sub(r"(?<=\d)\.5", ",5", text).encode(),
    "ten": lambda text: text.replace("T =", "10 =").encode(),
    "no-break spaces": lambda text: text.replace(" =", "\xa0=").replace("  ", "\xa0").encode(),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).encode(),
    "ellipsis": lambda text: text.replace("......", "……").encode(),
    "case": lambda text: re.sub(
        r"(?m)^\[?\w+(?=]| =)|true", lambda word: word.group().swapcase(), text
    ).encode(),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize(("name", "text"), [("a.toml", TOML), ("a.knt", KNT)], ids=["toml", "knt"])
def test_files_as_people_save_them(name, text, how):
    clean = read_system(name, text.encode())
    assert read_system(name, SAVED[how](text)) == clean
    assert read_system("a.txt", SAVED[how](text)) == clean


@pytest.mark.parametrize("page", ["cp437", "cp1252"])
@pytest.mark.parametrize("word", ["höher", "élevé", "Über", "niño", "+½"])
def test_the_two_old_code_pages_are_told_apart(page, word):
    assert knt(KNT.replace("höher", word).encode(page)).conditions.rich.label == word


def test_a_toml_file_is_read_whole():
    system = read_system("a.toml", TOML.encode())
    assert (system.name, system.tags) == ("José’s halves", SYSTEMS["wong-halves"].tags)
    assert (system.ace_side_count, system.own_ramp) == (True, "0:1 2:4")
    assert system.own_indices == "insurance +2.5, 16 v T stand -1"
    assert [system.conditions.label(count, 156) for count in (7, 6.5)] == ["hot", "good"]


@pytest.mark.parametrize(
    "system",
    [*SYSTEMS.values(), knt(UNBALANCED), read_system("", TOML.encode())],
    ids=lambda s: s.name,
)
def test_export_and_import_round_trip(system):
    assert read_system("x.toml", write_toml(system).encode()) == replace(system, key=OWN)
    assert system_from(system_copy(system)) == system


@pytest.mark.parametrize(
    ("text", "old", "new", "complaint"),
    [
        (TOML, "5 = 1.5", "5 = 1.25", "Line 16: The tag for 5 is 1.25"),
        (TOML, "5 = 1.5", "5 = nan", "Line 16: The tag for 5 is nan"),
        (TOML, "5 = 1.5", "5 = 500", "Line 16: The tag for 5 is 500"),
        (TOML, "5 = 1.5", "5 1.5", "Line 16: Expected"),
        (TOML, "5 = 1.5", '5 = "x"', 'Line 16: "5" should be a number'),
        (TOML, "5 = 1.5\n", "", "Line 11: No tag is given for 5"),
        (TOML, "5 = 1.5", "1 = 1.5", 'Line 16: "1" is no rank'),
        (TOML, "T = -1", "T = -1\n10 = -1", 'Line 22: "10" is given twice'),
        (TOML, "16 v T stand", "16 v T split", "Line 8: You can't split"),
        (TOML, "0:1 2:4", "1-12", "Line 5: The ramp must be"),
        (TOML, "per_deck", "perdeck", 'Line 25: I don\'t know "perdeck"'),
        (TOML, ", count = -2", "", 'Line 31: "count" is missing'),
        (TOML, "format = 1", "format = 2", "Line 1: This truecount reads"),
        (TOML, 'normal = "even"', 'normal = "even"\nunit_size = 0', "Line 31: The unit_size is 0"),
        (TOML, "0:1 2:4", "1-" + "9" * 5000, "should be a count and 0 to 1000 units"),
        (TOML, "16 v T stand", "8,8 v T SPLİT", "Line 8: I can't read the index"),
        (TOML, "5 = 1.5", "5" + ".a" * 10 + " = 1", "Line 16: Keys and lists can nest up to 10"),
        (TOML, "5 = 1.5", "5" + '."a"' * 10 + " = 1", "Line 16: Keys and lists can nest up to 10"),
        (TOML, "5 = 1.5", "5 = " + "[" * 11, "Line 16: Keys and lists can nest up to 10"),
        (TOML, "5 = 1.5", "5 = " + "{a=" * 11, "Line 16: Keys and lists can nest up to 10"),
        (TOML, "5 = 1.5", "5" + ".a" * 16_000 + " = 1", "Line 16: It has 32,005 characters"),
        (TOML, "indices = [", "indices = [" + '"",' * 400, "Line 6: There can be up to 400"),
        (KNT, "52             ...... unit", "0 .. unit", "Line 17: The unit size is 0"),
        (KNT, " 1  0  0  0", " 1  O  0  0", 'Line 3: The tag for 7 should be a number, not "O"'),
        (KNT, " 1  0  0  0", " 1  0  0", "Line 19: The report divisor should be a number"),
        (
            KNT,
            " 4             ...... very rich bias",
            "4 4",
            "Line 18: The heading should be a word",
        ),
        (KNT, "hot ", "very hot ", 'Line 24: "cold" is one value too many'),
        (KNT, "cold", "", "Line 23: The file ends before the very poor label"),
        (KNT.replace("-1", "0"), " 1", " 0", "Every value of card counts 0"),
        (KNT, KNT, "\x89PNG\0\0\0\rIHDR and so on", "no text file"),
        (KNT, KNT, " \n", "empty"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_file_gets_the_line_and_the_cause(text, old, new, complaint):
    with pytest.raises(BadInput) as error:
        read_system("a.txt", text.replace(old, new).encode())
    assert complaint in str(error.value)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_a_text_or_a_comment_are_no_nesting(quotes):
    name = "[" * 11 + ".a" * 6
    text = TOML.replace('"José’s halves"', f"{quotes}{name}{quotes} # " + "a.[" * 20)
    assert read_system("a.toml", text.encode()).name == name


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("chart.csv", "Hand,2,3\n16,S,S\n"),
        ("indices.CSV", "12;3;2\n13;-1;-2\n"),
        ("notes.md", "# Mine\ntags: see the book\n"),
        ("notes.md.txt", "Tags. Learn them first.\nThen the chart.\n"),
        ("notes.txt", "Always split aces\nand eights.\n"),
        ("notes", "Never insure"),
    ],
)
def test_notes_and_charts_are_no_count_files(name, text):
    with pytest.raises(NoCountFile, match="That is no count file"):
        read_system(name, text.encode())


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "1,1,1,1,1,0,0,0,-1,-1\n"), ("a.md", KNT)], ids=["csv", "md"]
)
def test_a_system_is_read_under_any_name(name, text):
    assert read_system(name, text.encode()).tags == SYSTEMS["hi-lo"].tags


@pytest.mark.parametrize("name", [key for key in PUBLISHED if key != "red-seven"])
@pytest.mark.parametrize("order", ["23456789TA", "A23456789T", "A23456789TTTT", "23456789TTTTA"])
def test_a_bare_list_is_read_wherever_its_ace_stands(name, order):
    tags = PUBLISHED[name]["tags"]
    typed = read_system("x.txt", " ".join(f"{tags[rank]:+g}" for rank in order).encode())
    assert {rank: typed.tags[Rank(rank)] for rank in tags} == tags


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("2-6:+1 7-9:0 T-A:-1", "hi-lo"),
        ("2,3,4,5,6=1; 7 8 9=0; 10,j,q,k,a=−1", "hi-lo"),
        ("a:-1,2:1,3:1,4:1,5:1,6:1,7:0,8:0,9:0,t:-1", "hi-lo"),
        ("2-6 +1 7-9 0 10-A -1", "hi-lo"),
        ("1,1,1,1,1,0,0,0,-1,-1", "hi-lo"),
        ("[1, 1, 1, 1, 1, 1, 0, 0, -1, -1]", "ko"),
        ("0,5 1 1 1,5 1 0,5 0 -0,5 -1 -1", "wong-halves"),
        ("2:½ 3-4:1 5:1,5 6:1 7:.5 8:0 9:-1/2 10-A:-1", "wong-halves"),
        ("2-6:1 red 7:1 black 7:0 8-9:0 T-A:-1", "red-seven"),
    ],
)
def test_tags_in_one_line(text, name):
    typed = read_tags(text, "x")
    assert (typed.tags, typed.red_tags) == (SYSTEMS[name].tags, SYSTEMS[name].red_tags)


def test_an_odd_list_is_read_in_the_order_that_was_asked_for():
    assert read_tags("0 0 0 0 0 0 0 0 -1 0", "x").tags[Rank.KING] == -1
    assert read_tags("-1 -1 -1 -1 -1 0 0 0 1 1", "x").tags[Rank.ACE] == 1


def test_a_start_may_depend_on_the_decks():
    typed = ["-20", "4-4d", "4 − 4 × decks", "-2d"]
    assert [*map(read_start, typed)] == [Start(-20, 0), Start(4, -4), Start(4, -4), Start(0, -2)]


def test_a_balanced_count_that_starts_high_still_gives_the_true_count():
    system = replace(SYSTEMS["hi-lo"], start=Start(100, 0))
    assert Position(106, 0, 104).count(system, 6, TrueCountMethod()).true == 3


SCRAPS = st.sampled_from(
    [*'\n\t =,.-+[]{}"#0159Tx½\0\x1a', "", "1e999", "inf", "9" * 400, "{}", "[[a]]"]
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 6)) :]
    return text


def is_usable(system):
    ramp = default_ramp(system, 2)
    assert list(ramp.steps) == sorted(ramp.steps)
    assert read_system("a.toml", write_toml(system).encode()) == system


@settings(max_examples=600)
@given(st.one_of(damaged(TOML), damaged(KNT), st.text()).map(str.encode) | st.binary())
def test_any_file_is_read_or_its_fault_is_named(data):
    try:
        system = read_system("a.txt", data)
    except BadInput as error:
        complaint = str(error)
    else:
        is_usable(system)
        return
    assert re.match(
        r'Line \d+: |That (is no text|is no count|file is empty)|"tags" is missing|Every|With',
        complaint,
    )


@settings(max_examples=300)
@given(damaged("2-6:+1 red 7:1 8,9:0 T-A:-1") | damaged("0.5 1 1 1.5 1 0.5 0 -0.5 -1 -1"))
def test_any_line_of_tags_is_read_or_its_fault_is_named(text):
    try:
        system = check_whole(read_tags(text, "x"))
    except BadInput as error:
        complaint = str(error)
    else:
        is_usable(system)
        return
    assert re.search("tag|rank|count", complaint)
