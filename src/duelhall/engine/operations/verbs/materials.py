"""Verbs that Summon with materials."""

from collections.abc import Iterator
from typing import TypeVar

from duelhall.effects.actions import (
    FusionSummon,
    RitualSummon,
)
from duelhall.effects.summons import (
    Corresponding,
    IncludingThis,
    TributeMaterials,
)
from duelhall.effects.terms import Cards, SummonWay
from duelhall.effects.triggers import Tag
from duelhall.engine.continuous.prohibiting import affects, forbidden
from duelhall.engine.model.questions import Flow, ask_cards, ask_group, ask_label
from duelhall.engine.model.state import Piece, Where
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving
from duelhall.engine.operations.arrival import may_special_summon, special_summon
from duelhall.engine.operations.materials import Group, material_groups, ritual_groups
from duelhall.engine.operations.performing import Verb, verb
from duelhall.engine.query import matching
from duelhall.engine.query.summons import lent_as_tributes

M = TypeVar("M", FusionSummon, RitualSummon)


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
        to, tags = _fate_of_materials(action)
        yield from moving.send(game, materials, to, seat, tags, monster)
        game.next_moment()
        way: SummonWay = "fusion" if isinstance(action, FusionSummon) else "ritual"
        summoned = yield from special_summon(game, seat, [monster], way=way, cause=use.piece, made_of=materials)
        use.bind(action, summoned)
        if searched or to == "deck":
            moving.shuffle(game, seat)
        return bool(summoned)

    def _groups(self, use: Use, action: M, monster: Piece) -> Iterator[Group]:
        game, seat = use.game, use.seat
        cards: Cards = action.materials if isinstance(action, FusionSummon) else action.tributes
        lent: list[Piece] = lent_as_tributes(use, cards) if isinstance(action, RitualSummon) else []
        pool = [piece for piece in (*matching(use, cards, peek=True), *lent) if affects(use, piece)]
        to, tags = _fate_of_materials(action)
        pool = [piece for piece in pool if not forbidden(game, "moved", seat, piece, monster, tags, to)]
        if isinstance(action, FusionSummon):
            if "fusion" in monster.card.kinds and may_special_summon(game, seat, monster, "fusion"):
                groups = material_groups(game, seat, monster, "fusion", pool)
                yield from (it for it in groups if use.piece in it or IncludingThis() not in cards.traits)
        elif "ritual" in monster.card.kinds and may_special_summon(game, seat, monster, "ritual"):
            yield from ritual_groups(
                game, seat, monster, pool, action.levels or game.now(monster).level, action.exactly
            )


def _fate_of_materials(action: FusionSummon | RitualSummon) -> tuple[Where, tuple[Tag, ...]]:
    if isinstance(action, FusionSummon):
        return action.materials_go, ("material", "by effect", "fusion")
    return "grave", ("material", "by effect", "ritual", "tributed")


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
        yield from moving.send(use.game, use.spent, "grave", use.seat, ("tributed", use.why), use.piece)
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
        game = use.game
        tags: tuple[Tag, ...] = ("tributed", use.why)
        monsters = game.pile(use.seat, "monsters")
        pool = [it for it in monsters if not forbidden(game, "moved", use.seat, it, use.piece, tags, "grave")]
        return (group for group in material_groups(game, use.seat, monster, "fusion", pool) if use.piece in group)
