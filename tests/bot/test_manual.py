from pathlib import Path

from bot.commands.catalog import COMMANDS
from bot.settings import Settings
from engine.counting.catalog import SYSTEMS
from engine.course.stages.catalog import STAGES_BY_NAME
from engine.drills.kinds.catalog import KINDS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manual_names_every_command_option_drill_stage_system_and_setting():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    names = [
        *(f"/{command.name}" for command in COMMANDS),
        *(option.name for command in COMMANDS for option in command.options),
        *SYSTEMS,
        *(kind.name for kind in KINDS),
        *STAGES_BY_NAME,
        *(f"TRUECOUNT_{name.upper()}" for name in Settings.model_fields),
    ]
    assert [name for name in names if f"`{name}`" not in manual] == []
