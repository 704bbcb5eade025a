"""A round in which everyone learns the twelve faces, and then takes a quiz together."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from kwatlab.awatese.path import FACES
from kwatlab.classroom.store import Round, Store
from kwatlab.classroom.words import WordWork
from kwatlab.core.checks import whole_number
from kwatlab.course.tallies import Share
from kwatlab.widgets.classroom.kinds import Classroom, Field, LiveRound
from kwatlab.widgets.classroom.panels import Scene, bar, bars, figure, picture
from kwatlab.widgets.learn.in_class.pupil import WordsPupil
from kwatlab.widgets.learn.in_class.state import ClassWords, read_kept, words_known
from kwatlab.widgets.learn.in_class.teacher import WordsTeacher


class WordsRound(LiveRound):
    """Each pupil trains at their own pace, and the teacher paces the quiz."""

    title = "Awatese: the twelve faces"
    about = (
        "Everyone learns the words on the Kwąt dice at their own pace, in about 15 minutes. "
        "Then you lead a quiz on the words that the class mixes up."
    )
    usual: ClassVar = {"questions": 8}
    fields = (Field("questions", "Questions in the quiz"),)
    pupil_entry, teacher_entry = WordsPupil._entry, WordsTeacher._entry

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        self._words = ClassWords(room.store, now.id)

    @classmethod
    def check(cls, rules: dict[str, Any]) -> dict[str, Any]:
        whole_number("The number of questions", rules["questions"], 1, len(FACES))
        return rules

    @classmethod
    def check_kept(cls, rules: dict[str, Any], kept: dict[str, Any]) -> None:
        read_kept(kept)

    @classmethod
    def rows(cls, store: Store, played: Round) -> Iterator[Mapping[str, object]]:
        words = ClassWords(store, played.id)
        for pupil in store.pupils():
            if pupil.id in words.works and not pupil.removed:
                yield from words.works[pupil.id].rows(pupil, words.quiz)

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[Scene]:
        known = words_known(store, played.id)
        rows = [bar(word, Share(sum(word in one for one in known), len(known))) for word in FACES]
        know_all = figure(sum(one >= set(FACES) for one in known), "know all twelve")
        shares = bars("The share of pupils who know each word.", rows, most=1)
        return [picture("known", "Words known", len(known), [know_all], shares)]

    def pupil(self, pupil: int, token: str) -> WordsPupil:
        self._words.works.setdefault(pupil, WordWork())
        self.room.wake(())
        return WordsPupil(self.room.store, self.id, self._words, pupil)

    def standings(self) -> dict[int, str]:
        return self._words.standings()

    def teacher(self) -> WordsTeacher:
        return WordsTeacher(self.room, self._words, self.rules["questions"])
