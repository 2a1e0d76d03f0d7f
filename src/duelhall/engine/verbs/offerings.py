"""Costs that take a whole group of cards, which must make something up together."""

from collections.abc import Iterator

from duelhall.effects.actions import CardAction, Discard
from duelhall.effects.summons import Corresponding, Totalling, TributeMaterials
from duelhall.effects.terms import Cards
from duelhall.engine import moving
from duelhall.engine.meaning import matching
from duelhall.engine.protection import may_tribute
from duelhall.engine.questions import Flow, ask_group, ask_label
from duelhall.engine.state import Piece
from duelhall.engine.summons.arrival import may_special_summon
from duelhall.engine.summons.materials import Group, level_groups, material_groups
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import CardVerb
from duelhall.engine.verbs.registry import VERBS, Verb, verb


@verb(Totalling)
class MakingUpLevels(Verb[Totalling]):
    def possible(self, use: Use, action: Totalling) -> bool:
        return any(self._groups(use, action))

    def perform(self, use: Use, action: Totalling) -> Flow[bool]:
        doing = self._verb(action)
        if not (groups := list(self._groups(use, action))):
            return False
        chosen = yield from ask_group(use.seat, doing.purpose, groups, use.piece, use)
        use.it = yield from doing.apply(use, action.action, chosen)
        if use.paying:
            use.paid = [*use.paid, *use.it]
        return bool(use.it)

    def _verb(self, action: Totalling) -> CardVerb[CardAction]:
        doing = VERBS[type(action.action)]
        assert isinstance(doing, CardVerb)
        return doing

    def _groups(self, use: Use, action: Totalling) -> Iterator[Group]:
        # A monster that can Summon itself from the GY too may be part of its own price.
        own_price = use.ability is None and any("grave" in it.places for it in use.piece.book.procedures)
        whole = use.but(leaving=()) if own_price and isinstance(action.action, Discard) else use
        return level_groups(use.game, self._verb(action).candidates(whole, action.action), action.total, action.exactly)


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
        use.paid = yield from ask_group(use.seat, "tribute", list(self._groups(use, monster)), monster, use)
        use.declared = (name,)
        moving.send(use.game, use.paid, "grave", use.seat, ("tributed", use.why), use.piece)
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
