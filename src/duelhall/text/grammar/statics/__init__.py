"""What holds for a card or a player. The same words serve a continuous effect and, with a duration, a verb."""

from duelhall.text.grammar.statics import attacks, battle, cards, players, stats  # noqa: F401
