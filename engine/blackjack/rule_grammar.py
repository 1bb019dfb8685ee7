"""The grammar of a line of rules. A line is some statements, in any order:

a named rule, which may be denied     H17    6:5    no DAS or RSA    surrender: none
what may double                       double 10 or 11
the decks                             6D    two decks    decks: 6
the cut, as `cut_grammar` reads it    75% pen    4.5/6
the limits, which are left out        $25 min
"""

import re
from dataclasses import replace

from engine.blackjack import rule_words
from engine.blackjack.cut import Cut
from engine.blackjack.cut_grammar import SIDES, StatedCut, take_cut
from engine.blackjack.rulebook import DECKS, DOUBLING, RULEBOOK, AnyRule
from engine.blackjack.shoe import MAX_DECKS
from engine.errors import BadInput
from engine.reading.words import Passage

RULE_OF = {variant.token: rule for rule in RULEBOOK for variant in rule.variants}

_MOST_WORDS = 200
_SEPARATORS = (",", "/", "|", "and", "yes", "allowed")
_HIGHEST_DOUBLE = 11
_DASH_AS_AN_ANSWER = re.compile(r"\b\w+ ?[:=] ?-(?![^ ,;])")
_DENIABLE = {*rule_words.DENIED, *rule_words.NOT_OFFERED, *rule_words.LEFT_OUT}


class RuleNotOffered(BadInput):
    """A line names a rule that we know, and cannot play. The sentence says what it means."""


class RuleLine:
    """All that one line of rules says. Making one reads the line, and may raise BadInput."""

    def __init__(self, text: str) -> None:
        self.cut: Cut | None = None
        self.left_out: list[str] = []
        self._chosen: dict[AnyRule, str] = {}
        self._decks: int | None = None
        self._stated_cuts: list[StatedCut] = []
        self._words = rule_words.RULE_WORDS.words_in(text)
        if len(self._words) > _MOST_WORDS:
            raise BadInput(f"That is too long for a line of rules. I read {_MOST_WORDS} words.")
        if dash := _DASH_AS_AN_ANSWER.search(self._words.text):
            raise BadInput("I can't tell what the dash in {} means. Write yes or no.", dash[0])
        self._words.skip(*_SEPARATORS)
        while self._words:
            self._take_statement()
            self._words.skip(*_SEPARATORS)
        self._settle_the_cut()
        if not self._chosen and not self.cut and text.strip(" ,;"):
            raise _unknown_rule(text.upper())  # it may be about a table, but it names no rule

    @property
    def tokens(self) -> list[str]:
        return list(self._chosen.values())

    def _take_statement(self) -> None:
        words = self._words
        start = words.position
        statements = (
            self._take_named_rule,
            self._take_doubling,
            self._take_limits,
            self._take_decks,
            self._take_cut,
        )
        for take in statements:
            if take():
                return
            words.position = start
        if words.take("no"):
            words.take_any()
            raise _unknown_rule(str(words.taken_since(start)).upper())
        raise _unknown_rule(words.typed_word.upper())

    def _choose(self, token: str) -> None:
        rule = RULE_OF[token]
        earlier = self._chosen.setdefault(rule, token)
        if token in earlier.split():
            return
        both = frozenset((earlier, token))
        if both not in rule_words.TOGETHER:
            raise BadInput(f"{earlier} and {token} contradict each other. Keep one.")
        self._chosen[rule] = rule_words.TOGETHER[both]

    # Rules with names.

    def _take_named_rule(self) -> bool:
        words = self._words
        if words.peek() == "no" and words.peek(1) in _DENIABLE:
            self._take_denied_rules()
            return True
        self._check_for_a_minus()
        name = words.take_any()
        if (words.peek(), words.peek(1), words.peek(2)) == (",", "no", ","):
            words.take(",")  # as in `DAS (no)`
        if name in _DENIABLE and (words.peek() == "banned" or self._is_an_answer_of_no()):
            words.take_any()
            self._deny(name)
        elif name in rule_words.NOT_OFFERED:
            raise RuleNotOffered(f"I don't offer {rule_words.NOT_OFFERED[name]}.")
        elif name in RULE_OF:
            self._choose(name)
        elif name in rule_words.LEFT_OUT:
            self._leave_out(rule_words.LEFT_OUT[name])
        else:
            return name in rule_words.GOES_WITHOUT_SAYING
        return True

    def _check_for_a_minus(self) -> None:
        """Asks about `-LS`, whose dash may be a minus, unless it is the bullet of a line."""
        words = self._words
        name = words.peek()
        denial = rule_words.DENIED.get(name)
        if name in RULE_OF and denial and words.gap() == " -":
            words.take_any()
            rule = words.taken_since(words.position - 1)
            passage = replace(rule, start=rule.start - len("-"))
            raise passage.in_doubt(
                passage.read_as(denial, f"no {name}"), passage.read_as(name, f"a game with {name}")
            )

    def _is_an_answer_of_no(self, ahead: int = 0) -> bool:
        """Whether a word is a `no` that denies the rule before it, and not the one after.

        That is so in `DAS: no`, in `DAS no, H17`, at the end of a line, and in a form such as
        `DAS no RSA yes`.
        """
        words = self._words
        if words.peek(ahead) != "no":
            return False
        follows_a_colon = ":" in words.gap(ahead) or "=" in words.gap(ahead)
        is_last = words.peek(ahead + 1) in ("", *_SEPARATORS) or words.opens_a_line(ahead + 1)
        if is_last or (follows_a_colon and not words.opens_a_line(ahead)):
            return True
        if words.opens_a_line(ahead):
            return False
        return words.peek(ahead + 2) == "yes" or self._is_an_answer_of_no(ahead + 2)

    def _take_denied_rules(self) -> None:
        """Takes a `no`, the rule after it, and any others that `or` joins to that."""
        words = self._words
        start = words.position
        words.take("no")
        denial = self._deny(words.take_any())
        while words.peek() == "or" and words.peek(1) in _DENIABLE:
            words.take("or")
            self._deny(words.take_any())
        # "Late surrender" is plainly a rule of its own, but a bare "surrender" may not be.
        typed_next = words.typed_from(words.position + 1).casefold()
        is_bare_surrender = words.peek(1) == "LS" and not typed_next.startswith("late")
        may_be_denied_too = words.peek(1) in ("DAS", "RSA", "HSA") or is_bare_surrender
        if denial and words.peek() in ("and", "/") and may_be_denied_too:
            words.take_any()
            other = words.take_any()
            passage = words.taken_since(start)
            raise passage.in_doubt(
                passage.read_as(f"{denial} {rule_words.DENIED[other]}", f"no {other} either"),
                passage.read_as(f"{denial} {other}", f"a game with {other}"),
            )

    def _deny(self, name: str) -> str | None:
        """Chooses the opposite of a rule, if it has one, and returns that token."""
        token = rule_words.DENIED.get(name)
        if token:
            self._choose(token)
        return token

    def _leave_out(self, what: str) -> None:
        if what not in self.left_out:
            self.left_out.append(what)

    # Rules with numbers.

    def _take_doubling(self) -> bool:
        words = self._words
        start = words.position
        totals = self._take_rising_totals() if words.take("double") else []
        if not totals:
            return False
        for variant in DOUBLING.variants:
            allowed = variant.value.value
            if allowed and (totals[0], totals[-1]) == (allowed[0], allowed[-1]):
                self._choose(variant.token)
                return True
        raise BadInput(
            "I don't offer {}. The doubles that I know are DOA, D9 (9 to 11) and D10 (10 or 11).",
            str(words.taken_since(start)),
        )

    def _take_rising_totals(self) -> list[float]:
        words = self._words
        totals: list[float] = []
        while True:
            after_the_last = words.position
            words.skip(*_SEPARATORS, "or", "hard")
            total = words.take_number()
            if total is None or not max(totals, default=0) < total <= _HIGHEST_DOUBLE:
                words.position = after_the_last
                return totals
            totals.append(total)

    def _take_limits(self) -> bool:
        """Takes an amount of money, such as `$25`, `25 min` or `$10-1,000`."""
        words = self._words
        is_money = words.peek() in ("limit", "$")
        words.skip("limit", "bet", "$")
        if words.take_amount() is None:
            return False
        if words.gap() == "-" and words.peek(1) not in ("d", "deck", "%", "/"):
            words.take_amount()
        has_a_sign_after = words.peek() == "$" and not words.is_joined(1)
        if not (is_money or has_a_sign_after or words.peek() == "limit"):
            return False
        if has_a_sign_after:
            words.take("$")
        words.skip("limit", "bet")
        self._leave_out(rule_words.LIMITS)
        return True

    def _take_decks(self) -> bool:
        """Takes the size of the shoe, unless these decks are the cut's, as in `1 deck cut`."""
        words = self._words
        start = words.position
        is_named_first = words.take("deck") is not None
        decks = words.take_number()
        if decks is None:
            return False
        if not is_named_first:
            unit = words.take("deck", "d")
            # In `6 decks pen 75%`, the cut has an amount of its own.
            opens_the_cut = words.is_number(1) and self._decks is None
            is_the_cuts = words.peek() == "of" or (words.peek() in SIDES and not opens_the_cut)
            if unit is None or (unit == "deck" and is_the_cuts):
                return False
        self._choose_decks(decks, words.taken_since(start))
        return True

    def _choose_decks(self, decks: float, passage: Passage) -> None:
        if not decks.is_integer() or not 1 <= decks <= MAX_DECKS:
            raise BadInput(
                f"I don't know the rule {{}}. A shoe has 1 to {MAX_DECKS} decks.", str(passage)
            )
        self._decks = int(decks)
        self._choose(DECKS.variant_for(self._decks).token)

    def _take_cut(self) -> bool:
        stated = take_cut(self._words)
        if stated:
            self._stated_cuts.append(stated)
        return stated is not None

    def _settle_the_cut(self) -> None:
        for stated in self._stated_cuts:
            if decks := stated.decks_implied(self._decks):
                self._choose_decks(decks, stated.passage)
            cut = stated.cut(self._decks)
            if self.cut not in (None, cut):
                raise BadInput("The cut is given again, as {}. Keep one.", str(stated.passage))
            self.cut = cut


def _unknown_rule(word: str) -> BadInput:
    *others, last = [_choices(rule) for rule in RULEBOOK]
    choices = f"I know {', '.join(others)} and {last}."
    return BadInput("I don't know the rule {}.", word, choices=choices)


def _choices(rule: AnyRule) -> str:
    tokens = [variant.token for variant in rule.variants if " " not in variant.token]
    if rule.is_range:
        return f"{tokens[0]}-{tokens[-1]}"
    return "/".join(tokens)
