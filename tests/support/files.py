"""Files that a user might bring."""

from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "data" / "count-files"
BALANCED = (_FOLDER / "balanced.knt").read_bytes()
UNBALANCED = (_FOLDER / "unbalanced.knt").read_bytes()  # KO's tags, with CRLF and a final 0x1A

TOML = """\
format = 1
name = "José’s halves"
ace_side_count = true
insure_at = 3
ramp = "0:1 2:4"
indices = [
    "insurance +2.5",
    "16 v T stand -1",
]

[tags]
A = -1
2 = 0.5
3 = 1
4 = 1
5 = 1.5
6 = 1
7 = 0.5
8 = 0
9 = -0.5
T = -1

[start]
base = 0
per_deck = 0

[conditions]
very_rich = { label = "hot", count = 4, per_unit = 1.5 }
rich = { label = "good", count = 2 }
normal = "even"
poor = { label = "bad", count = -2 }
very_poor = { label = "cold", count = -4, per_unit = -1.5 }
"""
