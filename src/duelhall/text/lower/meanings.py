"""The kinds of meaning to which the cases of several modules add. A module's own are declared in it."""

from duelhall.effects.script import Materials
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Until
from duelhall.effects.terms import Action, Amount, Cards, Condition, Position, Selection, Stat, Static, SummonWay, Who
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.phrases import Lead, Sentence

# Noun phrases
player = Meaning[Who]("player", "a player")
stats = Meaning[tuple[Stat, ...]]("stats", "a stat")
ways = Meaning[tuple[SummonWay, ...]]("ways", "a way to Summon")
position = Meaning[Position]("position", "a battle position")
area = Meaning[Cards]("area", "a place")
""" "Your hand or GY", with no preposition."""
noun = Meaning[Cards]("noun", "a kind of card")
"""With its adjectives and qualifiers, but no determiner or number."""
qualifier = Meaning[Cards]("qualifier", "a description of a card")
"""One part of a noun phrase, in its role: an adjective, a place, a relative clause."""
definite = Meaning[Selection]("definite", "a card")
""" "This card", "it", "that monster"."""
described = Meaning[Selection]("described", "a card")
"""A definite card, or as `All` any that fits: "a monster you control", "Dragon monsters"."""
chosen = Meaning[Choose]("chosen", "a number of cards")
cards = Meaning[Selection]("cards", "cards")
"""What a verb works on: definite, chosen, all, or several of these."""
effects = Meaning[Cards]("effects", "a kind of effect")
""" "Your opponent's monster effects", as the cards whose effects they are."""
amount = Meaning[Amount]("amount", "an amount")

# Clauses
action = Meaning[Action]("action", "something to do")
"""One clause or several, with whoever does it and when."""
cost = Meaning[Action]("cost", "a cost")
statics = Meaning[tuple[Static, ...]]("statics", "something that lasts")
"""Without its duration."""
condition = Meaning[Condition]("condition", "a condition")
events = Meaning[tuple[On, ...]]("events", "something that happens")
"""Any of these."""
duration = Meaning[Until]("duration", "a duration")
"""In its role, as `until:end-phase`."""
proviso = Meaning[Condition]("proviso", "a condition")
"""In its role, as `while:control(...)` or `during:battle-phase`."""

# Sentences
lead = Meaning[Lead]("lead", "a timing")
"""One part of what leads a sentence, in its role."""
sentence = Meaning[Sentence]("sentence")
lone_cost = Meaning[Action]("lone cost")
"""Old wording may give a cost a sentence of its own."""
materials = Meaning[Materials]("materials", "materials")
