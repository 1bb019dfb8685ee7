"""Reads what people bring, typed or as files: counting systems and strategy pages.

Start at `jobs`, by which a chat has a worker do the reading. `decoding` turns a file's bytes into
text, and `suffixes` says what its name means.

`systems` tells which of three formats a counting system is in, and hands it to `typed_tags` (one
line), `knt` (a DOS program's count file) or `system_toml` (our own format, read through
`toml_table`). All three share the limits in `checks`.

`pages` cuts a person's notes into pages that each fit in a message. `markdown` and `spreadsheet`
read those two formats for it, and `layout` fits prose and tables to a phone.

Nothing here opens a file. Whatever cannot be read raises `BadInput`, with its line if it has one.
Time and memory must grow in proportion to the input, so no pattern may scan a stretch of text again
from each place in it. `tests/support/awkward.py` has the shapes that test this.
"""
