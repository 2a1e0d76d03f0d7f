"""A question, in plain words."""

import re
from collections.abc import Sequence

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, Question
from duelhall.engine.model.use import Use
from duelhall.engine.play.turns import hand_limit
from duelhall.engine.play.view.building import Viewer, effect_text
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rules import RUSH_HAND
from duelhall.server.asking.choices import card_for, choice, is_set_trap, quoted
from duelhall.server.asking.occasion import just_happened
from duelhall.server.asking.responding import is_mandatory
from duelhall.server.messages import Prompt
from duelhall.server.story.words import listed, seat_name

# `{cards}` is "a card", "2 cards" or "up to 3 cards", and `{it}` the card that the question is about.
_TITLES = {
    "attack": "What does {it} attack?",
    "replay": "Attack again with {it}?",
    "target": "Choose {cards} to target",
    "tribute": "Choose {cards} to Tribute",
    "tributes": "Tribute for {it}?",
    "material": "Choose the materials",
    "place": "Choose {cards} to place on the field",
    "hand limit": "Discard {cards}",
    "choose": "Choose {cards}",
    "affect": "Choose {cards} to affect",
    "special summon": "Choose {cards} to Special Summon",
    "normal summon": "Choose {cards} to Normal Summon",
    "pendulum summon": "Choose a monster to Pendulum Summon",
    "add to the hand": "Choose {cards} to add to the hand",
    "change position": "Choose {cards} to change position",
    "take control": "Choose {cards} to change control",
    "flip": "Choose {cards} to flip face-up",
    "set": "Choose {cards} to Set",
    "place a counter": "Choose {cards} for the counters",
    "counters": "Take a counter from which card?",
    "equip to": "Equip which monster?",
    "attach to": "Attach to which monster?",
    "send to the gy": "Choose {cards} to send to the GY",
    "to the bottom of the deck": "Choose {cards} for the bottom of the Deck",
    "on top of the deck": "Choose {cards} for the top of the Deck",
    "opponent": "Against which opponent?",
    "rush": "3 Card Rush?",
    "row": "Which row for {it}?",
    "whose hand": "Whose hand?",
    "whose deck": "Whose Deck?",
    "whose field": "To whose field?",
    "with the hand": "What do you do with it?",
    "position": "Which position for {it}?",
    "monsters": "Which zone for {it}?",
    "spells": "Which zone for {it}?",
    "option": "Which effect?",
    "may": "Do the optional part?",
    "instead": "Use {it} to stop the destruction?",
    "call": "Make your call",
    "summon or set": "Summon {it}, or Set it?",
    "from where": "From where?",
    "where": "Where in the Deck?",
    "how long": "For how long?",
    "what now": "What happens to these cards?",
    "whose Deck": "Whose Deck?",
    "whose LP": "Whose Life Points?",
    "which way": "Which way does it change?",
    "cards to draw": "Draw how many cards?",
    "cards from the top": "How many cards from the top?",
    "counters on it now": "How many counters should it have?",
    "Tokens": "How many Tokens?",
    "LP": "How many Life Points?",
    "Level": "Level: what number?",
    "ATK": "How much ATK?",
    "DEF": "How much DEF?",
    "ATK and DEF": "How much ATK and DEF?",
    "Attribute": "Which Attribute?",
    "Type": "Which Type?",
    "new target": "Attack again with {it}?",
    "declare card name": "Declare a card’s name",
    "declare Monster Type": "Declare a Type",
    "declare Attribute": "Declare an Attribute",
    "declare type of card": "Declare Monster, Spell or Trap",
    "declare a Level": "Declare a Level",
    "order": "Which card goes uppermost?",
    "pay to stop it": "Pay the price, to stop {it}?",
    "result": "Which result counts?",
    "keep one": "You can control only one. Which do you keep?",
    "keep": "Which sort of monster do you keep?",
    "detach": "Choose {cards} to detach",
}
_AIMING = ("attack", "replay", "new target")
# An offer that runs to the end of its sentence: one that stops at a semicolon is a cost.
_OPTIONAL_PART = re.compile(r'\b(you|your opponent) (can|may) (?!only)("[^"]*"|[^.;:"])*\.', re.IGNORECASE)
_ASKING_WORDS = frozenset({"which", "what", "how", "who", "whose", "where"})


def prompt(game: Game, viewer: Viewer, question: Question, shown: Sequence[int], number: int, cancel: bool) -> Prompt:
    """`shown` is the indexes of the options to offer."""
    vantage = viewer.vantage
    options = [question.options[index] for index in shown]
    subject = question.about or (question.use.piece if question.use else None)
    if question.kind == "chain" and len(options) == 1:
        subject = options[0].piece
    card = card_for(vantage, question, subject) if subject else None
    name = subject.card.name if subject and card else "this card"
    match question.kind:
        case "move" if any(option.verb == "pass" for option in options):
            title, detail = "Your action", _action(game, options)
        case "choice" if question.purpose in ("alliance", "consent"):
            title, detail = _request(game, question)
        case "move":
            title, detail = _move(game, options)
        case "chain":
            title, detail = _response(question, options, just_happened(game, vantage, question))
        case "tools" if subject:
            title, detail = f"Carry out {name}", "Do what it says with the hand tools, then press Done."
        case "tools":
            title, detail = "Hand tools", "Do what your assisted card says, then press Done."
        case _:
            title, detail = _title(question, name), _detail(game, question, name if card else "")
    return Prompt(
        number=number,
        kind=question.kind,
        title=title,
        detail=detail,
        card=card,
        choices=[choice(game, viewer, question, option) for option in options],
        least=question.least,
        most=question.most,
        chosen=[vantage.id_of(piece) for piece in question.chosen],
        can_cancel=cancel,
        attacker=vantage.id_of(question.about) if question.about and question.purpose in _AIMING else None,
        by_hand=question.kind == "tools" or _is_by_hand(question.use),
        any_name=question.any_name,
    )


def _is_by_hand(use: Use | None) -> bool:
    if use is None or not use.resolving:
        return False
    return use.ability.by_hand if use.ability else not use.piece.book.script.automatic


def _move(game: Game, options: Sequence[Option]) -> tuple[str, str]:
    verbs = {option.verb for option in options if option.piece or option.verb == "battle"}
    if game.state.phase == "battle":
        if "attack" in verbs:
            return "Your attack", "Pick a glowing monster, then its target."
        return "No attacks left", "Go on to Main Phase 2, or end your turn."
    then = "go to battle" if "battle" in verbs else "end your turn"
    if verbs - {"battle"}:
        return "Your move", f"Play a glowing card, or {then}."
    return "Your move", f"Nothing is left to play: {then}."


def _action(game: Game, options: Sequence[Option]) -> str:
    """In SCRY."""
    verbs = {option.verb for option in options if option.piece}
    if not memory(game).point:
        return "Your action point is spent. " + ("The glowing cards are free to use, or pass." if verbs else "Pass.")
    if "attack" in verbs:
        return "Attack with one monster, move on to Main Phase 2, or pass."
    onward = {"main1": "move on to battle, or ", "battle": "move on to Main Phase 2, or "}.get(game.state.phase, "")
    if verbs:
        return f"Play a glowing card, {onward or 'or '}pass."
    return f"You have nothing to play here: {onward}pass."


def _request(game: Game, question: Question) -> tuple[str, str]:
    """From another player."""
    if question.purpose == "alliance":
        name = seat_name(game, game.state.acting, question.seat)
        return f"Ally with {name}?", "Allies are not each other’s opponents. Either may end it, and the most LP wins."
    asker, what = question.options[0].seat, question.options[0].value
    assert asker is not None
    cards = listed([piece.card.name for piece in question.chosen if piece.on_field])
    title = f"Let {seat_name(game, asker, question.seat)} reach your hidden cards?"
    return title, f"A hand tool asks to {what}{f': {cards}' * bool(cards)}."


def _response(question: Question, options: Sequence[Option], happened: str) -> tuple[str, str]:
    uses = [option.use for option in options if option.use]
    if question.least:
        must = "These all have" if all(map(is_mandatory, options)) else "One of these has"
        return "Which effect goes first?", f"{happened} {must} to be activated."
    if not uses:
        return "Anything to do by hand?", happened
    if len(options) > 1:
        return "Use an effect?" if question.purpose == "trigger" else "Respond?", happened
    use = uses[0]
    name = use.piece.card.name
    return "Spring your Trap?" if is_set_trap(use) else f"Use {name}?", f"{happened} {quoted(effect_text(use))}".strip()


def _title(question: Question, name: str) -> str:
    purpose, least, most = question.purpose, question.least, question.most
    noun = "player" if question.options and all(it.verb == "player" for it in question.options) else "card"
    if most == 1:
        cards = f"a {noun}"
    elif least == most:
        cards = f"{most} {noun}s"
    else:
        cards = f"up to {most} {noun}s" if least <= 1 else f"{least} to {most} {noun}s"
    if title := _TITLES.get(purpose):
        return title.format(cards=cards, it=name)
    # Any other purpose is a short phrase, and the detail quotes the effect that asks.
    phrase = purpose[:1].upper() + purpose[1:]
    asks_itself = not _ASKING_WORDS.isdisjoint(purpose.split())
    match question.kind:
        case "cards":
            return f"Choose {cards} to {purpose}" if noun == "card" else f"{phrase}: choose {cards}"
        case "number" if not asks_itself:
            return f"{phrase}: what number?"
        case "zone":
            return f"{phrase}: which zone?"
    is_yes_or_no = any(option.verb == "yes" for option in question.options)
    return f"{phrase}?" if is_yes_or_no or asks_itself else f"{phrase}: which?"


def _detail(game: Game, question: Question, name: str) -> str:
    about, use = question.about, question.use
    match question.purpose:
        case "attack" if about:
            return f"It has {game.now(about).atk} ATK."
        case "replay":
            return "The other side’s monsters have changed. Choose a target again, or call off the attack."
        case "new target":
            return "The other side’s monsters have changed. If you attack again, another player chooses the target."
        case "keep" if use:
            return f"{use.piece.card.name} sends the others to the GY."
        case "may" if use and name and (offer := _OPTIONAL_PART.search(text := effect_text(use))):
            # The whole effect would often be cut short before the part that is asked about.
            return f"{use.piece.card.name}: {quoted('…' * bool(offer.start()) + text[offer.start() :])}"
        case "order":
            return "Pick them one at a time, each to lie above those that are left."
        case "rush":
            held = len(game.pile(question.seat, "hand"))
            return f"You hold {held}. Draw until you hold {RUSH_HAND}, instead of drawing one card."
        case "row":
            return "It works the same in either, and never stops a direct attack."
        case "hand limit":
            return f"You may keep {hand_limit(game, question.seat)} cards at the end of your turn."
        case "tribute" if about and not use:
            return f"One more for {name}." if question.chosen else f"To make way for {name}."
        case "material" if about and name and about.book.materials:
            return f"{name}: {quoted(about.book.materials.text)}"
        case "position" if about and name:
            now = game.now(about)
            return f"It has {now.atk} ATK and {now.defense} DEF."
    if use and use.ability and name:
        return f"{'As the cost of ' * use.paying}{use.piece.card.name}: {quoted(effect_text(use))}"
    return f"For {name}." if use and name else ""
