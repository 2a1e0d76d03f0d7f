"""Cards known by what their own effects do."""

from duelhall.effects.chains import TossesACoin
from duelhall.text.lower.meanings import qualifier
from duelhall.text.lower.nouns.adjectives import having

qualifier("with:effect(coin-tossing)", having(TossesACoin()))
