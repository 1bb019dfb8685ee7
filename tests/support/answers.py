"""Answers a race's or a table's question by its buttons, whichever it has."""


def numbers_in(question):
    """The numbers of a question's grid, in order."""
    return [float(label) for row in question.rows[:3] for label in row]


def keypad_of(person):
    return next((each for each in reversed(person.visible) if "OK" in each.buttons), None)


async def key_in(person, keypad, count):
    """Taps a whole count's digits, and not OK."""
    digits = str(int(count))
    # A negative count's first key holds its sign too.
    for key in [digits[:2], *digits[2:]] if count < 0 else digits:
        await person.tap(keypad, key)


async def tap_count(person, question, count):
    """Taps a whole count in the grid if it is there, and otherwise on the keypad."""
    keypad = question
    if "Other…" in question.buttons:
        label = f"{count:+g}" if count else "0"
        if label in question.buttons:
            return await person.tap(question, label)
        await person.tap(question, "Other…")
        keypad = await person.world.until(lambda: keypad_of(person))
    await key_in(person, keypad, count)
    return await person.tap(keypad, "OK")
