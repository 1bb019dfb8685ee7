"""A page with no browser: a socket, and a player who knows only what comes over it."""

import asyncio
import hashlib
import hmac
import json
from contextlib import asynccontextmanager, suppress
from itertools import count
from urllib.parse import parse_qs, urlencode, urlsplit

import aiohttp

from tests.support.counter import tag
from tests.support.telegram import TOKEN, TelegramPerson

_SECONDS_BETWEEN_PINGS = 2.5

_page_numbers = count(1)


def init_data(person, signed_at, token=TOKEN):
    """What Telegram gives a Mini App, by the steps at core.telegram.org/bots/webapps."""
    fields = {
        "query_id": "AAH",
        "user": json.dumps({"id": person.id, "first_name": person.name, "last_name": ""}),
        "auth_date": str(int(signed_at)),
        "signature": "for-third-parties",
    }
    data_check_string = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
    secret_key = hmac.new(key=b"WebAppData", msg=token.encode(), digestmod=hashlib.sha256).digest()
    signed = hmac.new(key=secret_key, msg=data_check_string.encode(), digestmod=hashlib.sha256)
    return urlencode(fields | {"hash": signed.hexdigest()})


async def address_from_the_chat(person):
    """Sends /app and follows its buttons, to the address that the platform would then open."""
    await person.say("/app")
    is_on_telegram = isinstance(person, TelegramPerson)
    offer = await person.expect("⚡" if is_on_telegram else "signs you in")
    if is_on_telegram and person.where[0] < 0:
        link = await person.tap(offer, "Enter the room")
        in_private = person.world.person(person.name, user_id=person.id)
        await in_private.say(f"/start {link.partition('?start=')[2]}")
        offer = await in_private.expect("⚡")
    [address] = offer.buttons.values()
    return address


def credentials_in(address, person, signed_at):
    parts = urlsplit(address)
    if isinstance(person, TelegramPerson):
        [room] = parse_qs(parts.query).get("room", [""])
        return {"telegram": init_data(person, signed_at), "room": room}
    return {"link": parts.fragment.removeprefix("link=")}


def text_of(message):
    return "".join(span["text"] for span in message["spans"])


def buttons_of(message):
    return {button["label"]: button for row in message["rows"] for button in row}


def hi_lo(frames):
    return round(sum(tag("hi-lo", code) for frame in frames for code in frame["cards"]))


class Visitors:
    """Opens pages at `local`, with the headers that a proxy for `public` would pass on."""

    def __init__(self, http, local, public, clock):
        self.http = http
        self.local = local
        self.clock = clock
        public_host = urlsplit(public).netloc
        self.headers = {"Host": public_host, "Origin": f"https://{public_host}"}
        self._pages = []

    async def sign_in(self, credentials, **headers):
        """Gives the status, and the token or the refusal."""
        async with self.http.post(
            f"{self.local}sign-in", json=credentials, headers=self.headers | headers
        ) as response:
            if response.ok:
                return response.status, (await response.json())["token"]
            return response.status, await response.text()

    async def token_for(self, person):
        address = await address_from_the_chat(person)
        status, token = await self.sign_in(credentials_in(address, person, self.clock()))
        assert status == 200, token
        return token

    async def socket(self, **headers):
        return await self.http.ws_connect(
            f"{self.local}socket", headers=self.headers | headers, max_msg_size=0
        )

    async def connect(self, token, **hello):
        """Opens a page, and waits for its first view or for its refusal."""
        hello = {"type": "hello", "token": token, "tab": str(next(_page_numbers))} | hello
        socket = await self.socket()
        await socket.send_json(hello)
        page = Page(socket, token, hello["tab"])
        self._pages.append(page)
        await page.until(lambda: page.messages or page.close_code)
        return page

    async def open(self, person):
        return await self.connect(await self.token_for(person))

    async def reconnect(self, page):
        return await self.connect(page.token, tab=page.id, is_retry=True)

    async def close(self):
        for page in self._pages:
            await page.close()


@asynccontextmanager
async def visitors(local, public, clock):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        opener = Visitors(http, local, public, clock)
        try:
            yield opener
        finally:
            await opener.close()


class Page:
    """One open page. It says that each view is shown, unless it `is_hidden`."""

    patience = 3600

    def __init__(self, socket, token, page_id):
        self.socket = socket
        self.token = token
        self.id = page_id
        self.is_hidden = False
        self.view = None
        self.messages = {}  # those in the view, by serial
        self.history = []  # every version of every message
        self.toasts = []
        self.close_code = None
        self._answers = {}
        self._numbers = count(1)
        self._changed = asyncio.Event()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ping())]

    @property
    def game(self):
        return self.messages.get(self.view["game"])

    @property
    def sheets(self):
        return [self.messages[serial] for serial in self.view["sheets"]]

    @property
    def is_at_home(self):
        return [sheet["role"] for sheet in self.sheets] == ["home"]

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages.values()))

    @property
    def buttons(self):
        """Every button in view, by its label. A sheet covers the game."""
        in_view = self.sheets or filter(None, [self.game])
        return {label: button for each in in_view for label, button in buttons_of(each).items()}

    async def until(self, condition):
        async with asyncio.timeout(self.patience):
            while not (result := condition()):
                await self._changed.wait()
        return result

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def offered(self, label):
        """Waits for a button whose label is this, or else holds it."""

        def find():
            holding_it = (button for each, button in self.buttons.items() if label in each)
            return self.buttons.get(label) or next(holding_it, None)

        return await self.until(find)

    async def reel(self):
        return await self.until(lambda: self.game and self.game["reel"])

    async def tap(self, label):
        return await self.press((await self.offered(label))["data"])

    async def press(self, data, text=None):
        """Gives the toast that answers the press, or None."""
        number = next(self._numbers)
        await self.socket.send_json({"type": "press", "number": number, "data": data, "text": text})
        await self.until(lambda: number in self._answers or self.close_code)
        return self._answers.pop(number, None)

    async def answer(self, number):
        data = await self.until(lambda: self.game and self.game["takesNumber"])
        return await self.press(data, str(number))

    async def say(self, text, **fields):
        number = next(self._numbers)
        await self.socket.send_json({"type": "say", "number": number, "text": text, **fields})

    async def watch(self):
        """Lets the next reel run, and gives its frames."""
        reel = await self.reel()
        await asyncio.sleep(reel["countdown"] + reel["delay"] * len(reel["frames"]))
        await self.press(reel["whenSeen"])
        await self.until(lambda: not self.game or self.game["reel"] != reel)
        return reel["frames"]

    async def show_again(self):
        self.is_hidden = False
        await self.socket.send_json({"type": "shown", "version": self.view["version"]})

    async def closed(self):
        return await self.until(lambda: self.close_code)

    async def close(self):
        await self.socket.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _ping(self):
        with suppress(ConnectionError):
            while not self.socket.closed:
                await asyncio.sleep(_SECONDS_BETWEEN_PINGS)
                await self.socket.send_json({"type": "ping"})

    async def _read(self):
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            received = frame.json()
            if received["type"] == "answer":
                self._answers[received["number"]] = received["toast"]
                self.toasts += filter(None, [received["toast"]])
            elif received["type"] == "view":
                self._take_view(received)
                if not self.is_hidden:
                    with suppress(ConnectionError):
                        await self.show_again()
            self._notify()
        self.close_code = self.socket.close_code
        self._notify()

    def _take_view(self, view):
        self.history += view["messages"]
        known = self.messages | {message["serial"]: message for message in view["messages"]}
        serials = [view["game"], *view["asides"], *view["sheets"]]
        self.messages = {serial: known[serial] for serial in serials if serial is not None}
        self.view = view

    def _notify(self):
        self._changed.set()
        self._changed = asyncio.Event()
