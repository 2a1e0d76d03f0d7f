"""What goes on and under a card: Equip Cards and materials."""

from duelhall.effects.actions import Attach, Detach, Equip, May
from duelhall.effects.amounts import CountersOn
from duelhall.effects.decks import ForEach
from duelhall.effects.selections import All, Choose, Each, EquipCards, Several
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, cards
from duelhall.text.phrases import Touched
from duelhall.text.rewriting import placed

action("equip(object:{cards} to:{cards} [as:card|spell(a equip)])", lambda cards, to: Equip(cards, placed(to)))
action("equip(object:{cards} with:{cards})", lambda monster, cards: Equip(cards, placed(monster)))
action(
    "equip(object:{cards} to:{cards} as:card|spell(a equip that:give(object:it state:atk(count:#number))))",
    lambda cards, monster, atk: Equip(cards, placed(monster), boost=Boost(Each(), ("atk",), atk)),
)
action(
    "attach(object:{cards} to:{cards} [as:material([a|additional] [xyz] [face-up])])",
    lambda cards, to: Attach(cards, placed(to)),
)

holders = Meaning[Selection]("holders", "a card")
holders("{definite}", lambda card: card)
holders("{area}", All)
holders("{indefinite}", lambda noun: placed(All(noun)), order=1)

action(
    "detach(object:material(count|some:{how many} [of:it]) from:{holders})",
    lambda number, holder: Detach(holder, *number),
)
action("detach(object:material(a) from:{holders})", Detach)
action("detach(object:material(some:{how many} of:{definite}))", lambda number, holder: Detach(holder, *number))
action(
    "detach(<object:material(all [of:it]) from:{definite}, object:material(all of:{definite})>)",
    lambda holder: Detach(holder, CountersOn(None, holder)),
)


# No card is ever equipped to a monster that it does not suit.
action(
    "equip(object:{cards} with:{cards}(that:equip(can to:{definite})))",
    lambda monster, cards, _: Equip(cards, placed(monster)),
)

cards("and(1:{definite} 2:card(of:it|they equip))", lambda card: Several((card, EquipCards(card))), order=-1)

action(
    "attach(object:{noun}(count:1(up-to)) to:{definite}(each) [as:material])",
    lambda noun, monsters: ForEach(monsters, May(Attach(Choose(noun), Touched()))),
)
