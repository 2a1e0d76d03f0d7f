"""Standing on a saved step again, or on the nearest before it that still plays."""

import logging
from collections.abc import Collection
from dataclasses import replace

from duelhall.engine.position import NewerPositionError, PositionError
from duelhall.engine.questions import IllegalAnswerError
from duelhall.server.faults.blame import FAULT
from duelhall.server.games.audience import Audience
from duelhall.server.games.floor import Floor, Wait
from duelhall.server.games.mishaps import Mishaps
from duelhall.server.games.record import LostEffectError, Record
from duelhall.server.games.save import DamagedSaveError, SaveError, Step

_log = logging.getLogger(__name__)

REPLAY_FAILED = "A card plays differently since this game was saved, so it resumes from just before the last move."
STEPPED_BACK = "The latest part of this saved game could not be opened, so it resumes from an earlier point."
_MOST_ASSISTED = 5
"""If more cards than this fail, the fault is in none of them."""


class Resuming:
    """Its methods return what there is to say, if the game does not stand just where it was asked to."""

    def __init__(self, record: Record, floor: Floor, audience: Audience, mishaps: Mishaps) -> None:
        self._record, self._floor, self._audience, self._mishaps = record, floor, audience, mishaps

    def reload(self) -> str | None:
        """Goes to what the file says."""
        save = self._record.save
        status = save.status()
        self._floor.players.seats = status.seats
        self._record.reread()
        return self.resume(save.step(), Wait(given=status.given), ())

    def ask_afresh(self) -> None:
        """Forgets the answers so far in an open window, and makes those on their way stale."""
        record, floor = self._record, self._floor
        asked = list(floor.wait.asks)
        self._outdate_answers()
        floor.open(record.run, record.step.cancellable, asked if record.match.alone else ())
        record.keep_status(floor)

    def resume(self, step: Step | None, wait: Wait, insist: Collection[int]) -> str | None:
        self._floor.vote = self._floor.suspended = None
        record, notice, is_own_fault = self._record, None, False
        while step:
            try:
                return self._resume_assisting(step, wait, insist, _MOST_ASSISTED) or notice
            except SaveError:
                raise
            except NewerPositionError as error:
                raise SaveError(str(error)) from error
            except Exception as error:
                _log.exception("%s cannot resume from step %d", record.save.path, step.number)
                is_own_fault |= not isinstance(error, PositionError)
            record.reread()
            step, wait, notice = record.save.step(step.position - 1), Wait(), STEPPED_BACK
        if is_own_fault:
            raise SaveError(f"Duelhall cannot open {record.save.path}, through a fault of its own. The file is whole.")
        raise DamagedSaveError(f"The saved game {record.save.path} is damaged.")

    def _resume_assisting(self, step: Step, wait: Wait, insist: Collection[int], most: int) -> str | None:
        """A card that fails is made assisted: no offer can wait for an answer here, and going back would cost moves."""
        try:
            return self._resume_exactly(step, wait, insist)
        except (SaveError, PositionError):
            raise
        except Exception as error:
            self._mishaps.note(error, step)
            if not most or (card := self._mishaps.offer) is None or not self._record.play_by_hand(card):
                raise
            _log.exception("%s fails on a card, which is made assisted", self._record.save.path)
        self._mishaps.take_as_assisted()
        notice = self._resume_assisting(step, wait, insist, most - 1)
        self._record.keep_cards_by_hand()
        return notice

    def _resume_exactly(self, step: Step, wait: Wait, insist: Collection[int]) -> str | None:
        try:
            self._stand_on(step, wait, insist)
        except (SaveError, NewerPositionError):
            raise
        except LostEffectError as error:
            notice = str(error)
        except IllegalAnswerError:
            notice = REPLAY_FAILED
        except Exception as error:
            # If the position itself is at fault, this raises again, and is dealt with there.
            self._record.stand_before(step)
            self._try_the_scenes()
            _log.exception("%s cannot replay step %d", self._record.save.path, step.number)
            self._mishaps.note(error, step)
            notice = FAULT
        else:
            return None
        self._record.stand_before(step)
        self._outdate_answers()
        self.start_over(step.position)
        return notice

    def _stand_on(self, step: Step, wait: Wait, insist: Collection[int]) -> None:
        record, floor, alone = self._record, self._floor, self._record.match.alone
        if step.public != step.number and not alone and (public := record.save.step(step.public)):
            # Those who are not asked are still to see the game as it stood then.
            record.stand_on(public)
            floor.open(record.run, cancellable=False)
            for onlooker in record.match.onlookers:
                self._audience.catch_up(onlooker, rewound=True)
        record.stand_on(step)
        game = record.run.game
        # It stopped here to ask them, whatever their preferences have been since.
        first = [game.question.seat] if game.question and game.question.kind == "chain" and alone else []
        floor.open(record.run, step.cancellable, [*insist, *first], wait)
        self._try_the_scenes()

    def _try_the_scenes(self) -> None:
        run = self._record.run
        for story in run.stories.values():
            story.scene(run.game)

    def start_over(self, number: int) -> None:
        """From the quiet point that the run stands on, as the step of this number."""
        record, floor = self._record, self._floor
        floor.suspended = None
        floor.go_on(record.run)
        floor.open(record.run, cancellable=False)
        back_to = tuple(None if it is None or not number else min(it, number - 1) for it in record.step.back_to)
        record.keep(floor, replace(record.step, number=number, cancellable=False, back_to=back_to, public=number))

    def _outdate_answers(self) -> None:
        for status in self._floor.players.seats:
            status.number += 1
