"""Keeping systems of one's own."""

import re
from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import File, Message, Text, bold, message, to_type
from engine.counting.system import System
from engine.files.system_toml import write_toml
from engine.wording.buttons import MY_SYSTEMS, in_rows
from engine.wording.phrases import system_name

_MOST_BUTTONS = 12


def listing(mine: Sequence[System], shared: Sequence[System], name: Text) -> Message:
    theirs = {each.key for each in mine}
    buttons = [*mine, *(each for each in shared if each.key not in theirs)][-_MOST_BUTTONS:]
    return message(
        (bold("Your own systems"), name),
        *(("• ", system_name(each)) for each in mine),
        None if mine else "None yet.",
        bold("Shared in this chat") if shared else None,
        *(("• ", system_name(each)) for each in shared),
        "",
        ("To add one: ", to_type("/system name=Mine tags=2-6:1 7-9:0 T-A:-1")),
        "Or send a TOML or BLKJK.KNT file with /system. Export any system for one to start from.",
        buttons=[
            *in_rows([command_button(each.name, f"system {each.key}") for each in buttons], 3),
            [command_button("Built-in systems", "system")],
        ],
    )


def exported(system: System) -> Message:
    return _with_file(
        system, (system_name(system), " as a file. Edit it, and send it with /system.")
    )


def replaced(system: System) -> Message:
    return _with_file(
        system, ("That replaces your earlier ", system_name(system), ". Here is a copy.")
    )


def deleted(system: System, *, was_in_use: bool) -> Message:
    back = " You are back on Hi-Lo." * was_in_use
    return _with_file(
        system, ("Deleted ", system_name(system), f". Your results stay, and here is a copy.{back}")
    )


def shared(system: System, name: Text) -> Message:
    return message(
        (system_name(system), " is shared with this chat.", name),
        buttons=[[command_button("Have a look", f"system {system.key}")]],
        public=True,
    )


def unshared(system: System) -> Message:
    return message((system_name(system), " is not shared here any more."), buttons=[[MY_SYSTEMS]])


def _with_file(system: System, line: Text) -> Message:
    stem = re.sub(r"[^a-z0-9]+", "-", system.name.casefold()).strip("-") or "system"
    file = File(f"{stem}.toml", write_toml(system).encode())
    return message(line, file=file, buttons=[[MY_SYSTEMS]])
