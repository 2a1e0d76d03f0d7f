"""What is known of an effect that its player carries out."""

from typing import Literal

from duelhall.effects.terms import Action, Cards, Term

ToolName = Literal[
    "Negate the activation", "Negate the Summon", "Stop the attack", "End the Battle Phase", "Search your Deck", "Draw",
    "Special Summon", "Summon with materials", "Destroy", "Discard", "Tribute", "Send to the GY", "Banish",
    "Return to the hand", "Return to the Deck", "Top of a Deck", "Another player's hand", "Set or place a card",
    "Change ATK, DEF or Level", "Change position", "Change control", "Life Points", "Make Tokens", "Equip", "Attach",
    "Detach", "Counters", "Mark or negate a card", "Remove a mark", "Reveal", "Shuffle your Deck", "Toss a coin",
    "Roll a die", "Keep it on the field",
]  # fmt: skip


class Cue(Term):
    """One clause of the effect, with the hand tool that does it."""

    words: str
    tool: ToolName
    cards: Cards | None = None
    """All that the clause could mean, and more where some of its words were not understood."""
    most: int | None = None


class ByHand(Action):
    """The player reads the card and carries it out with hand tools. No automatic effect holds this."""

    cues: tuple[Cue, ...] = ()
    awaits_summons: bool = False
    """It profits by an opponent's Summons to come, or forbids them."""
