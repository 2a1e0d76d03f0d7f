"""Cards to start from."""

from duelhall.cards.custom import Design

EXAMPLES = {
    "Searcher": Design(
        "Lantern Scout",
        ("monster", "effect"),
        "If this card is Normal Summoned: You can add 1 LIGHT Beast monster from your Deck to your hand.",
        "LIGHT", "Warrior", 3, 1300, 900,
    ),
    "Boss": Design(
        "Cinder Tyrant Dragon",
        ("monster", "effect"),
        "Once per turn: You can discard 1 card, then target 1 monster your opponent controls; destroy it. "
        "If this card is destroyed: Inflict 900 damage to your opponent.",
        "FIRE", "Dragon", 8, 2900, 2200,
    ),
    "Spell": Design(
        "Ember Bargain",
        ("spell", "normal"),
        "Pay 700 LP; draw 1 card, then inflict 400 damage to your opponent. "
        'You can only activate 1 "Ember Bargain" per turn.',
    ),
    "Equip": Design(
        "Thornwood Spear",
        ("spell", "equip"),
        "The equipped monster gains 650 ATK. If this card is destroyed: Gain 650 LP.",
    ),
    "Trap": Design(
        "Tidal Snare",
        ("trap", "normal"),
        "When an opponent's monster declares an attack: Return the attacking monster to the hand, then gain 400 LP.",
    ),
    "Xyz": Design(
        "Clockwork Warden",
        ("monster", "xyz"),
        "2 Level 4 monsters\n"
        "Once per turn: You can detach 1 material from this card; all monsters your opponent controls lose 700 ATK.",
        "DARK", "Machine", 4, 2200, 2000,
    ),
    "Link": Design(
        "Signal Spider",
        ("monster", "link"),
        "2 monsters\nIf this card is Link Summoned: You can draw 1 card, then discard 1 card.",
        "WIND", "Cyberse", 2, 1500, arrows=("bottom-left", "bottom-right"),
    ),
    "Pendulum": Design(
        "Moonwell Oracle",
        ("monster", "effect", "pendulum"),
        "If this card is Special Summoned: Gain 800 LP.",
        "WATER", "Spellcaster", 4, 1200, 1700, 2, "All WATER monsters you control gain 300 ATK.",
    ),
}  # fmt: skip
