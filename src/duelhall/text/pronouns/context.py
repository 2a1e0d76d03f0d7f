"""Goes through a term in reading order, and puts in the place of each pronoun what it stands for."""

from dataclasses import replace
from typing import Any, TypeVar

from duelhall.effects import actions
from duelhall.effects.actions import Apply, By, If, Later, OneOf
from duelhall.effects.amounts import Count, EventAmount
from duelhall.effects.bargains import Unless
from duelhall.effects.selections import (
    All,
    Choose,
    Each,
    Equipped,
    It,
    Targets,
    This,
    Top,
)
from duelhall.effects.statics import CardStatic, binds
from duelhall.effects.terms import Action, Cards, Selection, Term
from duelhall.effects.traits import Among, Non, Sharing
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
from duelhall.text.pronouns.antecedents import plain
from duelhall.text.pronouns.memory import Memory
from duelhall.text.rewriting import (
    MONSTER,
    changed,
    holds,
    joined,
    with_parts,
    without,
)

T = TypeVar("T", bound=Term)
OTHER_NAME = Non(Sharing("name", Counterpart()))


class Context(Memory):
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
            case Count(All(cards)) if OTHER_NAME in cards.traits and all(it.cards == This() for it in self.mentioned):
                return Count(self._resolve(All(without(cards, OTHER_NAME))), different_names=True)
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
                return self._other(term, This())
            case Cards(traits, whose="you") if Other() in traits:
                return self._other(term, self._other_than(yours=True))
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
            case Unless(player, price, action):
                paid = self._resolve(By(player, price))
                return Unless(paid.player, paid.action, self._resolve(action))
            case Later():
                return self._postponed(term)
            case Apply(statics):
                term = changed(term, statics=tuple(map(self._resolve, statics)))
                if (
                    isinstance(first := term.statics[0], CardStatic)
                    and isinstance(first.cards, Choose | All)
                    and binds(first)
                    and not any(isinstance(it, Among) for it in first.cards.cards.traits)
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
        self._take_in(term)
        return term

    def _other(self, cards: Cards, than: Selection) -> Cards:
        """The card that is left out has not been spoken of."""
        rest: Cards = self._resolve(without(cards, Other()))
        return changed(rest, traits=(Non(Among(than)), *rest.traits))

    def _alternatives(self, options: tuple[Action, ...]) -> tuple[Action, ...]:
        """No option can speak of what another did."""
        resolved = []
        for option in options[:-1]:
            branch = self.copy()
            resolved.append(branch.resolve(option))
            self.they = branch.they
        return (*resolved, self.resolve(options[-1]))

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
        known = (each.noun for each in self.mentioned if each.cards == plain(cards))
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
