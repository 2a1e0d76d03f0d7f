"""Rules for a player's hand."""

from duelhall.effects.chains import OpenHand
from duelhall.effects.turns import HandLimit
from duelhall.text.lower.meanings import statics

statics("become(subject:hand-limit(of:{player}) object:#number)", lambda who, size: (HandLimit(who, size),))
statics("play(subject:{player} must open-handed)", lambda who: (OpenHand(who),))
