from datetime import UTC, datetime

import pytest

from adapters.timing import PlatformClock

AHEAD = 1_800_000_000  # the platform's clock, of ours


def latest(clock, *, sent_at, made_at, replied_at):
    stamp = datetime.fromtimestamp(AHEAD + made_at, UTC)
    return clock.arrival(sent_at=sent_at, replied_at=replied_at, stamp=stamp).latest


@pytest.fixture
def clock():
    """One that has seen an edit whose reply took a tenth of a second."""
    clock = PlatformClock(resolution=0)
    latest(clock, sent_at=0, made_at=0.1, replied_at=0.2)
    return clock


def test_a_late_reply_is_told_from_a_late_request(clock):
    assert latest(clock, sent_at=10, made_at=10.1, replied_at=11.6) == pytest.approx(10.2)
    assert latest(clock, sent_at=20, made_at=21.5, replied_at=21.6) == pytest.approx(21.6)


def test_a_stamp_from_before_its_request_is_not_believed(clock):
    assert latest(clock, sent_at=10, made_at=-50, replied_at=11.6) == 11.6


def test_an_edit_with_no_stamp_may_have_come_as_late_as_its_reply(clock):
    assert clock.arrival(sent_at=10, replied_at=11.6, stamp=None).latest == 11.6
