"""Cards known by what their own effects do."""

from duelhall.effects.chains import LeavesToChance
from duelhall.effects.terms import Trait
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import qualifier
from duelhall.text.lower.nouns.adjectives import having

chancy = Meaning[Trait]("chancy")
"""In its role."""
chancy("coin-tossing", LeavesToChance("coin"))
chancy("that:require(object:roll)", LeavesToChance("die"))
qualifier("with:effect({chancy})", having)
