"""Advice for the player's deck against a given Horde, read from the compiled effects of both. It forbids nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from duelhall.builder.bans import idle_changes, is_idle
from duelhall.builder.checking import check_horde
from duelhall.builder.fits import NOT_ITS_PLACES
from duelhall.builder.foe import Foe, sides
from duelhall.builder.words import counted, listed
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.effects import conditions
from duelhall.effects.amounts import Count, TimesHappened
from duelhall.effects.by_hand import Cue
from duelhall.effects.chains import Would
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.script import Activated, Continuous, Script
from duelhall.effects.selections import All, Choose, EventCard, This
from duelhall.effects.summary import Course, changes, summary
from duelhall.effects.summary.changes import Change
from duelhall.effects.summary.references import as_chosen, described, is_particular, referent
from duelhall.effects.terms import Cards, Condition
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.formats.solitaire import odds
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card
from duelhall.text.outlines import awaited_in, ban_in

Verdict = Literal["useless", "unfair", "fair", "battle", "unknown"]
Topic = Literal[
    "removal", "negation", "searches", "effects", "grave", "summons", "crowds", "absent", "burn", "damage", "hand",
    "bans", "lock", "defence", "monsters", "shields", "assisted",
]  # fmt: skip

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


def advise(deck: Deck, horde: Sequence[Card], settings: Settings) -> list[Advice]:
    foe = Foe(horde, settings)
    whole: dict[Topic, list[str]] = defaultdict(list)
    partly: dict[Topic, list[str]] = defaultdict(list)
    for card in dict.fromkeys(deck.main + deck.extra):
        script = compile_card(card)
        effects = [it for it in (*script.effects, *script.outlines) if isinstance(it, Activated | Continuous)]
        topics = [*(topic for it in effects for topic in _topics(it, foe)), *_of_the_unread(script, foe)]
        fights = _still_fights(card, effects)
        is_dead = _POINTLESS.keys() >= set(topics) and not fights
        if not (is_dead or fights or script.automatic):
            whole["assisted"].append(card.name)
        # One reason is enough for a dead card.
        for topic in list(dict.fromkeys(filter(None, topics)))[: 1 if is_dead else None]:
            (whole if is_dead or topic not in _POINTLESS else partly)[topic].append(card.name)
    unanswered = (
        f"only {counted(foe.removal, 'card')} of the Horde's can remove one"
        if foe.removal
        else "the Horde has no answer to them"
    )
    points: list[tuple[Verdict, Topic, str]] = [
        *(("useless", topic, point) for topic, point in _POINTLESS.items() if topic),
        ("unfair", "lock", f"Lasting locks are unfair: {unanswered}."),
        ("fair", "defence", "Defence that works once or twice a turn is fair."),
        ("unknown", "assisted", "These are assisted, so the check cannot tell if they have a use against this Horde."),
    ]
    about_cards = [Advice(*it, whole[it[1]], partly[it[1]]) for it in points if whole[it[1]] or partly[it[1]]]
    return [*_for_battle(deck, horde, settings), *about_cards]


def warnings_before_a_game(deck: Deck, horde: Sequence[Card], settings: Settings) -> list[str]:
    """Short enough to stand beside a Play button: the Horde's troubles, locks, and cards that may be dead."""
    report = check_horde(horde, settings)
    warnings = [report.fault] if report.fault else list(report.warnings)
    if poor := sum(it.copies for it in report.poor_fits):
        warnings.append(f"Poor fits in this Horde: {counted(poor, 'card')}. The builder says why.")
    advice = advise(deck, horde, settings)
    return warnings + [f"{it.point} {listed(it.cards)}." for it in advice if it.cards and it.verdict != "fair"]


_POINTLESS: dict[Topic | None, str] = {
    "removal": "Spell and Trap removal is useless: this Horde has none.",
    "negation": "Answers to effects are useless when this Horde activates none of that kind.",
    "searches": "Answers to searches are useless: this Horde never uses its Deck in that way.",
    "effects": "Negating monsters is useless: no monster of this Horde has an effect on the field.",
    "grave": "Answers to the GY are useless: this Horde never uses its own in that way.",
    "summons": "Answers to these Summons are useless: the Horde only Special Summons, and never from an Extra Deck.",
    "crowds": "Answers to many Summons are useless: this Horde never makes so many in a turn.",
    "absent": "These need a kind of card that this Horde lacks.",
    "burn": "Burn is useless: the Horde has no LP.",
    "damage": "Rewards for damage are useless: the Horde takes none.",
    "hand": "Hand disruption is useless: the Horde has no hand, and never draws.",
    "bans": "These forbid, punish or guard against something that this Horde never does.",
}


def _still_fights(card: Card, effects: Sequence[Activated | Continuous]) -> bool:
    """A monster does, whatever its effect is worth, unless it is there to answer from the hand."""
    answers = (isinstance(it, Activated) and it.kind != "ignition" and "hand" in it.places for it in effects)
    return card.is_monster and not any(answers)


def _of_the_unread(script: Script, foe: Foe) -> Iterator[Topic | None]:
    """Of the sentences that no outline covers."""
    left = (it.sentence for it in script.unread if not any(it.sentence in each.text for each in script.outlines))
    for ban in map(ban_in, left):
        if ban is None or ban.on.player != "you":
            yield "bans" if ban and is_idle(ban, foe) else None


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


def _topics(effect: Activated | Continuous, foe: Foe) -> Iterator[Topic | None]:
    """One for each thing that the effect does; None where there is nothing to say of it."""
    summed, idle = summary(effect), idle_changes(effect, foe)
    if never := _never_true(effect.condition, foe):
        yield never
    elif isinstance(effect, Continuous):
        for change in summed.changes:
            if change in idle:
                yield "bans"
            elif not _is_a_drawback(change):
                yield from _of_negation(change, (), foe, lasting=True) or [_of_quality(change, lasting=True)]
    elif (waits := [_waits_in_vain(on, foe, _answers(effect)) for on in _triggers(effect)]) and all(waits):
        yield waits[0]
    elif _waits_for_removal(effect, foe):
        yield "bans"
    elif _declares_in_vain(effect, foe):
        yield "absent"
    elif summed.by_hand is not None:
        yield next(filter(None, (_of_cue(cue, foe) for cue in summed.by_hand)), None)
    else:
        for course in summed.courses:
            yield from _of_course(effect, course, foe, idle)


def _triggers(effect: Activated) -> Sequence[On]:
    """An assisted effect's may be known only roughly."""
    if effect.triggers or summary(effect).by_hand is None:
        return effect.triggers
    return [awaited] if (awaited := awaited_in(effect.text)) else []


def _is_a_drawback(change: Change) -> bool:
    if isinstance(change, changes.PlayerChange):
        return change.bearing == "harms" and change.player == sides(change)[0]
    return isinstance(change, changes.CardChange) and change.bearing == "harms" and change.cards == This()


def _declares_in_vain(effect: Activated, foe: Foe) -> bool:
    """It strikes at a kind of card that its player names, and the Horde has none of those to choose from."""
    kinds = set(summary(effect).needs.declared_kinds)
    return bool(kinds and summary(effect).harms) and not foe.has_any_of(kinds)


def _waits_for_removal(effect: Activated, foe: Foe) -> bool:
    """A card is to be destroyed by an effect of the Horde's, which has none that would."""
    in_their_turn = effect.condition == conditions.During(whose="opponent")

    def is_such(on: On) -> bool:
        cards = described(on.card) if on.card else None
        if "destroyed" not in on.tags or not (in_their_turn or on.player == "opponent"):
            return False
        if cards and cards.places == ("spells",):
            return not foe.removes_spells
        return "by effect" in on.tags and not foe.has_effects

    return bool(effect.triggers) and all(map(is_such, effect.triggers))


def _of_cue(cue: Cue, foe: Foe) -> Topic | None:
    """Only for a clause that an assisted effect cannot do without."""
    if cue.tool == "Negate the activation":
        return None if foe.activates() else "negation"
    if cue.cards is None or cue.cards.whose == "you" or is_particular(cue.cards):
        return None
    if cue.tool == "Mark or negate a card" and cue.words.lower().startswith("negate") and not foe.has_effects:
        return "effects"
    return _lacks(cue.cards, foe)


def _of_course(effect: Activated, course: Course, foe: Foe, idle: set[Change]) -> Iterator[Topic | None]:
    first = [it.cards for it in course.changes[:1] if isinstance(it, changes.CardChange) and it.actor == "you"]
    needed = [it.cards for it in (*course.targets, *first) if isinstance(it, Choose)]
    if lacking := next(filter(None, (_lacks(cards, foe) for cards in needed)), None):
        yield lacking
        return
    sets_itself = any(isinstance(it, changes.Turning) and it.hides_itself for it in course.changes)
    negates = any(isinstance(it, changes.CardQuality) and it.quality == "no effects" for it in course.changes)
    for change in course.changes:
        if change in idle:
            yield "bans"
        elif change == changes.Stop("attack") and (effect.kind != "card" or sets_itself):
            has_a_price = effect.limits or course.spends or course.changes[1:]
            yield "lock" if effect.kind != "card" and effect.places and not has_a_price else "defence"
        # To negate cards for a time is also to stop their effects as they resolve.
        elif not (negates and change.recurs and isinstance(change, changes.Stop)):
            yield from _of_negation(change, course.targets, foe) or _of_change(course, change, foe)


def _answers(effect: Activated) -> bool:
    """Whether it strikes at what set it off, so that its player's own cards are no use to it."""
    return any(
        isinstance(it, changes.Stop) or (isinstance(it, changes.CardChange) and it.cards == EventCard())
        for it in summary(effect).harms
    )


def _never_true(condition: Condition | None, foe: Foe) -> Topic | None:
    match condition:
        case conditions.And(parts):
            return next(filter(None, (_never_true(it, foe) for it in parts)), None)
        case conditions.Or(parts):
            return found[0] if all(found := [_never_true(it, foe) for it in parts]) else None
        case conditions.Exists(cards) | conditions.Compare(Count(All(cards)), ">" | ">=", _):
            return _lacks(cards, foe)
        case conditions.Happened(on):
            return _waits_in_vain(on, foe)
        case conditions.Compare(TimesHappened(events), ">=", int(count)):
            is_of_its_summons = all(on.event == "summoned" and on.player == "opponent" for on in events)
            return "crowds" if is_of_its_summons and not foe.can_summon_in_a_turn(count) else None
    return None


def _lacks(cards: Cards, foe: Foe) -> Topic | None:
    if cards.whose != "opponent" or foe.has(cards):
        return None
    if "hand" in cards.places and NOT_ITS_PLACES.issuperset(cards.places):
        return "hand"
    if cards.places == ("spells",) and not foe.has_spells:
        return "removal"
    return "effects" if OfKind(("effect",)) in cards.traits and not foe.has_monster_effects else "absent"


def _waits_in_vain(on: On, foe: Foe, answers: bool = False) -> Topic | None:
    cards = (described(on.card) if on.card else None) or Cards()
    if on.event in ("damage", "lp gained", "lp lost") and on.player == "opponent":
        return "damage" if on.event == "damage" else "bans"
    if "you" in (on.player, cards.whose) or not (answers or "opponent" in (on.player, cards.whose)):
        return None
    if on.event in _SUMMONS:
        return "summons" if not foe.summons(on) else None if foe.has(cards) else "absent"
    if on.event in ("activated", "resolved") and not foe.activates(*cards.traits, on=on):
        places = {place for it in cards.walk() if isinstance(it, Would) for place in it.cards.places}
        return "searches" if places == {"deck"} else "grave" if places == {"grave"} else "negation"
    reaches_its_hand = cards.whose == "opponent" and ("hand",) in (on.origins, on.destinations)
    return "hand" if on.event == "drew" or reaches_its_hand else None


def _of_negation(change: Change, targets: Sequence[Choose], foe: Foe, *, lasting: bool = False) -> list[Topic | None]:
    """Empty unless it negates cards, and the Horde has none that are worth it."""
    if not isinstance(change, changes.CardQuality) or change.quality != "no effects":
        return []
    cards = described(as_chosen(change.cards, targets)[0])
    if not cards or is_particular(cards):
        cards = targets[0].cards if targets else None
    if not cards or cards.whose == "you":
        return []
    if cards.places == ("spells",):
        return [] if foe.has(cards) else ["negation"]
    if foe.has_monster_effects or (foe.has_spells and "spells" in cards.places):
        return []
    # One that lasts frees its player's own monsters of their drawbacks.
    return ["effects", None] if lasting and cards.whose == "both" else ["effects"]


def _of_change(course: Course, change: Change, foe: Foe) -> Iterator[Topic | None]:
    own, horde = sides(change)
    match change:
        case changes.Supply(player, "loses", "lp"):
            if player != own:
                yield "burn"
        case changes.PlayerChange(player) if player == horde and change.bearing == "helps":
            return
        case changes.CardQuality() | changes.PlayerQuality() | changes.StatChange():
            yield _of_quality(change, lasting=False)
        case changes.CardChange(selection) if referent(selection) != "bound":
            harms = change.bearing == "harms" or (isinstance(change, changes.Picking) and change.shown)
            for part in as_chosen(selection, course.targets):
                is_not_picked = isinstance(part, Choose) and (part.random or AsDeclared() in part.cards.traits)
                is_a_price = isinstance(change, changes.Picking) or is_not_picked
                if (cards := described(part)) and harms and cards.whose != own:
                    yield _of_harm(change, cards, cards.whose == horde, foe)
                elif not (cards and harms and is_a_price):
                    yield None
        case _ if not isinstance(change, changes.CardChange):
            yield None


def _of_harm(change: Change, cards: Cards, are_the_hordes: bool, foe: Foe) -> Topic | None:
    if cards.places == ("spells",) and not foe.has_spells:
        return "removal"
    if not are_the_hordes:
        return None
    if cards.places == ("grave",) and isinstance(change, changes.Sending) and not foe.uses_its_grave:
        return "grave"
    return _lacks(replace(cards, whose="opponent"), foe)


def _of_quality(change: Change, *, lasting: bool) -> Topic | None:
    match change:
        case changes.PlayerQuality("opponent", "no normal summons"):
            return "summons"
        case changes.Supply(_, "loses", "lp"):
            return "burn"
        case _ if change.recurs or not lasting:
            return None
        case changes.PlayerQuality(player, "no special summons" | "no attacks") if player != "you":
            return "lock"
        case changes.CardQuality(_, "survives battle", against_some, counted):
            return "defence" if counted else None if against_some else "lock"
        case changes.CardQuality(All(cards), "no attacks" | "kept in defense") if cards.whose != "you":
            return "lock"
    return None
