"""Where an effect is activated and what it includes, and what is done each time that something happens."""

from typing import Any

from duelhall.effects.chains import AtActivation, WasSet, Would
from duelhall.effects.conditions import During, Is, Not
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import FIELD, Cards, Selection, Trait
from duelhall.effects.traits import Among, Either, Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import both, fact, happened, located
from duelhall.text.grammar.events import Events, activation, event, moved, overlay, passive
from duelhall.text.grammar.selections import definite
from duelhall.text.grammar.sentences.leads import aside, together
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.players import ban
from duelhall.text.grammar.statics.subjects import static
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, Mention, Sentence
from duelhall.text.rewriting import changed, merge
from duelhall.text.shorthand import Decree


def _there(place: Cards | None) -> Events | None:
    if place and place.traits:
        raise Unclear("no activation tells how its card lay")
    return moved(origins=place.places, player=place.whose) if place else None


def _activates(card: Selection, *places: Cards | None) -> Events:
    noun = card.cards if isinstance(card, All) else None
    if noun is None:
        raise Unclear("it is not clear which card is meant")
    said = Cards((), noun.places, noun.whose) if noun.places else None
    described = On("activated", All(Cards(noun.traits)), no_tag=("card",))
    return overlay((described,), *map(_there, (said, *places)))


event("{described} activates its effect [{location}]", _activates)
event(
    "a {plain noun} that is already face-up on the field activates its effect",
    lambda noun: _activates(All(noun), Cards(places=FIELD)),
)
event("{activations} is activated {location}", lambda events, place: overlay(events, _there(place)))
event("{player} activates {activations} {location}", lambda who, it, at: overlay(moved(player=who), it, _there(at)))
event("an effect of {indefinite} is activated", lambda noun: _activates(All(noun)))
activation(
    "another {plain noun} 's effect", lambda noun: (On("activated", All(merge(noun, Cards((Non(Among(This())),))))),)
)
activation("another card or effect", (On("activated", All(Cards((Non(Among(This())),)))),))
ban("activate [any] card effects in their GY", (("cannot activate effects", Cards(places=("grave",))),))
fact(
    "{player} has activated {activations} during your Main Phase this turn",
    lambda who, events: both(
        During((), "you"), happened(overlay(moved(player=who, any_tag=("main1", "main2")), events))
    ),
)
fact("{definite} was {state} when this effect was activated", lambda card, state: AtActivation(Is(card, state)))
fact("{player} has {presences} at this card's activation", lambda who, it: AtActivation(located(it, Cards(whose=who))))
fact(
    "this card was Set before activation and is on the field at resolution",
    both(WasSet(), Is(This(), Cards(places=FIELD))),
)

# What an effect includes

inclusion = Rule[tuple[Trait, ...]]("inclusion", "something that an effect does")


def _says(place: Cards, *deeds: Any) -> tuple[Trait, ...]:
    return tuple(Would(each, Cards(places=place.places), includes=True) for each in deeds)


inclusion("add a card from {area} to the hand", lambda place: _says(place, "add to the hand"))
inclusion(
    "add a card from {area} to the hand , Deck , and/or Extra Deck",
    lambda place: _says(place, "add to the hand", "return to the deck"),
)
inclusion("Special Summon [a Monster [Card]] from {area}", lambda place: _says(place, "special summon"))
inclusion("send a card from {area} to the GY", lambda place: _says(place, "send to the grave"))
inclusion("banish a card from {area}", lambda place: _says(place, "banish"))

inclusions = Rule[tuple[Trait, ...]]("inclusions", "a list")
inclusions("● {inclusion} [. {inclusions}]", lambda these, those: these + (those or ()))


@statement.reads(
    "when a card or effect is activated that includes any of these effects [{aside}] : {offer} . {inclusions}"
)
def _against_a_list(aside: Lead | None, ability: Ability, traits: tuple[Trait, ...]) -> Sentence:
    lead = Lead(triggers=(On("activated", All(Cards((Either(traits),)))),), when=True)
    return changed(ability, lead=together(lead, aside or Lead()), punctuated=True)


# Each time, and the Deck

static("each time {events} , immediately {verb}", lambda events, action: tuple(Reaction(on, action) for on in events))
ban("draw [any] cards by card effects", (("cannot draw", None),))
static(
    "cards cannot be added from either player's [Main] Deck to the hand", (Decree("both", "cannot add from the Deck"),)
)
passive(
    "added {origin} to {whose} hand",
    lambda origin, whose: overlay(
        moved(destinations=("hand",), origins=origin[0].origins, card=All(Cards(whose=whose)))
    ),
)
definite("{plain noun} changed to {position} by this effect", lambda noun, _: Mention(noun, plural=True))
aside(", except during the Draw Phase", Lead(conditions=(Not(During(("draw",))),)))
