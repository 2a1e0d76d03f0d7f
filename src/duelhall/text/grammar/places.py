"""Where cards are. A place is a noun phrase with little else to say, so that it merges into any other."""

from duelhall.effects.selections import This
from duelhall.effects.terms import FIELD, Cards, Who
from duelhall.effects.traits import Among, InZone, Non, Showing
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Currently, OnEachSide
from duelhall.text.rewriting import changed, either

FACE_UP = Showing("face-up")

zone = Rule[Cards]("zone", "a place")
zone("hand", Cards(places=("hand",)))
zone("[Main] Deck", Cards(places=("deck",)))
zone("<Extra|Fusion> Deck", Cards(places=("extra",)))
zone("face-up Extra Deck", Cards((FACE_UP,), ("extra",)))
zone("GY", Cards(places=("grave",)))
zone("banishment", Cards(places=("banished",)))
zone("field | side of the field", Cards(places=FIELD))
zone("face-up field", Cards((FACE_UP,), FIELD))
zone("face-up Spell & Trap Zone", Cards((FACE_UP, InZone("spell & trap")), ("spells",)))
zone("Monster [Card] Zone", Cards(places=("monsters",)))
zone("Main Monster Zone", Cards((InZone("main monster"),), ("monsters",)))
zone("Extra Monster Zone", Cards((InZone("extra monster"),), ("monsters",)))
zone("Spell <&|and|/> Trap [Card] Zone", Cards((InZone("spell & trap"),), ("spells",)))
zone("Field [Spell|Card] Zone", Cards((InZone("field"),), ("spells",)))
zone("Pendulum Zone", Cards((InZone("pendulum"),), ("spells",)))
zone("other Pendulum Zone", Cards((InZone("pendulum"), Non(Among(This()))), ("spells",)))

either_word = Rule[None]("or", example="or")
either_word("[,] <or|and/or> | , | /", None)

zones = Rule[Cards]("zones", "a place")
zones("{zone}", lambda one: one)
zones("{zone} <{or}|[,] and> {zones}", lambda one, _, others: either(one, others))


def _of(whose: Who, cards: Cards) -> Cards:
    return changed(cards, whose=whose)


area = Rule[Cards]("area", "a place", "your GY")
area("<each|each player's|both players'> {zones}", lambda cards: changed(cards, traits=(*cards.traits, OnEachSide())))
area("{whose} {zones}", _of)
area("<the|a|either|any|both> {zones} | either side of the field", lambda cards: cards or Cards(places=FIELD))

areas = Rule[Cards]("areas", "a place", "your GY")
areas("{area}", lambda one: one)
areas("{area} <{or}|and> [in|on|from] {areas}", lambda one, _, others: either(one, others))

where = Rule[Cards]("where", "a place", "in your GY")
where("<in|on|[directly] from> [either|anywhere on] {areas}", lambda cards: cards)
where("{player} controls", lambda who: Cards((), FIELD, who))
where("{player} currently controls", lambda who: Cards((Currently(),), FIELD, who))
where("currently on the field", Cards((Currently(),), FIELD))
where("face-up <on|in|from> {area}", lambda cards: changed(cards, traits=(FACE_UP, *cards.traits)))
where(
    "[,] that is <banished or [is] in {whose} GY|in {whose} GY or [is] banished>",
    lambda whose: Cards((), ("grave", "banished"), whose),
)
where("controlled by {player}", lambda who: Cards((), FIELD, who))
where("that is [currently] banished", Cards(places=("banished",)))

location = Rule[Cards]("location", "a place", "in your GY")
location("{where}", lambda one: one)
location("{where} [,] <or [is]|and/or|and> {where}", either)
