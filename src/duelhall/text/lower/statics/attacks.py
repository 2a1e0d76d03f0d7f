"""Who may attack, what, and at what cost."""

from duelhall.effects.battle import (
    AbleToAttack,
    AttacksDirectly,
    AttacksEach,
    AttacksInDefense,
    Bypassed,
    ChoosesAttackTargets,
    MustAttack,
    MustTarget,
)
from duelhall.effects.patterns import ATTACKS, DECLARES_AN_ATTACK, IS_ATTACKED
from duelhall.effects.selections import All, This
from duelhall.effects.statics import AttackCost, Prohibit
from duelhall.effects.terms import Action, Cards, Selection, Stat, Term, Who
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said, Wording
from duelhall.text.lower.meanings import statics
from duelhall.text.lower.nouns.adjectives import as_trait
from duelhall.text.lower.statements import statement
from duelhall.text.lower.statics.subjects import ITSELF, SUBJECT, Statics, by_cards, never, predicate, said_of, yours
from duelhall.text.phrases import THEY, Amendment
from duelhall.text.rewriting import MONSTER, changed, each_phrase, merge, with_parts, without
from duelhall.text.unclear import Unclear


def monsters_of(who: Who, but: Cards | None = None) -> Selection:
    return All(Cards((MONSTER, Non(as_trait(but))) if but else (MONSTER,), whose=who))


def _monsters(noun: Cards) -> Cards:
    if MONSTER not in noun.traits:
        raise Unclear("only a monster attacks")
    return noun


fighters = Meaning[Cards]("fighters", "monsters")
fighters("{noun}", lambda noun: noun, order=1)
fighters("{foremost}", lambda card: Cards((Among(changed(card, every=True)),)))
fighters("{definite}", lambda card: Cards((Among(card),)))

# Whether

attacking = Meaning[On]("attacking", "an attack")
attacking("attack", ATTACKS)
attacking("declare(object:attack)", DECLARES_AN_ATTACK)
statics(
    "declare(subject:you can only object:attack with:{fighters})",
    lambda but: _no_player(DECLARES_AN_ATTACK, monsters_of("you", but)),
)
attacking("attack(directly [object:opponent])", On("attack", ITSELF, tags=("direct",)))

predicate("{attacking}(can not)", never)
predicate("attack(can not object:{noun}.plural)", lambda foes: never(changed(ATTACKS, other=All(foes))), order=2)
statics("attack(subject:you can only with:{fighters})", lambda but: said_of(never(ATTACKS), monsters_of("you", but)))
statics(
    "attack(only subject:{definite} can)",
    lambda card: said_of(never(ATTACKS), monsters_of("both", Cards((Among(card),)))),
)


def _no_player(how: On, monsters: Selection) -> Statics:
    return said_of((Prohibit(how, SUBJECT, of_the_player=True),), monsters)


statics(
    "{attacking}(subject:{player} can not [except(with:{fighters})])",
    lambda how, who, but: _no_player(how, monsters_of(who, but)),
    order=2,
)


@statics.case("{attacking}(subject:{player} can not with:{described})")
def _not_with(how: On, who: Who, monsters: Selection) -> Statics:
    if isinstance(monsters, All):
        return _no_player(how, All(merge(_monsters(monsters.cards), Cards(whose=who))))
    if who != "you":
        raise Unclear("it is not clear whose the monster is")
    return _no_player(how, monsters)


predicate("attack(can while:be(in:defense-position([face-up])))", (AttacksInDefense(SUBJECT),))

fighting_stats = Meaning[tuple[Stat, ...]]("fighting stats", "a stat")
fighting_stats("{stat}", lambda stat: (stat,))
fighting_stats("or(1:atk 2:def whichever:higher)", ("atk", "def"))
statement(
    "apply(if:do(subject:{~it}) object:{fighting stats}(of:{~it}) for:damage-calculation)",
    lambda stats: Amendment(AttacksInDefense, (("stats", stats),)),
)
predicate("attack(must if:be(object:able))", (MustAttack(SUBJECT),))
statics(
    "attack(subject:{subject} must object:{fighters} [if:be(object:able)])",
    lambda cards, targets: said_of(
        (MustAttack(SUBJECT), MustTarget(SUBJECT, targets)),
        each_phrase(cards, lambda noun: without(noun, AbleToAttack())),
    ),
)

# What

predicate(
    "attack(can directly [object:opponent] [even-if:{condition}])",
    lambda _: (AttacksDirectly(SUBJECT),),
)
predicate("prevent(not object:opponent from:attack(object:you directly))", (Bypassed(SUBJECT),))
predicate("attack(can only object:{fighters})", lambda targets: (MustTarget(SUBJECT, targets, only=True),))
statics("choose(subject:you object:target(the attack for:attack(of:opponent)))", (ChoosesAttackTargets(),))


@predicate.case(
    "attack(can object:opponent directly unless:control(subject:they object:{noun}(a))"
    " in-which-case:target(subject:{definite} must object:{noun}(a) for:attack(of:it)))"
)
def _directly_unless(guard: Cards, _: Selection, target: Cards) -> Statics:
    if guard != target:
        raise Unclear("the monster in the way must be the one to attack")
    return AttacksDirectly(SUBJECT), MustTarget(SUBJECT, guard)


@predicate.case("attack({=can|must} object:{every} often:once)")
def _each_once(how: str, foes: Selection) -> Statics:
    if not isinstance(foes, All) or foes.cards.whose != "opponent":
        raise Unclear("it does not say whose monsters")
    such = Cards(without(_monsters(foes.cards), MONSTER).traits)
    return (AttacksEach(SUBJECT, such if such.traits else None), *((MustAttack(SUBJECT),) if how == "must" else ()))


aim = Meaning[Selection]("attack target", "an attack")
aim("attack(object:{any such})", lambda cards: cards)
aim("target(object:{any such} for:attack)", lambda cards: cards)

Wording("their attackers", "opponent", "monster(of:opponent)")
statics("{attack target}(subject:{~their attackers} can not)", lambda cards: said_of(never(IS_ATTACKED), yours(cards)))


@statics.case("target(subject:opponent can not object:{any such} or(for:attack by:{source}))")
def _nor_with_effects(cards: Selection, source: Cards) -> Statics:
    targeted = On("targeted", ITSELF, by_cards(merge(source, Cards(whose="opponent"))))
    return said_of(never(IS_ATTACKED, targeted), yours(cards))


@statics.case("{attack target}(subject:{noun} can not)")
def _not_by_these(cards: Selection, attackers: Cards) -> Statics:
    if changed(attackers, places=()) == Cards((MONSTER,), whose="opponent"):
        return said_of(never(IS_ATTACKED), yours(cards))
    return said_of(never(changed(IS_ATTACKED, card=All(_monsters(attackers)))), cards)


@statics.case("target(subject:{~their attackers} can only object:{fighters} for:attack)")
def _only_these(targets: Cards) -> Statics:
    return said_of(never(IS_ATTACKED), monsters_of("you", targets))


# At what cost

predicate("{attacking}(can not unless:{cost}(subject:you))", lambda how, cost: (AttackCost(SUBJECT, _toll(how, cost)),))
statics(
    "{cost}(subject:you must purpose:declare(object:attack with:{subject}))",
    lambda cost, cards: said_of((AttackCost(SUBJECT, cost),), cards),
)


def _toll(how: On, cost: Action) -> Action:
    if "direct" in how.tags:
        raise Unclear("a cost is paid for every attack")
    return cost


statics(
    "{cost}(each-time:declare(subject:card(this) object:attack) subject:you must)",
    lambda cost: (AttackCost(This(), cost),),
)


@statics.case("{cost+}(subject:{player} must purpose:declare(object:attack))")
def _toll_on(price: Said, who: Who) -> Statics:
    """The attacking player pays it as its "you"."""
    if who != "you" and any(part.word == "you" for part in price.phrase.walk()):
        raise Unclear("the action speaks of two players")

    def reword(term: Term) -> Term:
        return with_parts(changed(term, whose="you") if getattr(term, "whose", None) == THEY else term, reword)

    return said_of((AttackCost(SUBJECT, with_parts(price.meaning, reword)),), monsters_of(who))
