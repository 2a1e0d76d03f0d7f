"""Verbs that Summon."""

from collections.abc import Iterator
from typing import TypeVar

from duelhall.effects.actions import (
    FusionSummon,
    NormalSummon,
    RitualSummon,
    SpecialSummon,
    SummonAsMonster,
    SummonTokens,
    SummonWithMaterials,
)
from duelhall.effects.script import Script
from duelhall.effects.summons import GainGeminiEffects, RevivalCost, WhenEachIsDestroyed
from duelhall.effects.terms import Action, SummonWay, per_term
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import Tag
from duelhall.effects.zones import NoFaceDownMonsters
from duelhall.engine import lingering, moving
from duelhall.engine.in_force import affects, decreed, holding
from duelhall.engine.meaning import matching, value_of
from duelhall.engine.meaning.summons import SUMMONED_AGAIN
from duelhall.engine.playbook import playbook
from duelhall.engine.protection import may_banish, may_tribute
from duelhall.engine.questions import Flow, ask_cards, ask_group, ask_label, nothing
from duelhall.engine.state import Piece, Where
from duelhall.engine.summons.arrival import Means, is_its_way, may_special_summon, special_summon
from duelhall.engine.summons.materials import Group, material_groups, ritual_groups
from duelhall.engine.summons.normal import can_normal_summon, normal_summon
from duelhall.engine.summons.special import summon_with_materials
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import CardVerb
from duelhall.engine.verbs.registry import Verb, perform, possible, verb

M = TypeVar("M", FusionSummon, RitualSummon)


@verb(SpecialSummon)
class SpecialSummoning(CardVerb[SpecialSummon]):
    purpose = "special summon"

    def accepts(self, use: Use, action: SpecialSummon, piece: Piece) -> bool:
        game = use.game
        if "link" in piece.card.kinds and action.position not in (None, "attack"):
            return False
        # An effect that asks for a Ritual Monster by that name may take one that no Ritual has Summoned.
        asked_for = piece.place in ("hand", "deck") and _asks_for_a_ritual_monster(action)
        allowed = may_special_summon(
            game, use.seat, piece, _means(use, piece), action.ignoring_conditions or asked_for, use
        )
        if action.position == "set" and holding(game, NoFaceDownMonsters):
            return False
        if not all(possible(use.but(paying=True), cost) for cost in _revival_costs(piece)):
            return False
        return allowed and bool(game.rules.monster_zones(game, use.player(action.to), piece, use.leaving))

    def room(self, use: Use, action: SpecialSummon) -> int:
        # With every Main Monster Zone full, one may still fit in an Extra Monster Zone: `accepts` knows.
        return max(len(use.game.rules.main_monster_zones(use.game, use.player(action.to), use.leaving)), 1)

    def apply(self, use: Use, action: SpecialSummon, pieces: list[Piece]) -> Flow[list[Piece]]:
        proper = all(any(is_its_way(limit, _means(use, it), use) for limit in it.book.summon_limits) for it in pieces)
        to = use.player(action.to)
        for cost in [cost for piece in pieces for cost in _revival_costs(piece)]:
            yield from perform(use.but(paying=True), cost)
        return (
            yield from special_summon(
                use.game, use.seat, pieces, action.position, cause=use.piece, to=to, proper=proper
            )
        )


def _revival_costs(piece: Piece) -> list[Action]:
    return [rule.cost for rule in piece.book.effects(RevivalCost) if piece.place in rule.places]


@per_term
def _asks_for_a_ritual_monster(action: SpecialSummon) -> bool:
    return OfKind(("ritual",)) in action.cards.walk()


def _means(use: Use, piece: Piece) -> Means:
    return "own effect" if piece is use.piece else "effect"


@verb(SummonTokens)
class MakingTokens(Verb[SummonTokens]):
    def possible(self, use: Use, action: SummonTokens) -> bool:
        game = use.game
        sample = Piece(-1, action.token, playbook(Script(action.token)), use.seat, use.seat)
        room = len(game.rules.main_monster_zones(game, use.player(action.to), use.leaving))
        return room >= max(value_of(use, action.count), 1) and not decreed(
            game, use.seat, "cannot special summon", sample
        )

    def perform(self, use: Use, action: SummonTokens) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        game, script = use.game, Script(action.token)
        tokens = [moving.create(game.state, script, use.seat, "nowhere") for _ in range(value_of(use, action.count))]
        to = use.player(action.to)
        use.it = yield from special_summon(game, use.seat, tokens, action.position, cause=use.piece, to=to)
        return bool(use.it)


@verb(SummonAsMonster)
class BecomingMonster(Verb[SummonAsMonster]):
    def possible(self, use: Use, action: SummonAsMonster) -> bool:
        game = use.game
        sample = Piece(-1, action.monster, playbook(Script(action.monster)), use.seat, use.seat)
        has_zone = bool(game.rules.main_monster_zones(game, use.seat, use.leaving))
        return has_zone and use.piece.life == use.life and not decreed(game, use.seat, "cannot special summon", sample)

    def perform(self, use: Use, action: SummonAsMonster) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        use.it = yield from special_summon(use.game, use.seat, [use.piece], action.position, cause=use.piece)
        return bool(use.it)


@verb(SummonWithMaterials)
class SummoningFromTheField(Verb[SummonWithMaterials]):
    def possible(self, use: Use, action: SummonWithMaterials) -> bool:
        return any(self._groups(use, action, monster) for monster in matching(use, action.monster))

    def perform(self, use: Use, action: SummonWithMaterials) -> Flow[bool]:
        monsters = [each for each in matching(use, action.monster) if self._groups(use, action, each)]
        if not monsters:
            return False
        [monster] = yield from ask_cards(use.seat, "special summon", monsters, use=use)
        materials = yield from ask_group(use.seat, "material", self._groups(use, action, monster), monster, use)
        yield from summon_with_materials(use.game, use.seat, monster, action.way, materials)
        use.it = [monster]
        return True

    def _groups(self, use: Use, action: SummonWithMaterials, monster: Piece) -> list[Group]:
        if action.way not in monster.card.kinds or not may_special_summon(use.game, use.seat, monster, action.way):
            return []
        groups = material_groups(use.game, use.seat, monster, action.way, matching(use, action.materials))
        return [group for group in groups if not action.including_this or use.piece in group]


@verb(NormalSummon)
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
        yield from normal_summon(use.game, use.seat, pieces[0], face_down)
        return pieces[:1]

    def _ways(self, use: Use, action: NormalSummon, piece: Piece) -> list[bool]:
        ways = (False, True) if action.or_set else (False,)
        return [face_down for face_down in ways if can_normal_summon(use.game, use.seat, piece, face_down)]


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
        for piece in use.it:
            theirs = use if piece.controller == use.seat else use.but(seat=piece.controller, opponent=use.seat)
            lingering.leave(theirs, action, None, [piece])
        return nothing(bool(use.it))


@verb(FusionSummon, RitualSummon)
class SummoningWithMaterials(Verb[M]):
    def possible(self, use: Use, action: M) -> bool:
        return any(any(self._groups(use, action, monster)) for monster in matching(use, action.monster))

    def perform(self, use: Use, action: M) -> Flow[bool]:
        game, seat = use.game, use.seat
        monsters = [each for each in matching(use, action.monster) if any(self._groups(use, action, each))]
        if not monsters:
            return False
        [monster] = yield from ask_cards(seat, "special summon", monsters, use=use)
        materials: list[Piece] = yield from ask_group(
            seat, "material", list(self._groups(use, action, monster)), monster, use
        )
        searched = any(piece.place == "deck" for piece in (monster, *materials))
        to: Where = action.materials_go if isinstance(action, FusionSummon) else "grave"
        tags: tuple[Tag, ...] = ("fusion",) if isinstance(action, FusionSummon) else ("ritual", "tributed")
        moving.send(game, materials, to, seat, ("material", "by effect", *tags), monster)
        game.next_moment()
        way: SummonWay = "fusion" if isinstance(action, FusionSummon) else "ritual"
        use.it = yield from special_summon(game, seat, [monster], way=way, cause=use.piece, made_of=materials)
        if searched or to == "deck":
            moving.shuffle(game, seat)
        return bool(use.it)

    def _groups(self, use: Use, action: M, monster: Piece) -> Iterator[Group]:
        game, seat = use.game, use.seat
        cards = action.materials if isinstance(action, FusionSummon) else action.tributes
        pool = [piece for piece in matching(use, cards, peek=True) if affects(use, piece)]
        if isinstance(action, FusionSummon):
            pool = [it for it in pool if action.materials_go != "banished" or may_banish(game, seat, it)]
            if "fusion" in monster.card.kinds and may_special_summon(game, seat, monster, "fusion"):
                yield from material_groups(game, seat, monster, "fusion", pool)
        elif "ritual" in monster.card.kinds and may_special_summon(game, seat, monster, "ritual"):
            pool = [piece for piece in pool if may_tribute(game, piece, by_effect=True)]
            yield from ritual_groups(
                game, seat, monster, pool, action.levels or game.now(monster).level, action.exactly
            )
