"""The messages about a player's own systems: their list, and what has been done with one."""

import re
from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Button, File, Message, Text, bold, message, to_type
from engine.counting.system import System
from engine.files.system_toml import write_toml
from engine.wording.buttons import MY_SYSTEMS, in_rows
from engine.wording.phrases import system_name

_MOST_BUTTONS = 12
_BUTTONS_A_ROW = 3
_BUILT_IN_SYSTEMS = command_button("Built-in systems", "system")


def listing(mine: Sequence[System], shared: Sequence[System], name_tag: Text) -> Message:
    """Lists a player's own systems and those shared in the chat, with buttons for the last few."""
    lines: list[Text] = [(bold("Your own systems"), name_tag), *_bulleted(mine)]
    if not mine:
        lines.append("None yet.")
    if shared:
        lines += [bold("Shared in this chat"), *_bulleted(shared)]
    my_keys = {system.key for system in mine}
    of_others = [system for system in shared if system.key not in my_keys]
    buttons = [_button_to(system, label=system.name) for system in [*mine, *of_others]]
    return message(
        *lines,
        "",
        ("To add one: ", to_type("/system name=Mine tags=2-6:1 7-9:0 T-A:-1")),
        "Or send a TOML or BLKJK.KNT file with /system. Export any system for one to start from.",
        buttons=[*in_rows(buttons[-_MOST_BUTTONS:], _BUTTONS_A_ROW), [_BUILT_IN_SYSTEMS]],
    )


def exported(system: System) -> Message:
    """Hands a system over as a file."""
    line = (system_name(system), " as a file. Edit it, and send it with /system.")
    return _with_file(system, line)


def replaced(system: System) -> Message:
    """Hands back a system that a newer one of the same name has replaced."""
    line = ("That replaces your earlier ", system_name(system), ". Here is a copy.")
    return _with_file(system, line)


def deleted(system: System, *, was_in_use: bool) -> Message:
    """Hands back a system that has been deleted."""
    remarks = ". Your results stay, and here is a copy."
    if was_in_use:
        remarks += " You are back on Hi-Lo."
    return _with_file(system, ("Deleted ", system_name(system), remarks))


def shared(system: System, name_tag: Text) -> Message:
    """Tells the whole chat of a system that has been shared with it."""
    return message(
        (system_name(system), " is shared with this chat.", name_tag),
        buttons=[[_button_to(system, label="Have a look")]],
        public=True,
    )


def unshared(system: System) -> Message:
    return message((system_name(system), " is not shared here any more."), buttons=[[MY_SYSTEMS]])


def _bulleted(systems: Sequence[System]) -> list[Text]:
    return [("• ", system_name(system)) for system in systems]


def _button_to(system: System, *, label: str) -> Button:
    return command_button(label, f"system {system.key}")


def _with_file(system: System, line: Text) -> Message:
    stem = re.sub(r"[^a-z0-9]+", "-", system.name.casefold()).strip("-") or "system"
    file = File(f"{stem}.toml", write_toml(system).encode())
    return message(line, file=file, buttons=[[MY_SYSTEMS]])
