"""What a Horde can ever have and do, read from its cards with no game to look at.

Each answer errs toward "it may", so that no card is called dead that has a use.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from duelhall.builder.fits import NOT_ITS_PLACES, fit, in_horde
from duelhall.cards.card import Card
from duelhall.effects import traits
from duelhall.effects.chains import Would
from duelhall.effects.script import Activated, Continuous
from duelhall.effects.selections import Excavated, This, Top
from duelhall.effects.summary import Course, changes, summary
from duelhall.effects.summary.changes import Change
from duelhall.effects.summary.references import as_chosen, described
from duelhall.effects.terms import FIELD, Cards, Place, Trait, Who
from duelhall.effects.triggers import On
from duelhall.engine.query.evaluation import COMPARE
from duelhall.formats.solitaire.settings import Settings

_NEVER_USED = {"stays", "summon", "cost", "materials", "hand"}
"""With any other snag, an effect may still go off."""
_SENT_TO: dict[str, tuple[Place, ...]] = {
    "add to the hand": ("hand",), "return to the deck": ("deck", "extra"), "send to the grave": ("grave",),
    "banish": ("banished",),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Activation:
    card: Card
    effect: Activated | None
    """None for an assisted card, which may do anything."""


class Foe:
    def __init__(self, horde: Sequence[Card], settings: Settings) -> None:
        self._settings = settings
        self._cards: list[Card] = []
        self._activations: list[_Activation] = []
        effects: list[Activated | Continuous] = []
        self.removal = 0
        """How many of its cards can take one of the player's off the field."""
        for printed in dict.fromkeys(horde):
            script, judged = in_horde(printed), fit(printed, settings)
            used = list(judged.working)
            if not _NEVER_USED.issuperset(judged.snags):
                used = [it for it in script.effects if isinstance(it, Activated | Continuous)]
            effects += used
            self._cards.append(script.card)
            self._activations += [_Activation(script.card, it) for it in used if isinstance(it, Activated)]
            self._activations += [_Activation(script.card, None)] * (not script.automatic)
            self.removal += horde.count(printed) * any(map(_removes, judged.working))
        self._cards += [
            it.monster for effect in effects for it in summary(effect).changes if isinstance(it, changes.NewMonsters)
        ]
        assisted = [it.card for it in self._activations if it.effect is None]
        done = [it for effect in effects for it in (*summary(effect).spends, *summary(effect).changes)]
        self._sendings = [it for it in done if isinstance(it, changes.Sending)]
        self._is_unread = bool(assisted)
        self.removes_spells = self._is_unread or any(_removes(it, ("spells",)) for it in effects)
        self.has_effects = bool(effects or assisted)
        self.burns = self._is_unread or any(
            isinstance(it, changes.Supply) and (it.how, it.what) == ("loses", "lp") for it in done
        )
        self.has_spells = not all(card.is_monster for card in self._cards)
        self.has_monster_effects = any(card.is_monster for card in assisted) or any(
            "monsters" in it.places for it in effects
        )
        """On the field, where they can be negated."""
        self.flips = any("flip" in card.kinds for card in self._cards) or any(
            on.card == This() and (on.event == "flipped" or "flip" in on.tags)
            for effect in effects
            for on in summary(effect).needs.events
        )
        self.uses_its_grave = (
            bool(assisted)
            or settings.deck_out.startswith("recycle")
            or (settings.xyz_materials == "grave" and any("xyz" in card.kinds for card in self._cards))
            or any(map(_needs_its_grave, effects))
        )

    def has(self, phrase: Cards) -> bool:
        """Whether a card of its own can ever fit."""
        places = set(phrase.places) - NOT_ITS_PLACES
        if phrase.places and not places:
            return False
        cards = self._cards
        if places in ({"monsters"}, {"spells"}):
            cards = [card for card in cards if card.is_monster == ("monsters" in places)]
        return any(_may_fit(card, phrase) for card in cards)

    def has_any_of(self, kinds: Set[str]) -> bool:
        return any(not kinds.isdisjoint(card.kinds) for card in self._cards)

    def does(self, on: On) -> bool:
        """Whether such an event can ever be its doing."""
        cards = (described(on.card) if on.card else None) or Cards()
        match on.event:
            case "summoned" | "would be summoned":
                return self.summons(on) and self.has(cards)
            case "activated" | "resolved":
                return self.activates(*cards.traits, on=on)
            case "set":
                return self.has(cards) and (self.has_spells or self.has_effects)
            case "drew":
                return False
            case "moved" if on.destinations == ("hand",) and on.origins in ((), ("deck",)):
                return not on.origins and self._sends("hand")
            case "moved" if on.destinations == ("banished",):
                return self._sends("banished")
            case "moved" if "tributed" in on.tags:
                return self._sends("grave")
        return True

    def _sends(self, to: Place) -> bool:
        return self._is_unread or any(it.to == to for it in self._sendings)

    def summons(self, on: On) -> bool:
        """Whether it makes such a Summon, of whatever card."""
        made = {"special", "flip"} if self.flips else {"special"}
        asked = set(on.tags) & {"normal", "tribute", "flip", "ritual", "fusion", "synchro", "xyz", "pendulum", "link"}
        from_elsewhere = on.origins and NOT_ITS_PLACES.issuperset(on.origins)
        if on.origins and "deck" not in on.origins and not asked & {"flip"}:
            from_elsewhere = from_elsewhere or not self.activates(Would("special summon", Cards(places=on.origins)))
        return not from_elsewhere and asked <= made and not (on.any_tag and made.isdisjoint(on.any_tag))

    def can_summon_in_a_turn(self, count: int) -> bool:
        if self.activates(Would("special summon")) or (self._settings.waves or 1) > 1:
            return True
        swarm = max((card.size for card in self._cards if card.is_monster), default=0)
        most = {"siege-only": 1, "adaptive": max(swarm, 1), "siege-swarm": swarm}
        return count <= most.get(self._settings.procedure, swarm + 1)

    def activates(self, *asked: Trait, on: On | None = None) -> bool:
        """An effect of a card with these traits, which fits the rest of the pattern too."""
        return any(
            _may_fit(it.card, Cards(asked), it.effect) and (on is None or it.effect is None or _is_such(it.effect, on))
            for it in self._activations
        )


def sides(change: Change) -> tuple[Who, Who]:
    """What its words call the card's player, and the other side."""
    return ("opponent", "you") if change.actor == "opponent" else ("you", "opponent")


def _removes(effect: Activated | Continuous, places: Sequence[Place] = FIELD) -> bool:
    return any(
        cards and cards.whose != sides(change)[0] and not set(places).isdisjoint(cards.places)
        for course in summary(effect).courses
        for change in course.changes
        if isinstance(change, changes.Sending)
        for cards in map(described, as_chosen(change.cards, course.targets))
    )


def _needs_its_grave(effect: Activated | Continuous) -> bool:
    """For a card that lies there. One that only goes off there cannot be stopped by taking it away."""
    named = (it for it in effect.walk() if isinstance(it, Cards) and it.whose != "opponent")
    rises = any(isinstance(it, changes.Arrival) and it.cards == This() for it in summary(effect).changes)
    waits_there = "grave" in effect.places and (rises or not summary(effect).needs.events)
    # A phrase of three places or more only says "wherever it is".
    return waits_there or any("grave" in it.places and not {"extra", "spells"} <= set(it.places) for it in named)


def _is_such(effect: Activated, on: On) -> bool:
    is_card = effect.kind == "card"
    places = ("spells",) if is_card else effect.places
    return not (
        "card" in (on.no_tag if is_card else on.tags)
        or (on.origins and NOT_ITS_PLACES.issuperset(on.origins))
        or (on.origins and places and set(places).isdisjoint(on.origins))
        or (on.other and not any(plan.targets for plan in effect.plans))
        or (on.would_destroy and not _would(effect, Would("destroy", on.would_destroy)))
    )


def _may_fit(card: Card, phrase: Cards, effect: Activated | None = None) -> bool:
    return _all(_fits(card, trait, effect) for trait in phrase.traits) is not False


def _all(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True


def _not(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


def _fits(card: Card, trait: Trait, effect: Activated | None) -> bool | None:
    """None where that depends on the game."""
    match trait:
        case traits.OfKind(kinds):
            return not card.kinds.isdisjoint(kinds)
        case traits.OfAttribute(attributes):
            return card.attribute in attributes
        case traits.OfType(monster_types):
            return card.monster_type in monster_types
        case traits.InArchetype(name):
            return card.is_of(name)
        case traits.WithStat("level", comparison, int(level)):
            return bool(card.level) and COMPARE[comparison](card.level, level)
        case traits.InZone("extra monster" | "field" | "pendulum"):
            return False
        case traits.SummonedBy(ways, origins):
            from_elsewhere = origins and NOT_ITS_PLACES.issuperset(origins)
            return False if from_elsewhere or {"special", "flip"}.isdisjoint(ways) else None
        case traits.Non(other):
            return _not(_fits(card, other, effect))
        case traits.Either(others):
            return _not(_all(_not(_fits(card, it, effect)) for it in others))
        case traits.Fitting(phrase):
            return None if _may_fit(card, phrase, effect) else False
        case Would() if effect:
            return None if _would(effect, trait) else False
    return None


def _would(effect: Activated, would: Would) -> bool:
    return any(_does(effect, course, it, would) for course in summary(effect).courses for it in course.changes)


def _does(effect: Activated, course: Course, change: Change, would: Would) -> bool:
    asked = set(would.cards.places)
    match would.deed, change:
        case "damage" | "damage you", changes.Supply(_, "loses", "lp"):
            return True
        case "change", changes.CardQuality(_, "altered"):
            return True
        case "fusion summon", changes.MaterialSummon("fusion"):
            return True
        case "special summon", changes.NewMonsters() | changes.MaterialSummon():
            return not asked
        case "add to the hand", changes.Supply(_, "gains", "cards"):
            return "deck" in asked
        case "take from the grave", changes.Sending() | changes.Arrival() | changes.Joining():
            asked = {"grave"}
        case "special summon", changes.Arrival(_, "summoned"):
            pass
        case deed, changes.Sending(_, to, destroys) if destroys if deed == "destroy" else to in _SENT_TO.get(deed, ()):
            pass
        case _:
            return False
    return not asked or any(not places or not asked.isdisjoint(places) for places in _whence(effect, course, change))


def _whence(effect: Activated, course: Course, change: changes.CardChange) -> Iterator[tuple[Place, ...]]:
    """Where each part of its cards lies. Empty where that is not said."""
    for part in as_chosen(change.cards, course.targets):
        if isinstance(part, Top | Excavated):
            yield ("deck",)
        elif isinstance(part, This):
            yield effect.places
        else:
            # "It" and "the attacker" are on the field.
            yield phrase.places if (phrase := described(part)) else FIELD
