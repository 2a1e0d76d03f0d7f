"""A card boiled down to the amounts whose weights are fitted to games: its body, and what its effects do and when."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from duelhall.cards.card import Card
from duelhall.draft.effect_weights import needs_partners, worth
from duelhall.draft.rating import BEST_EFFECT, summoning_price
from duelhall.draft.slots import slot
from duelhall.effects.script import Activated, Continuous, Script, SummonLimit
from duelhall.effects.selections import All
from duelhall.effects.summary import Course, changes, groups, summary
from duelhall.effects.summary.references import as_chosen, described, is_itself, is_particular
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.traits import OfAttribute, OfKind, OfType, Showing, SummonedBy, WithStat
from duelhall.effects.triggers import On
from duelhall.text import compile_card

Amounts = dict[str, float]

_A_PLAY = 8
"""Amounts are in the units of a rough worth. Any card that can be played has some, since it makes room for a draw."""
_A_STOPPED_ATTACK = 1.5
_SELDOM = 0.4
"""For a monster that can only be Summoned in a way of its own."""
_COMMON_TYPES = ("Warrior", "Spellcaster", "Fiend", "Dragon", "Machine")
_SCARCE_KINDS = frozenset({"normal", "flip", "tuner", "token", "field", "equip", "continuous", "quick-play", "counter"})
_ATK_STEPS = {"small": (0, 1200, 1700), "large": (1600, 2300)}
_DEF_STEPS = {"small": (0, 1400), "large": (1600,)}
"""A stat counts for more above each of these."""


class Talent(NamedTuple):
    """One effect."""

    deeds: Amounts
    """What it does and costs, each by its rough worth, which is below zero if it is unwelcome."""
    circumstances: tuple[str, ...]
    """Each makes it count for more or for less."""


class Profile(NamedTuple):
    body: Amounts
    talents: tuple[Talent, ...] = ()


@lru_cache(maxsize=16384)
def profile(card: Card) -> Profile:
    """It is empty for a card that a bot could do nothing with. An assisted monster has only its body."""
    script = compile_card(card)
    if card.is_monster and summoning_price(script) is None:
        return Profile({})
    effects = [it for it in script.effects if script.automatic and isinstance(it, Activated | Continuous)]
    every = (talent for effect in effects for talent in _talents(card, effect))
    talents = tuple(it for it in every if it.deeds)
    if card.is_monster:
        return Profile(_body(script), talents)
    return Profile({slot(card): _A_PLAY / 2} if any(not needs_partners(it) for it in effects) else {}, talents)


def _body(script: Script) -> Amounts:
    card = script.card
    size, atk, defense = "small" if slot(card) == "no tribute" else "large", card.atk or 0, card.defense or 0
    is_nomi = any(isinstance(it, SummonLimit) and "normal" in it.forbidden for it in script.effects)
    amounts = {
        f"{size} monster": _A_PLAY,
        "price": -(summoning_price(script) or 0) / 2,
        **{f"{size} ATK over {step}": max(min(atk, 3200) - step, 0) / 500 for step in _ATK_STEPS[size]},
        **{f"{size} DEF over {step}": max(min(defense, 2600) - step, 0) / 500 for step in _DEF_STEPS[size]},
    }
    return {name: amount * (_SELDOM if is_nomi else 1) for name, amount in amounts.items()}


def _talents(card: Card, effect: Activated | Continuous) -> Iterator[Talent]:
    """Of several courses the best counts in full, since a choice takes nothing away."""
    courses = (_talent(card, effect, course) for course in summary(effect).courses)
    for place, (deeds, circumstances) in enumerate(sorted(courses, key=lambda it: -sum(it.deeds.values()))):
        yield Talent(deeds, circumstances + ("a second choice",) * bool(place))


def _talent(card: Card, effect: Activated | Continuous, course: Course) -> Talent:
    deeds: Amounts = defaultdict(float)
    sizes = [_size(change, course) for change in course.changes]
    # Not all of them happen, where there are choices and chances.
    whole, gains = min(worth(course.result, course.targets), BEST_EFFECT), sum(sizes)
    share = whole / gains if 0 < whole < gains else 1
    for change, size in zip(course.changes, sizes, strict=True):
        deeds[_deed(change, course, size)] += share * size
    for change in course.spends:
        deeds[_deed(change, course, -1)] -= abs(_size(change, course))
    circumstances = tuple(_circumstances(card, effect, course))
    if "turn a monster" in deeds and {"fast", "at each attack"} & {*circumstances}:
        deeds["turn an attacker"] = deeds.pop("turn a monster") + _A_STOPPED_ATTACK
    if sum(deeds.values()) < 0 and ((isinstance(effect, Activated) and effect.optional) or _tidies_up(card, deeds)):
        deeds = {}
    return Talent({deed: size for deed, size in deeds.items() if size}, circumstances)


def _tidies_up(card: Card, deeds: Amounts) -> bool:
    """A Spell or Trap that goes when its work is done has lost nothing."""
    return not card.is_monster and {*deeds} <= {"spend itself", "spend a card"}


def _size(change: changes.Change, course: Course) -> float:
    if isinstance(change, changes.PlayerQuality) and change.bearing:
        return 1 if (change.bearing == "helps") != (change.player == "opponent") else -1
    return max(-BEST_EFFECT, min(worth(change, course.targets), BEST_EFFECT))


def _deed(change: changes.Change, course: Course, size: float) -> str:
    match change:
        case changes.CardChange():
            return _deed_to_cards(change, course, size)
        case changes.Supply(what="lp", how="gains"):
            return "gain LP" if size > 0 else "give LP"
        case changes.Supply(what="lp"):
            return "burn" if size > 0 else "pay LP"
        case changes.Supply(what="cards") if size > 0:
            return "draw"
        case changes.NewMonsters() if size > 0:
            return "make Tokens" if change.are_tokens else "become a monster"
        case changes.Stop("aim"):
            return "other"
        case changes.Stop("attack" | "battle phase"):
            return "stop an attack"
        case changes.Stop("summon"):
            return "stop a Summon"
        case changes.Stop():
            return "negate"
        case changes.PlayerQuality(quality="safe from battle" | "safe from one battle") if size > 0:
            return "shelter"
        case changes.Trade():
            return "swap monsters"
    return "other" if size > 0 else "drawback"


def _deed_to_cards(change: changes.CardChange, course: Course, size: float) -> str:
    selection = next(iter(as_chosen(change.cards, course.targets)), change.cards)
    phrase, is_own = described(selection) or Cards(), is_itself(selection)
    is_mass = isinstance(selection, All) and not is_particular(phrase)
    match change:
        case changes.Sending() if size < 0:
            return "spend itself" if is_own else "discard" if "hand" in phrase.places else "spend a card"
        case changes.Sending() if changes.Sending(selection, change.to).bearing == "helps":
            return "search" if "deck" in phrase.places else "recover"
        case changes.Sending() if not phrase.places:
            return "remove a foe"
        case changes.Sending() if "monsters" in phrase.places:
            return "sweep monsters" if is_mass else "remove a monster"
        case changes.Sending() if "spells" in phrase.places:
            return "sweep Spells" if is_mass else "remove a Spell"
        case changes.Sending():
            return "strip a hand"
        case changes.StatChange() if size < 0:
            return "lose ATK"
        case changes.StatChange(how="gains") if "atk" in change.stats:
            return "grow" if is_own else "boost a field" if is_mass else "boost a monster"
        case changes.StatChange():
            return "weaken" if "atk" in change.stats else "other"
        case changes.CardQuality(quality="no attacks" | "costly attacks" | "kept in defense"):
            return "bar attacks" if size > 0 else "hold back"
        case changes.CardQuality(quality="survives battle" | "gets past monsters" | "pierces" | "more attacks"):
            return change.quality if size > 0 else "drawback"
        case _ if size < 0:
            return "drawback"
        case changes.Arrival(how="summoned"):
            places = {"deck": "recruit", "grave": "revive", "hand": "Summon from the hand"}
            return next((places[it] for it in phrase.places if it in places), "return" if is_own else "revive")
        case changes.ControlChange():
            return "steal" if change.lasts else "borrow"
        case changes.Turning():
            return "turn a monster"
    return "other"


def _circumstances(card: Card, effect: Activated | Continuous, course: Course) -> Iterator[str]:
    needs = summary(effect).needs
    yield slot(card) if not card.is_monster else "of a small monster" if card.level <= 4 else "of a large monster"
    if isinstance(effect, Continuous):
        yield "now and then" if all(it.recurs for it in course.changes) else "lasting"
    elif effect.triggers:
        yield _occasion(effect.triggers[0])
    else:
        yield "fast" if effect.kind == "quick" or not card.kinds.isdisjoint(("trap", "quick-play")) else "at will"
    is_the_card = isinstance(effect, Activated) and effect.kind == "card"
    at_hand = {*_COMMON_TYPES, card.monster_type}
    found = {
        "needs partners": needs_partners(effect),
        "needs a rare Type": any(
            isinstance(it, OfType) and at_hand.isdisjoint(it.monster_types) for it in needs.traits
        ),
        "needs something scarce": any(map(_is_scarce, needs.traits)),
        "has a condition": bool(needs.condition),
        "needs an Attribute": any(isinstance(it, OfAttribute) for it in needs.traits),
        "needs a stat": any(isinstance(it, WithStat) for it in needs.traits),
        "needs a position": any(isinstance(it, Showing) and it.side != "face-up" for it in needs.traits),
        "from the GY": not needs.events and needs.places == ("grave",),
        "from the hand": not is_the_card and needs.places == ("hand",),
        "of a monster among Spells": card.is_monster and needs.places == ("spells",),
        "repeats": not card.is_monster and isinstance(effect, Activated) and not is_the_card,
        "temporary": any(isinstance(it, groups.Temporary) for it in groups.groups_in(course.result)),
        "costs cards": any(isinstance(it, changes.Sending) and not is_itself(it.cards) for it in course.spends),
        "costs counters": any(isinstance(it, changes.Drain) for it in course.spends),
    }
    yield from (it for it in found if found[it])


def _is_scarce(trait: Trait) -> bool:
    return not _SCARCE_KINDS.isdisjoint(trait.kinds) if isinstance(trait, OfKind) else isinstance(trait, SummonedBy)


def _occasion(on: On) -> str:
    match on.event:
        case "summoned" if is_itself(on.card):
            is_special = bool(on.tags) and {"normal", "tribute"}.isdisjoint(on.tags)
            return "when Special Summoned" if is_special else "when Summoned"
        case "flipped" if is_itself(on.card):
            return "when flipped"
        case "moved" if is_itself(on.card):
            is_usual = {*on.tags} <= {"destroyed", "by battle"} and on.destinations in ((), ("grave",))
            return "when destroyed" if is_usual else "when moved"
        case "moved" | "damage" if is_itself(on.other) or is_itself(on.card):
            return "when it wins"
        case "summoned" | "would be summoned":
            return "at a Summon"
        case "attack" | "activated" | "phase":
            return f"at each {on.event}"
    return "in battle" if "damage " in on.event or " damage" in on.event else "at another event"
