"""Two parts of a lead that say more together than apart, and leads that have a second reading."""

from duelhall.effects.battle import Doomed
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards, Condition
from duelhall.effects.triggers import On
from duelhall.effects.turns import GiveUpDraw
from duelhall.text.lower.clauses.abilities import ability
from duelhall.text.lower.conditions.history import THIS_WAY, happened
from duelhall.text.lower.events.layers import Events, as_noun
from duelhall.text.lower.leads.occasions import BY_ITS_OWN_EFFECT, BY_ITS_OWN_RULE
from duelhall.text.lower.meanings import sentence
from duelhall.text.phrases import Ability, Battling, Lead, Sentence, together
from duelhall.text.rewriting import changed, joined, merge, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear


def _led(effect: Ability, lead: Lead) -> Ability:
    return changed(effect, lead=together(lead, effect.lead))


@ability.case("{ability}(often:once while:be([subject:card(this)] <object:face-up on:field, on:field(face-up)>))")
def _once_while_it_stays(effect: Ability) -> Ability:
    return _led(effect, Lead(limits=(Limit("stay"),)))


@ability.case("{ability}(<if:do(subject:you), if:summoned([way:special] this-way)> during:{period})")
def _later_if_summoned_so(effect: Ability, time: Condition) -> Ability:
    return _led(effect, Lead(conditions=(time, THIS_WAY)))


@ability.case("{ability}(if|when:{battling} during:damage-step)")
def _in_the_damage_step(effect: Ability, battle: Battling) -> Ability:
    return _led(effect, Lead(conditions=(battle, During(("damage step",))), quick=True))


@ability.case("{ability}(at:end(of:battle-phase) if:{bygone}([during:battle-phase(this)]))")
def _after_the_battles(effect: Ability, events: Events) -> Ability:
    if not all("by battle" in on.tags or "direct" in on.tags for on in events):
        raise Unclear("it does not say since when")
    return _led(effect, Lead(triggers=(On("battle phase ends"),), conditions=(happened(events),)))


@ability.case("{ability}(if|when:{victory} after:damage-calculation)")
def _before_the_loser_leaves(effect: Ability, won: Events, *, phrase: Phrase) -> Ability:
    (on,) = won
    if on.card is None or on.destinations or "by battle" not in on.tags:
        raise Unclear("the effect has two triggers")
    loser = All(merge(as_noun(on.card), Cards((Doomed(),))))
    return _led(
        effect, Lead(triggers=(On("after damage calculation", on.other, loser),), when=bool(phrase.part("when")))
    )


@sentence.case("{ability}", order=2)
def _second_reading(effect: Ability, *, phrase: Phrase) -> Sentence:
    """For where the first does not fit the card."""
    lead = effect.lead
    if BY_ITS_OWN_EFFECT in lead.triggers:
        return substitute(effect, BY_ITS_OWN_EFFECT, BY_ITS_OWN_RULE)
    if lead.quick or not phrase.part("if") or {on.event for on in lead.triggers} != {"activated"}:
        raise Unclear("nothing says when this happens")
    # "If you activate a Trap" waits until the Trap has resolved.
    return changed(effect, lead=changed(lead, triggers=tuple(changed(on, event="resolved") for on in lead.triggers)))
