from hypothesis import given
from hypothesis import strategies as st

from adapters.discord.markup import markdown
from adapters.splitting import split
from engine.chat.message import Message, Span, Style, block, message, to_type


def texts(whole, *, longest):
    return [part.text for part in split(whole, lambda part: len(part.text) <= longest)]


def test_a_message_that_fits_is_left_as_it_is():
    assert texts(message("Just right\n"), longest=11) == ["Just right\n"]


def test_a_paragraph_is_kept_whole_before_a_line_and_a_line_before_a_word():
    assert texts(message("one two", "", "three", "four"), longest=16) == ["one two", "three\nfour"]
    assert texts(message("one two", "three four"), longest=16) == ["one two", "three four"]
    assert texts(message("one two three four"), longest=16) == ["one two three", "four"]
    assert texts(message("abcdefgh"), longest=5) == ["abcde", "fgh"]


def test_a_table_that_fits_is_kept_whole():
    whole = message("The heading", block(["  2 3", "9 H D", "8 H H"]))
    assert texts(whole, longest=24) == ["The heading", "  2 3\n9 H D\n8 H H"]


def test_a_long_table_goes_on_as_a_table_with_its_indents():
    parts = split(message(block(["10 D D", " 9 H D", " 8 H H"])), lambda part: len(part.text) <= 15)
    assert [part.spans for part in parts] == [(block(["10 D D", " 9 H D"]),), (block([" 8 H H"]),)]


def test_a_command_to_type_is_kept_whole():
    whole = message(("Now try ", to_type("/hand 16 v T")))
    assert texts(whole, longest=16) == ["Now try", "/hand 16 v T"]


SPANS = st.builds(Span, st.text("ab *`\n🃏", max_size=60), st.sampled_from(Style), st.just("1"))


@given(st.lists(SPANS, max_size=8))
def test_every_part_fits_and_only_blanks_are_lost(spans):
    def fits(part):
        return len(markdown(part.spans)) <= 30

    def styled_letters(spans):
        return [(letter, span.style) for span in spans for letter in "".join(span.text.split())]

    parts = split(Message(tuple(spans)), fits)
    assert all(fits(part) for part in parts)
    assert len(parts) == 1 or all(part.text.strip() for part in parts)
    assert styled_letters(span for part in parts for span in part.spans) == styled_letters(spans)
