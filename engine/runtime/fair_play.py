"""Decides whether a run counts. Everything that bears on that is in this file.

A run is a drill or the course's test-out, and each has one `Referee`. The run tells its referee
what happens in it, the router tells it of commands sent in any chat, and whoever stores, ranks or
passes the run asks it for the ruling.

                           Practice      Test           Ranked
    Show count, a hint     help          help           help
    A look-up              allowed       help           help
    A pause                allowed       cannot pass    help
    Cards lost             no effect     no effect      void
    Cards held up          no effect     no effect      void, unless the player sent a command
    A reel that ends late  no effect     no effect      sets no speed record

Help takes back no earlier answer: it makes the rest of the run practice, which no delay can void.
"""

from enum import Enum, auto

from engine.runtime.outcome import Outcome


class Stakes(Enum):
    """What a run is for."""

    PRACTICE = auto()
    TEST = auto()  # of the course
    RANKED = auto()  # for the boards; the daily shoe too


class Referee:
    """Keeps the facts of one run that bear on fair play, and rules on them.

    It is the one part of a session that other tasks may tell things to. No method waits, so they
    cannot catch it halfway.
    """

    def __init__(self, stakes: Stakes, *, is_standard_game: bool = True) -> None:
        """A game is not standard if the player made it easier: with their own tags, for one."""
        self.stakes = stakes
        self.is_standard_game = is_standard_game
        self._knows_the_answers = False  # by a look-up, or from having seen the same cards
        self._sent_a_command = False
        self._answers = 0
        self._answers_before_help: int | None = None
        self._was_paused = False
        self._cards_came_late = False
        self._pace_is_in_doubt = False
        self.cards_were_lost = False

    # What happened.

    def note_answer(self) -> None:
        self._answers += 1

    def note_hint(self) -> None:
        """The run itself told the player something, such as the count."""
        if self._answers_before_help is None:
            self._answers_before_help = self._answers

    def note_pause(self) -> None:
        self._was_paused = True
        if self.stakes is Stakes.RANKED:
            self.note_hint()

    def note_late_cards(self) -> None:
        """A frame was held up for seconds, or the platform slowed the chat below the run's pace."""
        self._cards_came_late = True

    def note_late_reel(self) -> None:
        """The device was late to say that its frames were over, so it may have run them slowly."""
        self._pace_is_in_doubt = True

    def note_lost_cards(self) -> None:
        """A frame may never have been on screen, or not for long enough to count it."""
        self.cards_were_lost = True

    def note_command(self) -> None:
        """The player sent a command of any kind, in any chat."""
        self._sent_a_command = True

    def note_look_up(self) -> bool:
        """The player opened something that could give an answer away.

        Returns whether that spoiled the run just now, so that they are told once.
        """
        if self.stakes is Stakes.PRACTICE or self._knows_the_answers:
            return False
        self._knows_the_answers = True
        self.note_hint()
        return True

    def start_over(self, *, same_cards: bool) -> None:
        """The run begins again, since its clip did not play. A look-up is not forgotten."""
        if same_cards:
            self._knows_the_answers = True
        self._answers = 0
        self._answers_before_help = 0 if self._knows_the_answers else None
        self._was_paused = False
        self._cards_came_late = False
        self.cards_were_lost = False

    # The rulings.

    @property
    def had_help(self) -> bool:
        return self._answers_before_help is not None

    @property
    def may_look_things_up(self) -> bool:
        """Whether a look-up would cost the player nothing."""
        return self.stakes is Stakes.PRACTICE or self.had_help

    @property
    def was_paused(self) -> bool:
        return self._was_paused

    @property
    def unaided_answers(self) -> int:
        """How many answers count, from the first. Any after those are practice."""
        if self._answers_before_help is None:
            return self._answers
        return self._answers_before_help

    @property
    def counts_for_the_practice_board(self) -> bool:
        """Whether an answer given now goes on the board that any drill leads to."""
        return self.is_standard_game and not self.had_help

    @property
    def can_pass_a_test(self) -> bool:
        return not self.had_help and not self._was_paused

    @property
    def can_set_a_speed_record(self) -> bool:
        return not self.had_help and not self._cards_came_late and not self._pace_is_in_doubt

    @property
    def blames_the_chat_for_late_cards(self) -> bool:
        """Replies to a player's own commands can hold up a frame, and must gain them nothing."""
        return not self._sent_a_command

    @property
    def is_void_for_delay(self) -> bool:
        """Whether the run must end now, neither for the player nor against them."""
        if self.stakes is not Stakes.RANKED or self.had_help:
            return False
        was_held_up = self._cards_came_late and self.blames_the_chat_for_late_cards
        return was_held_up or self.cards_were_lost

    @property
    def may_claim_a_failed_clip(self) -> bool:
        """Whether "Didn't play" is offered. In a ranked run, not once a clip has played."""
        return self.stakes is not Stakes.RANKED or self._answers == 0

    def excuses(self, outcome: Outcome) -> bool:
        """Whether a run that ended so was cut short through no fault of the player's."""
        return outcome in (Outcome.DELAYED, Outcome.INTERRUPTED)
