"""`/challenge`, and the buttons that send a friend the same cards and that play them."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.drills import start_drill
from bot.commands.profiles import load_profile
from bot.handler import Handler, Throttling
from engine.chat.options import Notation, Options, WholeNumber, option
from engine.compete.challenge import codes, sources, store, views
from engine.compete.challenge.drill import challenge_drill, is_try_at
from engine.compete.daily.drill import offer_to_send_yesterdays

_MOST_TRIES_LISTED = 8
_STORED_NUMBER = WholeNumber(0, 10**15)


@dataclass(frozen=True, slots=True)
class _CodeOptions(Options):
    code: str = option(
        "Which cards to count",
        Notation("the 8 letters and digits that your friend sent", codes.read_code),
        example="K7QM2XWD",
        default="",
    )


@dataclass(frozen=True, slots=True)
class _SendOptions(Options):
    run: int = option("Which drill", _STORED_NUMBER, example="12", default=0)
    day: int | None = option("Which daily", _STORED_NUMBER, example="20880")


async def _challenge(call: Call, options: _CodeOptions) -> None:
    if options.code:
        await _invite(call, options.code)
        return
    overview = views.overview(
        await store.latest_tries(call.store, most=_MOST_TRIES_LISTED),
        latest_run=await sources.latest_sendable_run(call.store),
        send_yesterdays=await offer_to_send_yesterdays(call.store),
    )
    await call.send_privately(overview, "challenge")


async def _invite(call: Call, code: str) -> None:
    challenge = await store.find(call.services.database, code)
    if challenge is None:
        await call.chat.send(views.NOT_FOUND)
        return
    profile = await load_profile(call)
    invitation = views.invitation(
        challenge,
        profile.system,
        first_try=await store.first_try(call.store, code),
        is_own=challenge.sender.is_same(call.user),
        name_tag=call.name_tag,
    )
    await call.chat.send(invitation)


async def _accept(call: Call, options: _CodeOptions) -> None:
    challenge = await store.find(call.services.database, options.code)
    if challenge is None:
        await call.chat.send(views.NOT_FOUND)
        return
    profile = await load_profile(call)
    # A try in another chat would give away the counts of this one.
    if any(is_try_at(each, challenge) for each in call.services.sessions.opened_by(call.user)):
        await call.chat.send(views.UNDER_WAY)
        return
    await start_drill(call, challenge_drill(challenge, profile, call.store, call.services.random))


async def _send(call: Call, options: _SendOptions) -> None:
    if options.day is None:
        source = await sources.from_run(call.store, options.run)
    else:
        source = await sources.from_daily(call.store, options.day)
    code = await store.open_challenge(call.store, source, call.services.random)
    capacity = call.chat.capacity()
    link = capacity.link_to_share(codes.link_code(code)) if capacity.link_to_share else None
    await call.chat.send(
        views.ready_to_send(
            code,
            source.score,
            link=link,
            can_tell_later=capacity.stays_open,
            name_tag=call.name_tag,
        )
    )


async def _hush(call: Call, _: Options) -> None:
    await store.stop_news(call.store)
    await call.chat.send(views.NEWS_STOPPED)


CHALLENGE = Handler(
    name="challenge",
    summary="Send a friend your cards, or count theirs",
    options=_CodeOptions,
    run=_challenge,
    may_be_linked_to=True,
    read_link=codes.code_in_link,
)
ACCEPT = Handler(
    name="accept",
    summary="Count a friend's cards",
    options=_CodeOptions,
    run=_accept,
    spoils_a_test=False,  # `start_drill` reports the help
    throttling=Throttling.SENDER_ONLY,
)
SEND = Handler(
    name="send",
    summary="Send a friend the same cards",
    options=_SendOptions,
    run=_send,
    spoils_a_test=False,
)
HUSH = Handler(
    name="hush",
    summary="Send no more of friends' results",
    options=Options,
    run=_hush,
    spoils_a_test=False,
    is_always_served=True,
    throttling=Throttling.NONE,
)
