"""From verbs to all that follows the semicolon: who does it, when, on what condition, and what comes next."""

from collections.abc import Callable
from typing import TypeVar

from duelhall.effects.actions import (
    Apply,
    By,
    CardAction,
    Chance,
    ChangePosition,
    Damage,
    Destroy,
    Draw,
    GainLP,
    If,
    Later,
    LoseLP,
    May,
    NormalSummon,
    OneOf,
    Select,
    Sequence,
    SpecialSummon,
    ToDeck,
    ToHand,
)
from duelhall.effects.decks import ForEach
from duelhall.effects.selections import ANY_NUMBER, All, Choose, Excavated, Several, This, Top
from duelhall.effects.statics import THIS_TURN, Until
from duelhall.effects.terms import Action, Cards, Condition, Position, Selection, Term, Trait, Who
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.nouns import as_trait
from duelhall.text.grammar.statics.stats import boosted
from duelhall.text.grammar.statics.subjects import NO_DECLARING, by_cards, mark, said_of
from duelhall.text.parsing.parser import Said
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    THEY,
    Bullets,
    Including,
    Mention,
    Numbering,
    ThisIn,
    Touched,
    Uncounted,
)
from duelhall.text.rewriting import MONSTER, changed, contains, joined, merge, placed, substitute
from duelhall.text.rewriting import lasting as lasting
from duelhall.text.shorthand import Decree, Mark

A = TypeVar("A", bound=Term)


def excepting(action: A, trait: Trait | None) -> A:
    """An exception at the end of a clause belongs to its first noun phrase."""
    if trait is None:
        return action
    for part in action.walk():
        if isinstance(part, Choose) and isinstance(trait, Numbering):
            return substitute(action, part, _numbered(part, trait))
        if isinstance(part, Choose) and isinstance(trait, Including):
            return substitute(action, part, _including(part, trait.card))
        if isinstance(part, Decree) and isinstance(action, Apply):
            # "You cannot Summon, except ..." is a rule for each way of Summoning.
            alike = [it for it in action.statics if isinstance(it, Decree) and _is_one_ban(it, part)]
            excepted = {it: changed(it, cards=merge(it.cards, Cards((trait,)))) for it in alike}
            return changed(
                action, statics=tuple(excepted.get(it, it) if isinstance(it, Decree) else it for it in action.statics)
            )
        if isinstance(part, Choose | All | Decree):
            return substitute(action, part, changed(part, cards=merge(part.cards, Cards((trait,)))))
    raise Unclear("there is nothing to make an exception to")


def _is_one_ban(one: Decree, other: Decree) -> bool:
    return one == other or (one.cards == other.cards and one.rule.endswith("summon") and other.rule.endswith("summon"))


def _numbered(cards: Choose, number: Numbering) -> Choose:
    if cards.count != Uncounted() and (cards.count, cards.most) != (1, ANY_NUMBER):
        raise Unclear("the number of cards is said twice")
    return (
        changed(cards, count=1, most=number.amount)
        if number.at_most
        else changed(cards, count=number.amount, most=None)
    )


def _including(cards: Choose, one: Selection) -> Selection:
    if not isinstance(cards.count, int) or cards.count < 2 or cards.most or cards.different_names:
        raise Unclear("the number of cards must be fixed")
    others = changed(cards, count=cards.count - 1)
    if isinstance(one, All):
        return Several((Choose(merge(cards.cards, one.cards)), others))
    if one != This():
        raise Unclear("it is not clear which card is meant")
    return Several((ThisIn(cards.cards), changed(others, cards=merge(cards.cards, Cards((Non(Among(This())),))))))


def done_by(who: Who, said: Said) -> Action:
    action: Action = said.meaning
    if who == "you":
        return action
    if isinstance(action, Damage | GainLP | LoseLP | Draw) and action.player == "you":
        return changed(action, player=who)
    if not {"you", "your"}.isdisjoint(said.words.lower().split()):
        raise Unclear("the action speaks of two players")
    return By(who, action)


def _has_a_subject(said: Said) -> bool:
    """Tokens do not tell "draws" from "draw"."""
    first, second, *_ = [*said.words.split(), ""]
    return (second if first.lower() == "special" else first).endswith("s") and first.lower() not in ("this", "its")


def _ordered(said: Said) -> Action:
    action: Action = said.meaning
    if _has_a_subject(said):
        raise Unclear("it does not say who does this")
    return action


but_not = Rule[Trait]("but not", "an exception", "except this card")
but_not("[,] {particular}", as_trait)
but_not("[,] {=up to|equal to} {quantity}", lambda how, amount: Numbering(amount, at_most=how == "up to"))
but_not(", including <{this card}|{included}>", Including)

included = Rule[Selection]("included")
included("<a|[at least] 1> {noun}", All)

positions = Rule[tuple[Position, ...]]("positions", "a battle position")
positions("[either] [face-up] Attack [Position] or face-down Defense Position", ("attack", "set"))
positions("face-up [Defense Position] or face-down Defense Position", ("defense", "set"))
_POSITIONS = {"attack": "in Attack Position", "defense": "in Defense Position", "set": "face-down"}

deed = Rule[Action]("deed", "a verb", "draw 1 card")
deed("{verb+words} [{but not}]", lambda said, trait: excepting(_ordered(said), trait))
deed(
    "{player} [must|each] {verb+words} [{but not}] [(their choice)|of their choice]",
    lambda who, said, trait: excepting(done_by(who, said), trait),
)
deed("{static} [{duration}] [{but not}]", lambda statics, until, trait: excepting(Apply(statics, until), trait))
deed("<choose|select|take> {chosen} [{but not}]", lambda cards, trait: excepting(Select(cards), trait))
deed("{static} while <[<it|they> is] face-up on the field|<it|they> remains face-up on the field>", Apply)
deed(
    "during your Main Phase this turn , you can Normal Summon 1 {noun} [,] in addition to your Normal Summon/Set"
    "| you can Normal Summon 1 {noun} during your Main Phase this turn [,] in addition to your Normal Summon/Set",
    lambda noun: Apply((Decree("you", "extra normal summon", noun),), THIS_TURN),
)
deed(
    "immediately after this effect resolves , you can Normal Summon {group} [in [face-up] Attack Position]",
    lambda cards: May(NormalSummon(placed(cards, ("hand",), "you"))),
)
deed(
    "[either] add to your hand [,] or Special Summon [,] {chosen} [{but not}]",
    lambda cards, trait: joined(
        excepting(Select(cards), trait),
        "and",
        OneOf((ToHand(Mention()), SpecialSummon(Mention())), ("add it to your hand", "Special Summon it")),
    ),
)


@deed.reads("Special Summon {source} [,] in {positions} [{but not}]")
def _in_either_position(cards: Selection, positions: tuple[Position, ...], trait: Trait | None) -> Action:
    def either_way(summoned: Selection) -> Action:
        ways = tuple(SpecialSummon(summoned, position) for position in positions)
        return OneOf(ways, tuple(_POSITIONS[position] for position in positions))

    cards = excepting(Select(cards), trait).cards
    return ForEach(cards, either_way(Touched())) if isinstance(cards, All) else either_way(cards)


deed(
    "Special Summon {source} to either [player's] field",
    lambda cards: OneOf(
        (SpecialSummon(cards), SpecialSummon(cards, to="opponent")), ("to your field", "to your opponent's field")
    ),
)
deed(
    "change {definite} to face-up Attack or Defense Position",
    lambda card: OneOf(
        (ChangePosition(card, "attack"), ChangePosition(card, "face-up defense")),
        (_POSITIONS["attack"], _POSITIONS["defense"]),
    ),
)
deed(
    "{direction} {aspect} by <up to {=2|3}|1 or {=2}> [{duration}]",
    lambda loses, aspect, most, until: OneOf(
        tuple(Apply(boosted(aspect, loses, by), until) for by in range(1, int(most) + 1)),
        tuple(f"by {by}" for by in range(1, int(most) + 1)),
    ),
)
deed(
    "{forbidden} declare [an] attack {duration} , except with {noun}",
    lambda who, until, noun: Apply(said_of(All(Cards((MONSTER, Non(as_trait(noun))), whose=who)), NO_DECLARING), until),
)
deed(
    "{subject} is unaffected by {effects} {duration} , except its own",
    lambda cards, source, until: Apply(said_of(cards, mark("unaffected", against=by_cards(source))), until),
)
deed(
    "{subject} cannot be destroyed by <that|this> battle",
    lambda cards: Apply((Mark(placed(cards), "cannot be destroyed by battle"),), Until("damage step")),
)
deed(
    "<{player} takes no|neither player takes [any]> battle damage from <that|this> battle",
    lambda who: Apply((Decree(who or "both", "no battle damage"),), Until("damage step")),
)
deed("<make|have> {player} {verb+words} [(their choice)|(for no effect)]", done_by)
deed(
    "{direction} or {direction} {aspect} by {number} [{duration}]",
    lambda one, other, aspect, number, until: OneOf(
        tuple(Apply(boosted(aspect, loses, number), until) for loses in (one, other)),
        tuple("decrease" if loses else "increase" for loses in (one, other)),
    ),
)
deed(
    "activate 1 of these effects (but you can only use each [of these] effects of {name} once per turn)",
    lambda _: Bullets(on_activation=True, each_once=True),
)
deed(
    "<place {cards} on|return {cards} to> [either] the top or [the] bottom of {their} Deck",
    lambda card, _: OneOf((ToDeck(card, "top"), ToDeck(card, "bottom")), ("on top", "on the bottom")),
)
deed(
    "make the battle damage you take from <this|that> battle 0",
    Apply((Decree("you", "no battle damage"),), Until("damage step")),
)
deed("apply <this|the following> effect", Bullets(on_activation=False))
deed("destroy {definite} with this effect", Destroy)
deed("{verb} [,] {later}", lambda action, time: postponed(time, action))
deed(
    "<banish|remove from play> {definite} when it <leaves|is removed from> the field",
    lambda card: Apply((Mark(card, "banished on leaving the field"),)),
)
deed("{=activate|apply} 1 of <these|the following> effects", lambda verb: Bullets(on_activation=verb == "activate"))


@deed.reads("{player} {verb+words} {join} {verb+words}")
def _goes_on(who: Who, one: Said, join: str, other: Said) -> Action:
    if not _has_a_subject(other):
        raise Unclear("the second verb has a subject of its own")
    return joined(done_by(who, one), join, done_by(who, other))


@deed.reads("both players {verb} [,] then {verb}")
def _both_go_on(one: Action, other: Action) -> Action:
    if contains(other, Excavated):
        raise Unclear("each player goes on with their own cards")
    return joined(By("both", one), "then", By("both", other))


def postponed(time: tuple[On, bool], action: Action) -> Action:
    return Later(time[0], action, next_turn=time[1])


@deed.reads("[either] {verb+words} [,] or {verb+words}")
def one_or_other(one: Said, other: Said) -> Action:
    return OneOf((one.meaning, other.meaning), (one.words, other.words))


@deed.reads("destroy {cards} <, and if you do ,|[,] and> <banish {=it|them}|remove {=it|them} from play>")
def _destroy_and_banish(cards: Selection, _: str) -> Action:
    return Destroy(placed(cards), banish=True)


join = Rule[str]("join", "“, then”")
join("[,] [and] then [,]", "then")
join("[,] and [,] if <you do [that]|it does|they do> ,", "and if you do")
join("[,] but [if you do ,]", "and if you do")
join(", also [,]", "also")
join(", also , after that ,", "after that")
join("[,] and | ,", "and")

actions = Rule[Action]("actions", "a verb", "draw 1 card")
actions("{deed}", lambda action: action)


@actions.reads("{deed} {join} {actions}")
def _in_turn(first: Action, join: str, rest: Action) -> Action:
    # Each player goes on with the cards from their own Deck.
    if isinstance(first, By) and first.player == "both" and contains(first, Top) and contains(rest, Excavated):
        return By("both", joined(first.action, "after that", rest))
    return joined(first, join, rest)


actions("you can [also] {actions}", lambda action: _scoped(May, action))
actions(
    "{=your opponent|they} can {verb+words} [, but {actions}]",
    lambda who, said, more: _but(_invited("opponent" if who != "they" else THEY, said), more),
)
actions("its controller can {verb+words}", lambda said: _invited("its controller", said))
actions("destroy {cards} to {deed}", lambda cards, more: joined(Destroy(placed(cards)), "and if you do", more))
actions("if {condition} , {actions}", lambda condition, action: _on_condition(condition, action))
actions("{deed} (but {actions})", lambda action, more: joined(action, "and if you do", more))
actions(
    "{deed} (but {actions}) {join} {actions}",
    lambda one, more, *rest: joined(joined(one, "and if you do", more), *rest),
)
actions(
    "{deed} (even if this card leaves the field) [{join} {actions}]",
    lambda one, join, more: joined(one, join, more) if more else one,
)
actions(
    "<each player|both players> can {verb+words} [, but {actions}]", lambda said, more: _but(_each_invited(said), more)
)
actions("if {condition} , {actions} [,|;] otherwise [,] {actions}", If)
actions(
    "{deed+words} [,] or [,] if {condition} , you can {deed+words} instead",
    lambda usual, condition, other: If(condition, one_or_other(usual, other), usual.meaning),
)
actions("{verb} [,] if {condition}", lambda action, condition: If(condition, action))


@actions.reads("{duration} [,] {actions}")
def _for_a_time(until: Until, action: Action) -> Action:
    """A duration before a restriction is that restriction's alone, if some deed comes next."""
    if (
        isinstance(action, Sequence)
        and contains(action.first, Decree)
        and isinstance(action.rest[0].action, CardAction)
    ):
        return changed(action, first=lasting(action.first, until))
    return lasting(action, until)


actions("{later} , {actions}", postponed)


def _scoped(wrap: Callable[[Action], Action], action: Action) -> Action:
    """ "You can" and "if" reach as far as the next "also"."""
    if isinstance(action, Sequence):
        for at, step in enumerate(action.rest):
            if step.join in ("also", "after that"):
                return Sequence(
                    wrap(Sequence(action.first, action.rest[:at]) if at else action.first), action.rest[at:]
                )
    return wrap(action)


def _on_condition(condition: Condition, action: Action) -> Action:
    """A deed after "also" hangs on the condition too. A restriction does not."""
    if isinstance(action, Sequence) and isinstance(action.rest[-1].action, CardAction):
        return If(condition, action)
    return _scoped(lambda part: If(condition, part), action)


def _each_invited(said: Said) -> Action:
    done_by("both", said)
    return By("both", May(said.meaning))


def _but(action: Action, more: Action | None) -> Action:
    return joined(action, "and if you do", more) if more else action


def _invited(who: Who, said: Said) -> Action:
    return May(done_by(who, said), who)


actions("roll a six-sided die [and apply the result|, then apply the result]", Chance(6))
actions("roll a six-sided die {join} {actions}", lambda join, action: joined(Chance(6), join, action))
actions("{toss} [and apply this effect]", lambda called: Chance(2, (None, None), called))

resolution = Rule[Action]("resolution", "a verb", "draw 1 card")
resolution("{actions}", lambda action: action)
resolution("{actions} , {duration}", lasting)
resolution(
    "{actions} , {duration} {join} {actions}", lambda action, until, *rest: joined(lasting(action, until), *rest)
)
