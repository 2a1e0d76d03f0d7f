"""What a lasting rule makes of a card or a player, told only as finely as its worth depends on."""

from typing import Literal, get_args

from duelhall.effects.statics import MarkRule, PlayerRule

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

_OF_CARDS: dict[Quality, tuple[MarkRule, ...]] = {
    "survives battle": ("cannot be destroyed by battle",),
    "survives effects": ("cannot be destroyed by effects",),
    "hard to reach": ("unaffected", "unaffected by activated effects", "cannot be targeted", "cannot be attacked"),
    "gets past monsters": ("can attack directly",),
    "more attacks": ("extra attacks",),
    "more attacks on monsters": ("extra attacks on monsters", "attacks each monster", "attacks again in a row"),
    "pierces": ("piercing",),
    "deals more": ("double battle damage",),
    "takes less": ("no battle damage to its controller", "takes half battle damage", "passes battle damage on"),
    "small boon": (
        "can be activated from the hand", "shares battle damage", "echoes battle damage", "turned to attack",
        "cannot change control", "cannot be tributed by effects", "counts as two tributes",
        "cannot be destroyed untargeted", "cannot be banished",
    ),
    "no attacks": ("cannot attack",),
    "kept in defense": ("turned to defense",),
    "less choice": ("cannot attack directly", "must attack", "cannot change position"),
    "deals less": ("inflicts no battle damage",),
    "takes more": ("takes double battle damage", "does not prevent direct attacks"),
    "no effects": ("negated",),
    "no use as material": (
        "cannot be tributed", "cannot be tributed for a summon", "cannot be fusion material",
        "cannot be synchro material", "cannot be xyz material", "cannot be link material",
    ),
    "small burden": (
        "cannot activate", "attacks these first", "attacks only these", "half battle damage", "controlled",
        "inflicts its original ATK past monsters", "inflicts half damage past monsters", "must be tributed",
        "can be tributed only for a summon", "banished on leaving the field", "banished instead of the grave",
    ),
}  # fmt: skip
_OF_PLAYERS: dict[Quality, tuple[PlayerRule, ...]] = {
    "safe from battle": ("no battle damage",),
    "safe from one battle": ("no damage from the next battle", "passes battle damage on"),
    "takes less": ("half battle damage", "no effect damage", "half effect damage", "effect damage heals"),
    "small boon": ("extra normal summon", "no hand limit", "chooses attack targets"),
    "no attacks": ("no battle phase",),
    "takes more": ("double battle damage", "double effect damage"),
    "no normal summons": ("cannot normal summon",),
    "no special summons": ("cannot special summon",),
    "small burden": (
        "cannot tribute summon", "cannot flip summon", "cannot pendulum summon", "cannot set", "cannot activate cards",
        "cannot activate effects", "no normal draw", "cannot draw", "cannot add from the Deck", "cannot banish",
        "one attacker", "boosts reversed",
    ),
}  # fmt: skip

OF_CARD_RULE = {rule: quality for quality, rules in _OF_CARDS.items() for rule in rules}
OF_PLAYER_RULE = {rule: quality for quality, rules in _OF_PLAYERS.items() for rule in rules}
