"""What the companion waits for, and how a game ended, in plain words."""

from typing import cast

from duelhall.engine.model.game import Game
from duelhall.engine.play.view.vantage import Vantage
from duelhall.formats.solitaire.companion import doing, paper, refusals
from duelhall.formats.solitaire.companion.deeds import PLAYER, Pause
from duelhall.formats.solitaire.companion.pauses import NEEDS, Occasion
from duelhall.formats.solitaire.horde import Need, memory
from duelhall.server.companion.messages import Attacker, Cue, Verdict

_ANY_DEED = "Tap a monster if your cards do something to it."
_WORDS: dict[Occasion | Need, tuple[str, str]] = {
    "your turn": ("Your turn", "Add what you Summon. Tap a monster to attack or change it."),
    "omen": ("The Horde’s turn", _ANY_DEED),
    "summon": ("Any answer to the Summon?", _ANY_DEED),
    "attack": ("Any answer to the attack?", _ANY_DEED),
    "turned up": ("Before the sums", "Tap a monster if your cards change its stats."),
    "aftermath": ("Match your table", "Move your own cards to match, then go on."),
    "effect": ("Any answer to the effect?", _ANY_DEED),
    "assisted": ("Carry it out for the Horde", "Tap the monsters or the LP that it changes."),
    "to open": ("Turn up its top card", "Which card is it?"),
    "to swarm": ("Turn up the next card", ""),
    "to besiege": ("Turn up the next card", ""),
    "as material": ("Turn up the next card", "It becomes an Xyz material."),
    "as a shield": ("Turn up that Shield", "Which card is it?"),
}
_ENDINGS = {
    ("last blow", True): "You broke through, and landed the last blow.",
    ("horde deck out", True): "The Horde ran out of cards.",
    ("horde deck out", False): "The Horde’s Deck ran out before you could beat it.",
    ("life points", False): "Your Life Points ran out.",
}


def cue(game: Game, vantage: Vantage, pause: Pause) -> Cue:
    occasion = cast(Occasion | Need, pause.purpose)
    (title, detail), nameless, attribute = _WORDS[occasion], None, None
    match occasion:
        case "your turn" if game.state.turn == 1:
            detail = "Add the monsters that you Summon or Set. There is no battle on the first turn."
        case "attack" if game.battle and (game.battle.stopped or not game.battle.stands(game.battle.attacker)):
            title = "That attack is over"
        case "to swarm":
            come, due = memory(game).swarm_summoned, memory(game).swarm_due
            detail = f"Card {come + 1} of the Swarm’s {come + due}."
        case "to besiege":
            monster, taken = paper.siege_so_far(game)
            detail = f"{monster.card.name} takes card {taken + 1} of {monster.card.size}."
            attribute = monster.card.attribute
            nameless = f"Not {attribute}"
        case "as material":
            nameless = "No need to name it"
    naming = occasion in NEEDS
    about = vantage.card_of(pause.about) if pause.about and not naming else None
    return Cue(occasion, title, detail, about, naming, nameless, attribute, [] if naming else refusals.stoppable(game))


def attackers(game: Game, vantage: Vantage) -> list[Attacker]:
    found = []
    for monster in doing.attackers(game) if game.question and game.question.purpose == "your turn" else ():
        options = game.rules.attack_targets(game, monster)
        targets = [vantage.id_of(option.piece) for option in options if option.piece]
        found.append(Attacker(vantage.id_of(monster), targets, len(targets) < len(options)))
    return found


def verdict(game: Game) -> Verdict | None:
    if game.outcome is None:
        return None
    won = PLAYER in game.outcome.winners
    return Verdict(won, _ENDINGS.get((game.outcome.reason, won), "A card’s effect decided the game."))
