"""The watcher of a game: it turns events and notes into one viewer's beats and log lines."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from typing import cast, get_args

from duelhall.bots.reasons import on_an_alliance
from duelhall.bots.sight import Sight
from duelhall.effects.statics import Boost, SetStat, SwapStats
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question
from duelhall.engine.model.state import Piece, State
from duelhall.engine.model.use import Use
from duelhall.engine.play.view.vantage import Vantage
from duelhall.server.messages import Beat, BeatKind, LogLine, Scene, Span
from duelhall.server.story.moves import move_words, summon_words
from duelhall.server.story.words import Phrasing, addressed, has_company, joined, possessive, shares_turns, shouting

_KINDS = frozenset(get_args(BeatKind))
_ENDS_AN_ATTACK = ("battle", "shield-turned", "shield-held", "shield-broken")
_BETWEEN_SEATS: dict[str, tuple[BeatKind, str]] = {
    "alliance-offered": ("alliance", "{seat} offer{s} {other} an alliance."),
    "alliance-made": ("alliance", "{seat} and {other} are allies."),
    "alliance-declined": ("alliance", "{seat} decline{s} an alliance with {other}."),
    "alliance-ending": ("alliance", "{seat} end{s} the alliance with {other}, from the next turn on."),
    "consent-asked": ("note", "{seat} ask{s} {other} to let a hand tool reach hidden cards."),
    "consent-given": ("note", "{seat} agree{s}."),
    "consent-refused": ("note", "{seat} refuse{s}."),
}
"""The notes whose `amount` is another seat."""
_MOVING_ON = {"battle": "{seat} go{es} to battle.", "main2": "{seat} move{s} on to Main Phase 2."}
_ITS_DOING = re.compile(r"^\{0\}(?= (finds|reveals|costs|negates|stops|ends) )")


@dataclass(slots=True)
class Telling:
    """All that happened since the last one."""

    beats: list[Beat] = field(default_factory=list)
    beaten: list[int] = field(default_factory=list)
    """For each of the other side's monsters that was destroyed, how many beats came before."""
    quiet_after: int | None = None
    """How many beats came before the last quiet point, if there was a new one."""


class Narrator:
    """It remembers nothing across a quiet point, so replaying the answers since one restores it too."""

    def __init__(self, vantage: Vantage, scene: Callable[[Game], Scene]) -> None:
        self._sight, self._scene = vantage, scene
        self.telling = Telling()
        self._quiet: State | None = None
        self._announced: set[int] = set()
        self._accounted_for: set[Piece] = set()
        """Cards whose next move has been told already: those beaten in battle, or found in a Deck."""
        self.by_hand = False
        """While a tool is used with no chain. It acts in the name of some assisted card, maybe not the one meant."""
        self.bots: Container[int] = ()
        """Only their reasons are known."""

    def so_far(self, game: Game) -> Telling:
        self._keep_up(game)
        return self.telling

    def take(self, game: Game) -> Telling:
        telling, self.telling = self.so_far(game), Telling()
        return telling

    def answering(self, game: Game, question: Question, picks: Sequence[int]) -> None:
        """For what the engine does not announce."""
        if question.kind not in ("move", "tools"):
            return
        self._keep_up(game)
        option, seat, say = question.options[picks[0]], question.seat, Phrasing(game, self._sight)
        if question.kind == "tools":
            self.by_hand = question.use is None and option.verb == "tool"
        if option.verb == "pass":
            self._beat(game, "pass", seat, words=say("{seat} pass{es}.", seat=seat), logged=False)
        elif option.verb in ("tool", "cue") and has_company(game):
            self._beat(game, "note", seat, words=say(f"{{seat}} use{{s}} a hand tool: {option.value}.", seat=seat))

    def __call__(self, game: Game, news: Sequence[Event] | Note) -> None:
        self._keep_up(game)
        # A cost is paid before the engine announces the activation, but is told after it.
        if game.chain and game.chain[-1].stamp not in self._announced:
            self._activation(game, game.chain[-1])
        if isinstance(news, Note):
            self._note(game, news)
        else:
            self._events(game, news)

    def _keep_up(self, game: Game) -> None:
        if game.quiet is not self._quiet:
            self._quiet = game.quiet
            self.telling.quiet_after = len(self.telling.beats)
            self._announced.clear()
            self._accounted_for.clear()
            self._sight.forget()

    # Beats

    def _beat(
        self,
        game: Game,
        kind: BeatKind,
        seat: int,
        pieces: Sequence[Piece] = (),
        words: Sequence[Span] = (),
        *,
        logged: bool = True,
        shown: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        beats, scene = self.telling.beats, self._scene(game)
        if not words and kind in ("move", "resolve", "note") and beats and beats[-1].scene == scene:
            return
        # Nothing may point into a Deck or at another's hand.
        ids = [self._sight.id_of(it) for it in pieces if not it.is_among_others or self._sight.knows(it)]
        line = _line(game, words) if words and logged else None
        beats.append(Beat(kind, seat, ids, list(shown), amount, list(words), line, scene))

    def _last(self, *kinds: str, about: Piece | None = None) -> Beat | None:
        """The beat just before, if it is of such a kind. It has not been sent yet, so its words may still change."""
        last = self.telling.beats[-1] if self.telling.beats else None
        fits = last and last.kind in kinds and (about is None or self._sight.id_of(about) in last.pieces[:1])
        return last if fits else None

    # Events

    def _events(self, game: Game, events: Sequence[Event]) -> None:
        say, event, seat = Phrasing(game, self._sight), events[0], events[0].seat
        pieces = [game.state.pieces[it.card] for it in events if it.card is not None]
        other = None if event.other is None else game.state.pieces[event.other]
        cause = [other] if other and not self.by_hand else []
        match event.kind:
            case "phase":
                self._phase(game, say, seat, event.tags[0])
            case "drew":
                self._beat(game, "draw", seat, pieces, say("{seat} draw{s} {all}.", *pieces, seat=seat))
            case "summoned" if pieces := [it for it in pieces if it.face_up]:  # The others are told of as Set.
                by_card = bool(cause) and cause != pieces
                words = summon_words(event, by_card)
                self._beat(game, "summon", seat, pieces, say(words, *cause, seat=seat, group=pieces, known=cause))
            case "set":
                self._beat(game, "set", seat, pieces, say("{seat} Set{s} {all}.", *pieces, seat=seat))
            case "flipped" if not {"flip", "by battle"} & set(event.tags):
                self._beat(game, "position", seat, pieces, say("{all} {is} flipped face-up.", *pieces))
            case "position changed" if "flip" not in event.tags:
                self._turned(game, say, seat, pieces)
            case "control changed":
                for piece in pieces:
                    taken = say("{seat} take{s} control of {0}.", piece, seat=piece.controller)
                    self._beat(game, "move", piece.controller, [piece], taken)
            case "equipped" if other:
                self._beat(game, "move", seat, pieces, say("{0} is equipped with {1}.", pieces[0], other))
            case "moved" if "drawn" not in event.tags:
                self._moved(game, say, events)
            case "damage":
                self._damage(game, say, event, pieces)
            case "lp gained":
                gain = say(f"{{seat}} gain{{s}} {event.amount} LP.", seat=seat)
                self._beat(game, "heal", seat, pieces, gain, amount=event.amount)
            case "activated" if other:
                self._targets(game, say, events, pieces[0])
            case "resolved":
                self._sight.forget()
                self._beat(game, "resolve", seat, pieces)
            case "attack":
                self._attack(game, say, "{whose 0} attacks")

    def _phase(self, game: Game, say: Phrasing, seat: int, phase: str) -> None:
        shared = shares_turns(game)
        if phase == "draw":
            whose = possessive(game, seat, self._sight.viewer, opening=True)
            words = f"Turn {game.state.turn}." if shared else f"{whose} turn."
            self._beat(game, "turn", seat, words=[Span(words)], logged=False)
        elif not shared:
            self._beat(game, "phase", seat)
        elif phase != "main1":
            self._beat(game, "phase", seat, words=say(_MOVING_ON.get(phase, ""), seat=seat))
        elif not self._last("action"):
            self._beat(game, "action", seat)

    def _activation(self, game: Game, link: Use) -> None:
        self._announced.add(link.stamp)
        piece = link.piece
        if not link.is_card:
            words = "{seat} use{s} the effect of {0}."
        else:
            words = "{seat} place{s} {0} in a Pendulum Zone." if piece.card.is_monster else "{seat} activate{s} {0}."
        spans = Phrasing(game, self._sight)(words, piece, seat=link.seat, known=[piece])
        self._beat(game, "activate", link.seat, [piece], spans, shown=[self._sight.meet(piece.card)])

    def _targets(self, game: Game, say: Phrasing, events: Sequence[Event], piece: Piece) -> None:
        targets = [game.state.pieces[it.other] for it in events if it.other is not None]
        if last := self._last("activate", about=piece):
            _reword(game, last, [*last.speech[:-1], *say(last.speech[-1].text[:-1] + ", on {whose all}.", *targets)])
        else:
            words = say("{0} targets {whose all}.", piece, group=targets, known=[piece])
            self._beat(game, "note", events[0].seat, [piece, *targets], words)

    def _turned(self, game: Game, say: Phrasing, seat: int, pieces: Sequence[Piece]) -> None:
        stances: dict[str, list[Piece]] = defaultdict(list)
        for piece in pieces:
            stance = "to Defense Position" if piece.defending else "to Attack Position"
            stances[stance if piece.face_up else "face-down"].append(piece)
        for stance, group in stances.items():
            words = say(f"{{all}} turn{'s' * (len(group) == 1)} {stance}.", *group, known=group)
            explained = self._last("position", about=group[0])
            self._beat(game, "position", seat, group, () if explained else words)

    def _moved(self, game: Game, say: Phrasing, events: Sequence[Event]) -> None:
        viewer, everything = self._sight.viewer, game.state.pieces
        groups: dict[tuple[str, int | None], list[Piece]] = defaultdict(list)
        pieces, seen, foes = [], [], game.rules.opponents(game, viewer or 0)
        for event in events:
            assert event.card is not None
            assert event.before
            piece, before = everything[event.card], event.before
            pieces.append(piece)
            if before.face_up or (before.controller == viewer and before.place != "deck"):
                seen.append(piece)
            if before.place == "monsters" and before.controller in foes and "destroyed" in event.tags:
                self.telling.beaten.append(len(self.telling.beats))
            if piece in self._accounted_for and ("by battle" in event.tags or before.place == "deck"):
                self._accounted_for.remove(piece)
            elif words := move_words(event, event.other is not None and not self.by_hand):
                groups[words, event.other if "{0}" in words else None].append(piece)
        spans: list[Span] = []
        for (words, other), group in groups.items():
            cause = [] if other is None else [everything[other]]
            sentence = re.sub(r"\{(whose )?all\}", "itself", words) if group == cause else words
            spans += [
                Span(" " * bool(spans)),
                *say(sentence, *cause, seat=events[0].seat, group=group, known=seen + cause),
            ]
        kind: BeatKind = "destroy" if any("destroyed" in event.tags for event in events) else "move"
        self._beat(game, kind, events[0].seat, pieces, joined(spans))

    def _attack(self, game: Game, say: Phrasing, words: str) -> None:
        battle = game.battle
        assert battle
        target = battle.target or battle.struck
        fighters = [battle.attacker, *([target] if target else [])]
        words += " {whose 1}." if target else " {seat} directly."
        self._beat(game, "attack", battle.seat, fighters, say(words, *fighters, seat=battle.defender))

    def _damage(self, game: Game, say: Phrasing, event: Event, source: Sequence[Piece]) -> None:
        seat, amount = event.seat, event.amount
        loss = say(f"{{seat}} lose{{s}} {amount} LP.", seat=seat)
        if source and "by battle" not in event.tags and not self.by_hand:
            loss = say(f"{{0}} deals {amount} damage to {{seat}}.", *source, seat=seat, known=source)
        blow = self._last("attack", *_ENDS_AN_ATTACK) if "by battle" in event.tags else None
        if blow and blow.line:
            loss = joined([*blow.line.spans, Span(" "), *loss])
            blow.line = None
        self._beat(game, "damage", seat, source[:1], loss, amount=amount)

    # Notes

    def _note(self, game: Game, note: Note) -> None:
        vantage, pieces, say = self._sight, note.pieces, Phrasing(game, self._sight)
        revealed = pieces[1:] if note.kind == "reveal" else ()
        if vantage.viewer in note.shown_to or len(note.shown_to) == len(game.state.seats):
            vantage.show(revealed or pieces)
        if note.kind in _BETWEEN_SEATS:
            told, sentence = _BETWEEN_SEATS[note.kind]
            if note.kind in ("alliance-made", "alliance-declined") and note.seat in self.bots:
                sentence += f" {on_an_alliance(Sight(game, note.seat), note.amount, note.kind == 'alliance-made')}."
            spans = say(sentence, seat=note.seat, other=note.amount)
            return self._beat(game, told, note.seat, words=spans, amount=note.amount)
        if note.kind == "attack":
            return self._attack(game, say, "{0} now attacks")
        if note.kind in _ENDS_AN_ATTACK and (attack := self._last("attack")):
            attack.line = None
        if note.kind == "battle" and len(pieces) == 2:
            return self._fight(game, say, note)
        if note.kind == "affect" and len(pieces) > 1:
            return self._affected(game, say, note)
        words = _ITS_DOING.sub("A hand tool", note.words) if self.by_hand else note.words
        words = addressed(words) if note.seat == vantage.viewer else words
        # The card on the chain is public, wherever its cost has put it.
        spans = say(words, *pieces, seat=note.seat, known=[link.piece for link in game.chain])
        spans = shouting(spans, f"{note.kind.title()}!")
        if words == "Siege!":
            # With no reason to give, it is said but not logged: the Summon that follows is.
            return self._beat(game, "siege", note.seat, words=spans, logged=False)
        if note.kind == "position" and pieces and self._explains_arrival(game, pieces[0], spans):
            return None
        if " finds " in words:
            self._accounted_for.update(revealed)
        shown = [key for piece in revealed if (key := vantage.card_of(piece))]
        kind = cast(BeatKind, note.kind if note.kind in _KINDS else "note")
        return self._beat(game, kind, note.seat, pieces, spans, shown=shown, amount=note.amount)

    def _explains_arrival(self, game: Game, monster: Piece, reason: list[Span]) -> bool:
        """Why a monster stands as it arrived says that it arrived, too."""
        if arrival := self._last("summon", about=monster):
            _reword(game, arrival, reason)
        return arrival is not None

    def _fight(self, game: Game, say: Phrasing, note: Note) -> None:
        attacker, target = note.pieces
        atk, now = game.now(attacker).atk, game.now(target)
        against = now.defense if target.defending else now.atk
        if atk > against:
            words, beaten = "{whose 0} beats {whose 1}.", [target]
        elif target.defending or against == 0:
            words, beaten = "{whose 1} holds off {whose 0}.", []
        elif atk == against:
            words, beaten = "{whose 0} and {whose 1} destroy each other.", [attacker, target]
        else:
            words, beaten = "{whose 0} attacks {whose 1}, and is beaten.", [attacker]
        self._accounted_for.update(beaten)
        self._beat(game, "battle", note.seat, note.pieces, say(note.words, *note.pieces))
        self.telling.beats[-1].line = _line(game, say(words, *note.pieces))

    def _affected(self, game: Game, say: Phrasing, note: Note) -> None:
        source, *affected = note.pieces
        words = "{0} takes effect." if affected == [source] else "{0} takes effect on {all}."
        changes_stats = any(isinstance(it.term, Boost | SetStat | SwapStats) for it in game.state.lingering[-1:])
        if changes_stats and len(affected) == 1 and affected[0].place == "monsters" and affected[0].face_up:
            now = game.now(affected[0])
            stats = f"{now.atk} ATK" + f" and {now.defense} DEF" * (now.stat("def") is not None)
            level = f" Level {now.level}, with" if now.size != affected[0].card.size else ""
            words = f"{{all}} is now{level} {stats}." if level else f"{{all}} now has {stats}."
        self._beat(game, "note", note.seat, affected, say(words, source, group=affected, known=[source]))


def _line(game: Game, spans: Sequence[Span]) -> LogLine:
    emblem = next((span.card for span in spans if span.card), None)
    return LogLine(game.state.turn, game.state.acting, list(spans), emblem)


def _reword(game: Game, beat: Beat, spans: list[Span]) -> None:
    beat.speech = joined(spans)
    beat.line = _line(game, beat.speech)
