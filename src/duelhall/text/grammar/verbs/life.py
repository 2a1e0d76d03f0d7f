"""Damage, and LP gained, lost and paid."""

from duelhall.effects.actions import Damage, GainLP, LoseLP, PayLP
from duelhall.effects.amounts import Half, LifePoints
from duelhall.effects.terms import Amount, Who
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule

victim = Rule[Who]("victim", "a player", "to your opponent")
victim("to {player} ['s LP]", lambda who: who)

verb(
    "inflict {number} [points of] damage {victim} [{per}]",
    lambda number, who, each: Damage(times(number, each), who),
)
verb("inflict damage {victim} [,] equal to {amount}", lambda who, amount: Damage(amount, who))
verb("inflict damage equal to {amount} {victim}", Damage)

life = Rule[Amount]("life", "an amount of LP", "500 LP")
life("{number} LP [{per}]", times)
life("LP equal to {amount}", lambda amount: amount)
life("half [of] your LP", Half(LifePoints("you")))

verb("take {number} [points of] damage [{per}]", lambda number, each: Damage(times(number, each), "you"))
verb("take damage equal to {amount}", lambda amount: Damage(amount, "you"))
verb("gain {life}", GainLP)
verb("lose {life}", LoseLP)
verb("pay {life}", PayLP)
verb("increase <{whose} LP|the LP of {player}> by {amount}", lambda who, amount: GainLP(amount, who))
