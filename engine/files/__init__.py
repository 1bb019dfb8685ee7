"""Reads what people bring, typed or as files: counting systems and strategy pages.

`decoding` turns a file's bytes into text. `systems` then tells which of three formats a counting
system is in, and hands it to `typed_tags` (one line), `knt` (a DOS program's count file) or
`system_toml` (our own format, read through `toml_table`). All three share the limits in `checks`.
`pages` cuts a person's notes into pages that each fit in a message.

Nothing here opens a file. Whatever cannot be read raises `BadInput`, with its line if it has one.
"""
