"""Limits on the field: zones that cannot be used, and what may stand in the others."""

from duelhall.effects.actions import Equip, May
from duelhall.effects.conditions import And, Exists, Is, Not
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Cards, Who
from duelhall.effects.traits import Among, Non, Showing
from duelhall.effects.triggers import On
from duelhall.effects.zones import (
    AtOnce,
    CanBeSetAsSpell,
    ChooseZones,
    NoMoreMonstersThanYou,
    OneSortOnly,
    OtherSortsGo,
    PlacedOnlyIf,
    PlaceFaceUp,
    Rearrange,
    SetAsSpell,
    SummonInDefense,
    ZonesClosed,
)
from duelhall.text.grammar.events import event, moved
from duelhall.text.grammar.joining import deed, excepting
from duelhall.text.grammar.sentences.riders import requirement
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Lead, Mention, Standing, Whole
from duelhall.text.rewriting import MONSTER, changed, merge
from duelhall.text.shorthand import InsteadOfTheGrave, NoFaceDownMonsters

row = Rule[str]("row")
row("[Main] Monster [Card] Zones", "monsters")
row("Spell & Trap [Card] Zones", "spells")

zone_choice = Rule[Action]("zone choice")
zone_choice(
    "<choose|select> {how many} [of {whose}] unused {row} [on the field]",
    lambda number, whose, row: ChooseZones(row, whose or "both", *number),
)
deed("{zone choice}", lambda action: action)
holding("{zone choice}", lambda action: Standing((AtOnce(action),)))
holding("<those|that|the selected> zones cannot be used", Standing((ZonesClosed(),)))

holding(
    "{player} can only control 1 {=type|attribute} of monster",
    lambda who, feature: Standing((OneSortOnly(who, feature),)),
)
holding("send all other face-up monsters they control to the GY", Standing((OtherSortsGo(),)))

on_your_field = Rule[None]("on your field")
on_your_field("[that is] on the field of <the controller of this card|this card's controller> | you control", None)
Rule[None]("bring a monster")("place a monster on the field", None)
Rule[None]("outnumber")("their number of monsters would exceed the number of monsters {on your field}", None)
holding(
    "if there is 1 or more monsters {on your field} , <their|your> opponent cannot {bring a monster} if {outnumber}",
    Standing((NoMoreMonstersThanYou(),)),
)
Rule[None]("before its activation")("before this card's activation", None)
statement("the cards that is already on the field {before its activation} is unaffected by this effect", REMINDER)

verb(
    "rearrange the {noun} , then return them in face-down Defense Position",
    lambda noun: Rearrange(All(merge(noun, Cards((Showing("face-down"),))))),
)

holding("<monsters|Monster Cards> cannot be Set or flipped face-down", Standing((NoFaceDownMonsters(),)))
holding(
    "if a {head} would be Set , it must be Normal Summoned in face-up Defense Position", Standing((SummonInDefense(),))
)
holding("{static} (but you can [Normal] Set)", Standing)

statement(
    "activate this card {=when|if} {events} [{aside}] : {body}",
    lambda word, events, aside, ability: changed(
        ability,
        lead=changed(aside or Lead(), triggers=events, when=word == "when", on_activation=True),
        punctuated=True,
    ),
)
event("this card destroys itself", moved(card=This(), other=This(), tags=("destroyed",)))

statement("{requirement} to activate this card", lambda condition: Whole((PlacedOnlyIf("", condition),)))
requirement(
    "this card must be the only {noun}",
    lambda group: And((Is(This(), group), Not(Exists(merge(group, Cards((Non(Among(This())),))))))),
)

# Cards put in a Spell & Trap Zone

spell_zone = Rule[Who]("spell zone")
spell_zone("<in|on> your <Spell & Trap [Card] Zone|Field Zone|field>", "you")
spell_zone("in <its|their> owner's Spell & Trap Zone", "its owner")

Rule[bool]("lasting spell")("as [a] Continuous Spell [Card]", True)
Rule[None]("like a spell")("<to|in> your Spell & Trap [Card] Zone as a Spell [Card]", None)

verb(
    "place {source} [{but not}] [,] face-up {spell zone} [{lasting spell}]",
    lambda cards, but, to, as_spell: _placing(excepting(PlaceFaceUp(cards, bool(as_spell), to), but)),
)
verb("Set {source} {like a spell}", lambda cards, _: SetAsSpell(cards))
statement(
    "you can Set this card from your hand {like a spell}",
    Whole((CanBeSetAsSpell(""),)),
)


def _placing(action: PlaceFaceUp) -> Action:
    if not action.as_spell and (MONSTER in action.walk() or action.cards == This()):
        raise Unclear("it does not say as what the card is placed")
    return action


Rule[None]("falls as a monster")("is destroyed [while] in a Monster Zone", None)


@holding.reads("if this [face-up] card {falls as a monster} , you can {verb} , instead of sending it {to grave}")
def _instead_of_the_grave(_how: None, action: Action, _where: object) -> Standing:
    if not isinstance(action, Equip | PlaceFaceUp) or action.cards != Mention():
        raise Unclear("this does not keep the card on the field")
    destroyed = On("moved", This(), tags=("destroyed",), origins=("monsters",), destinations=("grave",))
    return Standing((Reaction(destroyed, May(InsteadOfTheGrave(changed(action, cards=This())))),))
