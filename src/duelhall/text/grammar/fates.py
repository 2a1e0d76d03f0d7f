"""What befalls a card, and what befalls the player who brought that about."""

from duelhall.effects.actions import Damage
from duelhall.effects.selections import All
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Cards, Static, Who
from duelhall.effects.traits import OwnedBy
from duelhall.effects.triggers import On
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.subjects import mark, predicate, static
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import changed, merge
from duelhall.text.shorthand import ByTheCause, Mark

culprit = Rule[None]("culprit")
culprit("the controller of the card that destroyed <it|this card>", None)
culprit("the player <that|who> activated <it|that card>", None)

verb("inflict damage to {culprit} [,] equal to {amount}", lambda _, amount: ByTheCause(Damage(amount, "you")))
deed("{culprit} takes {number} damage", lambda _, amount: ByTheCause(Damage(amount, "you")))


@holding.reads("each time {event} , immediately after it resolves , {deed}")
def _once_it_resolves(events: tuple[On, ...], action: Action) -> Standing:
    if any(on.event != "activated" for on in events):
        raise Unclear("nothing here resolves")
    return Standing(tuple(Reaction(changed(on, event="resolved"), action) for on in events))


predicate("is not destroyed <by|as a result of> battle", mark("cannot be destroyed by battle"))


@static.reads("any {plain noun} sent to {whose} GY is <banished|removed from play> instead")
def _banished_instead(noun: Cards, whose: Who) -> tuple[Static, ...]:
    on_the_way = Cards((OwnedBy(whose),), ("hand", "deck", "extra", "monsters", "spells", "materials"))
    return (Mark(All(merge(noun, on_the_way)), "banished instead of the grave"),)
