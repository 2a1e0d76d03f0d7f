"""A game as its file has it: each step is kept there, and any of them can be stood on again."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game, Watcher
from duelhall.engine.model.state import State
from duelhall.engine.play import position
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.games import rereading
from duelhall.server.games.answers import Given
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.playthrough import Playthrough
from duelhall.server.games.save import MATCHES, Entry, Position, Remark, Save, Status, Step
from duelhall.server.games.situation import Situation
from duelhall.server.games.story import Progress
from duelhall.server.games.waiting import Waits
from duelhall.server.messages import LogLine
from duelhall.text import compile_card


class LostEffectError(DuelhallError):
    """The position opens, but without some lingering effect."""


class Record:
    play: Playthrough
    step: Step

    def __init__(self, save: Save, match: Match, secret: bytes) -> None:
        self.save, self.match, self.secret = save, match, secret
        self.cards: dict[str, Card] = {}
        self.logs: dict[Onlooker, list[LogLine]] = {onlooker: [] for onlooker in match.onlookers}
        self.remarks: list[Remark] = []
        self.names: Sequence[str] = ()
        """Of the players, where a seat may have changed hands since a position was saved."""
        self.bots: frozenset[int] = frozenset()
        self._saved_quiet: State | None = None

    @property
    def game_id(self) -> str:
        return self.save.path.stem

    @property
    def is_public(self) -> bool:
        """Whether everyone has been shown the step that it stands on."""
        return self.step.public == self.step.number

    def begin(self, start: Callable[[Watcher], Game]) -> None:
        self.play = Playthrough(self.match, self.secret, start, [Progress()] * len(self.logs), is_new=True)
        self.step = Step(0, 0, progress=(), back_to=(None,) * self.match.players)

    def reread(self) -> None:
        self.cards = self.save.cards()
        self.logs = {onlooker: self.save.log(onlooker) for onlooker in self.logs}

    def log(self, onlooker: Onlooker, lines: int) -> list[LogLine]:
        """So many of the game's lines, with the remarks among them."""
        log = self.logs[onlooker][:lines]
        for remark in reversed(self.remarks):
            if remark.onlooker == onlooker:
                log.insert(min(remark.after, lines), remark.line)
        return log

    def keep(self, waits: Waits, step: Step) -> None:
        """Saves where the game stands. Of `step`, it fills in all that the game can tell."""
        play, quiet = self.play, self.play.game.quiet
        assert quiet
        untold = {onlooker: story.untold(play.game) for onlooker, story in play.stories.items()}
        lines = {onlooker: (play.stories[onlooker].told.lines, new) for onlooker, (new, _) in untold.items()}
        moved_on = quiet is not self._saved_quiet
        step = replace(
            step,
            position=step.number if moved_on else self.step.position,
            answers=tuple(play.answers),
            path=(*(self.step.path if step.number == self.step.number else ()), *play.path),
            asked=play.asked,
            progress=tuple(progress for _, progress in untold.values()),
        )
        stood = None
        if moved_on:
            stood = Position(position.dump(quiet, compile_card), tuple(it.when_quiet for it in play.stories.values()))
        cards = {key: it.card for it in play.game.state.pieces if (key := card_key(it.card)) not in self.cards}
        head = None if self.cards else (self.match, self.secret)
        self.save.write(self._status(waits), Entry(step, stood, lines, cards, head))
        self.step, self._saved_quiet, play.path = step, quiet, []
        self.cards |= cards
        self._set_lines(lines)

    def keep_status(self, waits: Waits) -> None:
        self.save.write(self._status(waits))

    def drop_later_steps(self, waits: Waits) -> None:
        lines = {onlooker: (told.lines, ()) for onlooker, told in zip(self.logs, self.step.progress, strict=True)}
        self.remarks = [replace(it, after=min(it.after, lines[it.onlooker][0])) for it in self.remarks]
        self.save.write(self._status(waits), Entry(self.step, lines=lines))
        self._set_lines(lines)

    def play_by_hand(self, card: Card) -> bool:
        """False if it is so already. Once it is kept, it is so for the whole game, and no undo takes it back."""
        key, by_hand = card_key(card), replace(card, by_hand=True)
        is_news, self.cards[key] = self.cards.get(key) != by_hand, by_hand
        return is_news

    def keep_cards_by_hand(self) -> None:
        self.save.replace_cards({key: card for key, card in self.cards.items() if card.by_hand})

    def situation(self, step: Step, since: Sequence[Given] = ()) -> Situation:
        match, stood = self.match, self.save.position(step.position)
        facts = MATCHES[match.format].dump_python(match, mode="json")
        return Situation(match.format, facts, dict(self.cards), stood.state, (*step.answers, *since))

    def answers_since(self, step: Step) -> list[Given]:
        later = (self.save.step(number) for number in range(step.number + 1, self.step.number + 1))
        return [given for each in later if each for given in each.path]

    def _status(self, waits: Waits) -> Status:
        game, players = self.play.game, waits.players
        summary = self.match.summary(self.game_id, game)
        given, host = waits.current.given, players.company.host
        return Status(summary, not game.question, time.time(), players.seats, given, host, self.remarks, players.notes)

    def _set_lines(self, lines: Mapping[Onlooker, tuple[int, Sequence[LogLine]]]) -> None:
        for onlooker, (first, new) in lines.items():
            self.logs[onlooker][first:] = new

    def stand_on(self, step: Step) -> None:
        """Raises `LostEffectError` or `IllegalAnswerError` if only the quiet point before it can be stood on."""
        if lost := self.stand_before(step):
            names = ", ".join(dict.fromkeys(card.name for card in lost))
            raise LostEffectError(
                f"The text of {names} is read differently since this game was saved: its lasting effect has ended."
            )
        self.play.replay(step)
        self._saved_quiet = self.play.game.quiet

    def stand_before(self, step: Step) -> list[Card]:
        """On its quiet point. Returns the cards whose lingering effects could not be restored."""
        stood = self.save.position(step.position)
        restored = rereading.load_for(self.match, stood.state, self.cards)
        rules = self.match.rules
        self.play = Playthrough(
            self.match, self.secret, lambda watcher: Game(rules, restored.state, watcher), stood.progress
        )
        self.play.rename(self.names)
        self.play.know_bots(self.bots)
        self.step, self._saved_quiet = step, None
        return restored.lost
