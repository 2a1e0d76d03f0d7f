"""What this card's own effects have done, and when they were used."""

from duelhall.effects.actions import Apply, May, SetCard
from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.chains import AtActivation, HasEffect, PreviousEffectUsed, Responded, StandbyAfterUse
from duelhall.effects.conditions import And, During, Is
from duelhall.effects.equips import EquippedItself, OwnEquips
from duelhall.effects.selections import All, Equipped, This
from duelhall.effects.statics import Until
from duelhall.effects.summons import SummonedThrough
from duelhall.effects.terms import FIELD, Action, Amount, Cards, Who
from duelhall.effects.traits import Among, Non, OfKind, OnlyIf, SummonedBy
from duelhall.text.lower.clauses.abilities import ability
from duelhall.text.lower.clauses.joining import on_condition
from duelhall.text.lower.conditions.activations import that_time
from duelhall.text.lower.conditions.deeds import deed
from duelhall.text.lower.conditions.history import happened
from duelhall.text.lower.leads.timing import timing
from duelhall.text.lower.meanings import action, condition, definite, duration, events, lead, noun, proviso, qualifier
from duelhall.text.lower.nouns.amounts import counted
from duelhall.text.lower.nouns.known_cards import by_this_effect, this_card
from duelhall.text.lower.nouns.relatives import relative
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import ANYWHERE, changed, contains, merge
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

by_this_effect("for:activation(of:card(this))", None)
relative(
    "summoned([past] [way:{ways}] by:effect(of:card(this)))",
    lambda ways: Cards((SummonedBy(ways or ("special",)), SummonedThrough(Cards((Among(This()),))))),
    order=2,
)
qualifier("that:banished(by:effect(of:card(this)))", Cards((Among(BanishedByThis()),), ("banished",)), order=2)
qualifier("with:effect(that:place(object:#counter([a])))", lambda name: Cards((HasEffect(name),)))


@noun.case("{noun}(that:and(1:destroyed([past]) 2:sent([past] to:gy {by this effect})))", order=-1)
@noun.case("{noun}(that:and(1:destroyed({by this effect}) 2:sent(to:gy([of:opponent]))))", order=-1)
def _buried_by_it(cards: Cards, _: None, *, phrase: Phrase) -> Cards:
    whose: Who = "opponent" if any(part.word == "opponent" for part in phrase.walk()) else "both"
    return merge(cards, Cards((Among(Mention(plural=True, done="destroyed")),), ("grave",), whose))


definite(
    "{noun}(the that:and(1:destroyed(past) 2:sent(past to:gy {by this effect})))",
    lambda cards, _: All(Cards((Among(Mention(cards, done="destroyed")),), ("grave",))),
)
definite("one(the that:changed({by this effect}))", lambda _: Mention(plural=True))
definite(
    "{noun}(any that:flipped(past {by this effect}))",
    lambda cards, _: All(merge(Cards((Among(Mention(plural=True)),), FIELD), Cards(whose=cards.whose))),
)
definite(
    "{noun}(the other {done})",
    lambda _, what: All(Cards((Among(Mention(plural=True, done=what)), Non(Among(This()))), ANYWHERE)),
    order=-1,
)

# Equipped by its own effect

_BY_ITSELF = OnlyIf(EquippedItself())
relative("equipped(with:card(this) by:{this effect})", lambda _: Cards((Among(Equipped()), _BY_ITSELF), ("monsters",)))
relative("equipped(to:card(this) by:{this effect})", lambda _: Cards((Among(OwnEquips()),), ("spells",)))
definite(
    "monster(the that:equipped(with:card(this) by:{this effect}))",
    lambda _: All(Cards((Among(Equipped()), _BY_ITSELF), ("monsters",))),
)
this_card(
    "{state of this card}(that:equipped([to:monster(a)] by:{this effect}))",
    lambda known, _: merge(known, Cards((_BY_ITSELF,), ("spells",))),
)
condition(
    "equipped(subject:card(this) past to:{indefinite} by:{this effect})",
    lambda monster, _: And((Is(Equipped(), monster), EquippedItself())),
)

# When they were used

timing(
    "during:standby-phase(next after:activated(subject:effect(this) past))",
    Lead(conditions=(During(("standby",)), StandbyAfterUse())),
)
timing(
    "during:end-phase(of:turn(<that:activated(subject:effect(this) past),"
    " that:activate(subject:card(this) past object:effect(this))>))",
    Lead(conditions=(During(("end",)), PreviousEffectUsed(even_if_negated=True))),
    order=-1,
)
that_time("when:activated(subject:card(this) past)", None)
that_time("when:activate(subject:you past object:effect(this))", None)
that_time("at:activation", None)
deed("{own deed}({time of activation})", lambda cards, _: cards)
duration("for:rest(of:duel(this after:activate(subject:you object:card(this))))", Until("duel"))


@action.case("{action}(after:resolve(subject:effect(this)))", order=2)
def _from_now_on(done: Action) -> Action:
    if not isinstance(done, Apply):
        raise Unclear("only something that lasts can follow “after”")
    return done


ability(
    "sentence(cost:{cost}(when:activate(subject:you object:card(this)) subject:you can also) effect:{action})",
    lambda price, done: Ability(Lead(on_activation=True), cost=May(price), action=done, punctuated=True),
    order=-1,
)


@action.case(
    "and(1:{action} 2:activated(if:be(subject:it object:spell(a quick-play)) subject:it can during:turn(this)))"
)
def _set_for_use_at_once(done: Action) -> Action:
    """Any other Spell can be in any case."""
    if not isinstance(done, SetCard) or OfKind(("spell",)) not in done.walk():
        raise Unclear("no Spell was Set")
    return changed(done, usable_at_once=True)


proviso("during:turn([any] that:{bygone})", happened)
action(
    "{action}(if:{condition}.fronted while:{condition})",
    lambda done, one, other: on_condition(done, And((one, AtActivation(other) if contains(one, Responded) else other))),
    order=3,
)
lead(
    "after:resolve(object:{whole activation}(that:activated(past during:{period})))",
    lambda activations, time: Lead(
        triggers=tuple(changed(on, event="resolved") for on in activations), conditions=(time,)
    ),
)
events(
    "resolve(subject:{whole activation})",
    lambda activations: tuple(changed(on, event="resolved") for on in activations),
)


@counted.case("{counted}(with:{this effect})", order=3)
def _so_treated(count: Amount, _: None) -> Amount:
    if isinstance(count, int) or not contains(count, Mention):
        raise Unclear("it is not clear which cards are meant")
    return count
