"""Sentences that speak of the effect before them, and a draw that is still to come."""

from tests.table import Side, duel, monster, spell, trap


def test_only_piercing_damage_is_inflicted_with_this_effect():
    awl = spell(
        "Awl",
        "If a Rock monster you control attacks a Defense Position monster, inflict piercing battle damage."
        " If you inflict battle damage to your opponent with this effect: Gain 100 LP.",
        "continuous",
    )
    flint, newt = monster("Flint", race="Rock"), monster("Newt", 500, 500)
    for position, lp in (("defense", 8100), ("attack", 8000)):
        table = duel(Side(hand=(awl,), monsters=(flint,)), Side(monsters=((newt, position),))).activate(awl)
        assert (table.attack(flint, newt).wait().lp(0), table.lp(1)) == (lp, 7500)


def test_tokens_called_by_name_keep_their_ban():
    clay = spell(
        "Clay",
        'Special Summon 2 "Clay Tokens" (Rock/EARTH/Level 2/ATK 300/DEF 300) in Attack Position.'
        ' "Clay Tokens" cannot declare an attack.',
    )
    table = duel(Side(hand=(clay,), monsters=(monster("Ox"),))).activate(clay).do("battle").wait()
    assert table.can("attack", "Ox")
    assert not table.can("attack", "Clay Token")


def test_a_limit_reaches_past_what_is_said_of_the_summon():
    moth = monster(
        "Moth",
        text="If this card is in your hand: You can pay 100 LP; Special Summon this card."
        " If Summoned this way, banish this card when it leaves the field."
        ' You can only use this effect of "Moth" once per turn.',
    )
    assert not duel(Side(hand=(moth, moth))).activate(moth).wait().can("activate", moth)


def test_only_the_next_normal_draw_is_larger():
    omen = trap("Omen", "Draw 3 cards instead of 1 for your normal draw during your next Draw Phase.")
    table = duel(Side(spells=(omen,))).activate(omen)
    assert len(table.end().end().wait().names(0, "hand")) == 3
    assert len(table.end().end().wait().names(0, "hand")) == 4


def test_the_end_phase_of_its_activation_is_not_the_next():
    candle = trap(
        "Candle",
        "Rock monsters gain 100 ATK. Destroy this card during your next End Phase after activation.",
        "continuous",
    )
    assert duel(Side(spells=(candle,))).activate(candle).end().wait().place(candle) == "grave"
    table = duel(Side(spells=(candle,))).end()
    while table.game.state.phase != "end":
        table.decline()
    assert table.activate(candle).wait().place(candle) == "spells"
    assert table.end().end().wait().place(candle) == "grave"
