"""`/system`, as far as a shell has it too. Keeping systems is in `commands/systems.py`."""

from dataclasses import replace

from bot.options import COUNT, DECKS, system_named
from bot.queries.query import Answer, Query, Request
from engine.analysis.jobs import RemovalJob
from engine.analysis.ratings import Ratings, rate
from engine.blackjack.cards import DECK_SIZE, Rank
from engine.blackjack.shoe import MAX_DECKS
from engine.chat.commands import Command
from engine.chat.message import message
from engine.chat.options import Attachment, Choice, Notation, Option, Pending, WholeNumber
from engine.chat.uploads import Upload
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.system import System
from engine.errors import BadInput
from engine.files.checks import LONGEST_NAME, check_label, check_whole
from engine.files.system_toml import write_toml
from engine.files.systems import UNNAMED, read_system
from engine.files.typed_tags import looks_like_tags, read_start, read_tags
from engine.lookups.views import systems as views
from engine.players.systems import views as own_systems
from engine.players.systems.store import Library


async def brought(request: Request, upload: Upload | None = None) -> System | None:
    """The system that the request spells out, in tags or as a file; None if it only names one."""
    values, finder = request.values, request.finder
    name, tags = values.get("name"), values.get("tags")
    if "file" in values:
        upload = finder.file(values["file"])
    if name and not (upload or tags) and isinstance(system_named(name), Pending):
        if finder.open_path and (upload := finder.open_path(name)):
            name = None
        elif looks_like_tags(name) and not await Library(await finder.store()).find(name):
            name, tags = None, name
    if upload and tags:
        raise BadInput("Give tags or a file, not both.")
    if upload:
        system = read_system(upload.name, await upload.read())
    elif tags:
        system = read_tags(tags, UNNAMED)
    elif "start" in values:
        raise BadInput("A start goes with tags or a file.", example=COMMAND.example(*_OPTIONS[2:4]))
    else:
        return None
    name = check_label(name, "name", LONGEST_NAME) if name else system.name
    return check_whole(replace(system, name=name, start=values.get("start", system.start)))


async def named(request: Request) -> System | None:
    if "name" not in request.values:
        return None
    found = system_named(request.values["name"])
    return await request.finder.system(found) if isinstance(found, Pending) else found


async def described(request: Request, system: System, standing: views.Standing) -> Answer:
    values, profile = request.values, request.profile
    decks = values.get("decks", profile.rules.decks)
    effects = await request.compute.run(RemovalJob())
    ratings, ramp = rate(system, effects), profile.ramp_for(system, decks)
    fields, asked = _json(request, system, ratings), None
    if "count" in values or "cards_left" in values:
        if "count" not in values or "cards_left" not in values:
            raise BadInput(
                "Give both the count and the cards left.", example=COMMAND.example(*_OPTIONS[-2:])
            )
        if values["cards_left"] > decks * DECK_SIZE:
            raise BadInput(f"A shoe of {decks} × {DECK_SIZE} cannot have that many cards left.")
        asked = values["count"], values["cards_left"]
        fields |= {"condition": system.conditions.label(*asked)} if system.conditions else {}
    own_ramp = system.key in profile.ramps or bool(system.own_ramp)
    sheet = views.Sheet(system, decks, ratings, rate(HI_LO, effects), ramp, own_ramp, asked)
    return Answer(views.one_system(sheet, standing), fields)


async def everything(request: Request) -> Answer:
    effects = await request.compute.run(RemovalJob())
    rated = [(each, rate(each, effects)) for each in SYSTEMS.values()]
    listed = [_json(request, *each) for each in rated]
    return Answer(views.all_systems(rated, request.profile.system), {"systems": listed})


def _json(request: Request, system: System, ratings: Ratings) -> dict[str, object]:
    decks = request.values.get("decks", request.profile.rules.decks)
    return {
        "system": system.key,
        "name": system.name,
        "decks": decks,
        "tags": {rank: system.mean_tag(rank) for rank in Rank},
        "balanced": system.balanced,
        "initial_count": system.initial_count(decks),
        "betting_correlation": ratings.betting,
        "playing_efficiency": ratings.playing,
        "insurance_correlation": ratings.insurance,
        "ramp": str(request.profile.ramp_for(system, decks)),
    }


async def _in_shell(request: Request) -> Answer:
    action = request.values.get("action")
    if action == "list":
        mine = await Library(await request.finder.store()).mine()
        listed = [{"system": each.key, "name": each.name} for each in mine]
        return Answer(own_systems.listing(mine, [], ()), {"systems": listed})
    if action not in (None, "export"):
        raise BadInput(f"To {action} a system, use a chat, such as `truecount play`.")
    system = await brought(request) or await named(request)
    if action:
        text = write_toml(system or HI_LO)
        return Answer(message(text), {"toml": text})
    return await (described(request, system, views.Standing()) if system else everything(request))


ACTIONS = ("list", "export", "share", "unshare", "delete")
_OPTIONS = (
    Option(
        "name",
        "A system, or a name for a new one",
        Notation("such as zen", str, tuple(SYSTEMS)),
        "ko",
    ),
    DECKS,
    Option(
        "tags",
        "Your own, for 2 to 10 and A",
        Notation("10 tags, or pairs such as 2-6:1", str),
        "2-7:1 8-9:0 T-A:-1",
    ),
    Option(
        "start",
        "With tags: the first count",
        Notation("such as -20, or 4-4d for 4 - 4 × decks", read_start),
        "4-4d",
    ),
    Option("file", "Your own, as TOML or BLKJK.KNT", Attachment(), "mine.toml"),
    Option("action", "What to do with it", Choice.of(ACTIONS), "export"),
    Option("count", "A running count, for the shoe's condition", COUNT, "12"),
    Option("cards_left", "With count", WholeNumber(0, MAX_DECKS * DECK_SIZE), "156"),
)
COMMAND = Command("system", "Counting systems, built in or your own", _OPTIONS)
SYSTEM = Query(COMMAND, _in_shell)
