"""Every button names a command and options that exist.

The rig checks each button that any test is sent (see `broken_buttons`). These tests read the
source for the buttons that no test happens to be sent.
"""

import ast
import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import pytest

from engine.errors import BadInput
from tests.support.buttons import broken_buttons, command_named, fault_in

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine", "adapters")
UNKNOWN = "…"  # stands for a part of a line that is known only when the bot runs
# These limits fail the test if a change of style hides buttons from it.
FEWEST_READ = 95
MOST_UNREAD = 14


@dataclass(frozen=True)
class ButtonCall:
    """A place in the source that makes a button, and each text that its data may be."""

    place: str
    spellings: list

    @property
    def is_read(self):
        """Whether the source shows which command it runs."""
        return all(re.match(r"/\w+( |$)|https:[^…]+$", data) for data in self.spellings)


def values_of(name, scope):
    """Gives the expressions that a function or a module assigns to a name."""
    nodes = scope.body if isinstance(scope, ast.Module) else ast.walk(scope)
    values = []
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=target)]) if target == name:
                values.append(node.value)
            case ast.AnnAssign(target=ast.Name(id=target)) if target == name and node.value:
                values.append(node.value)
            case ast.AugAssign(target=ast.Name(id=target)) if target == name:
                values.append(ast.BinOp(ast.Name(name), ast.Add(), node.value))
    return values


def spellings(node, scopes, resolving=()):
    """Gives each text that an expression may be. `scopes` run from the innermost outwards."""

    def joined(parts):
        choices = [spellings(part, scopes, resolving) for part in parts]
        return ["".join(texts) for texts in product(*choices)]

    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.JoinedStr(values=parts):
            return joined(parts)
        case ast.BinOp(op=ast.Add()):
            return joined([node.left, node.right])
        case ast.FormattedValue(value=inner):
            return joined([inner])
        case ast.Call(func=ast.Attribute(value=inner, attr="strip" | "rstrip")):
            return joined([inner])
        case ast.IfExp():
            return joined([node.body]) + joined([node.orelse])
        case ast.Name(id=name):
            return spellings_of_name(name, scopes, resolving)
    return [UNKNOWN]


def spellings_of_name(name, scopes, resolving):
    """Gives each text that a name may hold. Within its own value, only its first value counts."""
    for scope in scopes:
        values = values_of(name, scope)
        if name in resolving:
            values = values[:1] if resolving.count(name) == 1 else []
        if values:
            deeper = (*resolving, name)
            return [text for value in values for text in spellings(value, scopes, deeper)]
    return [UNKNOWN]


def argument(call, position, keyword, default=UNKNOWN):
    """Gives the expression that a call passes for one parameter."""
    if position < len(call.args):
        return call.args[position]
    by_keyword = {each.arg: each.value for each in call.keywords}
    return by_keyword.get(keyword, ast.Constant(default))


def data_of(call):
    """Gives an expression for the data of the button that a call makes, if it makes one."""
    slash = ast.Constant("/")
    function = ast.unparse(call.func)
    match function.rpartition(".")[2]:
        case "send_privately":
            link = ast.Constant("https://t.me/bot?start=")
            return ast.JoinedStr([link, argument(call, 1, "link_code")])
        case "Button" if not function.startswith("discord."):
            return argument(call, 1, "data")
        case "command_button":
            return ast.JoinedStr([slash, argument(call, 1, "line")])
        case "lookup_button":
            command = argument(call, 1, "command")
            rules = ast.Constant(f" rules={UNKNOWN} ")
            return ast.JoinedStr([slash, command, rules, argument(call, 3, "options", default="")])
    return None


def button_calls(node, filename, scopes=()):
    """Yields every call under a node that makes a button."""
    if isinstance(node, ast.Module | ast.FunctionDef | ast.AsyncFunctionDef):
        scopes = (node, *scopes)
    if isinstance(node, ast.Call) and (data := data_of(node)):
        yield ButtonCall(f"{filename}:{node.lineno}", spellings(data, scopes))
    for child in ast.iter_child_nodes(node):
        yield from button_calls(child, filename, scopes)


def fault_in_spelling(data):
    """Says what is wrong with as much of a button's data as is known. It is None if nothing is."""
    if UNKNOWN not in data:
        return fault_in(data)
    name = data.split()[0].removeprefix("/")
    try:
        options = {option.name for option in command_named(name).options}
    except BadInput as error:
        return repr(error)
    for option, value in re.findall(r" (\w+)=(.*?)(?= \w+=|$)", data):
        if option not in options:
            return f"/{name} has no option {option}"
        if UNKNOWN not in value and (fault := fault_in(f"/{name} {option}={value}")):
            return fault
    return None


def faults(calls):
    return [
        f"{call.place}: {data}: {fault}"
        for call in calls
        if call.is_read
        for data in call.spellings
        if (fault := fault_in_spelling(data))
    ]


@pytest.fixture(scope="module")
def calls_in_the_source():
    calls = []
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            calls += button_calls(ast.parse(path.read_bytes()), path.relative_to(ROOT))
    return calls


def test_every_button_in_the_source_names_a_command_and_options_that_exist(calls_in_the_source):
    assert faults(calls_in_the_source) == []


def test_few_buttons_in_the_source_hide_their_command(calls_in_the_source):
    unread = [call.place for call in calls_in_the_source if not call.is_read]
    assert len(unread) <= MOST_UNREAD, unread
    assert len(calls_in_the_source) - len(unread) >= FEWEST_READ


@pytest.mark.parametrize(
    "source",
    [
        'command_button("Go", "dril")',
        'command_button("Go", line="drill decks=many")',
        'command_button("Go", f"drill sytem={key}")',
        'command_button("Go", f"simulate run={run} as=you")',
        'command_button("Go", "drill" if new else "dril")',
        'line = f"bankrol run={run}"; command_button("Go", f"{line} spread=1-8")',
        'line = "drill"; line += f" deks={decks}"; command_button("Go", line)',
        'lookup_button("Go", "chart", rules, f"shown={style}")',
        'lookup_button("Go", "stats", rules)',
        'Button("Go", "/dril")',
        'call.send_privately(content, "mistake")',
    ],
)
def test_a_bad_button_is_found_however_its_line_is_built(source):
    assert len(faults(button_calls(ast.parse(source), "example.py"))) == 1


@pytest.mark.parametrize(
    "data",
    [
        "/again n99_c1",
        "/again n1_e1",
        "/drill system=hi-low-2",
        "https://t.me/bot?start=settings",
        "https://t.me/bot?start=n99_c1",
    ],
)
def test_a_bad_drill_code_system_or_link_is_found(data):
    assert fault_in(data)


@pytest.mark.parametrize("typed", ["/settings", "/leaderboard", "/hand 16 v T"])
async def test_buttons_that_are_made_from_lists_work_and_so_do_those_behind_them(telegram, typed):
    ann = telegram.person()
    await ann.say(typed)
    menu = await telegram.until(lambda: next((each for each in ann.visible if each.buttons), None))
    for data in menu.buttons.values():
        if data.startswith(("/choose", "/board", "/chart")):
            before = len(telegram.history)
            await ann.press(menu, data)
            await telegram.router.settled()
            assert len(telegram.history) > before
    assert broken_buttons(telegram) == {}
