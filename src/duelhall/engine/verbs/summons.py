"""Verbs that Summon."""

from dataclasses import replace

from duelhall.cards.card import Card
from duelhall.effects.actions import (
    Apply,
    NormalSummon,
    SpecialSummon,
    SummonAsMonster,
    SummonTokens,
)
from duelhall.effects.bindings import names_in
from duelhall.effects.script import Script
from duelhall.effects.summons import (
    GainGeminiEffects,
    GainNormalSummon,
    RevivalCost,
    SummonSomeTokens,
    SummonWithoutTributes,
    TributeSummon,
    WhenEachIsDestroyed,
)
from duelhall.effects.terms import Action, Selection, per_term
from duelhall.effects.traits import OfKind
from duelhall.effects.zones import NoFaceDownMonsters
from duelhall.engine import lingering, moving, zones
from duelhall.engine.in_force import affects, decreed, holding
from duelhall.engine.meaning import find, value_of
from duelhall.engine.meaning.summons import SUMMONED_AGAIN
from duelhall.engine.playbook import playbook
from duelhall.engine.questions import Flow, ask_label, ask_number, nothing
from duelhall.engine.sorts import is_out_of_place
from duelhall.engine.state import Piece
from duelhall.engine.summons.arrival import Means, is_its_way, may_special_summon, special_summon
from duelhall.engine.summons.materials import can_bear
from duelhall.engine.summons.normal import bring_out, can_normal_summon, may_normal_summon, normal_summon
from duelhall.engine.summons.special import overlay
from duelhall.engine.summons.tributes import can_be_paid
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import CardVerb, is_unknown_yet
from duelhall.engine.verbs.registry import VERBS, Verb, perform, possible, verb


@verb(SpecialSummon)
class SpecialSummoning(CardVerb[SpecialSummon]):
    purpose = "special summon"

    def accepts(self, use: Use, action: SpecialSummon, piece: Piece) -> bool:
        game = use.game
        if "link" in piece.card.kinds and action.position not in (None, "attack"):
            return False
        if action.position == "set" and holding(game, NoFaceDownMonsters):
            return False
        # An effect that asks for a Ritual Monster by that name may take one that no Ritual has Summoned.
        asked_for = piece.place in ("hand", "deck") and _asks_for_a_ritual_monster(action)
        means = action.way or _means(use, piece)
        return (
            (action.way is None or action.way in piece.card.kinds)
            and (action.way != "fusion" or piece.book.materials is not None)
            and may_special_summon(game, use.seat, piece, means, action.ignoring_conditions or asked_for, use)
            and all(possible(use.but(paying=True), cost) for cost in _revival_costs(piece))
            and self._has_a_place(use, action, piece)
        )

    def _has_a_place(self, use: Use, action: SpecialSummon, piece: Piece) -> bool:
        if action.on_top_of:
            unknown = is_unknown_yet(use, action.on_top_of)
            return unknown or any(can_bear(use.game, use.seat, it, piece) for it in _bases(use, action.on_top_of))
        free = use.game.rules.monster_zones(use.game, use.player(action.to), piece, use.leaving)
        return bool(_zones_for(use, action, free))

    def room(self, use: Use, action: SpecialSummon) -> int:
        # With every Main Monster Zone full, one may still fit in an Extra Monster Zone: `accepts` knows.
        free = use.game.rules.main_monster_zones(use.game, use.player(action.to), use.leaving)
        return max(len(_zones_for(use, action, free)), 1)

    def apply(self, use: Use, action: SpecialSummon, pieces: list[Piece]) -> Flow[list[Piece]]:
        game, to = use.game, use.player(action.to)
        proper = all(any(is_its_way(limit, _means(use, it), use) for limit in it.book.summon_limits) for it in pieces)
        for cost in [cost for piece in pieces for cost in _revival_costs(piece)]:
            yield from perform(use.but(paying=True), cost)
        bases = _bases(use, action.on_top_of)[:1] if action.on_top_of else []
        overlay(game, use.seat, pieces[0], bases, on_top=True)
        within = _pointed_zones(use, to) if action.linked else None
        return (
            yield from special_summon(
                game, use.seat, pieces, action.position, action.way, use.piece, to, proper, bases, within
            )
        )


def _bases(use: Use, cards: Selection) -> list[Piece]:
    return [piece for piece in find(use, cards) if affects(use, piece)]


def _pointed_zones(use: Use, seat: int) -> list[int]:
    stands = use.piece.life == use.life and use.piece not in use.leaving
    return [zone for side, zone in zones.pointed_to(use.game, use.piece) if side == seat and stands]


def _zones_for(use: Use, action: SpecialSummon, free: list[int]) -> list[int]:
    return [zone for zone in free if zone in _pointed_zones(use, use.player(action.to))] if action.linked else free


def _revival_costs(piece: Piece) -> list[Action]:
    return [rule.cost for rule in piece.book.effects(RevivalCost) if piece.place in rule.places]


@per_term
def _asks_for_a_ritual_monster(action: SpecialSummon) -> bool:
    return OfKind(("ritual",)) in action.cards.walk()


def _means(use: Use, piece: Piece) -> Means:
    return "own effect" if piece is use.piece else "effect"


def _may_come(use: Use, monster: Card, side: int) -> bool:
    """Of a monster that is not there yet to be asked."""
    sample = Piece(-1, monster, playbook(Script(monster)), use.seat, use.seat)
    return not (decreed(use.game, use.seat, "cannot special summon", sample) or is_out_of_place(use.game, side, sample))


@verb(SummonTokens)
class MakingTokens(Verb[SummonTokens]):
    def possible(self, use: Use, action: SummonTokens) -> bool:
        side = use.player(action.to)
        room = len(use.game.rules.main_monster_zones(use.game, side, use.leaving))
        return room >= max(value_of(use, action.count), 1) and _may_come(use, action.token, side)

    def perform(self, use: Use, action: SummonTokens) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        game, script = use.game, Script(action.token)
        tokens = [moving.create(game.state, script, use.seat, "nowhere") for _ in range(value_of(use, action.count))]
        to = use.player(action.to)
        summoned = yield from special_summon(game, use.seat, tokens, action.position, cause=use.piece, to=to)
        use.bind(action, summoned)
        return bool(summoned)


@verb(SummonSomeTokens)
class MakingSomeTokens(MakingTokens):
    def possible(self, use: Use, action: SummonTokens) -> bool:
        some = is_unknown_yet(use, action.count) or value_of(use, action.count) > 0
        return some and super().possible(use, replace(action, count=1))

    def perform(self, use: Use, action: SummonTokens) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        most = min(value_of(use, action.count), len(use.game.rules.main_monster_zones(use.game, use.player(action.to))))
        count = yield from ask_number(use.seat, "how many Tokens", 1, most, use)
        return (yield from super().perform(use, replace(action, count=count)))


@verb(SummonAsMonster)
class BecomingMonster(Verb[SummonAsMonster]):
    def possible(self, use: Use, action: SummonAsMonster) -> bool:
        has_zone = bool(use.game.rules.main_monster_zones(use.game, use.seat, use.leaving))
        return has_zone and use.piece.life == use.life and _may_come(use, action.monster, use.seat)

    def perform(self, use: Use, action: SummonAsMonster) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        summoned = yield from special_summon(use.game, use.seat, [use.piece], action.position, cause=use.piece)
        use.bind(action, summoned)
        return bool(summoned)


@verb(NormalSummon, TributeSummon)
class NormalSummoning(CardVerb[NormalSummon]):
    purpose = "normal summon"

    def accepts(self, use: Use, action: NormalSummon, piece: Piece) -> bool:
        return bool(self._ways(use, action, piece))

    def possible(self, use: Use, action: NormalSummon) -> bool:
        """Each such effect on the chain needs a monster of its own."""
        waiting = 0 if use.resolving else sum(link.piece is use.piece for link in use.game.chain if link is not use)
        return len(self.candidates(use, action)) > waiting

    def apply(self, use: Use, action: NormalSummon, pieces: list[Piece]) -> Flow[list[Piece]]:
        ways = self._ways(use, action, pieces[0])
        labels = ["Set" if face_down else "Summon" for face_down in ways]
        face_down = ways[(yield from ask_label(use.seat, "summon or set", labels, use, pieces[0]))]
        yield from self._summon(use, action, pieces[0], face_down)
        return pieces[:1]

    def _summon(self, use: Use, action: NormalSummon, piece: Piece, face_down: bool) -> Flow[None]:
        return normal_summon(use.game, use.seat, piece, face_down, int(isinstance(action, TributeSummon)))

    def _ways(self, use: Use, action: NormalSummon, piece: Piece) -> list[bool]:
        if isinstance(action, TributeSummon) and not can_be_paid(use.game, use.seat, piece, face_down=False, least=1):
            return []
        ways = (False, True) if action.or_set else (False,)
        return [face_down for face_down in ways if can_normal_summon(use.game, use.seat, piece, face_down)]


@verb(SummonWithoutTributes)
class SummoningWithoutTributes(NormalSummoning):
    def _summon(self, use: Use, action: NormalSummon, piece: Piece, face_down: bool) -> Flow[None]:
        use.game.state.seats[use.seat].normal_summons += self._spends(action)
        return bring_out(use.game, use.seat, piece, face_down)

    def _ways(self, use: Use, action: NormalSummon, piece: Piece) -> list[bool]:
        game, seat = use.game, use.seat
        if self._spends(action) and not game.rules.has_normal_summon(game, seat, piece):
            return []
        ways = (False, True) if game.rules.monster_zones(game, seat, piece) else ()
        return [face_down for face_down in ways if may_normal_summon(game, seat, piece, face_down)]

    def _spends(self, action: NormalSummon) -> bool:
        return isinstance(action, SummonWithoutTributes) and action.spends


@verb(GainNormalSummon)
class GainingNormalSummon(Verb[GainNormalSummon]):
    def possible(self, use: Use, action: GainNormalSummon) -> bool:
        return not any(each.term in action.statics and each.seat == use.seat for each in use.game.state.lingering)

    def perform(self, use: Use, action: GainNormalSummon) -> Flow[bool]:
        return VERBS[Apply].perform(use, action)


@verb(GainGeminiEffects)
class GainingGeminiEffects(CardVerb[GainGeminiEffects]):
    def accepts(self, use: Use, action: GainGeminiEffects, piece: Piece) -> bool:
        to_come = not use.resolving and piece.place != "monsters"
        return to_come or (piece.place == "monsters" and piece.face_up and not piece.noted(SUMMONED_AGAIN))

    def apply(self, use: Use, action: GainGeminiEffects, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            piece.note(SUMMONED_AGAIN)
            use.game.tell("note", use.seat, "{0} gains its effects.", piece)
        use.game.changed()
        return nothing(pieces)


@verb(WhenEachIsDestroyed)
class WaitingForEach(Verb[WhenEachIsDestroyed]):
    def perform(self, use: Use, action: WhenEachIsDestroyed) -> Flow[bool]:
        (name,) = names_in(action.on)
        for piece in use.bound(name).cards:
            theirs = use if piece.controller == use.seat else use.but(seat=piece.controller, opponent=use.seat)
            lingering.leave(theirs.given([piece], name), action, None)
        return nothing(bool(use.bound(name).cards))
