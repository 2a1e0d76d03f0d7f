"""Verbs that stop something under way."""

from duelhall.effects.actions import EndBattlePhase, NegateActivation, NegateAttack, NegateEffect, NegateSummon, Win
from duelhall.text.grammar.verbs.verb import verb

verb("negate <the|that|its> activation [of <the|that> card]", NegateActivation())
verb("negate the activation and [the] effect [of <the|that> card]", NegateActivation())
verb("negate <the|that [activated|opponent's]|that card's> effect", NegateEffect())
verb("negate <the|that> [{way}] Summon", lambda _: NegateSummon())
verb("negate <the|that|its|that monster's> attack", NegateAttack())
verb("end the Battle Phase", EndBattlePhase())
verb("win the Duel", Win())
