"""Bringing a system or notes, through both real libraries, and using them."""

import asyncio
import re

import pytest

from tests.support.counter import Counter, number_after
from tests.support.files import BALANCED, TOML, UNBALANCED
from tests.support.tables import company, tap_more
from tests.support.telegram import Telegram

HOSTILE = "@everyone [a](t.me/x)<b>"


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def uploaded(person, name, data, command="/system"):
    await person.upload(name, data, command)
    return await person.next()


async def test_an_uploaded_system_is_drilled_played_and_simulated(anyone):
    sheet = await uploaded(anyone, "BLKJK.KNT", UNBALANCED)
    for words in ("BLKJK · unbalanced", "+1 for 2, 3, 4, 5, 6, 7", "Start at -20", "(Hi-Lo 0.97)"):
        assert words in sheet.text
    await anyone.say("/drill cards=8 show=emoji")
    assert "(100%)" in (await Counter(anyone, "ko").play(keypad=True)).text
    await anyone.say("/leaderboard")
    assert "Ann" not in (await anyone.expect("🏆")).text

    await anyone.say("/table show=emoji stack=A 6 5 K")
    await anyone.tap(await anyone.expect("Place your bets"), "10")
    await anyone.expect("to play")
    assert (await tap_more(anyone, "Count")).splitlines() == [
        "BLKJK: running -19, 6 decks left. Ramp: bet 10.",
        "Shoe: even",
        "Aces: 1 seen, 0 expected; 23 left, 24 expected",
        "Decks left: 5.9",
    ]
    await anyone.say("/stop")
    await anyone.expect("closed")

    results = []
    for system in ("blkjk", "ko"):
        await anyone.say(f"/simulate system={system} rounds=200k seed=1 ramp=-5:1 0:9")
        results.append(re.search("EV a round.*", (await anyone.expect("EV a round")).text)[0])
    assert results[0] == results[1]


async def test_telegram_takes_a_bare_document_and_a_command_in_reply(telegram, ann):
    assert "Saved" in (await uploaded(ann, "count.knt.txt", BALANCED, "")).text
    assert "What is that file" in (await uploaded(ann, "cv.pdf", b"%PDF", "")).text
    bob = telegram.person("Bob", chat=-100)
    sent = await bob.upload("a.knt", BALANCED, "")
    await asyncio.sleep(5)
    assert not bob.visible
    await bob.say("/system Team", reply_to_message=sent)
    assert "Team · balanced" in (await bob.next()).text


async def test_a_large_file_is_not_fetched_and_a_broken_one_changes_nothing(anyone):
    await uploaded(anyone, "a.knt", BALANCED)
    assert "too large" in (await uploaded(anyone, "a.knt", BALANCED + b" " * 262_144)).text
    assert anyone.world.downloads == 1
    assert (
        "Line 2:" in (await uploaded(anyone, "a.knt", UNBALANCED.replace(b" 1 ", b" x ", 1))).text
    )
    assert "a · balanced" in (await anyone.ask("/system a")).text


@pytest.mark.parametrize(
    ("name", "data"),
    [("chart.csv", b"Hand,2\n16,S\n"), ("chart.md", b"Hand | 2\n--|--\n16 | S\n")],
    ids=["csv", "markdown"],
)
async def test_a_chart_is_no_count_file_and_a_button_keeps_it_as_notes(anyone, name, data):
    world = anyone.world
    # Telegram shows a group's member their notes in a private chat.
    is_telegram = isinstance(world, Telegram)
    reader = world.person(user_id=anyone.id) if is_telegram else anyone
    await reader.say("/notes")
    await reader.expect("Your notes")
    await anyone.upload(name, data, "/system")
    await anyone.tap(await anyone.expect("That is no count file"), "Keep as notes")
    await reader.tap(await reader.expect("Saved 1 page"), "1")
    assert "Hand 2\n16   S" in (await reader.expect("1 of 1")).text


async def test_only_its_sender_can_keep_a_file_as_notes(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.upload("chart.csv", b"Hand,2\n16,S\n", "/system")
    onlooker = telegram.person("Cy", chat=-100)
    await bob.tap(await ann.expect("That is no count file"), "Keep as notes")
    await onlooker.expect("someone else's, or I no longer have it")
    assert telegram.downloads == 1


async def test_a_chart_that_comes_with_no_command_is_kept_as_notes(ann):
    await ann.upload("chart.csv", b"Hand,2\n16,S\n", "")
    await ann.expect("Saved 1 page")


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("/notes", "a.md", "a|b\n" + "-" * 32_000 + "|x"),
        ("/system", "a.toml", "a." * 16_000 + "a = 1"),
        ("", "a.txt", "tags." + "a." * 16_000 + "a = 1"),
    ],
    ids=["notes", "system", "no command"],
)
async def test_nobody_else_waits_while_a_worker_reads_a_file(telegram, ann, command, name, text):
    telegram.services.compute.seconds = 60
    await ann.upload(name, text.encode(), command)
    await ann.expect("Working it out")
    bob = telegram.person("Bob")
    await bob.say("/help")
    answer = await bob.expect("What would you like to do")
    refusal = await ann.expect("I read up to 20,000 in a line")
    assert answer.at < refusal.at - 30


async def test_a_chat_never_opens_a_path(ann, tmp_path):
    (path := tmp_path / "a.knt").write_bytes(BALANCED)
    for typed in (f"/system {path}", f"/system file={path}", f"/notes file={path}"):
        assert re.search("don't know|Attach the file|tag", (await ann.ask(typed)).text)
    assert "None yet" in (await ann.ask("/system action=list")).text


async def test_editing_and_deleting_hand_back_a_copy_and_leave_old_results(ann):
    await ann.ask("/system name=Mine tags=2-6:1 7-9:0 T=-1 A=-1")
    await ann.say("/simulate rounds=1000")
    run = await ann.expect("EV a round")
    copy = await ann.ask("/system name=mine tags=1 1 2 2 2 1 0 0 -2 -1")
    assert b"\n4 = 1\n" in copy.picture
    await ann.tap(await ann.next(), "Delete")
    assert b"\n4 = 2\n" in (await ann.next()).picture
    assert "System: Hi-Lo" in (await ann.ask("/settings")).text
    assert "don't know the system" in (await ann.ask("/drill system=mine")).text
    await ann.say("/runs 1")
    assert (await ann.expect("EV a round")).text == run.text
    await ann.tap(run, "Try 6:5")
    await ann.expect("Run 2 against run 1")


async def test_a_built_in_system_is_exported_and_sent_back(ann):
    file = await ann.ask("/system ko action=export")
    sheet = await uploaded(ann, "ko.toml", file.picture)
    assert "My KO · unbalanced" in sheet.text
    assert "Key count -4" in sheet.text


async def test_a_files_indices_and_ramp_grade_its_player(ann):
    await uploaded(ann, "a.toml", TOML.encode())
    assert ": stand" in (await ann.ask("/hand T,6 v T count=-1")).text.splitlines()[0]
    settings = (await ann.ask("/settings")).text
    assert all(words in settings for words in ("Indices: own", "0:1 2:4", "side count: on"))


async def test_indices_are_generated_for_ones_own_tags(ann):
    await ann.ask("/system name=Copy tags=2-7:1 8-9:0 T-A:-1 start=4-4d")
    mine, ko = [(await ann.ask(f"/indices system={each}")).text for each in ("copy", "ko")]
    assert re.findall(".* v .*", mine) == re.findall(".* v .*", ko) != []


async def test_a_shared_system_is_the_chats_to_use_but_its_owners_to_remove(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    sheet = await ann.ask("/system name=Team tags=1 1 2 2 2 1 0 0 -2 -1")
    await bob.tap(sheet, "Drill it")
    await bob.expect("someone else's")
    await ann.tap(sheet, "Share")
    await ann.expect("is shared")
    telegram.upgrade(-100, -200)
    ann = telegram.person(ann.name, chat=-200, user_id=ann.id)
    bob = telegram.person(bob.name, chat=-200, user_id=bob.id)
    assert "Only its owner" in (await bob.ask("/system team action=delete")).text
    assert "don't know" in (await telegram.person("Bob", user_id=bob.id).ask("/system team")).text
    assert "System: Team" in (await bob.ask("/settings system=team")).text
    await ann.say("/system team action=delete")
    await bob.expect("Deleted")
    bob = telegram.person("Bob", user_id=bob.id)
    await bob.say("/drill cards=8 checks=0 show=emoji")
    assert "(100%)" in (await Counter(bob, "zen").play()).text


async def test_words_from_a_file_stay_text(anyone):
    text = TOML.replace("José’s halves", HOSTILE).replace('"even"', '"@here `x`"')
    await uploaded(anyone, "a.toml", text.encode())
    for typed in ("/settings", "/deal", "/indices", "/hand count=1", "/system action=list"):
        await anyone.ask(typed)
    await anyone.say("/simulate rounds=100")
    await anyone.say("/drill show=emoji delay=4")
    await anyone.tap(await anyone.expect("Frame 1"), "Pause")
    await anyone.tap(await anyone.expect("Paused"), "Show count")
    assert "Shoe: @here" in (await anyone.expect("The count is")).text
    await anyone.say("/stop")
    await anyone.say("/table count=shown")
    await anyone.expect("Place your bets")
    await anyone.upload("n.md", f"# {HOSTILE}\n```\n{HOSTILE} ``` @here".encode(), "/notes")
    await asyncio.sleep(20)
    assert sum(HOSTILE in each.text for each in anyone.world.history) >= 7
    assert not any(
        re.search("@everyone|@here|t.me/x", each.active) for each in anyone.world.history
    )


async def test_the_ace_side_count_is_asked_for_in_a_drill(ann):
    await ann.say("/drill cards=8 checks=0 show=emoji aces=on")
    counter = Counter(ann)
    await counter.watch()
    await ann.say(f"{counter.count:g}")
    await ann.expect("How many aces")
    aces = sum(card.startswith("A") for frame in counter.frames for card in frame)
    await ann.say(str(aces + 1))
    assert number_after("ace count is", (await ann.expect("❌")).text) == aces
    await ann.tap(await ann.expect("1 of 2 right"), "Again")
    assert "side count" in (await ann.next()).text


async def test_the_ace_side_count_is_asked_for_at_a_table(ann):
    await ann.ask("/settings aces=on")
    await ann.say("/table show=emoji checks=10 bots=3 stack=A 9 9 9 A K T T T K")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.tap(await ann.expect("Insurance?"), "No")
    await ann.tap(await ann.expect("Round over"), "Deal again")
    await ann.expect("running count")
    await ann.say("-7")
    await ann.expect("How many aces")
    await ann.say("2")
    assert (await ann.expect("ace count is 2")).text.startswith("✅")


async def test_notes_are_paged_and_reach_a_player_privately_during_a_hand(telegram, discord):
    pages = "\f".join(f"PAGE {n}\r\n 16  S  H\r\n  9  D" for n in range(1, 21)).encode("cp437")
    for world in telegram, discord:
        ann, bob = company(world, "Ann", "Bob")
        private = telegram.person(user_id=ann.id) if world is telegram else ann
        assert "Saved 20 pages" in (await uploaded(private, "S.SCR", pages, "/notes")).text
        await ann.say("/table show=emoji stack=9 6 7 K")
        await ann.tap(await ann.expect("Place your bets"), "10")
        await ann.expect("to play")
        await tap_more(ann, "Notes")
        await private.tap(await private.expect("Your notes"), "Later")
        await private.tap(await private.expect("16. PAGE 16"), "17")
        await private.tap(await private.expect("17 of 20"), "Next")
        assert "PAGE 18\n 16  S  H\n  9  D" in (await private.expect("18 of 20")).text
        assert not any("PAGE" in each.text for each in bob.transcript)
        assert any("to play" in each.text for each in ann.visible)


async def test_typed_notes_keep_their_spaces_and_nothing_is_deleted_without_a_copy(ann):
    await ann.ask("/notes\n  2  3\n16 S  S = “ok”")
    await ann.ask("/notes title=Bets text=tc=1   2 units\\ntc=2   4 units")
    assert "  2  3\n16 S  S = “ok”" in (await ann.ask("/notes 1")).text
    page = await ann.ask("/notes 2")
    assert page.text == "Bets · 2 of 2\ntc=1   2 units\ntc=2   4 units"
    await ann.tap(page, "Delete")
    copy = await ann.next()
    await ann.expect("1 page")
    await uploaded(ann, "back.md", copy.picture, "")
    await uploaded(ann, "back.md", copy.picture, "")
    assert (await ann.ask("/notes 2")).text == page.text
    assert "You have 2 pages" in (await ann.ask("/notes 3")).text


async def test_a_copy_holds_the_saved_ramp_and_new_tags_do_not_inherit_it(ann):
    await uploaded(ann, "BLKJK.KNT", BALANCED)
    await ann.ask("/settings ramp=0:1 3:20 indices=insurance 5")
    copy = await uploaded(ann, "BLKJK.KNT", UNBALANCED)
    assert b'ramp = "0:1 3:20"' in copy.picture
    assert b'"insurance +5"' in copy.picture
    assert "20 units" not in (await ann.next()).text
    await ann.ask("/system name=blkjk start=0")
    assert "Start at 0" in (await ann.next()).text
    assert "Deleted" in (await ann.ask("/system delete blkjk")).text


async def test_any_notes_can_be_exported_and_taken_back(ann):
    filler = "".ljust(1500, "x")
    for name in "ab":
        pages = "\f".join(f"# {name}{number}   6\n{filler}" for number in range(100))
        await uploaded(ann, f"{name}.txt", pages.encode(), "")
    await ann.ask("/notes 16 v 10 stand")
    await ann.say("/notes action=export")
    for copy in [await ann.next(), await ann.next()]:
        assert "201 pages" in (await uploaded(ann, "truecount-notes.md", copy.picture, "")).text
    assert "Start at" in (await uploaded(ann, "x.txt", BALANCED, "")).text
