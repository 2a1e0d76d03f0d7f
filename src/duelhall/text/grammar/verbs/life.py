"""Damage, and LP gained, lost and paid."""

from duelhall.effects.actions import Damage, GainLP, LoseLP, PayLP, Select
from duelhall.effects.amounts import Half, LifePoints
from duelhall.effects.selections import Equipped
from duelhall.effects.terms import Amount, Who
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import ThatAmount
from duelhall.text.rewriting import joined

victim = Rule[Who]("victim", "a player", "to your opponent")
victim("to {player} ['s LP]", lambda who: who)
victim("to your LP", "you")

verb(
    "inflict {number} [points of] damage {victim} [{per}]",
    lambda number, who, each: Damage(times(number, each), who),
)
verb("inflict damage {victim} [,] equal to {amount}", lambda who, amount: Damage(amount, who))
verb("inflict damage equal to {amount} {victim}", Damage)

life = Rule[Amount]("life", "an amount of LP", "500 LP")
life("{number} LP [{per}]", times)
life("LP equal to {amount}", lambda amount: amount)
life("the same amount of LP | that much LP", ThatAmount("damage"))
life("half [of] your LP", Half(LifePoints("you")))

verb(
    "inflict {number} [points of] damage to the controller of the equipped monster",
    lambda number: joined(Select(Equipped()), "and", Damage(number, "its controller")),
)
verb("take {number} [points of] damage [{per}]", lambda number, each: Damage(times(number, each), "you"))
verb("take damage equal to {amount}", lambda amount: Damage(amount, "you"))
verb("gain {life}", GainLP)
verb("lose {life}", LoseLP)
verb("pay {life}", PayLP)
verb(
    "increase <{whose} LP|the LP of {player}> by [an amount equal to] {amount}", lambda who, amount: GainLP(amount, who)
)
verb(
    "inflict {number} [points of] damage {victim} and {number} [points of] damage {victim}",
    lambda one, who, other, whom: joined(Damage(one, who), "also", Damage(other, whom)),
)
