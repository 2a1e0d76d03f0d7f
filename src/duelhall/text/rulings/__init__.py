"""What is known of particular cards, which their text alone does not give. Nothing outside this folder knows a card."""

from duelhall.text.rulings.corrections import corrected
from duelhall.text.rulings.demotions import demotion_of
from duelhall.text.rulings.renamed import with_todays_names

__all__ = ["corrected", "demotion_of", "with_todays_names"]
