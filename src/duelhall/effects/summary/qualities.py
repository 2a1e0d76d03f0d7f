"""What a lasting rule makes of a card or a player, told only as finely as its worth depends on."""

from typing import Literal, get_args

from duelhall.effects.amounts import Times
from duelhall.effects.selections import Each
from duelhall.effects.statics import Amend, Prohibit, Replace

Bearing = Literal["harms", "helps"]

Boon = Literal[
    "survives battle", "survives effects", "hard to reach", "gets past monsters", "more attacks",
    "more attacks on monsters", "pierces", "deals more", "takes less", "safe from battle", "safe from one battle",
    "small boon",
]  # fmt: skip
Burden = Literal[
    "no attacks", "kept in defense", "costly attacks", "less choice", "deals less", "takes more", "no effects",
    "no use as material", "fragile", "no normal summons", "no special summons", "small burden",
]  # fmt: skip
Quality = Literal[Boon, Burden, "altered"]

BEARINGS: dict[Quality, Bearing | None] = {
    **dict.fromkeys(get_args(Boon), "helps"),
    **dict.fromkeys(get_args(Burden), "harms"),
    "altered": None,
}


def of_card_rule(rule: Prohibit | Replace) -> Quality:
    on, tags = rule.on, set(rule.on.tags)
    if isinstance(rule, Replace):
        if not isinstance(amend := rule.instead, Amend) or amend.by:
            return "small boon"
        if on.event != "damage" or "past monsters" in tags:
            return "small burden"
        more, is_source = isinstance(amend.amount, Times), on.card == Each()
        if amend.player:
            return "small boon" if amend.player == "both" or is_source else "takes less"
        if is_source:
            return "deals more" if more else "deals less" if amend.amount == 0 else "small burden"
        return "takes more" if more else "takes less"
    match on.event:
        case "affected" | "targeted":
            return "hard to reach"
        case "attack":
            return "hard to reach" if on.card != Each() else "less choice" if "direct" in tags else "no attacks"
        case "position changed":
            return "less choice"
        case "control changed":
            return "small boon"
        case "moved" if "destroyed" in tags and not on.no_tag:
            return "survives battle" if "by battle" in tags else "survives effects"
        case "moved" if tags & {"tributed", "material"} and "by effect" not in tags:
            return "small burden" if on.no_tag else "no use as material"
        case "moved":
            return "small boon"
    return "small burden"


def of_player_rule(rule: Prohibit | Replace) -> Quality:
    on = rule.on
    if on.event == "damage":
        amend = rule.instead if isinstance(rule, Replace) else Amend(0)
        if isinstance(amend, Amend) and isinstance(amend.amount, Times):
            return "takes more"
        if "by effect" in on.tags or not isinstance(amend, Amend) or (amend.amount != 0 and not amend.player):
            return "takes less"
        return "safe from one battle" if rule.times or amend.player else "safe from battle"
    if on.event == "phase" and "battle" in on.tags:
        return "no attacks"
    if on.event == "summoned" and set(on.tags) <= {"normal", "special"} and not on.any_tag:
        return "no normal summons" if "normal" in on.tags else "no special summons"
    return "small boon" if on.event == "negated" else "small burden"
