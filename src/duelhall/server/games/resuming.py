"""Standing on a saved step again, or on the nearest before it that still plays."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.play.position import NewerPositionError, PositionError
from duelhall.server.faults.blame import FAULT
from duelhall.server.games.mishaps import Mishaps
from duelhall.server.games.record import LostEffectError, Record
from duelhall.server.games.save import Step
from duelhall.server.saves.file import DamagedSaveError, SaveError

_log = logging.getLogger(__name__)

REPLAY_FAILED = "A card plays differently since this game was saved, so it resumes from just before the last move."
STEPPED_BACK = "The latest part of this saved game could not be opened, so it resumes from an earlier point."
_MOST_ASSISTED = 5
"""If more cards than this fail, the fault is in none of them."""


@dataclass(frozen=True, slots=True)
class Resuming:
    record: Record
    mishaps: Mishaps
    stand_on: Callable[[Step], None]
    start_over: Callable[[int], None]
    """From the quiet point that the record stands on, as the step of this number."""

    def resume(self, step: Step | None) -> str | None:
        """Returns what there is to say, if the game does not stand just there."""
        record, notice, is_own_fault = self.record, None, False
        while step:
            try:
                return self._resume_assisting(step, _MOST_ASSISTED) or notice
            except SaveError:
                raise
            except NewerPositionError as error:
                raise SaveError(str(error)) from error
            except Exception as error:
                _log.exception("%s cannot resume from step %d", record.save.path, step.number)
                is_own_fault |= not isinstance(error, PositionError)
            record.reread()
            step, notice = record.save.step(step.position - 1), STEPPED_BACK
        if is_own_fault:
            raise SaveError(f"Duelhall cannot open {record.save.path}, through a fault of its own. The file is whole.")
        raise DamagedSaveError(record.save.path)

    def _resume_assisting(self, step: Step, most: int) -> str | None:
        """A card that fails is made assisted: no offer can wait for an answer here, and going back would cost moves."""
        try:
            return self._resume_exactly(step)
        except (SaveError, PositionError):
            raise
        except Exception as error:
            self.mishaps.note(error, step)
            if not most or (card := self.mishaps.offer) is None or not self.record.play_by_hand(card):
                raise
            _log.exception("%s fails on a card, which is made assisted", self.record.save.path)
        self.mishaps.take_as_assisted()
        notice = self._resume_assisting(step, most - 1)
        self.record.keep_cards_by_hand()
        return notice

    def _resume_exactly(self, step: Step) -> str | None:
        try:
            self.stand_on(step)
            self._try_the_scenes()
        except (SaveError, NewerPositionError):
            raise
        except LostEffectError as error:
            notice = str(error)
        except IllegalAnswerError:
            notice = REPLAY_FAILED
        except Exception as error:
            # If the position itself is at fault, this raises again, and is dealt with there.
            self.record.stand_before(step)
            self._try_the_scenes()
            _log.exception("%s cannot replay step %d", self.record.save.path, step.number)
            self.mishaps.note(error, step)
            notice = FAULT
        else:
            return None
        self.record.stand_before(step)
        self.start_over(step.position)
        return notice

    def _try_the_scenes(self) -> None:
        play = self.record.play
        for story in play.stories.values():
            story.scene(play.game)
