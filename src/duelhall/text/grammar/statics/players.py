"""What holds for a player."""

from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards, Who
from duelhall.text.grammar.statics.attacks import monsters_of
from duelhall.text.grammar.statics.subjects import NO_DECLARING, Statics, by_cards, said_of, static
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Other
from duelhall.text.rewriting import MONSTER, SPELL_OR_TRAP, merge, without
from duelhall.text.shorthand import Decree, PlayerRule

ban = Rule[tuple[tuple[PlayerRule, Cards | None], ...]]("ban", "something that a player cannot do", "Special Summon")
ban(
    "{summons} [[any] {noun}]",
    lambda rules, noun: tuple((rule, None if noun == Cards((MONSTER,)) else noun) for rule in rules),
)
ban("Special Summon from {areas}", lambda area: (("cannot special summon", area),))
ban("activate [any] {plain noun}", lambda noun: (("cannot activate cards", _spell_or_trap(noun)),))
ban("activate [any] cards or effects", (("cannot activate effects", None),))
ban("activate [any] {plain noun} [or [their]] effects", lambda noun: (("cannot activate effects", noun),))
ban("activate [the] effects of {noun}", lambda noun: (("cannot activate effects", noun),))
ban("activate cards [,] or the effects of cards [,] {particular}", lambda cards: (("cannot activate effects", cards),))
ban("activate [any] {plain noun} and effects", lambda noun: (("cannot activate effects", noun),))
ban("activate a new {plain noun}", lambda noun: (("cannot activate cards", _spell_or_trap(noun)),))
ban("banish {noun}", lambda noun: (("cannot banish", None if noun == Cards() else noun),))
ban("Set [any] {plain noun}", lambda noun: (("cannot set", _spell_or_trap(noun)),))
ban("conduct <your|their> Battle Phase", (("no battle phase", None),))


def _spell_or_trap(noun: Cards) -> Cards:
    if MONSTER in noun.traits or not noun.traits:
        raise Unclear("only a Spell or Trap is activated as a card")
    return noun


summons = Rule[tuple[PlayerRule, ...]]("summons")
summons("{summon} [<{or}> {summons}]", lambda these, _, those: these + (those or ()))
summons("Normal or Flip Summon", ("cannot normal summon", "cannot flip summon"))
summons("Normal or Special Summon", ("cannot normal summon", "cannot special summon"))
summon = Rule[tuple[PlayerRule, ...]]("summon")
summon("Normal Summon", ("cannot normal summon",))
summon("Normal Summon <or|/> Set", ("cannot normal summon", "cannot set"))
summon("Pendulum Summon", ("cannot pendulum summon",))
summon("Tribute Summon", ("cannot tribute summon",))
summon("Flip Summon", ("cannot flip summon",))
summon("Special Summon", ("cannot special summon",))
summon("Summon", ("cannot normal summon", "cannot flip summon", "cannot special summon"))

forbidden = Rule[Who]("forbidden", "a player")
forbidden("{player} cannot", lambda who: who)
forbidden("neither player can | you and your opponent cannot", "both")


def _decree(who: Who, rule: PlayerRule, cards: Cards | None) -> Decree:
    if rule == "cannot set" and not (cards and any(trait in SPELL_OR_TRAP for trait in cards.traits)):
        cards = merge(cards, Cards((MONSTER,)))
    if cards and Other() in cards.traits and not rule.startswith("cannot activate"):
        return Decree(who, rule, without(cards, Other()), but_itself=True)
    return Decree(who, rule, cards)


static(
    "{forbidden} {ban} [[,] <nor|or> {ban}]",
    lambda who, bans, more: tuple(_decree(who, *each) for each in bans + (more or ())),
)
static("{whose} cards <and|or> effects cannot be activated", lambda whose: (Decree(whose, "cannot activate effects"),))
static("{plain noun} cannot be Special Summoned", lambda noun: (Decree("both", "cannot special summon", noun),))
static("neither player takes [any] effect damage", (Decree("both", "no effect damage"),))
static("neither player takes [any] damage", (Decree("both", "no battle damage"), Decree("both", "no effect damage")))
static(
    "{noun} cannot be activated | no {noun} can be activated",
    lambda noun: (Decree("both", "cannot activate cards", _spell_or_trap(noun)),),
)
static("{player} takes no effect damage", lambda who: (Decree(who, "no effect damage"),))
static(
    "{player} <takes no|does not take any> damage",
    lambda who: (Decree(who, "no battle damage"), Decree(who, "no effect damage")),
)
static(
    "you can Normal Summon 1 {noun} [during your Main Phase] [{but not}] [,] in addition to your Normal Summon/Set",
    lambda noun, trait: (Decree("you", "extra normal summon", merge(noun, trait and Cards((trait,)))),),
)

static(
    "{plain noun} , and their effects on the field , cannot be activated",
    lambda noun: (
        Decree("both", "cannot activate cards", _spell_or_trap(noun)),
        Decree("both", "cannot activate effects", merge(noun, Cards(places=FIELD))),
    ),
)
static(
    "{forbidden} {ban} [,] <nor|or> declare an attack with {indefinite}",
    lambda who, bans, noun: _bans_and_no_attack(who, bans, merge(noun, Cards(whose=who))),
)
static(
    "{forbidden} declare [an] attack [,] <nor|or> {ban}",
    lambda who, bans: _bans_and_no_attack(who, bans, Cards((MONSTER,), whose=who)),
)


def _bans_and_no_attack(who: Who, bans: tuple[tuple[PlayerRule, Cards | None], ...], attackers: Cards) -> Statics:
    return (*(_decree(who, *each) for each in bans), *said_of(All(attackers), NO_DECLARING))


static(
    "{forbidden} play or Set [any] {plain noun}",
    lambda who, noun: (Decree(who, "cannot activate cards", _spell_or_trap(noun)), Decree(who, "cannot set", noun)),
)
static(
    "{player} takes no damage from {whose} cards",
    lambda who, whose: (
        Decree(who, "no battle damage", Cards(whose=whose)),
        Decree(who, "no effect damage", Cards(whose=whose)),
    ),
)
static(
    "any effect that would inflict damage to {player} increases <their|your> LP by the same amount [,] instead",
    lambda who: (Decree(who, "effect damage heals"),),
)
static(
    "{player} takes no [effect] damage from {effects}",
    lambda who, source: (Decree(who, "no effect damage", by_cards(source)),),
)
static(
    "{forbidden} {ban} [,] <nor|or> declare [an] attack [[,] except with {attackers}]",
    lambda who, bans, but: (*(_decree(who, *each) for each in bans), *said_of(monsters_of(who, but), NO_DECLARING)),
)
static(
    "{owned} cannot declare an attack or be Special Summoned",
    lambda noun: (*said_of(All(noun), NO_DECLARING), Decree("both", "cannot special summon", noun)),
)
forbidden("the player who Summoned <it|them> cannot", "you")
static(
    "{plain noun} , and their effects , cannot be activated",
    lambda noun: (Decree("both", "cannot activate effects", _spell_or_trap(noun)),),
)
static("{forbidden} Set [any] cards", lambda who: (Decree(who, "cannot set"),))
