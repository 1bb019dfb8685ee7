"""A stand-in Discord (REST and gateway), as strict as its documented limits."""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import count

from aiohttp import web

from tests.support import discord_markup
from tests.support.world import THINKING, Person, Posted, World, now

TOKEN = "MTIzNDU2.discord-SECRET.for_tests"
APPLICATION = "900"
BOT = {
    "id": APPLICATION,
    "username": "truecount",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
EPHEMERAL = 64
MANAGE_SERVER = 32
GUILD_MESSAGES_INTENT = 1 << 9
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
_COLOURS = {1: "blue", 3: "green", 4: "red"}  # by a button's style


class Refusal(Exception):
    def __init__(self, status, code, message, **more):
        self.status, self.body = status, {"code": code, "message": message, **more}


@dataclass
class Interaction:
    person: "DiscordPerson"
    at: float
    original: int | None  # the message that "@original" means
    response: dict | None = None


class Discord(World):
    def __init__(self):
        super().__init__()
        self._uploads = {}
        self.shards, self.shards_seen = 1, []
        self.interfere = None  # called with each method and path; may raise a Refusal
        self.commands = {}
        self.socket = None
        self.intents = 0  # that the bot asked for
        self.forbidden = set()  # channels
        self.miss_next = False  # as if the next response came too late
        self.failed_presses = []  # their message was deleted before they were acknowledged
        self._emitting = asyncio.Lock()
        self._interactions = {}
        self._raw = {}
        self._tokens = {}  # the one that made each message
        self._ids = count(10_000)

    def person(self, name="Ann", server=None, channel=None, user_id=None, channel_type=0):
        user_id = user_id or next(self._ids)
        person = DiscordPerson(self, user_id, name, channel or (server or user_id) + 1_000_000)
        person.server, person.channel_type = server, channel_type if server else 1
        return person

    def application(self):
        application = web.Application(client_max_size=10 * 2**20)
        application.router.add_get("/", self._gateway)
        application.router.add_get("/attachments/{id}", self._download)
        application.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        return application

    def attachment(self, name, data):
        self._uploads[key := str(next(self._ids))] = data
        url = f"http://{self._host}/attachments/{key}"
        return {"id": key, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def _download(self, request):
        self.downloads += 1
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def emit(self, event, data):
        arrives_at = now() + self.network.one_way()
        async with self._emitting:  # one socket keeps its events in order
            await asyncio.sleep(max(arrives_at - now(), 0))
            await self.socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def interact(self, person, kind, data, message=None):
        """Sends an interaction, and gives the response, which must come within three seconds."""
        token = f"interaction-{next(self._ids)}-{'x' * 60}"
        interaction = self._interactions[token] = Interaction(person, now(), message and message.id)
        body = {"id": next(self._ids), "application_id": APPLICATION, "type": kind, "token": token}
        body |= {"version": 1, "attachment_size_limit": 10 * 2**20, "data": data}
        body["channel"] = {"id": person.where, "type": person.channel_type, **_CHANNEL}
        if person.server:
            permissions = MANAGE_SERVER * (person.id in self.admins)
            member = {"user": person.user, "roles": [], "flags": 0, "permissions": permissions}
            body |= {"guild_id": person.server, "member": member}
        else:
            body["user"] = person.user
        if message:
            body["message"] = self.describe(message)
        await self.emit("INTERACTION_CREATE", body)
        return await self.until(lambda: interaction.response, seconds=3)

    async def tell_of_message(self, person, text):
        """Tells the bot that someone wrote. In a server that takes an intent, and has no words."""
        written = Posted(next(self._ids), person.where, text)
        described = self.describe(written, person.user)
        if not person.server:
            await self.emit("MESSAGE_CREATE", described)
        elif self.intents & GUILD_MESSAGES_INTENT:
            member = {"roles": [], "flags": 0}
            in_server = {"guild_id": person.server, "member": member, "content": ""}
            await self.emit("MESSAGE_CREATE", described | in_server)

    def describe(self, message, author=BOT):
        return {
            **{"id": message.id, "channel_id": message.where, "author": author, "type": 0},
            **{"content": self._raw.get(message.id, message.text), "attachments": [], "embeds": []},
            "flags": EPHEMERAL if message.audience else 0,
        }

    async def _gateway(self, request):
        socket, self._host = web.WebSocketResponse(), request.host
        await socket.prepare(request)
        # The library beats from a thread, in real time, which a virtual clock's loop cannot serve.
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 3_600_000}})
        chatter = asyncio.create_task(self._chatter(socket))
        try:
            await self._converse(request, socket)
        finally:
            chatter.cancel()
        return socket

    async def _chatter(self, socket):
        """discord.py beats on a real clock, and takes a virtual minute of silence for a fault."""
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(25)
                await socket.send_json({"op": 0, "t": "NOTHING", "s": None, "d": {}})

    async def _converse(self, request, socket):
        async for frame in socket:
            match json.loads(frame.data):
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": {"intents": intents, "shard": shard}}:
                    self.shards_seen.append(shard)
                    self._require(not intents & PRIVILEGED_INTENTS, "privileged intent")
                    self.intents = intents
                    self.socket = socket
                    ready = {"user": BOT, "guilds": [], "session_id": "1", "shard": shard}
                    await self.emit("READY", ready | {"resume_gateway_url": f"ws://{request.host}"})
                    self.connected = True
                    self.notify()
                case {"op": 6}:
                    self.socket, self.connected = socket, True
                    await self.emit("RESUMED", {})
                    self.notify()

    async def _rest(self, request):
        body, file = await _body(request)
        async with self.network.crossing(is_edit=request.method == "PATCH", has_upload=bool(file)):
            return self._answer(request, body, file)

    def _answer(self, request, body, file):
        try:
            path = request.match_info["path"].split("/")
            needs_token = path[0] not in ("interactions", "webhooks")
            if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            if self.interfere:
                self.interfere(request.method, path)
            if needs_token:  # the documentation exempts what goes by an interaction's token
                self._limit(("bot", 50, 1))
            status, result = 200, self._route(request.method, path, body, file)
        except Refusal as refusal:
            status, result = refusal.status, refusal.body
        if result is None:
            return web.Response(status=204)
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(body=json.dumps(result).encode(), status=status, headers=headers)

    def _route(self, method, path, body, file):
        match method, path:
            case "GET", ["users", "@me"]:
                return BOT
            case "GET", ["oauth2", "applications", "@me"]:
                names = (
                    "description",
                    "icon",
                    "bot_public",
                    "bot_require_code_grant",
                    "verify_key",
                )
                return dict.fromkeys(names) | {"id": APPLICATION, "name": "t", "owner": BOT}
            case "GET", ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
                return {
                    "url": "ws://127.0.0.1:1",
                    "shards": self.shards,
                    "session_start_limit": limit,
                }
            case "POST", ["users", "@me", "channels"]:
                person = self.person(user_id=int(body["recipient_id"]))
                return {"id": person.where, "type": 1, "recipients": [person.user]}
            case "PUT", ["applications", _, "commands"]:
                return self._register(body)
            case "POST", ["interactions", interaction_id, token, "callback"]:
                return self._respond(interaction_id, token, body, file)
            case "POST", ["webhooks", _, token]:
                person = self._live(token).person
                return self._create(person.where, _audience(person, body), body, file, token)
            case _, ["webhooks", _, token, "messages", name]:
                original = self._live(token).original
                if name != "@original" and self._tokens.get(int(name)) != token:
                    raise Refusal(404, 10008, "Unknown Message")
                message_id = int(name) if name.isdigit() else original
                return self._change(method, message_id, body, file, token)
            case "POST", ["channels", channel, "messages"]:
                if int(channel) in self.forbidden:
                    raise Refusal(403, 50013, "Missing Permissions")
                return self._create(int(channel), None, body, file, None)
            case _, ["channels", _, "messages", name]:
                message = self.messages.get(int(name))
                self._require(not (message and message.audience), "ephemeral by channel")
                return self._change(method, int(name), body, file, None)
        return self._require(False, f"unknown route {method} {path}")

    def _register(self, commands):
        for command in commands:
            self._require(len(command["options"]) <= 25, "too many options")
            for each in (command, *command["options"]):
                self._require(0 < len(each["description"]) <= 100, "bad description")
        self.commands = {command["name"]: command for command in commands}
        return [each | {"id": 1, "application_id": APPLICATION} for each in commands]

    def _respond(self, interaction_id, token, body, file):
        interaction = self._interactions[token]
        if self.miss_next:
            self.miss_next, interaction.response = False, {"missed": True}
            self.notify()
            raise Refusal(404, 10062, "Unknown interaction")
        self._require(interaction.response is None, "answered twice")
        if now() - interaction.at > 3:
            if self.interfere is None:  # then the bot has no excuse
                self.breaches.append("answered late")
            raise Refusal(404, 10062, "Unknown interaction")
        person, data = interaction.person, body.get("data") or {}
        if interaction.original and interaction.original not in self.messages:
            self.failed_presses.append(interaction)
            if body["type"] in (6, 7):  # these act on the message
                interaction.response = {"failed": True}
                self.notify()
                raise Refusal(404, 10008, "Unknown Message")
        if body["type"] in (4, 5):
            data = data if body["type"] == 4 else data | {"content": THINKING}
            sent = self._create(person.where, _audience(person, data), data, file, token, False)
            interaction.original = sent["id"]
        elif body["type"] == 7:
            self._store(self.messages[interaction.original], data, file)
        interaction.response = body
        self.notify()
        described = {"id": interaction_id, "type": 2, "response_message_id": interaction.original}
        return {"interaction": described}

    def _live(self, token):
        interaction = self._interactions[token]
        if interaction.response == {"failed": True}:
            raise Refusal(404, 10015, "Unknown Webhook")
        self._require("type" in (interaction.response or ()), "token used with no response")
        self._require(now() - interaction.at < 15 * 60, "token used after it died")
        return interaction

    def _create(self, channel, audience, body, file, token, counted=True):
        if counted:
            self._count_write(channel, token)
        self._tokens[message_id := next(self._ids)] = token
        return self._store(Posted(message_id, channel, "", audience=audience), body, file)

    def _change(self, method, message_id, body, file, token):
        if message_id not in self.messages:
            raise Refusal(404, 10008, "Unknown Message")
        if method == "DELETE":
            return self.remove(message_id)
        self._count_write(self.messages[message_id].where, token)
        edited = self._store(self.messages[message_id], body, file)
        if self.stamps_edits:
            edited["edited_timestamp"] = datetime.fromtimestamp(self.clock(), UTC).isoformat()
        return edited

    def _count_write(self, channel, token):
        """Each token has a bucket of its own, apart from its channel's."""
        self._limit((token, 5, 2) if token else (channel, 5, 5))

    def _store(self, message, body, file):
        raw = self._raw[message.id] = body["content"]
        self._require(0 < len(raw) <= 2000, "content empty or too long")
        quiet = raw == THINKING or body.get("allowed_mentions", {}).get("parse") == []
        self._require(quiet, "mentions allowed")
        for user_id in body.get("allowed_mentions", {}).get("users", ()):
            raw = raw.replace(f"<@{user_id}>", f"@{user_id}")
        shown = discord_markup.parse(raw)
        self._require(not shown.stray_marks, f"markup left over in {raw!r}")
        message = replace(message, text=shown.text, active=shown.active, headings=shown.headings)
        if "components" in body:
            message = replace(message, **self._keyboard(body["components"]))
        if "attachments" in body:
            message = replace(message, picture=file)
        self.put(message)
        return self.describe(message)

    def _keyboard(self, rows):
        """Gives the fields of a `Posted` that describe its buttons."""
        keys = [key for row in rows for key in row["components"]]
        ids = [key.get("custom_id") or key["url"] for key in keys]
        self._require(len(rows) <= 5 and all(len(r["components"]) <= 5 for r in rows), "over 5x5")
        self._require(len(set(ids)) == len(ids) and all(len(i) <= 100 for i in ids), "custom_id")
        coloured = [key for key in keys if key["style"] in _COLOURS]
        return {
            "buttons": {key["label"]: data for key, data in zip(keys, ids, strict=True)},
            "rows": tuple(tuple(key["label"] for key in row["components"]) for row in rows),
            "colours": {key["label"]: _COLOURS[key["style"]] for key in coloured},
        }

    def _limit(self, limit):
        if not self.limits.admit(limit):
            self.breaches.append(f"429 on {limit}")
            raise Refusal(429, 0, "You are being rate limited.", retry_after=1)

    def _require(self, condition, description):
        if not condition:
            self.breaches.append(description)
            raise Refusal(400, 50035, description)


class DiscordPerson(Person):
    @property
    def user(self):
        names = {"username": "user", "global_name": self.name}
        return {"id": self.id, "discriminator": "0", "avatar": None, **names}

    async def say(self, text):
        if text.startswith("/"):
            await self.world.interact(self, COMMAND, self._slash(text))
        elif self.server:
            await self.type_into(await self.open_box(), text)
        else:
            await self.world.tell_of_message(self, text)

    async def chatter(self, text):
        await self.world.tell_of_message(self, text)

    async def upload(self, name, data, command):
        attachment, slash = self.world.attachment(name, data), self._slash(command)
        slash["options"].append({"name": "file", "type": 11, "value": attachment["id"]})
        slash["resolved"] = {"attachments": {attachment["id"]: attachment}}
        await self.world.interact(self, COMMAND, slash)

    async def open_box(self, label="Type"):
        question = next(each for each in reversed(self.visible) if label in each.buttons)
        data = {"custom_id": question.buttons[label], "component_type": 2}
        return question, (await self.world.interact(self, COMPONENT, data, question))["data"]

    async def type_into(self, box, text):
        question, modal = box
        field = modal["components"][0]["components"][0] | {"value": text}
        data = {"custom_id": modal["custom_id"], "components": [{"type": 1, "components": [field]}]}
        return _toast(await self.world.interact(self, MODAL, data, question))

    async def press(self, message, data):
        pressed = {"custom_id": data, "component_type": 2}
        return _toast(await self.world.interact(self, COMPONENT, pressed, message))

    async def suggestions(self, text):
        data = self._slash(text)
        data["options"][-1]["focused"] = True
        response = await self.world.interact(self, AUTOCOMPLETE, data)
        return [choice["value"] for choice in response["data"]["choices"]]

    def _slash(self, text):
        """`/drill decks=2` as Discord's client would send it, typed as the bot registered it."""
        name, rest = re.fullmatch(r"/(\w+) ?(.*)", text).groups()
        declared = {each["name"]: each["type"] for each in self.world.commands[name]["options"]}
        first, *pairs = re.split(r"(?:^| )(\w+)=", rest)
        given = dict(zip(pairs[::2], pairs[1::2], strict=True))
        given |= {next(iter(declared)): first} if first else {}
        kinds = {3: str, 4: int, 10: float}
        options = [
            {"name": key, "type": declared[key], "value": kinds[declared[key]](value)}
            for key, value in given.items()
        ]
        return {"id": 1, "name": name, "type": 1, "options": options}


_CHANNEL = {
    **{"name": "cards", "position": 0, "parent_id": 1, "owner_id": 1},
    **{"message_count": 0, "member_count": 1},
    "thread_metadata": {
        "archived": False,
        "auto_archive_duration": 60,
        "archive_timestamp": "2026-01-01T00:00:00+00:00",
    },
}


def _audience(person, body):
    return person.id if body.get("flags", 0) & EPHEMERAL else None


def _toast(response):
    """Gives what a response shows: a message of its own, or the lines quoted under a question."""
    content = (response.get("data") or {}).get("content")
    if not content:
        return None
    _question, *echo = content.split("\n> ")
    return ("\n".join(echo) or content).replace("\\", "")


async def _body(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        with form["files[0]"].file as file:
            return json.loads(form["payload_json"]), file.read()
    return (await request.json() if request.can_read_body else None), None
