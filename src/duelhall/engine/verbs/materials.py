"""Verbs that Summon with materials."""

from collections.abc import Iterator
from typing import TypeVar

from duelhall.effects.actions import (
    FusionSummon,
    RitualSummon,
    SummonWithMaterials,
)
from duelhall.effects.summons import (
    Corresponding,
    IncludingThis,
    TributeMaterials,
)
from duelhall.effects.terms import Cards, SummonWay
from duelhall.effects.triggers import Tag
from duelhall.engine import moving
from duelhall.engine.in_force import affects
from duelhall.engine.meaning import matching
from duelhall.engine.protection import may_banish, may_tribute
from duelhall.engine.questions import Flow, ask_cards, ask_group, ask_label
from duelhall.engine.state import Piece, Where
from duelhall.engine.summons.arrival import may_special_summon, special_summon
from duelhall.engine.summons.materials import Group, material_groups, ritual_groups
from duelhall.engine.summons.special import summon_with_materials
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, verb

M = TypeVar("M", FusionSummon, RitualSummon)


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
        use.bind(action, [monster])
        return True

    def _groups(self, use: Use, action: SummonWithMaterials, monster: Piece) -> list[Group]:
        if action.way not in monster.card.kinds or not may_special_summon(use.game, use.seat, monster, action.way):
            return []
        groups = material_groups(use.game, use.seat, monster, action.way, matching(use, action.materials))
        return [group for group in groups if not action.including_this or use.piece in group]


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
        summoned = yield from special_summon(game, seat, [monster], way=way, cause=use.piece, made_of=materials)
        use.bind(action, summoned)
        if searched or to == "deck":
            moving.shuffle(game, seat)
        return bool(summoned)

    def _groups(self, use: Use, action: M, monster: Piece) -> Iterator[Group]:
        game, seat = use.game, use.seat
        cards = action.materials if isinstance(action, FusionSummon) else action.tributes
        pool = [piece for piece in matching(use, cards, peek=True) if affects(use, piece)]
        if isinstance(action, FusionSummon):
            pool = [it for it in pool if action.materials_go != "banished" or may_banish(game, seat, it)]
            if "fusion" in monster.card.kinds and may_special_summon(game, seat, monster, "fusion"):
                groups = material_groups(game, seat, monster, "fusion", pool)
                yield from (it for it in groups if use.piece in it or IncludingThis() not in cards.traits)
        elif "ritual" in monster.card.kinds and may_special_summon(game, seat, monster, "ritual"):
            pool = [piece for piece in pool if may_tribute(game, piece, by_effect=True)]
            yield from ritual_groups(
                game, seat, monster, pool, action.levels or game.now(monster).level, action.exactly
            )


@verb(TributeMaterials)
class TributingMaterials(Verb[TributeMaterials]):
    def possible(self, use: Use, action: TributeMaterials) -> bool:
        return any(any(self._groups(use, monster)) for monster in self._monsters(use))

    def perform(self, use: Use, action: TributeMaterials) -> Flow[bool]:
        monsters = [monster for monster in self._monsters(use) if any(self._groups(use, monster))]
        if not monsters:
            return False
        names = list({monster.card.name: monster for monster in monsters}.items())
        name, monster = names[(yield from ask_label(use.seat, "option", [name for name, _ in names], use))]
        use.spent = yield from ask_group(use.seat, "tribute", list(self._groups(use, monster)), monster, use)
        use.bind(action, use.spent)
        use.declared = (name,)
        moving.send(use.game, use.spent, "grave", use.seat, ("tributed", use.why), use.piece)
        return True

    def _monsters(self, use: Use) -> list[Piece]:
        terms = use.plan.action.walk() if use.plan and use.plan.action else ()
        wanted = [it for it in terms if isinstance(it, Cards) and Corresponding() in it.traits]
        return [
            it
            for cards in wanted
            for it in matching(use, cards)
            if may_special_summon(use.game, use.seat, it, "effect", by=use)
        ]

    def _groups(self, use: Use, monster: Piece) -> Iterator[Group]:
        pool = [it for it in use.game.pile(use.seat, "monsters") if may_tribute(use.game, it, by_effect=False)]
        return (group for group in material_groups(use.game, use.seat, monster, "fusion", pool) if use.piece in group)
