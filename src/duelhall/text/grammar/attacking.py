"""Attacks that follow one another, are turned aside, or bring a rule with them."""

from duelhall.effects.actions import Apply, If, Later, NegateAttack
from duelhall.effects.battle import (
    AppropriateTargets,
    RedirectAttack,
    Retarget,
)
from duelhall.effects.chains import SoleTarget
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Battler
from duelhall.effects.statics import THIS_TURN, Reaction, Until
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.grammar.events import Events, event
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.nouns import having, particular
from duelhall.text.grammar.sentences.abilities import body
from duelhall.text.grammar.sentences.riders import oath
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.subjects import Statics
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, Mention, Rider, Sentence, Standing
from duelhall.text.rewriting import MONSTER, changed, merge
from duelhall.text.shorthand import Decree, Mark

# Attacking again

in_a_row = Rule[Action]("in a row", "“can attack again in a row”")


@in_a_row.reads(
    "{definite} can <{=make a second attack}|attack [{=an opponent's monster}] [{=once}] again> in a row "
    "[(even if this card leaves the field)]"
)
def _in_a_row(card: Selection, what: str | None, once: str | None) -> Action:
    """A second attack can follow only the first, where "again" can follow any."""
    second = what == "make a second attack"
    against = Cards((MONSTER,)) if what and not second else None
    fighter = Battler("yours") if card == Mention() else card
    mark = Mark(fighter, "attacks again in a row", against, times=1 if second or once else None)
    return Apply((mark,), Until("battle"))


body(
    "<{preparation}|activate this effect> ; {in a row}",
    lambda ability, action: changed(ability or Ability(), action=action, punctuated=True),
)


@holding.reads("[once per Battle Phase ,] if {definite} attacks [{described}] , {in a row}")
def _earns_another_attack(card: Selection, foe: Selection | None, action: Action) -> Standing:
    """Only a first attack can have a second, so it is once a Battle Phase in any case."""
    return Standing((Reaction(On("damage calculation", card, foe, tags=("attacking",)), action),))


@statement.reads("{lead} <:|,> {in a row}")
def _may_attack_again(lead: Lead, action: Action) -> Sentence:
    """ "It can" is the player's choice, which is made once the battle has been fought."""
    if not (lead.triggers or lead.moment):
        lead = changed(lead, moment="after damage calculation")
    return Ability(lead, optional=True, action=action, punctuated=True)


event(
    "{definite} destroyed {described} by battle",
    lambda winner, loser: (On("moved", loser, winner, tags=("destroyed", "by battle")),),
)

# Changing it

verb(
    "<change|switch> the attack target to {definite} [{=and perform damage calculation|and conduct "
    "damage calculation}]",
    lambda card, at_once: RedirectAttack(card, bool(at_once)),
)
verb("make <the|that> attack a direct attack [instead]", RedirectAttack())
particular("that would be an appropriate target", having(Among(AppropriateTargets())))
deed("that attack / Spell/Trap now targets the new target", Retarget(Mention(target=True)))


@event.reads(
    "your opponent targets exactly 1 {noun} (and no other cards) for an attack [,] or with a {plain noun} effect"
)
def _singled_out(target: Cards, source: Cards) -> Events:
    return (
        On("attack", other=All(target), player="opponent"),
        On("activated", All(source), All(merge(target, having(SoleTarget()))), "opponent"),
    )


@verb.reads("negate the next attack this turn from {indefinite}")
def _the_next_attack(attacker: Cards) -> Action:
    """It may be the one that has just been declared."""
    awaited = Later(On("attack", All(attacker)), NegateAttack(), THIS_TURN)
    return If(Is(Battler("attacker"), attacker), NegateAttack(), awaited)


# What goes with an attack


@deed.reads("if {described} attacks this turn , {static} until the end of the Damage Step")
def _whenever_it_attacks(card: Selection, statics: Statics) -> Action:
    if not all(isinstance(it, Decree) for it in statics):
        raise Unclear("it does not say when in the battle")
    attacking = Is(Battler("attacker"), card.cards if isinstance(card, All) else having(Among(card)))
    return Apply(tuple(changed(it, during=attacking) for it in statics), THIS_TURN)


@oath.reads("if you activate this {=effect|card} , {static} [during] this turn")
def _sworn_by_activating(which: str, statics: Statics) -> Rider:
    """Only of attacks: an old card that says so of anything else may mean no more than the rest of the turn."""
    oaths = tuple(changed(it, declaring_only=False) for it in statics if isinstance(it, Mark))
    if len(oaths) != len(statics) or any(it.rule != "cannot attack" for it in oaths):
        raise Unclear("it may hold for the whole turn, or for the rest of it")
    return Rider("last" if which == "effect" else "card", oaths=oaths)
