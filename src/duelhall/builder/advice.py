"""Advice for the player's deck against a given Horde, read from the compiled effects of both. It forbids nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from duelhall.builder.checking import check_horde
from duelhall.builder.fits import described, fit, in_horde, named
from duelhall.builder.words import counted, listed
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.effects import actions
from duelhall.effects.script import Activated, Continuous, Plan
from duelhall.effects.selections import All, It, This
from duelhall.effects.statics import Decree, Mark
from duelhall.effects.terms import Action, Cards, Static
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.formats.solitaire import bearing, odds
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
    if isinstance(effect, Continuous):
        yield from (_of_static(static, lasting=True) for static in effect.statics)
    elif effect.triggers and all(waits := [_waits_in_vain(on, foe) for on in effect.triggers]):
        yield waits[0]
    else:
        for plan in effect.plans:
            parts = list(bearing.parts(plan.action))
            returns = effect.kind != "card" or any(_sets_itself(part) for part in parts)
            for part in parts:
                if isinstance(part, actions.NegateAttack) and returns:
                    is_free = effect.kind != "card" and effect.places and not (effect.limits or plan.cost or parts[1:])
                    yield "lock" if is_free else "defence"
                else:
                    yield from _of_action(plan, part, foe)


def _sets_itself(part: Action) -> bool:
    return isinstance(part, actions.ChangePosition) and part.cards == This() and part.to == "set"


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


def _of_action(plan: Plan, part: Action, foe: _Foe) -> Iterator[Topic | None]:
    if isinstance(part, actions.Damage | actions.LoseLP):
        yield "burn" if part.player != "you" else None
    elif isinstance(part, actions.By):
        # The walk goes on to the action within, as if it were the player's own.
        from_hand = any(isinstance(term, Cards) and term.places == ("hand",) for term in part.walk())
        harms = any(how == "harms" for it in bearing.parts(part.action) for _, how in bearing.on_cards(it) or ())
        yield "hand" if part.player == "opponent" and from_hand and harms else None
    elif isinstance(part, actions.Apply):
        yield from (_of_static(static, lasting=False) for static in part.statics)
    elif isinstance(part, actions.CardAction) and not isinstance(part.cards, It):
        harms = isinstance(part, actions.Reveal) or any(how == "harms" for _, how in bearing.on_cards(part) or ())
        for cards in map(described, named(plan, part.cards)):
            if not cards or not harms or cards.whose == "you":
                yield None
            elif cards.places == ("hand",) and cards.whose == "opponent":
                yield "hand"
            else:
                yield "removal" if cards.places == ("spells",) and not foe.has_spells else None
    elif not isinstance(part, actions.CardAction):
        yield None


def _of_static(static: Static, *, lasting: bool) -> Topic | None:
    if isinstance(static, Decree) and static.player != "you":
        if static.rule == "cannot normal summon" and static.player == "opponent":
            return "summons"
        return "lock" if lasting and static.rule in ("cannot special summon", "no battle phase") else None
    if not isinstance(static, Mark) or not lasting:
        return None
    if static.rule == "cannot be destroyed by battle":
        return "defence" if static.times else None if static.against else "lock"
    binds_the_horde = isinstance(static.cards, All) and static.cards.cards.whose != "you"
    return "lock" if binds_the_horde and static.rule in ("cannot attack", "turned to defense") else None


def _removes(effect: Activated | Continuous) -> bool:
    removing = (actions.Destroy, actions.Banish, actions.SendToGrave, actions.ToHand, actions.ToDeck)
    return isinstance(effect, Activated) and any(
        cards and cards.whose != "you" and not {"monsters", "spells"}.isdisjoint(cards.places)
        for plan in effect.plans
        for part in bearing.parts(plan.action)
        if isinstance(part, removing)
        for cards in map(described, named(plan, part.cards))
    )
