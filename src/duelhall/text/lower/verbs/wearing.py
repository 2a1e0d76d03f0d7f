"""Cards that become Equip Spells, and what they then give their monster."""

from duelhall.effects.actions import Equip
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Action, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action
from duelhall.text.phrases import WhileItWearsNone
from duelhall.text.rewriting import placed
from duelhall.text.unclear import Unclear

worn_as = Meaning[tuple[Boost, ...]]("worn as", "an Equip Spell")
worn_as("card|spell([a] equip)", ())
worn_as(
    "{worn as}(that:give([each] object:{definite} state:{stats}(count:#number)))",
    lambda _, __, stats, amount: (Boost(Each(), stats, amount),),
)


@action.case("equip(object:{cards} to:{cards} [as:{worn as}])")
def _equip(worn: Selection, monster: Selection, boosts: tuple[Boost, ...] | None) -> Action:
    return Equip(worn, placed(monster), boosts[0] if boosts else None)


action("equip(object:{cards} with:{cards} [as:{worn as}])", lambda monster, worn, how: _equip(worn, monster, how))


@action.case("{action}(aside:1(max))")
def _one_at_most(done: Action) -> Action:
    if not isinstance(done, Equip) or done.to != This():
        raise Unclear("it is not clear what is bounded")
    return WhileItWearsNone(done)
