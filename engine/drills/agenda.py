"""The order of a drill's steps: as its kind gives them, and then any misses to be asked again."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.drills.steps import Ask, PlaceInQuiz, Show


class Agenda:
    """The steps of one run. Each is read when its turn comes, so it counts the repeats so far."""

    def __init__(self, steps: Iterable[Show | Ask[object]]) -> None:
        self._steps = steps
        self._waiting: deque[Ask[object]] = deque()
        self._total = 0  # of the quiz's questions, with all the repeats that have been added

    def __iter__(self) -> Iterator[Show | Ask[object]]:
        for step in self._steps:
            if isinstance(step, Ask) and step.place:
                self._total = step.place.total + len(self._waiting)
                yield self._placed(step, number=step.place.number, is_a_repeat=False)
            else:
                yield step
        while self._waiting:
            ask = self._waiting.popleft()
            yield self._placed(ask, number=self._total - len(self._waiting), is_a_repeat=True)

    def ask_again(self, ask: Ask[object]) -> None:
        """Puts a question of a quiz at the end, after any others that are waiting there."""
        self._waiting.append(ask)
        self._total += 1

    def _placed(self, ask: Ask[object], *, number: int, is_a_repeat: bool) -> Ask[object]:
        place = PlaceInQuiz(number, self._total, is_a_repeat=is_a_repeat)
        return replace(ask, place=place, is_last=number == self._total)
