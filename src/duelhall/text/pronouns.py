"""Works out what "it", "that monster" and "they" stand for, from what an effect has mentioned so far."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from duelhall.effects import actions
from duelhall.effects.actions import Apply, By, CardAction, If, Later, OneOf
from duelhall.effects.amounts import Count, EventAmount, LastAmount
from duelhall.effects.conditions import Is
from duelhall.effects.script import Materials
from duelhall.effects.selections import (
    ANY_NUMBER,
    All,
    Battler,
    Choose,
    Each,
    Equipped,
    EventCard,
    Extreme,
    It,
    Paid,
    Several,
    Targets,
    This,
    Top,
)
from duelhall.effects.statics import CardStatic, binds
from duelhall.effects.terms import Action, Cards, Quantity, Selection, Term, Who
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.parsing.rules import Unclear
from duelhall.text.phrases import (
    THEY,
    Capped,
    Counterpart,
    Currently,
    DifferentNames,
    Its,
    Mention,
    OnEachSide,
    Other,
    TheAbove,
    ThisIn,
    Yours,
)
from duelhall.text.rewriting import (
    ANYWHERE,
    MONSTER,
    SPELL_OR_TRAP,
    changed,
    either_way_up,
    holds,
    is_this,
    joined,
    merge,
    substitute,
    with_parts,
    without,
)

T = TypeVar("T", bound=Term)

_DONE: dict[type[Action], tuple[str, ...]] = {
    actions.Destroy: ("destroyed",),
    actions.SendToGrave: ("sent",),
    actions.Discard: ("discarded", "sent"),
    actions.Tribute: ("tributed",),
    actions.Banish: ("banished",),
    actions.ToHand: ("added", "returned"),
    actions.ToDeck: ("shuffled", "returned"),
    actions.SpecialSummon: ("summoned",),
    actions.SetCard: ("set",),
    actions.SummonTokens: ("summoned",),
    actions.FusionSummon: ("summoned",),
    actions.RitualSummon: ("summoned",),
    actions.Draw: ("drawn",),
    actions.Detach: ("detached",),
}
"""The verbs that move cards, and how the text then speaks of those cards."""
_STOPPING = (actions.NegateActivation, actions.NegateEffect, actions.NegateSummon, actions.NegateAttack)


@dataclass(frozen=True)
class Antecedent:
    cards: Selection
    noun: Cards
    source: Literal["event", "cost", "target", "action", "this"]
    done: tuple[str, ...] = ()
    single: bool = False
    many: bool = False
    """It is "all" of some cards, which is no "it"."""
    lost: bool = False
    """A later action has taken its place as `It()`."""


@dataclass
class Context:
    """What one effect has mentioned, oldest first."""

    is_monster: bool
    mentioned: list[Antecedent] = field(default_factory=list)
    this_is: list[Cards] = field(default_factory=list)
    """All that the text has said of where this card is."""
    they: Who | None = None
    paying: bool = False
    amount_is: Quantity | None = None
    """What "that damage" means so far."""

    materials: Materials | None = None
    """What "the above cards" are."""

    def copy(self) -> "Context":
        return replace(self, mentioned=[*self.mentioned], this_is=[*self.this_is])

    def note(self, cards: Selection, noun: Cards | None, source: Any, done: tuple[str, ...] = ()) -> None:
        self.mentioned.append(Antecedent(cards, noun or Cards(), source, done))

    def resolve(self, term: T) -> T:
        """The term with its pronouns replaced. What it mentions can be spoken of afterwards."""
        resolved: T = self._resolve(term)
        return resolved

    def _resolve(self, term: Any) -> Any:
        match term:
            case Mention():
                return self._meant_by(term)
            case Its():
                if any(each.single for each in self.mentioned):
                    raise Unclear("more than one card could be meant")
                return Each()
            case Counterpart():
                return self._counterpart()
            case TheAbove(where):
                return self._the_above(where)
            case Choose(cards, count, most) if (count != 1 or most) and holds(cards, Counterpart):
                raise Unclear("the cards may be compared with each other")
            case Count(All(cards)) if holds(cards, Counterpart):
                raise Unclear("the cards may be compared with each other")
            case ThisIn(where):
                self.this_is.append(self._resolve(where))
                return self._resolve(This())
            case EventAmount():
                if self.amount_is is None:
                    raise Unclear("it is not clear which amount is meant")
                return self.amount_is
            case Count(All(cards)) if DifferentNames() in cards.traits:
                return Count(self._resolve(All(without(cards, DifferentNames()))), different_names=True)
            case All(cards) if Currently() in cards.traits:
                return All(self._resolve(cards), currently=True)
            case Cards(traits) if Currently() in traits or OnEachSide() in traits:
                return self._resolve(without(without(term, Currently()), OnEachSide()))
            case If(condition, action, otherwise) if otherwise:
                return If(self._resolve(condition), *self._alternatives((action, otherwise)))
            case OneOf(options):
                return changed(term, actions=self._alternatives(options))
            case This() if not self.mentioned:
                self.note(term, None, "event")
            case Capped(placing):
                return self._resolve(placing)
            case Yours(cards):
                return self._own(self._resolve(cards))
            case Cards(traits) if Other() in traits and MONSTER not in traits and self._other_than() == Equipped():
                return self._resolve(substitute(term, Other(), Non(Among(This()))))
            case Other():
                return Non(Among(self._other_than()))
            case Choose(cards) if OnEachSide() in cards.traits:
                raise Unclear("it is not clear whose cards are chosen")
            case By(player, action):
                player = self._player(player)
                self.they = "you"
                action = self._resolve(action)
                self.they = None if player == "both" else player
                return By(player, action)
            case Later():
                return self._postponed(term)
            case Apply(statics):
                term = changed(term, statics=tuple(map(self._resolve, statics)))
                if (
                    isinstance(first := term.statics[0], CardStatic)
                    and isinstance(first.cards, Choose | All)
                    and binds(first)
                ):
                    self._acted(actions.Select(first.cards))
                return term
            case Top(whose="opponent"):
                self.they = "opponent"
        if getattr(term, "player", None) == "opponent" or getattr(term, "to", None) == "opponent":
            self.they = "opponent"
        term = with_parts(term, self._resolve)
        players = {
            name: self._player(who)
            for name, who in vars(term).items()
            if name in ("whose", "player", "to") and isinstance(who, str)
        }
        term = changed(term, **players) if players else term
        if isinstance(term, Action):
            self._acted(term)
        elif isinstance(term, Is) and term.card == This():
            self.note(This(), None, "this")
        elif isinstance(term, CardStatic) and isinstance(term.cards, All):
            self.note(term.cards, term.cards.cards, "action")
        elif isinstance(term, CardStatic) and isinstance(term.cards, Battler):
            self.mentioned += [each for each in self.mentioned if each.cards == term.cards][-1:]
        return term

    def _alternatives(self, options: tuple[Action, ...]) -> tuple[Action, ...]:
        """No option can speak of what another did."""
        return (*(self.copy().resolve(option) for option in options[:-1]), self.resolve(options[-1]))

    def _postponed(self, later: Later) -> Action:
        """All that a later action remembers is `It()`, so whatever it speaks of is made that now."""
        mentions = [part for part in later.action.walk() if isinstance(part, Mention)]
        if len({each.noun for each in mentions if each.noun and not each.done}) > 1:
            raise Unclear("a later action can remember only one group of cards")
        inner = replace(self, mentioned=[])
        meant = self._meant_by(mentions[0]) if mentions else This()
        if mentions:
            inner.mentioned = [replace(self._latest(), cards=meant if meant == This() else It())]
        later = changed(later, on=self.resolve(later.on), action=inner.resolve(later.action))
        return later if meant in (This(), It()) else joined(actions.Select(meant), "and if you do", later)

    def _own(self, cards: Selection) -> Selection:
        known = (each.noun for each in self.mentioned if each.cards == _plain(cards))
        noun = cards.cards if isinstance(cards, Choose | All) else next(known, Cards())
        if noun.whose == "opponent" or (
            noun.whose == "both" and noun.places == ("grave",) and isinstance(cards, Targets)
        ):
            raise Unclear("a card can only go to its owner's hand")
        return cards

    def _player(self, who: Any) -> Any:
        if who == THEY:
            if self.they is None:
                raise Unclear("it is not clear who “they” are")
            return self.they
        if who == "opponent":
            self.they = who
        if who in ("its controller", "its owner") and not isinstance(self._latest().cards, It | Targets):
            raise Unclear("it is not clear whose card is meant")
        return who

    # Remembering

    def note_triggers(self, triggers: tuple[On, ...]) -> None:
        on = triggers[0]
        if on.event in ("damage", "lp gained"):
            self.amount_is = EventAmount()
        if len(triggers) == 2 and on.event == "attack" and (on.card, on.other) == (triggers[1].other, triggers[1].card):
            self._note_battlers(on)
            return
        if (
            on.player == "both"
            and self.they is None
            and on.event in ("damage", "drew", "lp gained", "phase", "summoned")
        ):
            self.they = THEY
        if len({(is_this(each.card), is_this(each.other)) for each in triggers}) > 1:
            return
        if on.event == "activated":
            self.note(EventCard(), None, "event")
            return
        done: tuple[str, ...] = tuple(tag for tag in on.tags if tag in ("destroyed", "tributed", "discarded"))
        done += ("summoned",) if on.event == "summoned" else ("sent",) if "grave" in on.destinations else ()
        if on.other is not None and (on.event != "moved" or "by battle" in on.tags):
            self._note_event_card(on.other, EventCard(other=True), ())
        if is_this(on.card) and "by battle" in on.tags and on.event == "moved":
            self.note(EventCard(other=True), Cards((MONSTER,)), "cost", ("destroying",))
        if on.card is not None:
            self._note_event_card(on.card, EventCard(), done)
        if on.other == This() and on.event == "moved":
            self.note(This(), None, "event")

    def _note_battlers(self, on: On) -> None:
        """Either could be the attacker, so they are known by whose they are."""
        for card in filter(None, (on.card, on.other)):
            if not isinstance(card, All):
                self.note(card, None, "event")
            elif card.cards.whose != "both":
                self.note(Battler("yours" if card.cards.whose == "you" else "opponent's"), card.cards, "event")

    def _note_event_card(self, card: Selection, name: Selection, done: tuple[str, ...]) -> None:
        if isinstance(card, All) and not is_this(card):
            self.note(name, card.cards, "event", done)
        else:
            self.note(This() if is_this(card) else card, None, "event", done)

    def note_targets(self, targets: tuple[Choose, ...]) -> None:
        for index, target in enumerate(targets):
            self.note(Targets(index if len(targets) > 1 else None), target.cards, "target")
        if len(targets) == 1 and (targets[0].count, targets[0].most) == (1, None):
            self.mentioned[-1] = replace(self.mentioned[-1], single=True)

    def _acted(self, action: Action) -> None:
        if isinstance(action, actions.Damage | actions.GainLP):
            self.amount_is = LastAmount()
        done = _DONE.get(type(action), ("revealed",) if isinstance(action, actions.Reveal) else ())
        if not (done or isinstance(action, (CardAction, *_STOPPING))):
            return
        cards = action.cards if isinstance(action, CardAction) else None
        known = next((each for each in reversed(self.mentioned) if each.cards == _plain(cards)), None)
        noun = known.noun if known else cards.cards if isinstance(cards, Choose | All | Extreme) else None
        if self.paying:
            self.note(This() if cards == This() else Paid(), noun, "cost", done)
            return
        self.mentioned = [replace(each, lost=True) if each.cards == It() else each for each in self.mentioned]
        moves = type(action) in _DONE
        if cards == This():
            if moves:
                self.note(cards, None, "this", done)
        elif (
            cards is None
            or moves
            or isinstance(cards, Choose | All | Extreme | Top | Several | It)
            or action == actions.Select(Equipped())
        ):
            if known and moves and known.cards != It():
                self.mentioned.remove(known)
            self.note(It(), noun, "target" if known and known.source == "target" else "action", done)
            self.mentioned[-1] = replace(
                self.mentioned[-1], single=bool(known and known.single), many=isinstance(cards, All)
            )

    # Recalling

    def _latest(self) -> Antecedent:
        if not self.mentioned:
            raise Unclear("it is not clear which card is meant")
        return self.mentioned[-1]

    def _counterpart(self) -> Selection:
        others = [each for each in self.mentioned if each.cards != This()]
        if others and not others[-1].lost:
            return others[-1].cards
        if others or not self.is_monster:
            raise Unclear("it is not clear which card it is compared with")
        return This()

    def _the_above(self, where: Cards) -> Selection:
        recipe = self.materials
        if recipe is None or recipe != Materials(recipe.text, recipe.parts):
            raise Unclear("no plain list of materials stands above")
        return Several(
            tuple(
                Choose(either_way_up(merge(it.cards, where)), it.count, ANY_NUMBER if it.or_more else None)
                for it in recipe.parts
            )
        )

    def _other_than(self) -> Selection:
        others = [each for each in self.mentioned if each.cards != This() and each.source != "cost"]
        if not others and not self.paying and any(each.cards == Paid() for each in self.mentioned):
            return Several((This(), Paid()))
        if (
            others
            and (others[-1].source == "target" or (not self.is_monster and _could_be_meant(others[-1])))
            and not others[-1].lost
        ):
            return others[-1].cards
        return This()

    def _meant_by(self, mention: Mention) -> Selection:
        if mention.index is not None:
            return Targets(mention.index, must_still_fit=True)
        noun = mention.noun and self._resolve(without(mention.noun, Other()))
        fitting = [each for each in self.mentioned if _answers_to(each, mention, noun)]
        if mention.noun and Other() in mention.noun.traits:
            others = [each for each in fitting if isinstance(each.cards, Targets) and each.cards.index is not None]
            fitting = others if others or mention.target else fitting
        if noun == Cards((MONSTER,), whose="you") and not mention.done:
            fitting = [each for each in fitting if each.source in ("event", "target")] or fitting
        if mention == Mention() and any(each.single and not each.lost for each in fitting):
            fitting = [each for each in fitting if not each.many and not isinstance(each.cards, All)]
        if noun and noun.places:
            fitting = [each for each in fitting if isinstance(each.cards, Targets)] or fitting
        if noun and noun.whose != "both":
            fitting = [each for each in fitting if each.noun.whose == noun.whose] or fitting
        # A cost's cards are seldom called just "it", and this card is not while another could be.
        fitting = [each for each in fitting if each.source != "cost"] or fitting
        if noun and not mention.done:
            fitting = [each for each in fitting if each.source == "target"] or fitting
        if fitting and fitting[-1].cards == This() and fitting[-1].source != "this":
            fitting = [each for each in fitting if each.cards != This() and each.source != "event"] or fitting
        if not fitting or (found := fitting[-1]).lost:
            if (
                noun
                and noun.whose == "opponent"
                and any(isinstance(each.cards, Battler | EventCard) for each in self.mentioned)
            ):
                return Battler("opponent's")
            raise Unclear("it is not clear which card is meant")
        rivals = [each for each in fitting if each.source == found.source and each.cards not in (This(), It())]
        if len({each.cards for each in rivals}) > 1 and found.cards not in (This(), It()):
            if found.source == "target" and mention.plural:
                return Targets(None, mention.target, mention.every)
            if found.source != "action" and (mention.noun or found.source == "target"):
                raise Unclear("more than one card could be meant")
        self.mentioned.remove(found)
        self.mentioned.append(replace(found, source="action") if mention.done == "destroying" else found)
        if found.cards == This() and noun:
            self.this_is.append(noun)
        return _qualified(found, mention, noun)


def _could_be_meant(antecedent: Antecedent) -> bool:
    """By "other" on a Spell or Trap. The card whose activation it answers is not."""
    return antecedent.source == "action" or MONSTER in antecedent.noun.traits


def _plain(cards: Selection | None) -> Selection | None:
    return Targets(cards.index) if isinstance(cards, Targets) else cards


def _answers_to(antecedent: Antecedent, mention: Mention, noun: Cards | None) -> bool:
    if mention.plural and antecedent.single and not mention.done:
        return False
    if mention.target:
        return antecedent.source == "target"
    if mention.done:
        return mention.done in antecedent.done and not (antecedent.cards == This() and mention.plural)
    if noun is None:
        return not (mention.plural and antecedent.cards == This())
    if antecedent.cards == This():
        return not (noun.traits or mention.plural) and bool(noun.places)
    theirs = antecedent.noun
    if "both" not in (noun.whose, theirs.whose) and noun.whose != theirs.whose:
        return False
    if isinstance(antecedent.cards, Targets) and noun.places and set(noun.places).isdisjoint(theirs.places):
        return False
    is_spell, was_spell = (any(trait in SPELL_OR_TRAP for trait in each.traits) for each in (noun, theirs))
    return not ((is_spell and MONSTER in theirs.traits) or (was_spell and MONSTER in noun.traits))


def _qualified(found: Antecedent, mention: Mention, noun: Cards | None) -> Selection:
    """ "That face-up monster" is the card only if it still fits those words."""
    asked = tuple(trait for trait in (noun.traits if noun else ()) if trait != MONSTER and trait not in SPELL_OR_TRAP)
    if mention.done and noun and not set(noun.traits) <= set(found.noun.traits) | {MONSTER}:
        asked = noun.traits
    if isinstance(found.cards, Targets) and set(asked) <= set(found.noun.traits):
        return changed(found.cards, must_still_fit=mention.target or bool(asked), every=mention.every)
    return All(Cards((Among(found.cards), *asked), ANYWHERE)) if asked else found.cards
