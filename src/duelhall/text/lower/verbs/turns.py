"""Verbs that take away a turn, or the rest of one."""

from duelhall.effects.turns import EndTurn, Skip
from duelhall.text.lower.meanings import action

action("skip(object:turn(of:{player} next))", lambda whose: Skip("turn", whose))
action("become(subject:it object:end-phase([of:turn(this)]))", EndTurn())
