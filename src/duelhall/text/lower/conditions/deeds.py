"""What this effect has done so far: "if you destroyed a monster"."""

from duelhall.effects.actions import Banish, Damage, Destroy, PlaceCounters, ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.selections import All
from duelhall.effects.terms import Action, Cards, Condition, Selection
from duelhall.effects.traits import Among, Either, LastMoved, OwnedBy, Showing, SummonedBy
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.clauses.joining import on_condition
from duelhall.text.lower.conditions.history import was
from duelhall.text.lower.conditions.presence import at_least
from duelhall.text.lower.meanings import action, condition
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import ANYWHERE, changed, contains, joined, merge
from duelhall.text.unclear import Unclear

_PARTICIPLES = {
    "destroy": "destroyed", "discard": "discarded", "banish": "banished", "tribute": "tributed", "summon": "summoned",
    "send": "sent", "add": "added", "shuffle": "shuffled", "reveal": "revealed", "excavate": "revealed",
    "draw": "drawn",
}  # fmt: skip

deed = Meaning[Mention]("own deed")
"""The cards that it was done to."""
deed("{=" + "|".join(_PARTICIPLES) + "}", lambda verb: Mention(plural=True, done=_PARTICIPLES[verb]))
deed("summon(way:special|ritual|fusion)", Mention(plural=True, done="summoned"))
deed("send(to:gy)", Mention(plural=True, done="sent"))
deed("target", Mention(target=True))
deed("{own deed}({~by this effect})", lambda cards: cards)


@condition.case("{own deed}(subject:you past object:{sort})", order=2)
def _did_it_to(cards: Mention, noun: Cards) -> Condition:
    if cards.target and noun.places:
        raise Unclear("a card that has moved is no longer as it was")
    if cards.done == "summoned" and noun.places and "monsters" not in noun.places:
        noun = Cards((*noun.traits, SummonedBy(("special",), noun.places)))
    stays = cards.target or cards.done in ("summoned", "revealed")
    return Is(changed(cards, target=False), noun) if stays else was(cards, noun)


@condition.case("{own deed}(<subject:you, subject:effect(this)> past object:{noun}(count:{bound+}))", order=3)
def _did_it_to_so_many(cards: Mention, noun: Cards, bound: Said) -> Condition:
    if noun.places or contains(noun, Showing):
        raise Unclear("a card that has moved is no longer as it was")
    fitting = All(merge(noun, Cards((Among(cards),), ANYWHERE))) if noun.traits else cards
    return Compare(Count(fitting), *at_least(bound))


condition(
    "{participle}(subject:{noun}(a|any) past {~by this effect})",
    lambda done, noun: was(Mention(plural=True, done=done), noun),
)


condition(
    "shuffle(subject:you past object:it into:deck(of:{player}))",
    lambda whose: Is(Mention(done="shuffled"), Cards((OwnedBy(whose),), ("deck", "extra"))),
)


@action.case("{action}(if:{move+}.fronted(subject:{definite} past))", order=3)
def _if_it_came_so(done: Action, moved: Said, card: Selection) -> Action:
    if not any(part.role in ("by", "for", "as") for part in moved.phrase.parts):
        raise Unclear("it does not say since when")
    came = Either(tuple(map(LastMoved, moved.meaning)))
    return on_condition(done, Is(card, Cards(came.traits if len(came.traits) == 1 else (came,))))


condition("pick|choose(subject:they past object:{sort})", lambda noun: Is(Mention(), noun))

echo = Meaning[type[Action]]("echo")
"""It asks only whether the verb before it has worked."""
_ECHOED = {"banish": Banish, "destroy": Destroy, "place": PlaceCounters}
echo("{=banish|destroy|place}(subject:you [past] <object:any, object:one(count:1(or-more))>)", _ECHOED.get)
echo("take(subject:you past object:damage)", lambda: Damage)
echo("added(to:hand)", lambda: ToHand)


@action.case("and|but(1:{action} 2:{action}(if:{echo}))")
def _if_it_has_worked(first: Action, rest: Action, verb: type[Action]) -> Action:
    if not isinstance(first, verb):
        raise Unclear("the effect before it does no such thing")
    return joined(first, "and if you do", rest)
