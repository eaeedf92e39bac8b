from dataclasses import dataclass
from typing import Annotated, Literal

from ...search.exact import precise_log
from ...search.settings import Setting, one_of
from ...search.sort_key import Term
from ...source import conventions
from ...words.phrase import Phrase
from ..beam.decoder import Beam, finish
from ..beam.instructions import Instructor
from ..beam.method import BeamSearch
from ..beam.settings import BeamSettings

RankBy = Literal["last-token"]


@dataclass(frozen=True)
class LastTokenSettings(BeamSettings):
    rank_by: Annotated[RankBy, Setting(one_of(RankBy), "Rank by the last token.")] = "last-token"


def last_token(candidate):
    choice = candidate.choice
    return (Term("last ln p", choice.log, lambda: precise_log(choice)),)


class LastTokenInstructor(Instructor):
    def rank(self):
        return Phrase(("Rank the candidates by the ln p of their last tokens.",))


@dataclass(frozen=True)
class LastToken(BeamSearch):
    settings: LastTokenSettings

    def decode(self, source):
        return finish(Beam(self.settings, conventions(source), last_token), source)

    def instructions(self, voice, plan):
        return LastTokenInstructor(voice, plan, self.settings).instructions()


METHOD = LastToken
