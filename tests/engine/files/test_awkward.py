import subprocess
import sys
from pathlib import Path

import pytest

from engine.files.decoding import decode
from tests.support import awkward


def test_each_awkward_file_is_within_the_limits_that_would_refuse_it_unread():
    for name, data in (awkward.NOTES | awkward.SYSTEMS).items():
        assert len(data) <= 256 * 1024, name
        assert decode(data), name


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_awkward_input_is_read_or_refused_within_a_cap_on_time_and_memory():
    child = subprocess.run(
        [sys.executable, "-m", awkward.__name__],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    assert child.returncode == 0, child.stdout + child.stderr
    assert child.stdout.count("\n") == len(list(awkward.shapes()))
