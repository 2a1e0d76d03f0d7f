"""Verbs that Summon with materials."""

from functools import reduce
from typing import Any

from duelhall.effects.actions import Apply, FusionSummon, RitualSummon, SummonWithMaterials
from duelhall.effects.amounts import Count
from duelhall.effects.columns import Linked
from duelhall.effects.group_rules import Including
from duelhall.effects.materials import EntireMaterial, ExtraMaterials
from duelhall.effects.selections import Choose, Each, EquipCards, Several, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import FIELD, Action, Cards, Position, Selection, Static
from duelhall.effects.traits import Among, Fitting, InZone, Non, Sharing, Showing
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.statements import statement
from duelhall.text.lower.summoning.takings import Taking, including, stock
from duelhall.text.phrases import Amendment, Other, Sentence, ThisIn
from duelhall.text.rewriting import MONSTER, changed, contains, merge, substitute, without
from duelhall.text.unclear import Unclear

made = Meaning[tuple[Cards, tuple[Selection, ...]]]("monster made", "a monster")
"""With what its materials must include, where that has been taken to describe the monster."""


@made.case("{chosen}", order=1)
def _just_one(monster: Choose) -> tuple[Cards, tuple[Selection, ...]]:
    if monster != Choose(monster.cards):
        raise Unclear("one monster is Summoned at a time")
    return monster.cards, ()


made("{noun}(count:1 including:{described})", lambda noun, card: (noun, (card,)))


@action.case("summon(way:fusion object:{monster made} {means of a summon} [as:{any material}] [in:{position}])")
def _fusion(monster: tuple[Cards, tuple[Selection, ...]], used: Taking, _: None, position: Position | None) -> Action:
    if not (used.cards.places and monster[0].places and used.exactly) or used.total:
        raise Unclear("it does not say where the cards are")
    used = reduce(including, monster[1], used)
    return FusionSummon(monster[0], used.cards, used.go, used.number, used.rules, position)


@action.case("but(1:{action} 2:use(subject:you can not object:{noun} as:material))", order=-1)
def _but_not_these(summon: Action, barred: Cards) -> Action:
    if not isinstance(summon, FusionSummon):
        raise Unclear("it does not say for how long")
    others = Fitting(substitute(barred, Other(), Non(Among(This()))))
    return changed(summon, materials=merge(summon.materials, Cards((Non(others),))))


statement(
    "{=banished|shuffled}(subject:material(these synchro) [into:deck] instead-of:sent(to:gy))",
    lambda how: Amendment(SummonWithMaterials, (("go", "banished" if how == "banished" else "deck"),), only=True),
)

# With monsters on the field

_FIELD = Cards((Showing("face-up"),), ("monsters",))
_YOURS = changed(_FIELD, whose="you")


@stock.case("{definite}")
def _with_this_one(card: Selection) -> Taking:
    """ "Using this card you control" takes whatever else is needed."""
    if not isinstance(card, ThisIn) or card.where.whose != "you" or not set(card.where.places) <= set(FIELD):
        raise Unclear("it is not clear which other materials can be used")
    return including(Taking(Cards()), card)


@stock.case("and([only] 1:{definite} 2:{definite})", order=-1)
def _just_these(*cards: Selection) -> Taking:
    either_one = Cards((Among(Several(cards)),), ("monsters",))
    return reduce(including, cards, Taking(either_one))


@stock.case("{definite}.plural([only])", order=-1)
def _just_those(monsters: Selection) -> Taking:
    those = Cards((Among(monsters),), ("monsters",))
    return Taking(those, rules=(Including(Cards(those.traits), Count(monsters)),))


@action.case("summon(way:{=synchro|xyz|link} [object:{monster made}] [{means of a summon} [only] [as:{any material}]])")
def _from_the_field(
    way: Any, monster: tuple[Cards, tuple[Selection, ...]] | None, used: Taking | None, _: None
) -> Action:
    if not (monster or used):
        raise Unclear("it does not say what is Summoned")
    noun, included = monster or (Cards(), ())
    used = reduce(including, included, used or Taking(Cards()))
    if used.go != "grave" or used.number or not set(used.cards.places) <= set(FIELD) or used.cards.whose == "opponent":
        raise Unclear("the materials must be monsters on the field")
    cards = without(used.cards, MONSTER)
    anyones = any(isinstance(it, Among | Linked) for it in cards.traits)
    usable = merge(cards, _FIELD if anyones else _YOURS)
    return SummonWithMaterials(way, merge(noun, Cards((), ("extra",), "you")), usable, used.rules)


# More cards than usual

more = Meaning[ExtraMaterials]("more materials", "“you can also use”")
"""Its way is a Fusion Summon, until the rest of the sentence says."""
offer = Meaning[Taking]("offer of materials")
offer("{taking of materials}(subject:you can [also])", lambda it: it)
offer("used(subject:{materials taken} can [also] as:material([some:1] [the other]))", lambda it: it)
stock("{noun}(count:#number(up-to))", lambda noun, most: Taking(noun, number=most, exactly=False), order=1)


@stock.case("{definite}", order=1)
def _this_from_elsewhere(card: Selection) -> Taking:
    if not isinstance(card, ThisIn) or not card.where.places:
        raise Unclear("it does not say where this card is")
    return Taking(Cards((Among(card),), card.where.places, "you"))


@more.case("{offer of materials}")
def _more(used: Taking) -> ExtraMaterials:
    if (
        used.rules
        or not used.cards.places
        or ("spells" in used.cards.places and not contains(used.cards, EquipCards, InZone))
    ):
        raise Unclear("these cannot be added to the materials")
    return ExtraMaterials("fusion", used.cards, used.go, used.number)


def _for_that_fusion(rule: ExtraMaterials) -> Sentence:
    return Amendment((FusionSummon, RitualSummon), (("also", (rule,)),), only=True)


statement(
    "{more materials}(if:{condition})", lambda rule, holds: _for_that_fusion(changed(rule, during=holds)), order=1
)
statement(
    "{more materials}(if:summon([way:fusion] object:{noun}(a) this-way))",
    lambda rule, monster: _for_that_fusion(changed(rule, monster=monster)),
)
statement(
    "{more materials}(if:use(subject:you object:{indefinite} as:{any material}))",
    lambda rule, other, _: _for_that_fusion(changed(rule, along_with=other)),
)

occasion = Meaning[dict[str, Any]]("summon with more materials")
"""In its role."""
occasion(
    "if|when:summon(subject:you way:{=ritual|fusion|synchro} [object:{indefinite}])",
    lambda way, monster: {"way": way, "monster": monster or Cards()},
)
occasion(
    "if:used(subject:{described} would as:material([a] {=synchro|link}) [for:{indefinite}])",
    lambda other, way, monster: {"way": way, "monster": monster or Cards(), "along_with": as_noun(other)},
)
occasion(
    "purpose:summon(way:link object:card(this))",
    {"way": "link", "monster": Cards((Among(ThisIn(Cards(places=("extra",)))),))},
)
statics("{more materials}({summon with more materials})", lambda rule, said: (changed(rule, **said),))
action(
    "{more materials}(often:once if|when:summon(subject:you way:fusion [object:{indefinite}] during:turn(this)))",
    lambda rule, monster: Apply((changed(rule, monster=monster or Cards(), once=True),), THIS_TURN),
)

statics(
    "use(if:summon(subject:you way:link object:{indefinite}) subject:you can"
    " object:{noun}(count:1 with:name(of:it same)) as:material(the entire))",
    lambda monster, material: (EntireMaterial(monster, merge(material, Cards((Sharing("name", Each()),)))),),
)

action(
    "{statics}(often:once during:turn(this))",
    lambda rules: Apply(tuple(map(_only_once, rules)), THIS_TURN),
    order=4,
)


def _only_once(rule: Static) -> Static:
    if not isinstance(rule, EntireMaterial | ExtraMaterials):
        raise Unclear("it is not clear what can happen once")
    return changed(rule, once=True)
