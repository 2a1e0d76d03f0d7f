"""Several coins, and dice whose results are dealt with in the same sentence."""

from duelhall.effects.actions import Chance, If
from duelhall.effects.amounts import Count, Excess
from duelhall.effects.conditions import Compare, Not, Or
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Action, Amount, Condition, Selection
from duelhall.text.grammar.amounts import quantity
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.joining import actions
from duelhall.text.grammar.selections import group
from duelhall.text.grammar.sentences.leads import together
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, ThatAmount
from duelhall.text.rewriting import joined

actions(
    "toss a coin {number} times {join} {actions}", lambda times, join, then: joined(Chance(2, times=times), join, then)
)
actions(
    "roll a six-sided die twice , choose 1 result {join} {actions}",
    lambda join, then: joined(Chance(6, times=2), join, then),
)
quantity("the number of heads | that result", ThatAmount("result"))
fact("{bound} of the results is heads", lambda bound: Compare(ThatAmount("result"), *bound))

roll = Rule[Condition]("roll", "“you roll”")
roll("you roll [a] {results}", lambda results: Or(tuple(Compare(ThatAmount("result"), "==", each) for each in results)))
fact("{roll}", lambda condition: condition)
actions("{verb} unless {roll}", lambda action, condition: If(Not(condition), action))

cases = Rule[Action]("cases", "a verb")
cases("{verb} if {condition} [, [or] {cases}]", lambda action, condition, others: If(condition, action, others))
actions("{verb} if {condition} , [or] {cases}", lambda action, condition, others: If(condition, action, others))


@group.reads("{every} , but not more than {quantity}")
def _as_many_as(cards: Selection, most: Amount) -> Selection:
    if not isinstance(cards, All):
        raise Unclear("these cards cannot be counted out")
    return Choose(cards.cards, Excess(most, Excess(most, Count(cards))))


statement(
    "{lead} , {toss} {moment}",
    lambda lead, called, moment: Ability(together(lead, Lead(moment=moment)), action=Chance(2, (None, None), called)),
)
