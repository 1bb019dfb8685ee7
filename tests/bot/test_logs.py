import logging

from bot.logs import RedactingFormatter


def test_tokens_are_hidden_in_arguments_and_tracebacks():
    error = ValueError(f"bot1%3Asecret and /webhooks/900/{'aW50' * 20}")
    record = logging.makeLogRecord(
        {"msg": "POST /bot%s/getMe", "args": ("1:secret",), "exc_info": (ValueError, error, None)}
    )
    line = RedactingFormatter(["1:secret"]).format(record)
    assert "getMe" in line
    assert "secret" not in line
    assert "aW50" not in line
