"""Advice for the player's deck against a given Horde, read from the compiled effects of both. It forbids nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from duelhall.builder.checking import check_horde
from duelhall.builder.fits import fit, in_horde
from duelhall.builder.words import counted, listed
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.effects.script import Activated, Continuous
from duelhall.effects.selections import All, This
from duelhall.effects.summary import Course, changes, summary
from duelhall.effects.summary.changes import Change
from duelhall.effects.summary.references import as_chosen, described, referent
from duelhall.effects.terms import FIELD, Cards, Who
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.formats.solitaire import odds
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card

Verdict = Literal["useless", "unfair", "fair", "battle"]
Topic = Literal["removal", "negation", "summons", "burn", "hand", "lock", "defence", "monsters", "shields"]

_FEWEST_MONSTERS = 0.3
"""As a share of the Main Deck."""
_SUMMONS = ("summoned", "would be summoned")


@dataclass(frozen=True, slots=True)
class Advice:
    verdict: Verdict
    topic: Topic
    point: str
    cards: list[str]
    partly: list[str]
    """Cards that do something else as well."""

    @property
    def message(self) -> str:
        whole = f" {listed(self.cards)}." if self.cards else ""
        return self.point + whole + (f" In part: {listed(self.partly)}." if self.partly else "")


class _Foe:
    """What the Horde has, as far as the advice goes."""

    def __init__(self, horde: Sequence[Card], settings: Settings) -> None:
        played = {card: (in_horde(card), fit(card, settings).working) for card in set(horde)}
        self.activates: set[str] = set()
        self.has_spells = self.flips = False
        for script, working in played.values():
            self.has_spells |= not script.card.is_monster
            if not script.automatic or any(isinstance(effect, Activated) for effect in working):
                self.activates |= script.card.kinds & {"monster", "spell", "trap"}
            patterns = [term for effect in working for term in effect.walk() if isinstance(term, On)]
            self.flips |= "flip" in script.card.kinds or any(
                on.card == This() and (on.event == "flipped" or "flip" in on.tags) for on in patterns
            )
        self.removal = sum(any(map(_removes, played[card][1])) for card in horde)


def advise(deck: Deck, horde: Sequence[Card], settings: Settings) -> list[Advice]:
    foe = _Foe(horde, settings)
    whole: dict[Topic, list[str]] = defaultdict(list)
    partly: dict[Topic, list[str]] = defaultdict(list)
    for card in dict.fromkeys(deck.main + deck.extra):
        script = compile_card(card)
        topics = [
            topic for it in script.effects if isinstance(it, Activated | Continuous) for topic in _topics(it, foe)
        ]
        # A monster still fights, whatever its effect is worth.
        has_other_uses = card.is_monster or not script.automatic or not _POINTLESS.keys() >= set(topics)
        for topic in dict.fromkeys(filter(None, topics)):
            (partly if has_other_uses and topic in _POINTLESS else whole)[topic].append(card.name)
    unanswered = (
        f"only {counted(foe.removal, 'card')} of the Horde's can remove one"
        if foe.removal
        else "the Horde has no answer to them"
    )
    points: list[tuple[Verdict, Topic, str]] = [
        *(("useless", topic, point) for topic, point in _POINTLESS.items() if topic),
        ("unfair", "lock", f"Lasting locks are unfair: {unanswered}."),
        ("fair", "defence", "Defence that works once or twice a turn is fair."),
    ]
    about_cards = [Advice(*it, whole[it[1]], partly[it[1]]) for it in points if whole[it[1]] or partly[it[1]]]
    return [*_for_battle(deck, horde, settings), *about_cards]


def warnings_before_a_game(deck: Deck, horde: Sequence[Card], settings: Settings) -> list[str]:
    """Short enough to stand beside a Play button: only the Horde's troubles, dead cards and locks."""
    report = check_horde(horde, settings)
    warnings = [report.fault] if report.fault else list(report.warnings)
    if poor := sum(it.copies for it in report.poor_fits):
        warnings.append(f"Poor fits in this Horde: {counted(poor, 'card')}. The builder says why.")
    advice = advise(deck, horde, settings)
    return warnings + [f"{it.point} {listed(it.cards)}." for it in advice if it.cards and it.verdict != "fair"]


_POINTLESS: dict[Topic | None, str] = {
    "removal": "Spell and Trap removal is useless: this Horde has none.",
    "negation": "Answers to effects are useless when this Horde activates none of that kind.",
    "summons": "Answers to Normal Summons are useless: the Horde never makes one.",
    "burn": "Burn is useless: the Horde has no LP.",
    "hand": "Hand disruption is useless: the Horde has no hand.",
}


def _for_battle(deck: Deck, horde: Sequence[Card], settings: Settings) -> Iterator[Advice]:
    monsters = sum(card.is_monster for card in deck.main)
    if monsters < _FEWEST_MONSTERS * len(deck.main):
        point = "Build for battle: clear the Horde's field, then attack with as many monsters as possible."
        yield Advice("battle", "monsters", f"{point} This deck has {counted(monsters, 'monster')}.", [], [])
    if monsters and horde and (chance := odds.unbreakable_chance(deck, horde, settings.shields)) >= 0.005:
        point = (
            f"In {chance:.0%} of games a Shield is too strong for your best printed ATK, {odds.strongest_atk(deck)}."
        )
        yield Advice("battle", "shields", f"{point} Bring a boost, or a bigger monster.", [], [])


def _topics(effect: Activated | Continuous, foe: _Foe) -> Iterator[Topic | None]:
    """One for each thing that the effect does; None where there is nothing to say of it."""
    summed = summary(effect)
    if isinstance(effect, Continuous):
        yield from (_of_quality(change, lasting=True) for change in summed.changes)
    elif effect.triggers and all(waits := [_waits_in_vain(on, foe) for on in effect.triggers]):
        yield waits[0]
    else:
        for course in summed.courses:
            sets_itself = any(isinstance(it, changes.Turning) and it.hides_itself for it in course.changes)
            for change in course.changes:
                if change == changes.Stop("attack") and (effect.kind != "card" or sets_itself):
                    has_a_price = effect.limits or course.spends or course.changes[1:]
                    yield "lock" if effect.kind != "card" and effect.places and not has_a_price else "defence"
                else:
                    yield from _of_change(course, change, foe)


def _waits_in_vain(on: On, foe: _Foe) -> Topic | None:
    cards = described(on.card) if on.card else None
    if not cards or "you" in (on.player, cards.whose):
        return None
    if (on.event in _SUMMONS and "opponent" in (on.player, cards.whose)) or on.event == "would be summoned":
        ways = {*on.tags, *on.any_tag}
        made = {"special", "flip"} if foe.flips else {"special"}
        return "summons" if ways & {"normal", "tribute"} and not ways & made else None
    if on.event == "activated" and (kinds := _kinds(cards)):
        return None if kinds & foe.activates else "negation"
    return None


def _kinds(cards: Cards) -> set[str]:
    kinds: set[str] = {kind for trait in cards.traits if isinstance(trait, OfKind) for kind in trait.kinds}
    return kinds & {"monster", "spell", "trap"}


def _of_change(course: Course, change: Change, foe: _Foe) -> Iterator[Topic | None]:
    own, horde = _sides(change)
    match change:
        case changes.Supply(player, "loses", "lp"):
            yield "burn" if player != own else None
        case changes.CardQuality() | changes.PlayerQuality() | changes.StatChange():
            yield _of_quality(change, lasting=False)
        case changes.CardChange(selection) if referent(selection) != "bound":
            harms = change.bearing == "harms" or (isinstance(change, changes.Picking) and change.shown)
            for cards in map(described, as_chosen(selection, course.targets)):
                if not cards or not harms or cards.whose == own:
                    yield None
                elif cards.places == ("hand",) and cards.whose == horde:
                    yield "hand"
                else:
                    yield "removal" if cards.places == ("spells",) and not foe.has_spells else None
        case _ if not isinstance(change, changes.CardChange):
            yield None


def _sides(change: Change) -> tuple[Who, Who]:
    """What its words call the card's player, and the other side."""
    return ("opponent", "you") if change.actor == "opponent" else ("you", "opponent")


def _of_quality(change: Change, *, lasting: bool) -> Topic | None:
    match change:
        case changes.PlayerQuality("opponent", "no normal summons"):
            return "summons"
        case _ if change.recurs or not lasting:
            return None
        case changes.PlayerQuality(player, "no special summons" | "no attacks") if player != "you":
            return "lock"
        case changes.CardQuality(_, "survives battle", against_some, counted):
            return "defence" if counted else None if against_some else "lock"
        case changes.CardQuality(All(cards), "no attacks" | "kept in defense") if cards.whose != "you":
            return "lock"
    return None


def _removes(effect: Activated | Continuous) -> bool:
    return any(
        cards and cards.whose != _sides(change)[0] and not set(FIELD).isdisjoint(cards.places)
        for course in summary(effect).courses
        for change in course.changes
        if isinstance(change, changes.Sending)
        for cards in map(described, as_chosen(change.cards, course.targets))
    )
