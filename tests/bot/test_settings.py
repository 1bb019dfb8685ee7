"""The host's settings, as people type and save them."""

import pytest

from bot.personal_database import personal_database
from bot.settings import load_settings
from engine.errors import BadConfiguration

TOKEN = "123456:SECRET"
CLEAN = f"# Zoë's bot\nTRUECOUNT_TELEGRAM_TOKEN={TOKEN}\nTRUECOUNT_ALLOWED_CHATS=-1001,5678\n"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


def refusal():
    with pytest.raises(BadConfiguration) as refused:
        load_settings()
    assert "SECRET" not in str(refused.value)
    return str(refused.value)


def assert_reads_as_clean():
    settings = load_settings()
    assert (settings.tokens, settings.allowed) == ([TOKEN], ["-1001", "5678"])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(env_file, caplog, encoding, line_end):
    env_file.write_text(CLEAN, encoding, newline=line_end)
    assert_reads_as_clean()
    assert caplog.messages == []


@pytest.mark.parametrize(
    "line",
    [
        'TRUECOUNT_ALLOWED_CHATS="-1001,5678"',
        "export TRUECOUNT_ALLOWED_CHATS='-1001, 5678'",
        "  truecount_allowed_chats = -1001 5678  # the club",
        'TRUECOUNT_ALLOWED_CHATS="-1001,\n5678"',
        "CLUB=-1001\nTRUECOUNT_ALLOWED_CHATS=${CLUB},5678",
    ],
)
def test_each_way_of_writing_a_setting(env_file, caplog, line):
    env_file.write_text(f"TRUECOUNT_TELEGRAM_TOKEN={TOKEN}\n{line}")
    assert_reads_as_clean()
    assert caplog.messages == []


@pytest.mark.parametrize(
    "line",
    [
        'TRUECOUNT_ALLOWED_CHATS="-1001","5678"',
        'TRUECOUNT_ALLOWED_CHATS="-1001',
        "TRUECOUNT_ALLOWED_CHATS: -1001",
        "TRUECOUNT_ALLOWED_CHATS -1001",
        "TRUECOUNT_ALLOWED_CHATS",
        "TRUECOUNT_ALLOWED_CHATS+=-1001",
        "TRUECOUNT ALLOWED CHATS=-1001",
        "set TRUECOUNT_ALLOWED_CHATS=-1001",
        '$env:TRUECOUNT_ALLOWED_CHATS="-1001"',
        '"TRUECOUNT_ALLOWED_CHATS=-1001"',
        "\u200bTRUECOUNT_ALLOWED_CHATS=-1001",
        "TRUECOUNT_ALLOWED_CHATS=[-1001]",
        "TRUECOUNT_ALLOWED_CHAT=",
        'TRUECOUNT_ALLOWED_CHAT="-1001","5678"',
        "-1001,5678",
        "OTHER='open\nTRUECOUNT_ALLOWED_CHATS=-1001\nANOTHER=shut'",
        'OTHER="open\nTRUECOUNT_ALLOWED_CHATS="-1001"',
        'TRUECOUNT_DATABASE="C:\\truecount\\bot.db"',
        "TRUECOUNT_DATABASE=~no-such-user/bot.db",
        TOKEN,
        "MTIz.SECRET.abc",
        f'TRUECOUNT_TELEGRAM_TOKEN="{TOKEN}',
        f"TRUECOUNT_TELEGRAM_TOKEN{TOKEN}",
        "TRUECOUNT_DISCORD_TOKEN.SECRET=",
        "TZ=UTCTRUECOUNT_ALLOWED_CHATS=-1001",
        "TRUECOUNT_DATABASE=bot.db TRUECOUNT_ALLOWED_CHATS=-1001",
        "TRUECOUNT_ALLOWED_CHATS=１００１",
        "TRUECOUNT_TELEGRAM_API_URL=http://bot:SECRET",
        "TRUECOUNT_TELEGRAM_API_URL=http://[SECRET]",
    ],
)
def test_a_line_that_would_be_lost_or_misread_is_refused_by_its_number(env_file, line):
    env_file.write_text(f"# The bot\nTRUECOUNT_WORKERS=1\n\n\n{line}\n", "utf-8")
    assert "line 5 of .env" in refusal().lower()


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("TRUECOUNT_ALLOWED_CHAT", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT_ALOWED_CHATS", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT_ALLOWED_CHAT_IDS", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT_ALLOWED", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT-ALLOWED-CHATS", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT__ALLOWEDCHATS", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUCOUNT_ALLOWED_CHATS", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUE_COUNT_ALLOWED_CHATS", "TRUECOUNT_ALLOWED_CHATS"),
        ("turecount_allowed_chat", "TRUECOUNT_ALLOWED_CHATS"),
        ("TRUECOUNT_TELEGRAM_BOT_TOKEN", "TRUECOUNT_TELEGRAM_TOKEN"),
        ("TRUECOUNT_TELEGRAM_TOKN", "TRUECOUNT_TELEGRAM_TOKEN"),
        ("TRUECOUNT_DISCROD_TOKEN", "TRUECOUNT_DISCORD_TOKEN"),
        ("TRUECOUNT_DISCORD_GATEWAY", "TRUECOUNT_DISCORD_GATEWAY_URL"),
        ("TRUECOUNT_DATABSE", "TRUECOUNT_DATABASE"),
    ],
)
def test_a_misspelt_name_is_refused_wherever_it_is_set(env_file, monkeypatch, name, meant):
    env_file.write_text(f"{name}={TOKEN}")
    assert refusal().startswith("Line 1 of .env")
    assert refusal().endswith(f"did you mean {meant}?")
    env_file.unlink()
    monkeypatch.setenv(name, TOKEN)
    assert refusal().startswith("The environment")
    assert refusal().endswith(f"did you mean {meant}?")


def test_a_name_that_is_near_no_setting_only_warns(env_file, monkeypatch, caplog):
    env_file.write_text(f"{CLEAN}TRUECOUNT_COLOUR=SECRET", "utf-8")
    monkeypatch.setenv("TRUECOUNT_SERVICE_HOST", "SECRET")  # as Kubernetes sets it
    assert_reads_as_clean()
    assert caplog.messages == [
        "The environment has TRUECOUNT_SERVICE_HOST, which is no setting and is ignored.",
        "Line 4 of .env has TRUECOUNT_COLOUR, which is no setting and is ignored.",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "TRUECOUNT_TELEGRAM_TOKEN_TEST",
        "OLD_TRUECOUNT_TELEGRAM_TOKEN",
        "TRUECOUNT_ALLOWED_CHATS_2025",
        "TRUECOUNT_DISCORD_APP_ID",
        "TRUECOUNT_TELEGRAM_API_HASH",
    ],
)
def test_a_name_that_leaves_no_setting_at_its_default_only_warns(
    env_file, monkeypatch, caplog, name
):
    env_file.write_text(f"{name}=SECRET\n{CLEAN}", "utf-8")
    monkeypatch.setenv(name, "SECRET")
    assert_reads_as_clean()
    assert caplog.messages == [
        f"The environment has {name}, which is no setting and is ignored.",
        f"Line 1 of .env has {name}, which is no setting and is ignored.",
    ]


def test_a_variable_that_is_not_set_is_pointed_out_unless_it_has_a_default(env_file, caplog):
    env_file.write_text(
        "TRUECOUNT_WORKERS=${CORES:-1}\nTRUECOUNT_ALLOWED_CHATS=${CLUB}\nCLUB=-1001"
    )
    settings = load_settings()
    assert (settings.workers, settings.allowed) == (1, [])
    assert caplog.messages == ["Line 2 of .env has a ${NAME} that is not set, and is left empty."]


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=other",
        "DATABASE=other",
        "ACCOUNT_DATABASE=other",
        "DISCOUNT_WORKERS=other",
        "TRUECOLOR=1",
        'HOSTS="a","b"',
        "PASSED_ON",
        "COMPOSE_STYLE: other",
        "spring.datasource.url=other",
        "Logging:Level=other",
        "CLÉ=other",
        "npm/registry=other",
        'DOCKER_OPTIONS="-e TRUECOUNT_WORKERS=2"',
        "TZ=UTC  # and TRUECOUNT_WORKERS=2 on the large host",
        'KEY="-----BEGIN\nabc=\n-----END"',
        "# TRUECOUNT_ALLOWED_CHAT=1",
    ],
)
def test_other_programs_variables_are_harmless(env_file, caplog, line):
    env_file.write_text(f"{line}\n{CLEAN}", "utf-8")
    assert_reads_as_clean()
    assert caplog.messages == []


def test_the_environment_comes_before_the_file_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("TRUECOUNT_WORKERS=no\nTRUECOUNT_MAX_JOBS=3\nTRUECOUNT_MAX_ROUNDS")
    monkeypatch.setenv("TRUECOUNT_WORKERS", "2")
    monkeypatch.setenv("TRUECOUNT_MAX_JOBS", "")
    monkeypatch.setenv("TRUECOUNT_MAX_ROUNDS", "5M")
    settings = load_settings()
    assert (settings.workers, settings.max_jobs, settings.max_rounds) == (2, 3, 5_000_000)


@pytest.mark.parametrize(
    "data",
    [
        "TRUECOUNT_DATABASE=Zoë.db".encode("cp1252"),
        # One shell began the file, and another added to it.
        CLEAN.encode() + "TRUECOUNT_WORKERS=1\r\n".encode("utf-16-le"),
        CLEAN.encode("utf-16") + b"TRUECOUNT_WORKERS=1\n",
    ],
)
def test_bytes_that_would_be_misread_are_refused(env_file, data):
    env_file.write_bytes(data)
    assert ".env" in refusal()


def test_a_setting_given_twice_and_a_file_that_notepad_renamed_are_pointed_out(env_file, caplog):
    env_file.write_text(f"TRUECOUNT_ALLOWED_CHATS=9\n{CLEAN}", "utf-8")
    assert_reads_as_clean()
    env_file.rename(".env.txt")
    assert load_settings().tokens == []
    assert caplog.messages == [
        "Line 4 of .env replaces the TRUECOUNT_ALLOWED_CHATS of line 1.",
        ".env.txt is not read; rename it to .env.",
    ]


def test_a_user_with_no_home_at_all_can_play_but_must_say_where_to_serve_from(monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)  # as for a container's made-up user id
    settings = load_settings()
    with pytest.raises(BadConfiguration, match="no home folder; set TRUECOUNT_DATABASE"):
        _ = settings.server_database
    with personal_database(settings) as path:
        path.touch()
    assert not path.parent.exists()
