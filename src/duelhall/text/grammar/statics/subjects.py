"""The rules that every static adds its forms to: a subject, and what is said of it."""

from duelhall.effects.selections import All, Battler, Each, This
from duelhall.effects.terms import Cards, Selection, Static
from duelhall.effects.traits import Among, Non, OfKind
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Its, Mention, Other, Subject
from duelhall.text.rewriting import merge, placed, substitute
from duelhall.text.shorthand import Mark, MarkRule

Statics = tuple[Static, ...]
SUBJECT = Subject()
ITSELF = Each()
NO_DECLARING: Statics = (Mark(SUBJECT, "cannot attack", declaring_only=True),)


def mark(*rules: MarkRule, against: Cards | None = None, times: int | None = None) -> Statics:
    return tuple(Mark(SUBJECT, rule, against, times) for rule in rules)


def said_of(cards: Selection, predicate: Statics) -> Statics:
    cards = placed(cards)
    if isinstance(cards, All | Battler):
        predicate = tuple(substitute(each, Mention(), Its()) for each in predicate)
        predicate = tuple(substitute(each, Mention(plural=True), ITSELF) for each in predicate)
    return tuple(substitute(each, SUBJECT, cards) for each in predicate)


subject = Rule[Selection]("subject", "cards", "monsters you control")
subject("{cards}", lambda cards: cards)


@subject.reads("[any] {owned+words} [,]")
def _bare(said: Said) -> Selection:
    """With no article it is all such cards, but "your monster" is the one that the effect has spoken of."""
    return Mention(said.meaning) if said.words.lower() == "your monster" else All(said.meaning)


# Whose effects

effects = Rule[Cards]("effects", "an effect", "card effects")
"""As a description of the cards that have them."""
effects("[a] card effects | [a] card's effect | the effects of cards", Cards())
effects("{whose} [card] effects | {whose} cards' effects", lambda whose: Cards(whose=whose))
effects("[{whose}] {plain noun} ['s] effects", lambda whose, noun: merge(noun, Cards(whose=whose or "both")))
effects("the effects of {owned}", lambda noun: noun)
effects("[{whose}] {plain noun} <or|and> effects", lambda whose, noun: merge(noun, Cards(whose=whose or "both")))
effects("effects", Cards())
effects("{=spell|trap} [effects] or monster effects", lambda kind: Cards((OfKind((kind, "monster")),)))
effects(
    "card effects [,] except <those of {plain noun}|{plain noun} <'s [effects]|effects>>",
    lambda noun: Cards((Non(as_trait(noun)),)),
)
effects("Spells/Traps | Spell [Cards] <or|and> Trap Cards", Cards((OfKind(("spell", "trap")),)))


def by_cards(source: Cards) -> Cards | None:
    return None if source == Cards() else substitute(source, Other(), Non(Among(This())))


def yours(cards: Selection) -> Selection:
    return All(merge(cards.cards, Cards(whose="you"))) if isinstance(cards, All) else cards


predicate = Rule[Statics]("predicate", "what holds for the card", "gains 500 ATK")

predicates = Rule[Statics]("predicates", "what holds for the card", "gains 500 ATK")
predicates("{predicate} [<[,] and|, also|[,] but|,> {predicates}]", lambda these, those: these + (those or ()))


static = Rule[Statics]("static", "what holds", "this card gains 500 ATK")
"""An imperative among these could begin a Spell, so on a card that stays it is continuous and on others it is not."""
static("{subject} {predicates}", said_of)
static("<have|make> {subject} {predicates}", said_of)
