"""Union monsters, and other cards that are equipped by an effect."""

from duelhall.effects.actions import Destroy, Equip, SpecialSummon
from duelhall.effects.conditions import Is, Not
from duelhall.effects.equips import CountsAsMaterial, EquippedWith, OneUnion, OwnEquips, WasEquippedTo
from duelhall.effects.script import Activated, Continuous, Limit, Plan
from duelhall.effects.selections import All, Choose, Each, Equipped, Targets, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards, Condition, Position, Selection
from duelhall.effects.traits import Among, MonsterCard, Showing
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.events import Events, cause, event, moved, overlay, passive
from duelhall.text.grammar.nouns import particular
from duelhall.text.grammar.selections import choose, chosen, definite, every
from duelhall.text.grammar.sentences.leads import clause, together
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import circumstance
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, Rider, Sentence, Standing, Whole
from duelhall.text.rewriting import MONSTER, changed, merge, placed, substitute
from duelhall.text.shorthand import EquipGiving, InsteadOfDestruction

EQUIPPED = Is(Equipped(), Cards())

# Unions

unequip = Rule[Position | None]("unequip")
unequip("unequip <this card|it|the Union equipment> and Special Summon <it|this card> [in {position}]", lambda at: at)
unequip("Special Summon this equipped card [in {position}]", lambda at: at)


@statement.reads("once per turn , you can either : {targets} ; equip this card to <that target|it> , or : {unequip}")
def _union(targets: tuple[Choose, ...], position: Position | None) -> Sentence:
    limits = (Limit(group="union", through_moves=True),)
    equip = Plan(Equip(This(), Targets(must_still_fit=True)), targets=targets)
    return Whole(
        (
            Activated("", "ignition", (equip,), ("monsters",), limits=limits),
            Activated("", "ignition", (Plan(SpecialSummon(This(), position)),), ("spells",), limits=limits),
        )
    )


partner = Rule[Cards]("partner")
partner("your {noun}", lambda noun: noun)
partner("<a|1> {noun}", lambda noun: noun)

joining_up = Rule[Cards]("joining up")
joining_up(
    "[if you control {this card} ,] you can equip <it|this card> to {partner} as an Equip [Spell] Card",
    lambda _, noun: merge(noun, Cards((Showing("face-up"),), ("monsters",), "you")),
)
statement(
    "once per turn , during your Main Phase , {joining up} , or {unequip}",
    lambda monster, position: _union((Choose(monster),), position),
)

one_union = Rule[None]("one union")
one_union("<a|1> monster can only be equipped with 1 Union Monster at a time", None)


@remark.reads("{one union} . if the equipped monster <would be|is> destroyed [{cause}] , destroy this card instead")
def _old_union(_: None, why: Events | None) -> Sentence:
    if why not in (None, moved(tags=("by battle",))):
        raise Unclear("a Union monster guards against battle, or against all")
    guard = InsteadOfDestruction(Equipped(), Destroy(This()), "battle" if why else "either")
    return Whole((OneUnion(""), Continuous("", (guard,), ("spells",))))


while_equipped = Rule[Condition]("while equipped")
while_equipped("while [this card is] equipped [to a monster] by <this|its|this card's> effect", EQUIPPED)
while_equipped("while equipped with this card", EQUIPPED)
while_equipped("while equipped with <that monster|a monster by this effect>", Is(OwnEquips(), Cards()))
circumstance("{while equipped}", lambda condition: condition)
clause("{while equipped}", lambda condition: Lead(conditions=(condition,)))

event(
    "the equipped monster destroys 1 of your opponent's monsters",
    moved(card=All(Cards((MONSTER,), whose="opponent")), other=Equipped(), tags=("destroyed",)),
)

# Monsters that wear monsters

verb("equip {source} to {group} and treat it as an Equip [Spell] Card", lambda cards, to: Equip(cards, placed(to)))
definite("the {head} equipped [to <it|this card>] <with|by> <this|its|this card's> effect", OwnEquips())
own_equips = Rule[Cards]("own equips")
own_equips(
    "{plain noun} equipped to <it|this card> by <this|its|this card's> effect",
    lambda noun: merge(substitute(noun, MONSTER, MonsterCard()), Cards((Among(OwnEquips()),), ("spells",))),
)
chosen("{how many} {own equips}", choose)
every("all [the] {own equips}", All)
verb(
    "equip {source} to {group} as an Equip <Card|Spell [Card]> that gives it {number} ATK",
    lambda cards, monster, atk: EquipGiving(cards, placed(monster), Boost(Each(), ("atk",), atk)),
)
NONE_YET = Not(Is(OwnEquips(), Cards()))


@statement.reads("[{lead} :] you can {preparation} ; equip {source} to this card (max [.] 1)")
def _only_one(lead: Lead | None, ability: Ability, cards: Selection) -> Sentence:
    lead = together(lead or Lead(), Lead(conditions=(NONE_YET,)))
    return changed(ability, lead=lead, optional=True, action=Equip(cards, This()), punctuated=True)


remark("you can only equip 1 monster at a time to this card with this effect", Rider("last", condition=NONE_YET))


def _worn(noun: Cards) -> Cards:
    """An equipped monster is a Spell, and a monster only in print."""
    return Cards((EquippedWith(substitute(noun, MONSTER, MonsterCard())),))


particular("[that is] equipped with [a|1 or more] {plain noun}", _worn)
fact("{definite} is equipped with a {plain noun}", lambda card, noun: Is(card, _worn(noun)))

# When the Equip Card leaves


@passive.reads("{passive of a move} while equipped [to a monster]")
def _while_equipped(events: Events) -> Events:
    return overlay(events, moved(card=All(Cards((WasEquippedTo(),))), no_tag=("lost its monster",)))


leaving = Rule[Events]("passive of a move")
leaving("destroyed [{causes}] [and sent {to grave}]", lambda *rest: overlay(moved(tags=("destroyed",)), *rest))
leaving("sent {to grave} [{causes}]", overlay)

cause(
    "because the equipped monster <is|was> used as [a] material",
    moved(card=All(Cards((WasEquippedTo(Cards(places=("materials",))),))), tags=("lost its monster",)),
)
chosen(
    "1 of the {head} that was equipped to this card when it was sent to the GY",
    lambda noun: Choose(merge(noun, Cards((WasEquippedTo(Cards((Among(This()),))),), ("grave",)))),
)

own_cost = Rule[None]("detaching for itself")
own_cost("would detach its materials to activate its effect", None)
statement(
    "if the equipped monster you control {detaching for itself} : you can detach this card as 1 of the materials",
    Standing((CountsAsMaterial(),)),
)
