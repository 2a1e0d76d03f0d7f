"""What a known card is, has, and where it lies."""

from duelhall.effects.conditions import And, Exists, Is
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.equips import OwnEquips
from duelhall.effects.selections import EquipCards, Equipped, MaterialsOf, This
from duelhall.effects.terms import FIELD, Cards, Condition, Position, Selection
from duelhall.effects.traits import Among, MonsterCard, OfKind, Originally, Showing
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.lower.meanings import condition
from duelhall.text.phrases import Mention, ThisIn
from duelhall.text.rewriting import MONSTER, changed, is_this, merge, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

state = Meaning[Cards]("state", "a description")
"""In its role: "in your GY", "face-up", "a Trap"."""
state("{location}", lambda place: place)
state("object:{noun}([a])", lambda noun: noun)
state("object:{qualifier}", lambda quality: quality, order=1)
state("object:card-type|type(declared|that)", Cards((AsDeclared(),)))
state("object:card(the declared)", Cards((AsDeclared(),)))


@state.case("in:{position}", order=-1)
def _standing(position: Position, *, phrase: Phrase) -> Cards:
    defending = ("defense", "face-up") if "face-up" in phrase.text else ("defense",)  # A Set monster is too.
    sides = {"attack": ("attack",), "defense": defending, "set": ("face-down",)}[position]
    return Cards(tuple(map(Showing, sides)), ("monsters",))  # type: ignore[arg-type]


being = Meaning[Cards]("being", "a description")
"""A clause without its subject."""
being("be|remain({state})", lambda how: how)
being("banished", Cards(places=("banished",)))
being("{link}", lambda trait: Cards((trait,)))
being("{being}({state})", merge)
being("{being}(still|already|currently|also)", lambda how: how)

condition("{being}(subject:{definite})", lambda how, card: Is(card, how))
condition("control(subject:you [still] object:{definite})", lambda card: _controlled(card), order=-1)
condition("be(both {location})", lambda place: And(tuple(Is(it, place) for it in (Mention(target=True), This()))))
condition("set(subject:{definite})", lambda card: Is(card, Cards((Showing("face-down"),))))


def _controlled(card: Selection) -> Condition:
    if not is_this(card) and not isinstance(card, ThisIn):
        return Is(card, Cards((), FIELD, "you"))
    return Is(card, Cards(places=FIELD))


# Equip Cards

EQUIPPED = Is(Equipped(), Cards())
condition("equipped([subject:card(this)] [to:monster(a)] by:{this effect})", lambda _: EQUIPPED)
condition("equal(subject:type(of:{definite}) object:type(declared))", lambda card: Is(card, Cards((AsDeclared(),))))
condition("equipped([subject:card(this)] [currently] to:{described})", lambda monster: _equipped_to(monster))
condition("equipped(with:card(this))", EQUIPPED)
condition("equipped(<with:monster(that), with:monster(a) by:effect(this)>)", Is(OwnEquips(), Cards()))
condition("equipped(subject:{definite} with:{noun}([a]))", lambda card, noun: Is(EquipCards(card), as_worn(noun)))


def _equipped_to(monster: Selection) -> Condition:
    noun = as_noun(monster)
    return EQUIPPED if noun == Cards((MONSTER,)) else Is(Equipped(), noun)


_OF_THE_EXTRA_DECK = (OfKind(("fusion",)), OfKind(("synchro",)), OfKind(("xyz",)), OfKind(("link",)))


def as_worn(noun: Cards) -> Cards:
    """An equipped monster is a Spell, and a monster only in print."""
    printed = (Originally(it) if it in _OF_THE_EXTRA_DECK else it for it in noun.traits)
    return substitute(changed(noun, traits=tuple(printed)), MONSTER, MonsterCard())


# Stats, counters and materials

condition("have(subject:{definite} object:{measure})", Is)


@condition.case("have(subject:{definite} object:{noun+}([a]) as:material([a]))")
def _has_as_material(card: Selection, noun: Said) -> Condition:
    if any(part.word == "and" for part in noun.phrase.parts):
        raise Unclear("one of each may be meant")
    return Is(MaterialsOf(card), noun.meaning)


condition(
    "have(subject:{definite} object:material(a that:attached({qualifier})))",
    lambda holder, such: Exists(merge(such, Cards((Among(MaterialsOf(holder)),), ("materials",)))),
)
