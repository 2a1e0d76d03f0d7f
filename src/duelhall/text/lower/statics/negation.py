"""Effects that are negated for as long as something holds, or as they resolve."""

from duelhall.effects.actions import Apply, Chance, Destroy, NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All
from duelhall.effects.statics import Negate, Prohibit, Unnegatable
from duelhall.effects.terms import FIELD, Action, Cards, Selection
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.lower.meanings import action, sentence, statics
from duelhall.text.lower.statics.subjects import SUBJECT, Statics, predicate, said_of
from duelhall.text.phrases import Proviso, Standing, ThisIn, Touched
from duelhall.text.rewriting import joined, merge
from duelhall.text.unclear import Unclear

NEGATED: Statics = (Negate(SUBJECT),)

silenced = Meaning[Statics]("effects negated", "a card's effects")
silenced("effect(of:{subject} [if-any])", lambda cards: said_of(NEGATED, cards))
silenced("effect(of:{definite} in:gy(including))", lambda card: (Negate(card, in_grave=True),))


@silenced.case("{effects}(all on:field)", "effect(all of:{noun})")
def _from_now_on(noun: Cards) -> Statics:
    return said_of((Negate(SUBJECT, ongoing=True),), All(noun))


silenced("effect(of:{definite} on:field)", lambda card: (Negate(card),))

statics("negate(object:{effects negated})", lambda said: said)
statics("negated(subject:{effects negated})", lambda said: said)
predicate("have(object:effect(of:it|they that:negated))", NEGATED)
predicate("have(object:negated(subject:effect(of:it|they)))", NEGATED)
action(
    "have(subject:{subject} object:negated(subject:effect(of:it|they) {duration}))",
    lambda cards, until: Apply(said_of(NEGATED, cards), until),
)
sentence("sentence(effect:negated(subject:effect(this) can not))", Proviso(Unnegatable()))

statics(
    "negated(subject:and(1:activation 2:effect of:{noun}(that:activated(on:field(of:you)))) can not)",
    lambda noun: (Prohibit(On("negated", All(merge(noun, Cards((), FIELD, "you"))))),),
)

# As they resolve

intercepted = Meaning[On]("intercepted", "an effect")


@intercepted.case(
    "{effects}([any] that:target(object:{aimed at}))",
    "effect(of:{noun}(any|a that:target(object:{aimed at})))",
)
def _aimed(source: Cards, target: Selection) -> On:
    if not set(source.places) <= set(FIELD):
        raise Unclear("it is not clear where the effect is activated")
    card = All(Cards(source.traits)) if source.traits else None
    return On("activated", card, All(as_noun(target)) if isinstance(target, ThisIn) else target, source.whose)


intercepted(
    "effect(any kind:{noun} that:activate(subject:{player}))", lambda noun, who: On("activated", All(noun), player=who)
)

_AND_DESTROY = joined(NegateEffect(), "and if you do", Destroy(Touched()))

culprit = Meaning[None]("card negated")
culprit("destroy(<object:it, object:card|spell|trap(that)>)", None)

interception = Meaning[On]("interception")
interception("negate(object:{intercepted} [when:resolve(subject:it)])", lambda on: on)
statics("{interception}", lambda on: (BeforeResolving(on, NegateEffect()),), order=-1)
statics("and|and-if-you-do(1:{interception} 2:{card negated})", lambda on, _: (BeforeResolving(on, _AND_DESTROY),))

rolled = Meaning[tuple[int, ...]]("rolled", "a result")
rolled("#number", lambda result: (result,))
rolled("or(1:{rolled} 2:{rolled})", lambda these, those: these + those)


on_a_roll = Meaning[tuple[tuple[int, ...], Action]]("negation on a roll")
on_a_roll("negate(object:effect(that) if:roll(subject:you object:{rolled}))", lambda results: (results, NegateEffect()))
on_a_roll("and-if-you-do(1:{negation on a roll} 2:{card negated})", lambda said, _: (said[0], _AND_DESTROY))


@sentence.case("sentence(effect:and(when:resolve(object:{intercepted}) 1:roll(object:die) 2:{negation on a roll}))")
def _by_the_die(on: On, said: tuple[tuple[int, ...], Action]) -> Standing:
    results, done = said
    if not set(results) <= set(range(1, 7)):
        raise Unclear("a die has no such result")
    outcomes: tuple[Action | None, ...] = tuple(done if it in results else None for it in range(1, 7))
    return Standing((BeforeResolving(on, Chance(6, outcomes)),))
