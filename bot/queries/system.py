"""`/system` describes counting systems. This is the part that both a chat and the shell have.

A chat can also save, share and delete systems: see `bot.commands.systems`.
"""

from dataclasses import dataclass, replace

from bot.finding import Finder
from bot.options import COUNT, DECKS, system_named
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.jobs import Compute, RemovalJob
from engine.analysis.ratings import Ratings, rate
from engine.blackjack.cards import DECK_SIZE, Rank
from engine.blackjack.shoe import MAX_DECKS
from engine.chat.message import message
from engine.chat.options import (
    Attachment,
    Choice,
    Notation,
    Option,
    Options,
    Pending,
    WholeNumber,
    option,
    shared_option,
)
from engine.chat.uploads import Upload
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import Ramp
from engine.counting.system import Start, System
from engine.errors import BadInput
from engine.files import tag_grammar
from engine.files.checks import LONGEST_NAME, check_label, check_whole
from engine.files.jobs import SystemFileJob
from engine.files.system_toml import write_toml
from engine.files.systems import UNNAMED
from engine.files.typed_tags import looks_like_tags, read_start, read_tags
from engine.lookups.views import systems as views
from engine.lookups.views.systems import PointInShoe, SystemSheet, SystemStatus
from engine.players.systems import views as own_system_views
from engine.players.systems.keeping import SystemAction
from engine.players.systems.store import Library

_TAGS = Option(
    "tags",
    "Your own, for 2 to 10 and A",
    Notation(
        "10 tags, or pairs such as 2-6:1", str, own_names=tag_grammar.OWN_NAMES, keeps_lines=True
    ),
    example="2-7:1 8-9:0 T-A:-1",
)
_START = Option(
    "start",
    "With tags: the first count",
    Notation("such as -20, or 4-4d for 4 - 4 × decks", read_start),
    example="4-4d",
)
_COUNT = Option("count", "A running count, for the shoe's condition", COUNT, example="12")
_CARDS_LEFT = Option(
    "cards_left", "With count", WholeNumber(0, MAX_DECKS * DECK_SIZE), example="156"
)


@dataclass(frozen=True, slots=True)
class SystemOptions(Options):
    """The options of `/system`. Whatever is typed without an option's name arrives as `name`."""

    name: str | None = option(
        "A system, or a name for a new one",
        Notation("such as zen", str, suggestions=tuple(SYSTEMS), own_names=tag_grammar.OWN_NAMES),
        example="ko",
    )
    decks: int | None = shared_option(DECKS)
    tags: str | None = shared_option(_TAGS)
    start: Start | None = shared_option(_START)
    file: str | None = option("Your own, as TOML or BLKJK.KNT", Attachment(), example="mine.toml")
    action: SystemAction | None = option(
        "What to do with it", Choice.of(SystemAction), example="export"
    )
    count: float | None = shared_option(_COUNT)
    cards_left: int | None = shared_option(_CARDS_LEFT)


@dataclass(frozen=True, slots=True)
class Definition:
    """What someone gave to define a system with. Any part may be missing."""

    name: str | None = None
    tags: str | None = None
    file: Upload | None = None


async def defined_system(
    compute: Compute, options: SystemOptions, definition: Definition
) -> System | None:
    """Reads the system that is defined by tags or by a file. Returns None if there is neither."""
    if definition.file and definition.tags:
        raise BadInput("Give tags or a file, not both.")
    if definition.file:
        job = SystemFileJob(definition.file.name, await definition.file.read())
        system = await compute.run(job)
    elif definition.tags:
        system = read_tags(definition.tags, UNNAMED)
    elif options.start:
        raise BadInput(
            "A start goes with tags or a file.", example=SYSTEM.command.example(_TAGS, _START)
        )
    else:
        return None
    if definition.name:
        system = replace(system, name=check_label(definition.name, "name", LONGEST_NAME))
    if options.start:
        system = replace(system, start=options.start)
    return check_whole(system)


async def definition_in(
    finder: Finder, options: SystemOptions, upload: Upload | None = None
) -> Definition:
    """Sorts out what was given. A name that comes alone may really be a path, or a line of tags."""
    name = options.name
    file = finder.file(options.file) if options.file else upload
    if name and not file and not options.tags and isinstance(system_named(name), Pending):
        file_of_that_name = finder.open_path(name) if finder.open_path else None
        if file_of_that_name:
            return Definition(file=file_of_that_name)
        if looks_like_tags(name) and not await Library(await finder.store()).find(name):
            return Definition(tags=name)
    return Definition(name=name, tags=options.tags, file=file)


async def named_system(finder: Finder, options: SystemOptions) -> System | None:
    """Finds the system that the options name. Returns None if they give no name."""
    if options.name is None:
        return None
    system = system_named(options.name)
    if isinstance(system, Pending):
        return await finder.system(system)
    return system


async def describe_system(
    request: Request, options: SystemOptions, system: System, status: SystemStatus
) -> Answer:
    """Gives one system's tags, ratings and ramp."""
    profile = request.profile
    decks = options.decks or profile.rules.decks
    effects = await request.compute.run(RemovalJob())
    sheet = SystemSheet(
        system=system,
        decks=decks,
        ratings=rate(system, effects),
        hi_lo_ratings=rate(HI_LO, effects),
        ramp=profile.ramp_for(system, decks),
        is_own_ramp=system.key in profile.ramps or bool(system.own_ramp),
        asked_about=_point_asked_about(options, decks),
    )
    fields = _system_json(system, decks, sheet.ratings, sheet.ramp)
    if sheet.condition is not None:
        fields["condition"] = sheet.condition
    return Answer(message=views.one_system(sheet, status), json=fields)


def _point_asked_about(options: SystemOptions, decks: int) -> PointInShoe | None:
    if options.count is None and options.cards_left is None:
        return None
    if options.count is None or options.cards_left is None:
        raise BadInput(
            "Give both the count and the cards left.",
            example=SYSTEM.command.example(_COUNT, _CARDS_LEFT),
        )
    if options.cards_left > decks * DECK_SIZE:
        raise BadInput(f"A shoe of {decks} × {DECK_SIZE} cannot have that many cards left.")
    return PointInShoe(running_count=options.count, cards_left=options.cards_left)


async def compare_built_in_systems(request: Request, options: SystemOptions) -> Answer:
    """Gives the ratings of every built-in system, side by side."""
    profile = request.profile
    decks = options.decks or profile.rules.decks
    effects = await request.compute.run(RemovalJob())
    rated = [(system, rate(system, effects)) for system in SYSTEMS.values()]
    entries = [
        _system_json(system, decks, ratings, profile.ramp_for(system, decks))
        for system, ratings in rated
    ]
    return Answer(message=views.all_systems(rated, profile.system), json={"systems": entries})


def _system_json(system: System, decks: int, ratings: Ratings, ramp: Ramp) -> Json:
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
        "ramp": str(ramp),
    }


async def _system_in_shell(request: Request, options: SystemOptions) -> Answer:
    finder = request.finder
    if options.action is SystemAction.LIST:
        return await _list_own_systems(request)
    if options.action not in (None, SystemAction.EXPORT):
        raise BadInput(f"To {options.action} a system, use a chat, such as `truecount play`.")
    defined = await defined_system(request.compute, options, await definition_in(finder, options))
    system = defined or await named_system(finder, options)
    if options.action is SystemAction.EXPORT:
        toml = write_toml(system or HI_LO)
        return Answer(message=message(toml), json={"toml": toml})
    if system:
        return await describe_system(request, options, system, SystemStatus())
    return await compare_built_in_systems(request, options)


async def _list_own_systems(request: Request) -> Answer:
    own = await Library(await request.finder.store()).mine()
    shared: list[System] = []  # a shell is in no group
    return Answer(
        message=own_system_views.listing(own, shared, request.name_tag),
        json={"systems": [{"system": system.key, "name": system.name} for system in own]},
    )


SYSTEM: Query[SystemOptions] = Query(
    name="system",
    summary="Counting systems, built in or your own",
    options=SystemOptions,
    answer=_system_in_shell,
)
