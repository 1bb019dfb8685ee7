"""Files that the real program is given by their paths, and that its workers read."""

import pytest

from tests.support.process import run_to_end

pytestmark = pytest.mark.real_time


async def test_a_chart_is_no_count_file_and_the_terminal_can_keep_it_as_notes(tmp_path):
    (tmp_path / "chart.csv").write_text("Hand,2\n16,S\n")
    for arguments in ["system", "chart.csv"], ["deal", "--system", "chart.csv"]:
        code, _, errors = await run_to_end(tmp_path, *arguments)
        assert code == 2
        assert errors.startswith("That is no count file.")
    typed = "/system chart.csv\nkeep as notes\n/notes 1\n"
    _, chat, _ = await run_to_end(tmp_path, "play", typed=typed)
    assert "That is no count file." in chat
    assert "Hand 2\n16   S" in chat


async def test_a_mistyped_path_is_not_saved_as_a_page_of_notes(tmp_path):
    typed = "/notes indices.md\n/notes See indices.md"
    _, chat, _ = await run_to_end(tmp_path, "play", typed=typed)
    assert chat.startswith("There is no file indices.md.")
    assert "1 page\n1. See indices.md" in chat
