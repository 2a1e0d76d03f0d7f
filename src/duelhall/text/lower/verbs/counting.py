"""A number that one step finds, and the next goes by."""

from duelhall.effects.actions import Select
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Action, Amount, Cards
from duelhall.text.lower.clauses.abilities import targets
from duelhall.text.lower.meanings import action
from duelhall.text.lower.verbs.life_points import so_many_times
from duelhall.text.rewriting import placed
from duelhall.text.unclear import Unclear


@action.case("count(object:number(of:{all of a sort}))")
def _counted(cards: Cards) -> Action:
    return Select(placed(All(cards)))


@targets.case("{targets}({per})", order=1)
def _for_every(chosen: tuple[Choose, ...], each: Amount) -> tuple[Choose, ...]:
    if len(chosen) > 1:
        raise Unclear("this cannot be done so many times over")
    return (so_many_times(chosen[0], each),)
