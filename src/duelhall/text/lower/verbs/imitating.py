"""Verbs that apply another card's effect, rewrite one, or activate a card."""

from duelhall.effects.chains import ActivateCard, BeforeResolving
from duelhall.effects.granting import Imitate, MeetsItsConditions, RewriteEffect
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.effects.traits import Named, OfKind
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Wording
from duelhall.text.lower.matching import Lowering
from duelhall.text.lower.meanings import action, qualifier, sentence, statics
from duelhall.text.phrases import Ability, Mention, Subject
from duelhall.text.rewriting import changed, merge
from duelhall.text.syntax import NoParse, parse_sentence
from duelhall.text.unclear import Unclear

_UNSAID = On("activated", Subject())
"""Until the event is said, which a script cannot hold."""

Wording("an effect", "effect|activation-effect")

borrowed = Meaning[Imitate]("borrowed effect", "another card's effect")
borrowed("{~an effect}(of:{definite} [activated])", Imitate)

borrowed(
    "{~an effect}(of:card(that) that:summon(way:ritual object:monster(a)))",
    Imitate(Mention(Cards((OfKind(("spell",)),)))),
)
borrowed("effect(of:{definite} that:activate)", lambda model: Imitate(model, _UNSAID))
borrowed(
    "effect(of:{definite} that:discard(object:it purpose:activate))",
    lambda model: Imitate(model, On("moved", tags=("discarded",))),
)


def _of_a_monster(done: Action, events: tuple[On, ...]) -> Action:
    if not isinstance(done, Imitate) or done.of != _UNSAID or len(events) > 1 or events[0].card != Mention():
        raise Unclear("it is not clear which effect is meant")
    return changed(done, of=changed(events[0], card=None))


imitation = Meaning[Action]("imitation")
imitation("apply(object:{borrowed effect})", lambda it: it)
imitation("become(subject:effect(<this, of:card(this)>) object:{borrowed effect})", lambda it: it)
imitation("{imitation}(when:activated(subject:card({~that})))", lambda it: it)
imitation("{imitation}(when:{events})", lambda it, events: _of_a_monster(it, events), order=1)
action("{imitation}", lambda it: it)

qualifier(
    "that:meet(object:condition(of:it kind:activation from:{area}))",
    lambda place: merge(Cards((MeetsItsConditions(),)), place),
)


@action.case("become(subject:{~that effect} object:#name)")
@action.case("become(subject:effect(activated of:spell(that normal)) object:#name)")
def _rewritten(words: str) -> Action:
    try:
        found = Lowering().best(sentence, parse_sentence(words))
    except NoParse as stuck:
        raise Unclear(stuck.reason) from None
    if not (found and isinstance(said := found.value, Ability) and said.action and said == Ability(action=said.action)):
        raise Unclear("the new effect must be only something to do")
    return RewriteEffect(said.action)


@action.case("activate(object:{cards} [directly])")
def _activated(cards: Selection) -> Action:
    lasting = (OfKind(("field",)), OfKind(("continuous",)))
    traits = cards.cards.traits if isinstance(cards, Choose) and cards.cards.places and cards.count == 1 else ()
    if cards != Mention() and not any(trait in lasting or isinstance(trait, Named) for trait in traits):
        raise Unclear("only a Field or Continuous Card is activated by an effect")
    return ActivateCard(cards)


statics(
    "become(subject:{intercepted} object:#name)",
    lambda events, words: tuple(BeforeResolving(on, _rewritten(words)) for on in events),
)
