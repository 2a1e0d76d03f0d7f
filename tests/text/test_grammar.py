"""Invented cards, and the exact effects that their text compiles to."""

import pytest

from duelhall.effects import actions as do
from duelhall.effects import selections as the
from duelhall.effects import traits as is_
from duelhall.effects.amounts import Count, Half, StatOf, Times
from duelhall.effects.bindings import Bound, BoundAmount
from duelhall.effects.conditions import And, During, Exists, Not
from duelhall.effects.script import Activated, Continuous, Limit, Materials, Part, Plan, Procedure, SummonLimit
from duelhall.effects.statics import THIS_TURN, Boost, Prohibit, SetStat
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text import compile_card
from duelhall.text.rewriting import changed
from tests.table import monster, spell, trap

MONSTER = is_.OfKind(("monster",))
FACE_UP = is_.Showing("face-up")
AQUA = is_.OfType(("Aqua",))
PYRO = is_.OfType(("Pyro",))


def effects(card):
    script = compile_card(card)
    assert script.unread == ()
    return [changed(effect, text="") for effect in script.effects]


def plan(text):
    [effect] = effects(spell("Trial", text))
    return effect.plans[0]


def monsters(*traits, places=("monsters",), whose="both"):
    return Cards((*traits, MONSTER), places, whose)


def of_a_monster(text):
    return effects(monster("Newt", text=text))


# The noun phrase


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("Aqua monster on the field", monsters(AQUA)),
        ("Aqua-Type monster on your opponent's side of the field", monsters(AQUA, whose="opponent")),
        (
            "face-up Level 7 or higher monster you control",
            monsters(FACE_UP, is_.WithStat("level", ">=", 7), whose="you"),
        ),
        ("Aqua, Pyro, or Rock monster on the field", monsters(is_.OfType(("Aqua", "Pyro", "Rock")))),
        ("non-WIND monster on the field", monsters(is_.Non(is_.OfAttribute(("WIND",))))),
        ('"Newt" card in your hand or Deck', Cards((is_.InArchetype("Newt"),), ("hand", "deck"), "you")),
        ('"Newt" on the field', Cards((is_.Named("Newt"),), FIELD)),
        (
            "monster with 1234 or less DEF on the field",
            Cards((MONSTER, is_.WithStat("def", "<=", 1234)), ("monsters",)),
        ),
        ("Set Spell/Trap on the field", Cards((is_.Showing("face-down"), is_.OfKind(("spell", "trap"))), ("spells",))),
    ],
)
def test_every_verb_takes_the_same_noun_phrase(words, cards):
    assert plan(f"Destroy 3 {words}, then gain 9 LP.").action.first == do.Destroy(the.Choose(cards, 3))
    assert plan(f"Banish each {words}.").action == do.Banish(the.All(cards))
    assert plan(f"Gain 70 LP for each {words}.").action == do.GainLP(Times(70, Count(the.All(cards))))


def test_an_exception_at_the_end_belongs_to_the_noun():
    cards = Cards((AQUA, MONSTER, is_.Non(is_.Named("Newt"))), ("deck",), "you")
    assert plan('Add 3 Aqua monsters from your Deck to your hand, except "Newt".').action == do.ToHand(
        the.Choose(cards, 3)
    )


def test_a_position_after_the_deck_is_where_the_monster_arrives():
    cards = monsters(AQUA, places=("deck",), whose="you")
    summon = do.SpecialSummon(the.Choose(cards, 3), "attack")
    assert plan("Special Summon 3 Aqua monsters from your Deck in Attack Position.").action == summon


def test_one_on_each_field_is_one_of_each_players():
    targets = plan("Target 1 Aqua monster on each field; banish them.").targets
    assert targets == (the.Choose(monsters(AQUA, whose="you")), the.Choose(monsters(AQUA, whose="opponent")))


# Joining


@pytest.mark.parametrize(
    ("words", "join"),
    [
        (", then", "then"),
        (", and if you do,", "and if you do"),
        (", also", "also"),
        (", also, after that,", "after that"),
        (" and", "and"),
    ],
)
def test_the_conjunctions_are_kept_apart(words, join):
    assert plan(f"Draw 7 cards{words} gain 70 LP.").action == do.Sequence(do.Draw(7), (do.Step(join, do.GainLP(70)),))


def test_a_second_verb_keeps_the_first_ones_subject():
    discard = do.By("opponent", do.Discard(the.Choose(Cards((), ("hand",), "you"), 4)))
    expected = do.Sequence(discard, (do.Step("then", do.Draw(7, "opponent")),))
    assert plan("Your opponent discards 4 cards, then draws 7 cards.").action == expected


def test_costs_and_targets_stand_before_the_semicolon():
    assert plan("Pay 70 LP, then target 1 Aqua monster in your GY; banish that target.") == Plan(
        do.Banish(the.Targets(must_still_fit=True)),
        do.PayLP(70),
        (the.Choose(monsters(AQUA, places=("grave",), whose="you")),),
    )


def test_a_list_gives_a_plan_for_each_bullet():
    [effect] = effects(spell("Fork", "Activate 1 of these effects;\n● Draw 7 cards.\n● Pay 70 LP; gain 90 LP."))
    assert effect.plans == (
        Plan(do.Draw(7), text="Draw 7 cards."),
        Plan(do.GainLP(90), do.PayLP(70), text="Pay 70 LP; gain 90 LP."),
    )


def test_each_side_of_a_coin_has_its_sentence():
    text = "Toss a coin and call it. If you call it wrong, lose 70 LP. If you call it right, draw 7 cards."
    assert plan(text).action == do.Chance(2, (do.Draw(7), do.LoseLP(70)), called=True)


# Pronouns


def steps(action):
    return [action.first, *(step.action for step in action.rest)]


def test_it_follows_a_card_that_the_effect_has_moved():
    action = plan("Target 1 Aqua monster in your GY; Special Summon it, and if you do, it gains 70 DEF.").action
    assert steps(action) == [
        do.SpecialSummon(the.Targets(), binding="Summoned"),
        do.Apply((Boost(Bound("Summoned"), ("def",), 70),)),
    ]


def test_that_monster_is_the_target_and_not_the_card_discarded_since():
    action = plan("Target 1 Aqua monster in your GY; discard 3 cards, and if you do, banish that monster.").action
    assert steps(action)[1] == do.Banish(the.Targets())


def test_a_cost_is_spoken_of_by_what_was_done_to_it():
    action = plan("Tribute 1 Pyro monster; gain LP equal to half the Tributed monster's DEF.").action
    assert action == do.GainLP(Half(StatOf("def", Bound("Tributed"))))


def test_each_alternative_speaks_of_the_same_card():
    action = plan("Target 1 Aqua monster in your GY; either banish it or Special Summon it.").action
    assert action.actions == (do.Banish(the.Targets()), do.SpecialSummon(the.Targets()))


def test_the_damage_is_the_effects_own_once_it_has_dealt_some():
    action = plan("Take 70 damage, then gain LP equal to the damage you took.").action
    assert steps(action)[1] == do.GainLP(BoundAmount("damage"))


def test_its_own_stat_is_that_of_each_card_changed():
    text = "Each Aqua monster you control gains 70 DEF x its own Level."
    boost = Boost(the.All(monsters(AQUA, whose="you")), ("def",), Times(70, StatOf("level", the.Each())))
    assert of_a_monster(text) == [Continuous("", (boost,), ("monsters",))]


# Kinds of effect


@pytest.mark.parametrize(("word", "when"), [("When", True), ("If", False)])
def test_when_is_not_if(word, when):
    assert of_a_monster(f"{word} this card is banished: You can draw 7 cards.") == [
        Activated(
            "", "trigger", (Plan(do.Draw(7)),), (), (On("moved", the.This(), destinations=("banished",)),), when=when
        )
    ]


def test_a_phase_is_a_trigger_but_for_a_quick_effect():
    [slow] = of_a_monster("During your Draw Phase: You can gain 70 LP.")
    [quick] = of_a_monster("During your Draw Phase (Quick Effect): You can gain 70 LP.")
    assert (slow.kind, slow.triggers, slow.condition) == ("trigger", (On("phase", player="you", tags=("draw",)),), None)
    assert (quick.kind, quick.triggers, quick.condition) == ("quick", (), During(("draw",), "you"))


def test_the_cost_tells_where_the_card_must_be():
    assert of_a_monster("You can discard this card; gain 70 LP.")[0].places == ("hand",)
    assert of_a_monster("You can banish this card from your GY; gain 70 LP.")[0].places == ("grave",)


def test_old_wording_means_the_same_as_new():
    old = (
        "Once per turn, you can pay 70 Life Points to destroy 1 Pyro-Type monster on your opponent's side of the field."
    )
    new = "Once per turn: You can pay 70 LP, then target 1 Pyro monster your opponent controls; destroy that target."
    assert of_a_monster(old) == of_a_monster(new)


def test_a_limit_reaches_the_effects_that_it_names():
    text = (
        'You can pay 70 LP; draw 7 cards. You can only use each of the following effects of "Newt" once per turn. '
        "You can pay 80 LP; draw 8 cards. You can pay 90 LP; draw 9 cards."
    )
    assert [effect.limits for effect in of_a_monster(text)] == [(), *[(Limit(by_name=True),)] * 2]


def test_an_oath_binds_the_activation():
    [effect] = effects(trap("Vow", "Gain 70 LP. You cannot Flip Summon the turn you activate this card."))
    assert effect.oaths == (Prohibit(On("summoned", player="you", tags=("flip",))),)


def test_a_leading_duration_covers_every_part():
    action = plan("Target 1 Aqua monster; this turn, its DEF becomes 70, also it cannot be Tributed.").action
    assert steps(action) == [
        do.Apply((SetStat(the.Targets(), ("def",), 70),), THIS_TURN),
        do.Apply((Prohibit(On("moved", the.Each(), tags=("tributed",)), the.Targets()),), THIS_TURN),
    ]


def test_an_equip_spell_targets_and_then_holds():
    assert effects(spell("Fins", "Equip only to an Aqua monster. It loses 70 DEF.", "equip")) == [
        Activated(
            "", "card", (Plan(do.Equip(the.This(), the.Targets()), None, (the.Choose(monsters(FACE_UP, AQUA)),)),)
        ),
        Continuous("", (Boost(the.Equipped(), ("def",), 70, loses=True),), ("spells",)),
    ]


# Summoning


def test_materials_are_the_first_line():
    tuner = is_.OfKind(("tuner",))
    assert effects(monster("Eft", kinds="synchro", text="2 Aqua Tuners + 3+ Pyro monsters")) == [
        Materials("", (Part(Cards((AQUA, tuner, MONSTER)), 2), Part(Cards((PYRO, MONSTER)), 3, or_more=True)))
    ]


def test_a_required_procedure_is_also_a_limit():
    cost = do.Banish(the.Choose(monsters(PYRO, places=("grave",), whose="you"), 7))
    assert of_a_monster(
        "Must first be Special Summoned (from your hand) by banishing 7 Pyro monsters from your GY."
    ) == [
        SummonLimit("", only_by=("procedure",), first=True),
        Procedure("", cost=cost),
    ]


def test_a_procedure_may_have_a_condition():
    assert of_a_monster("If you control no Pyro monsters, you can Special Summon this card (from your GY).") == [
        Procedure("", ("grave",), Not(Exists(monsters(PYRO, whose="you"))))
    ]


def test_a_ritual_spell_takes_two_sentences():
    text = (
        'This card is used to Ritual Summon "Newt King". '
        "You must also Tribute Aqua monsters from your hand whose total Levels equal exactly 11."
    )
    king = Cards((is_.Named("Newt King"),), ("hand",), "you")
    assert plan(text).action == do.RitualSummon(king, monsters(AQUA, places=("hand",), whose="you"), True, 11)


def test_a_normal_pendulum_monster_has_only_its_pendulum_effect():
    card = monster("Eft", kinds="normal pendulum", text="It hums.", scale=3, pendulum_text="Pyro monsters lose 70 DEF.")
    assert effects(card) == [Continuous("", (Boost(the.All(monsters(PYRO)), ("def",), 70, loses=True),), ("spells",))]


def test_a_list_of_names_with_and_asks_for_every_one():
    [effect] = effects(spell("Trio", 'If you control "Newt", "Eft", and "Olm": Gain 70 LP.'))
    named = (Exists(Cards((is_.Named(name),), FIELD, "you")) for name in ("Newt", "Eft", "Olm"))
    assert effect.condition == And(tuple(named))
