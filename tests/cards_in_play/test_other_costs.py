"""Costs that are paid in another way, or not at all."""

from tests.table import Side, duel, monster, scry, solitaire, spell

STONE, MOTH = monster("Stone", race="Rock"), monster("Moth", race="Insect", attribute="DARK")
HAG = monster("Bog Hag", text="You can discard 2 cards; gain 90 LP.")
OGRE = monster("Bog Ogre", text="You can Tribute 1 Insect monster; gain 60 LP.")
LAMP = spell(
    "Lamp",
    'Once per turn, if a "Bog" monster you control would discard to activate an effect, you can pay 70 LP instead.',
    "continuous",
)


def test_another_cost_makes_an_effect_usable_as_often_as_it_says():
    table = duel(Side(monsters=(HAG,), spells=(LAMP,))).activate(LAMP).activate(HAG).wait()
    assert table.lp(0) == 8020
    assert not table.can("activate", HAG)


def test_the_usual_cost_may_still_be_paid():
    table = solitaire(Side(hand=(STONE, MOTH), monsters=(HAG,), spells=(LAMP,))).activate(LAMP)
    before = table.lp(0)
    table.activate(HAG).pick("Pay as usual").wait()
    assert (table.lp(0), table.names(0, "hand")) == (before + 90, [])


def test_a_card_stands_for_one_of_those_to_be_paid():
    ghost = monster(
        "Ghost",
        text='If you would discard a card(s) to activate a "Bog" monster\'s effect, you can banish this card from'
        " your GY instead of 1 of those cards.",
    )
    assert not duel(Side(monsters=(HAG,), grave=(ghost,))).wait().can("activate", HAG)
    table = duel(Side(hand=(STONE,), monsters=(HAG,), grave=(ghost,))).activate(HAG).wait()
    assert (table.place(ghost), table.place(STONE), table.lp(0)) == ("banished", "grave", 8090)


def test_an_opponents_monster_must_be_such_as_the_cost_asks_for():
    text = (
        "If you would Tribute a monster you control to activate a monster effect, you can Tribute 1 DARK monster your"
        " opponent controls, even though you do not control it."
    )
    you = Side(monsters=(OGRE,), spells=(spell("Pit", text, "continuous"),))
    assert (
        not duel(you, Side(monsters=(monster("Imp", attribute="DARK"),))).activate("Pit").wait().can("activate", OGRE)
    )
    assert (
        scry(you, Side(), Side(monsters=(MOTH,))).activate("Pit").activate(OGRE).pick("Use Pit").wait().place(MOTH)
        == "grave"
    )


def test_lp_are_waived_only_for_the_cards_named():
    saint = monster("Saint", text="You do not pay LP to activate Quick-Play Spell Cards.")
    cheap, dear = (
        spell(kind, "Pay 300 LP; inflict 10 damage to your opponent.", kind) for kind in ("quick-play", "normal")
    )
    table = duel(Side(hand=(cheap, dear), monsters=(saint,)))
    assert table.activate(cheap).wait().lp(0) == 8000
    assert table.activate(dear).wait().lp(0) == 7700


def test_a_cost_that_may_be_left_unpaid_tells_on_the_effect():
    rite = spell(
        "Rite",
        "When you activate this card, you can also Tribute 1 Rock monster; gain 40 LP, then, if you Tributed a monster"
        " when you activated this card, gain 500 LP.",
    )
    assert duel(Side(hand=(rite,))).activate(rite).wait().lp(0) == 8040
    assert duel(Side(hand=(rite,), monsters=(STONE,))).activate(rite).do("yes").wait().lp(0) == 8540
