"""Small closed classes: players, stats, positions, comparisons and ways to Summon."""

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES, Attribute
from duelhall.effects.terms import Comparison, Position, Stat, SummonWay, Who
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import THEY

player = Rule[Who]("player", "a player")
player("you", "you")
player("your opponent", "opponent")
player("each player | both players | either player | a player | any player", "both")
player("the turn player", "turn player")
player("they | them | that player", THEY)
player(
    "<its|that card's|that monster's|that target's> controller | the controller of that <card|monster>",
    "its controller",
)
player("the controller of this card | this card's controller", "you")
player("its owner", "its owner")

whose = Rule[Who]("whose")
whose("your [own]", "you")
whose("your opponent's | an opponent's", "opponent")
whose("their [own] | that player's", THEY)
whose("either player's | each player's | both players' | any player's | a player's", "both")

attribute = Rule[Attribute]("attribute", "an Attribute")
for _attribute in ATTRIBUTES:
    attribute(_attribute, _attribute)

monster_type = Rule[str]("type", "a monster Type")
for _type in MONSTER_TYPES:
    monster_type(_type, _type)

stat = Rule[Stat]("stat", "a stat")
stat("ATK", "atk")
stat("DEF", "def")
stat("Level", "level")
stat("Rank", "rank")
stat("Link Rating", "link rating")
stat("Pendulum Scale", "scale")

stats = Rule[tuple[Stat, ...]]("stats", "a stat")
stats("{stat}", lambda one: (one,))
stats("ATK </|and|&> DEF", ("atk", "def"))

position = Rule[Position]("position", "a battle position")
position("[face-up] Attack Position", "attack")
position("[face-up] Defense Position", "defense")
position("face-down Defense Position", "set")

bound = Rule[tuple[Comparison, int]]("bound", "a number", "4 or lower")
bound("[exactly] {number} [points]", lambda n: ("==", n))
bound("{number} [points] or <more|higher|greater|above> | at least {number}", lambda n: (">=", n))
bound("{number} [points] or <less|lower|fewer|below>", lambda n: ("<=", n))
bound("<more|higher|greater> than {number}", lambda n: (">", n))
bound("<less|lower|fewer> than {number}", lambda n: ("<", n))

more_or_less = Rule[Comparison]("more or less")
more_or_less("more | higher | greater", ">")
more_or_less("less | lower | fewer", "<")
more_or_less("equal or <more|higher|greater>", ">=")
more_or_less("equal or <less|lower>", "<=")

compared = Rule[Comparison]("compared", "a comparison")
compared("equal to | the same as", "==")
compared("different from", "!=")
compared("{more or less} than", lambda comparison: comparison)
compared("<more|higher|greater> than or equal to | equal to or <more|higher|greater> than", ">=")
compared("<less|lower> than or equal to | equal to or <less|lower> than", "<=")

way = Rule[SummonWay]("way")
way("Normal", "normal")
way("Tribute", "tribute")
way("Flip", "flip")
way("Special", "special")
way("Ritual", "ritual")
way("Fusion", "fusion")
way("Synchro", "synchro")
way("Xyz", "xyz")
way("Pendulum", "pendulum")
way("Link", "link")

ways = Rule[tuple[SummonWay, ...]]("ways")
ways("{way}", lambda one: (one,))
ways("{way} [Summon] <or|,|, or|/> {ways}", lambda one, others: (one, *others))
