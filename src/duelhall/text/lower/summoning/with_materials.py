"""Verbs that Summon with materials."""

from functools import reduce
from typing import Any, NamedTuple

from duelhall.effects.actions import Apply, FusionSummon, RitualSummon, SummonWithMaterials
from duelhall.effects.columns import Linked
from duelhall.effects.group_rules import Including, OneEach
from duelhall.effects.materials import EntireMaterial, ExtraMaterials, Fate
from duelhall.effects.selections import Choose, Each, Several, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import FIELD, Action, Cards, GroupRule, Position, Selection
from duelhall.effects.traits import Among, Fitting, Non, Sharing, Showing
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.statements import statement
from duelhall.text.phrases import Amendment, Mention, Other, Sentence, ThisIn
from duelhall.text.rewriting import MONSTER, changed, either, merge, somewhere, substitute, without
from duelhall.text.unclear import Unclear


class Taking(NamedTuple):
    """Which cards a Summon takes, and what becomes of them."""

    cards: Cards
    go: Fate = "grave"
    number: int | None = None
    rules: tuple[GroupRule, ...] = ()
    exactly: bool = True


def _including(taking: Taking, card: Selection) -> Taking:
    return taking._replace(rules=(*taking.rules, Including(as_noun(card))))


stock = Meaning[Taking]("materials taken", "materials")
stock("{noun}([only])", Taking, order=1)
stock("{noun}(count:#number)", lambda noun, count: Taking(noun, number=count), order=1)
stock("material([of:it] [only] [fusion] [that:mentioned(on:it)])", Taking(Cards((MONSTER,))))
stock("{materials taken}(including:{described})", _including, order=-1)


@stock.case("{materials taken}({qualifier+})", order=2)
def _such_as(taking: Taking, said: Said) -> Taking:
    if not said.phrase.role and said.phrase.sort == "trait":
        raise Unclear("this says what it is used for, and not what it is")
    return taking._replace(cards=merge(taking.cards, said.meaning))


@stock.case("and([only] 1:{slots} 2:{slots})", order=-2)
def _one_of_each(these: tuple[Cards, ...], those: tuple[Cards, ...]) -> Taking:
    sorts = these + those
    return Taking(reduce(either, sorts), number=len(sorts), rules=(OneEach(sorts),))


@stock.case("{chosen}", order=3)
def _under_rules(choice: Choose) -> Taking:
    """Its rules keep the number within bounds."""
    if not any(isinstance(it, OneEach) and len(it.options) == choice.most for it in choice.rules):
        raise Unclear("it does not say how many cards")
    return Taking(choice.cards, rules=choice.rules)


@stock.case("and(1:{definite} 2:{noun}.plural)")
def _this_and_others(card: Selection, others: Cards) -> Taking:
    if not isinstance(card, ThisIn):
        raise Unclear("it does not say where this card is")
    return _including(Taking(either(merge(as_noun(card), Cards(whose="you")), others)), card)


def _goes(taking: Taking, fate: Fate) -> Taking:
    return taking._replace(go=fate)


_HAND = Cards((), ("hand",), "you")
taking = Meaning[Taking]("taking of materials", "a way to use materials")
"""A clause."""
taking("use([only] object:{materials taken})", lambda it: it)
taking("send(object:{materials taken} to:gy)", lambda it: it)
taking("banish(object:{materials taken})", lambda it: _goes(it, "banished"))
taking("banish(object:{materials taken} state:face-down)", lambda it: _goes(it, "banished face-down"))
taking("discard(object:{materials taken})", lambda it: _goes(it._replace(cards=merge(it.cards, _HAND)), "discarded"))
taking("shuffle(object:{materials taken} into:deck([of:you]))", lambda it: _goes(it, "deck"))
taking("place(object:{materials taken} on:bottom(of:deck) in:order(any))", lambda it: _goes(it, "bottom"))
taking("destroy(object:{materials taken})", lambda it: _goes(it, "destroyed"))
taking("{taking of materials}(as:{any material})", lambda it, _: it)

means = Meaning[Taking]("means of a summon")
"""In its role."""
means("using:{materials taken}", lambda it: it)
means("by:{taking of materials}", lambda it: it)

made = Meaning[tuple[Cards, tuple[Selection, ...]]]("monster made", "a monster")
"""With what its materials must include, where that has been taken to describe the monster."""
made("{noun}(count:1 [more])", lambda noun: (noun, ()))
made("{noun}(count:1 including:{described})", lambda noun, card: (noun, (card,)))


@action.case("summon(way:fusion object:{monster made} {means of a summon} [as:{any material}] [in:{position}])")
def _fusion(monster: tuple[Cards, tuple[Selection, ...]], used: Taking, _: None, position: Position | None) -> Action:
    if not (used.cards.places and monster[0].places and used.exactly):
        raise Unclear("it does not say where the cards are")
    used = reduce(_including, monster[1], used)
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
    return _including(Taking(Cards()), card)


@stock.case("and([only] 1:{definite} 2:{definite})", order=-1)
def _just_these(*cards: Selection) -> Taking:
    either_one = Cards((Among(Several(cards)),), ("monsters",))
    return reduce(_including, cards, Taking(either_one))


@stock.case("{noun}(those count:#number [only])", order=-1)
def _just_those(noun: Cards, count: int) -> Taking:
    those = Cards((Among(Mention(noun, plural=True)),), ("monsters",))
    return Taking(those, rules=(Including(Cards(those.traits), count),))


@action.case("summon(way:{=synchro|xyz|link} [object:{monster made}] [{means of a summon} [only] [as:{any material}]])")
def _from_the_field(
    way: Any, monster: tuple[Cards, tuple[Selection, ...]] | None, used: Taking | None, _: None
) -> Action:
    if not (monster or used):
        raise Unclear("it does not say what is Summoned")
    noun, included = monster or (Cards(), ())
    used = reduce(_including, included, used or Taking(Cards()))
    if any(isinstance(it, Mention) and it.done for rule in used.rules for it in rule.walk()):
        raise Unclear("it cannot be told beforehand that this Summon can be made")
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
    if used.rules or not used.cards.places or "spells" in used.cards.places:
        raise Unclear("these cannot be added to the materials")
    return ExtraMaterials("fusion", used.cards, used.go, used.number)


def _for_that_fusion(rule: ExtraMaterials) -> Sentence:
    return Amendment(FusionSummon, (("also", (rule,)),), only=True)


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

# Ritual Summons

its_own = Meaning[Any]("its own stat")
its_own("{=level|atk}(of:it)", lambda stat: stat)
its_own("{=level|atk}(of:monster(the ritual [that:summon(subject:you way:ritual)]))", lambda stat: stat)

ritual_levels = Meaning[tuple[bool, int | None, Any]]("ritual levels")
"""What the Tributes must come to: whether exactly, the number unless it is the monster's own, and in which stat."""
ritual_levels("equal(subject:level(total) object:#number(or-more))", lambda levels: (False, levels, "level"))
ritual_levels(
    "equal(subject:level(total) <exactly object:#number, object:#number(exactly)>)", lambda it: (True, it, "level")
)
ritual_levels("equal(subject:level(total) [exactly] object:{its own stat})", lambda stat: (True, None, stat))
ritual_levels(
    "or(1:equal(subject:level|atk(total) object:{its own stat})"
    " 2:exceed(subject:level|atk(total) object:{its own stat}))",
    lambda stat, _: (False, None, stat),
)


@action.case("summon(way:ritual object:{noun}(count:1) by:tribute(object:{noun}(whose:{ritual levels})))")
def _ritual(monster: Cards, tributes: Cards, levels: tuple[bool, int | None, Any]) -> Action:
    return RitualSummon(somewhere(monster, ("hand",), "you"), tributes, *levels)
