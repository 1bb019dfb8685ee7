"""A stand-in Bot API server, as strict as Telegram's documented limits."""

import html
import json
import re
import time
from collections import Counter
from contextlib import suppress
from email import message_from_bytes
from itertools import count
from urllib.parse import parse_qsl

from aiohttp import web

from tests.support.world import Person, Posted, World, now

TOKEN = "123456:telegram-SECRET_for_tests"
BOT = {"id": 123456, "is_bot": True, "first_name": "truecount", "username": "Count_Bot"}
_JSON_FIELDS = {
    *("reply_markup", "media", "commands", "scope", "allowed_updates", "menu_button"),
    *("chat_id", "message_id", "message_thread_id"),
}
_EDITS = ("editMessageText", "editMessageMedia")
_RIGHTS = {"sendPhoto": "photos", "sendAnimation": "animations", "sendDocument": "documents"}
_COLOURS = {"success": "green", "danger": "red", "primary": "blue"}


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class Telegram(World):
    def __init__(self):
        super().__init__()
        self.menus = {}  # by scope
        self.menu_button = None
        self.descriptions = {}  # by the method that set them
        self.calls = []
        self.interfere = None  # called with each method and its fields; may raise a Refusal
        self.edits_a_minute = None  # a disputed limit in private chats, which is said to be 20
        self.switched_off = set()  # what members of a group may not send, such as "photos"
        self._allowed_updates = []
        self._polling_fails_until = -1
        self._updates = []
        self._toasts = {}
        self._deliveries = Counter()  # of each press
        self._files = {}
        self._moved = {}
        self._spoke_in = set()
        self._ids = count(1)

    def person(self, name="Ann", chat=None, topic=None, user_id=None):
        user_id = user_id or 1000 + next(self._ids)
        return TelegramPerson(self, user_id, name, (chat or user_id, topic))

    def push(self, **update):
        self._updates.append({"update_id": next(self._ids), **update})
        self.notify()

    def message(self, where, **fields):
        chat_id, topic = where
        self._spoke_in.add(chat_id)
        chat = {"id": chat_id, "type": "supergroup" if chat_id < 0 else "private"}
        in_topic = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        base = {"message_id": next(self._ids), "date": int(time.time()), "chat": chat}
        return base | in_topic | fields

    def keep_file(self, data):
        self._files[file_id := f"file{next(self._ids)}"] = data
        return file_id

    def describe_file(self, file_id):
        return {"file_id": file_id, "file_unique_id": "u", "file_size": len(self._files[file_id])}

    def upgrade(self, old, new):
        self._moved[old] = new
        self.push(message=self.message((old, None), migrate_to_chat_id=new))
        self.push(message=self.message((new, None), migrate_from_chat_id=old))

    def add_bot(self, chat_id, person, *, was="left", becomes="member"):
        """Changes the bot's place in a group. Telegram tells of joining in two ways."""
        joined = self.message((chat_id, None), new_chat_members=[BOT], **{"from": person.sender})
        change = {
            **{"chat": joined["chat"], "from": person.sender, "date": joined["date"]},
            "old_chat_member": {"user": BOT, "status": was},
            "new_chat_member": {"user": BOT, "status": becomes},
        }
        if "my_chat_member" in self._allowed_updates:
            self.push(my_chat_member=change)
        if was == "left":
            self.push(message=joined)

    async def press(self, sender, message, data):
        query_id = str(next(self._ids))
        pressed = self.message(message.where, message_id=message.id)
        query = {"id": query_id, "from": sender, "chat_instance": "1", "message": pressed}
        self.push(callback_query=query | {"data": data})
        await self.until(lambda: query_id in self._toasts, seconds=15)
        return self._toasts[query_id]

    def application(self):
        async def handle(request):
            content_type = request.headers.get("Content-Type", "")
            status, body = await self.handle(request.path, content_type, await request.read())
            if isinstance(body, bytes):
                return web.Response(body=body)
            return web.json_response(body, status=status)

        application = web.Application(client_max_size=10 * 2**20)
        application.router.add_route("*", "/{tail:.*}", handle)
        return application

    async def handle(self, path, content_type, body):
        if path.startswith(f"/file/bot{TOKEN}/"):
            self.downloads += 1
            return 200, self._files[path.rpartition("/")[2]]
        _, token, method = path.split("/")
        fields = _fields(content_type, body)
        has_upload = content_type.startswith("multipart/")
        async with self.network.crossing(is_edit=method in _EDITS, has_upload=has_upload):
            self.calls.append((method, fields))
            try:
                return 200, {"ok": True, "result": await self._answer(token, method, fields)}
            except Refusal as refusal:
                return refusal.code, refusal.body

    async def _answer(self, token, method, fields):
        if token != f"bot{TOKEN}":
            raise Refusal(401, "Unauthorized")
        if method == "getUpdates":
            return await self._get_updates(fields)
        if self.interfere:
            self.interfere(method, fields)
        if new_id := self._moved.get(fields.get("chat_id")):
            raise Refusal(400, "Bad Request: group was upgraded", migrate_to_chat_id=new_id)
        if _RIGHTS.get(method) in self.switched_off and fields["chat_id"] < 0:
            raise Refusal(
                400, f"Bad Request: not enough rights to send {_RIGHTS[method]} to the chat"
            )
        return self._call(method, fields)

    def fail_polling(self, seconds):
        """Answers the poll that is open with a 502, and any that comes within these seconds."""
        self._polling_fails_until = now() + seconds
        self.notify()

    async def _get_updates(self, fields):
        offset, seconds = int(fields.get("offset", 0)), float(fields.get("timeout", 0))
        self._updates = [each for each in self._updates if each["update_id"] >= offset]
        self._allowed_updates = fields.get("allowed_updates", self._allowed_updates)
        asked_at = now()
        if seconds:
            self.connected = True
            self.notify()
            with suppress(TimeoutError):
                await self.until(
                    lambda: self._updates or asked_at <= self._polling_fails_until, seconds
                )
        if asked_at <= self._polling_fails_until:
            raise Refusal(502, "Bad Gateway")
        updates = self._updates[: int(fields.get("limit", 100))]
        presses = [each["callback_query"] for each in updates if "callback_query" in each]
        self._deliveries.update(press["id"] for press in presses)
        return updates

    def _call(self, method, fields):
        match method:
            case "getMe":
                return BOT
            case "getFile":
                return self.describe_file(fields["file_id"]) | {"file_path": fields["file_id"]}
            case "deleteWebhook":
                pass
            case "setMyCommands":
                scope = fields.get("scope", {"type": "default"})["type"]
                self.menus[scope] = [each["command"] for each in fields["commands"]]
            case "setChatMenuButton":
                self.menu_button = fields["menu_button"]
            case "setMyDescription":
                self._require(len(fields["description"]) <= 512, "description too long")
                self.descriptions[method] = fields["description"]
            case "setMyShortDescription":
                self._require(len(fields["short_description"]) <= 120, "description too long")
                self.descriptions[method] = fields["short_description"]
            case "answerCallbackQuery":
                query_id = fields["callback_query_id"]
                if query_id in self._toasts and self._deliveries[query_id] > 1:
                    # A process that was killed answered it, and its successor cannot know that.
                    raise Refusal(400, "Bad Request: query is too old")
                self._require(query_id not in self._toasts, "answered twice")
                self._require(len(fields.get("text", "")) <= 200, "toast too long")
                own_link = rf"https://t\.me/{BOT['username']}\?start=[\w-]{{1,64}}"
                if "url" in fields:
                    self._require(re.fullmatch(own_link, fields["url"]), "URL_INVALID")
                self._toasts[query_id] = fields.get("url") or fields.get("text")
                self.notify()
            case "getChatMember":
                user = {"id": int(fields["user_id"]), "is_bot": False, "first_name": "?"}
                status = "creator" if user["id"] in self.admins else "member"
                return {"status": status, "user": user, "is_anonymous": False}
            case "sendMessage" | "sendPhoto" | "sendAnimation" | "sendDocument":
                if fields["chat_id"] > 0 and fields["chat_id"] not in self._spoke_in:
                    raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
                where = (fields["chat_id"], fields.get("message_thread_id"))
                self._limit(where[0], (("sends", where[0]), 1, 1))
                return self._write(next(self._ids), where, fields)
            case "editMessageText" | "editMessageMedia":
                old = self._find(fields, "edit")
                self._require(bool(old.picture) == ("media" in fields), "wrong kind of edit")
                if self.edits_a_minute:
                    self._limit(old.where[0], (("edits", old.where[0]), self.edits_a_minute, 60))
                edited = self._write(old.id, old.where, fields | fields.get("media", {}))
                return edited | {"edit_date": int(self.clock())} if self.stamps_edits else edited
            case "deleteMessage":
                self.remove(self._find(fields, "delete").id)
            case _:
                self._require(False, f"unknown method {method}")
        return True

    def _find(self, fields, verb):
        message = self.messages.get(fields["message_id"])
        if not message or message.where[0] != fields["chat_id"]:
            raise Refusal(400, f"Bad Request: message to {verb} not found")
        return message

    def _limit(self, chat_id, *limits):
        if not self.limits.admit(*limits):
            self.breaches.append(f"429 in chat {chat_id}")
            raise Refusal(429, "Too Many Requests: retry after 5", retry_after=5)

    def _write(self, message_id, where, fields):
        chat_id = where[0]
        # The FAQ gives a chat about one write a second, and allows short bursts.
        self._limit(chat_id, ("bot", 30, 1), (chat_id, 3, 2), (chat_id, 10, 9))
        if chat_id < 0:
            self._limit(chat_id, (chat_id, 20, 60))
        kinds = ("photo", "animation", "media", "document")
        file = next((fields[kind] for kind in kinds if kind in fields), None)
        if isinstance(file, str):
            file = self._files.get(file) or fields[file.removeprefix("attach://")]
        text, active = self._parse(fields.get("text") or fields.get("caption"), fields)
        self._require(
            0 < len(text.encode("utf-16-le")) / 2 <= (1024 if file else 4096),
            "text empty or too long",
        )
        self.put(Posted(message_id, where, text, active, picture=file, **self._keyboard(fields)))
        sent = self.message(where, message_id=message_id)
        if file and file.startswith(b"\x89PNG"):
            sent["photo"] = [self.describe_file(self.keep_file(file)) | {"width": 1, "height": 1}]
        return sent

    def _parse(self, markup, fields):
        self._require(fields.get("parse_mode") == "HTML", "expected HTML")
        markup = re.sub(r'<a href="tg://user\?id=(\d+)">[^<>]*</a>', r"@\1", markup)
        bare = re.sub(r"<(b|code|pre)>([^<>]*)</\1>", r"\2", markup)
        self._require(not re.search(r"[<>]|&(?!lt;|gt;|amp;)", bare), "can't parse entities")
        return html.unescape(bare), re.sub(r"<(code|pre)>[^<>]*</\1>", "", markup)

    def _keyboard(self, fields):
        """Gives the fields of a `Posted` that describe its buttons."""
        rows = fields.get("reply_markup", {}).get("inline_keyboard", [])
        self._require(all(0 < len(row) <= 8 for row in rows), "bad row of buttons")
        keys = [key for row in rows for key in row]
        for key in keys:
            self._require(len(key.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
            self._require("style" not in key or key["style"] in _COLOURS, "invalid button style")
            if "web_app" in key:
                self._require(fields["chat_id"] > 0, "BUTTON_TYPE_INVALID")
                self._require(key["web_app"]["url"].startswith("https://"), "only HTTPS links")
        return {
            "buttons": {key["text"]: _target_of(key) for key in keys},
            "rows": tuple(tuple(key["text"] for key in row) for row in rows),
            "colours": {key["text"]: _COLOURS[key["style"]] for key in keys if "style" in key},
        }

    def _require(self, condition, description):
        if not condition:
            self.breaches.append(description)
            raise Refusal(400, f"Bad Request: {description}")


class TelegramPerson(Person):
    @property
    def sender(self):
        return {"id": self.id, "is_bot": False, "first_name": self.name}

    async def say(self, text, **fields):
        sender = {"from": self.sender}
        self.world.push(message=self.world.message(self.where, text=text, **sender, **fields))

    async def chatter(self, text):
        """Writes to the others. The bot is told, as it is when it is an admin of the group."""
        await self.say(text)

    async def upload(self, name, data, caption):
        document = self.world.describe_file(self.world.keep_file(data)) | {"file_name": name}
        fields = {"from": self.sender, "document": document, "caption": caption}
        self.world.push(message=(sent := self.world.message(self.where, **fields)))
        return sent

    async def press(self, message, data):
        return await self.world.press(self.sender, message, data)


def _target_of(key):
    return key.get("callback_data") or key.get("web_app", key)["url"]


def _fields(content_type, body):
    if content_type.startswith("multipart/"):
        parts = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
        fields = {}
        for part in parts.get_payload():
            value = part.get_payload(decode=True)
            name = part.get_param("name", header="content-disposition")
            fields[name] = value if part.get_filename() else value.decode()
    else:
        fields = dict(parse_qsl(body.decode()))
    return {name: json.loads(v) if name in _JSON_FIELDS else v for name, v in fields.items()}
