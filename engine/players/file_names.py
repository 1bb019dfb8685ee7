"""Names for the files that a player's data is sent in."""


def name_of_part(stem: str, number: int, *, extension: str) -> str:
    """The name of one file of a series: `notes.md`, then `notes-2.md`, and so on."""
    if number == 1:
        return f"{stem}.{extension}"
    return f"{stem}-{number}.{extension}"
