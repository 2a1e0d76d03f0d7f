"""Actions that cannot speak of all that the rest of the effect does: alternatives, and what is put off."""

from dataclasses import replace

from duelhall.effects import actions
from duelhall.effects.actions import (
    Later,
    OneOf,
)
from duelhall.effects.bindings import Bound
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Selection
from duelhall.text.phrases import (
    Mention,
    Yours,
)
from duelhall.text.pronouns.antecedents import plain
from duelhall.text.pronouns.naming import renamed
from duelhall.text.pronouns.remembering import Remembering
from duelhall.text.pronouns.rephrasing import Rephrasing
from duelhall.text.rewriting import (
    changed,
    joined,
    substitute,
)
from duelhall.text.unclear import Unclear


class Branching(Remembering, Rephrasing):
    def _alternatives(self, options: tuple[Action, ...]) -> tuple[Action, ...]:
        """No option can speak of what another did. They end by binding one name, for whichever is done."""
        before, branches = len(self.deeds), []
        choice = getattr(options[0], "cards", None)
        choice = choice.cards if isinstance(choice, Yours) else choice
        if isinstance(choice, Choose) and all(it.cards == This() or it.source == "cost" for it in self.mentioned):
            # In "Set 1 Trap from your Deck, or add it to your hand", "it" is whichever would have been Set.
            options = tuple(_begun_on(choice, it) for it in options)
        for option in options[:-1]:
            branch = self.copy()
            branches.append((branch._resolve(option), branch.deeds[before:]))
            self.they = branch.they
            # In "either equip A to B, or send it to the GY", the options have one object.
            self.mentioned.sort(key=lambda each: each.cards == plain(getattr(branches[-1][0], "cards", None)))
        last = self._resolve(options[-1])
        earlier = {deed.name for deed in self.deeds[:before]}
        resolved = []
        for action, deeds in branches:
            for cards in (True, False):
                ends = [[it.name for it in each if it.gives.cards == cards] for each in (deeds, self.deeds[before:])]
                if all(ends) and ends[0][-1] not in earlier:
                    action = renamed(action, ends[0][-1], ends[1][-1])
            resolved.append(action)
        return (*resolved, last)

    def _awaited(self, reaction: Reaction) -> Reaction:
        """What a lasting reaction does may speak of its own event, of which the rest of the effect knows nothing."""
        on, inner = self._resolve(reaction.on), self.copy()
        if on.card and on.other and on.event != "moved":
            inner.mentioned = [it for it in inner.mentioned if it.cards != plain(on.card)]
        inner.note_triggers((on,))
        return changed(
            reaction,
            on=on,
            condition=reaction.condition and inner._resolve(reaction.condition),
            action=inner._resolve(reaction.action),
        )

    def _postponed(self, later: Later) -> Action:
        """A later action closes over names alone, so whatever else it speaks of is bound now."""
        inner = replace(self.copy(), mentioned=[])
        captures: dict[Selection, actions.Select] = {}
        mentions = [part for part in later.action.walk() if isinstance(part, Mention)]
        described = [each for each in mentions[1:] if each.noun or each.done]
        for mention in dict.fromkeys((*mentions[:1], *described)):
            try:
                meant = self._meant_by(mention)
            except Unclear:
                continue  # It may speak of what the later action itself does.
            if meant != This() and not (isinstance(meant, Bound) and not meant.tied):
                if meant not in captures:
                    captures[meant] = inner._named(actions.Select(meant))
                meant = Bound(captures[meant].binding)
            if all(each.cards != meant for each in inner.mentioned):
                inner.mentioned.insert(0, replace(self._latest(), cards=meant))
        action: Action = changed(later, on=self._resolve(later.on), action=inner._resolve(later.action))
        for capture in reversed(captures.values()):
            action = joined(capture, "and if you do", action)
        return action


def _begun_on(choice: Choose, option: Action) -> Action:
    """Only its first step picks the card. The later ones speak of the card that it picked."""
    if isinstance(option, actions.Sequence):
        return changed(option, first=_begun_on(choice, option.first))
    if isinstance(option, OneOf):
        return option
    return substitute(option, Mention(), choice)
