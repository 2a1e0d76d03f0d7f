"""The damage of a battle that is under way, or of those to come this turn."""

from duelhall.effects.actions import Apply
from duelhall.effects.battle import (
    WouldTakeBattleDamage,
)
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Battler
from duelhall.effects.statics import THIS_TURN, Until
from duelhall.effects.terms import Cards
from duelhall.text.grammar.conditions import both, fact
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.standing import standing
from duelhall.text.grammar.statics.battle import changed_damage
from duelhall.text.grammar.statics.subjects import Statics, mark, said_of
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Lead, Standing
from duelhall.text.shorthand import Decree

fact("{player} would take battle damage", WouldTakeBattleDamage)
fact(
    "you would take battle damage from <an opponent's attacking monster|an opponent's monster's attack>",
    both(WouldTakeBattleDamage("you"), Is(Battler("attacker"), Cards(whose="opponent"))),
)
clause("when you would take battle damage", Lead(conditions=(WouldTakeBattleDamage("you"),)))

from_that_battle = Rule[Statics]("from that battle", "“any battle damage from that battle”")
from_that_battle(
    "{damage taken} from <this|that> battle {degree}", lambda it, how: changed_damage((it[0], ("battle",)), how)
)

deed("{from that battle}", lambda statics: Apply(statics, Until("damage step")))
standing("<if|when> {battle} , {from that battle}", lambda battle, statics: Standing(statics, (battle,)))
deed("{damage taken} {span} {degree}", lambda it, until, how: Apply(changed_damage(it, how), until))
deed("make {damage taken} {span} 0", lambda it, until: Apply(changed_damage(it, "no"), until))
deed(
    "<reduce|make> the next battle damage you [would] take this turn <to|become> 0",
    Apply((Decree("you", "no damage from the next battle"),), THIS_TURN),
)
deed(
    "if {described} attacks a Defense Position monster this turn , inflict piercing battle damage [to your opponent]",
    lambda cards: Apply(said_of(cards, mark("piercing")), THIS_TURN),
)


deed(
    "instead of you , your opponent takes {averted damage} from <this|that> battle",
    lambda _: Apply((Decree("you", "passes battle damage on"),), Until("damage step")),
)
