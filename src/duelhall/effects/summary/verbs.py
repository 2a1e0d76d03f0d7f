"""What each verb and each lasting term comes to. A new one gets its case here, unless it is a kind of an old one."""

from dataclasses import replace

from duelhall.effects import (
    actions,
    banishing,
    bargains,
    battle,
    chains,
    columns,
    counters,
    decks,
    declaring,
    equips,
    fates,
    statics,
    summons,
    turns,
    zones,
)
from duelhall.effects.selections import This
from duelhall.effects.summary.changes import (
    Arrival,
    CardChange,
    CardQuality,
    ControlChange,
    Decision,
    Drain,
    Flipping,
    Joining,
    MaterialSummon,
    NewMonsters,
    Picking,
    PlayerQuality,
    Sending,
    StatChange,
    Stocking,
    Stop,
    Supply,
    Trade,
    Turning,
)
from duelhall.effects.summary.groups import (
    NOTHING,
    Branches,
    Choice,
    Delayed,
    DoneBy,
    Elective,
    Group,
    Luck,
    Outcome,
    Recurring,
    Temporary,
    Together,
)
from duelhall.effects.summary.qualities import OF_CARD_RULE, OF_PLAYER_RULE, Quality
from duelhall.effects.terms import Action, Static, Who, per_term


def outcome_of(term: Action | Static | None) -> Outcome:
    return NOTHING if term is None else _outcome(term)


def quality_of(static: Static) -> Quality | None:
    """What it makes of each of its cards, if it does so against every other card."""
    outcome = _outcome(static)
    return outcome.quality if isinstance(outcome, CardQuality) and not outcome.against_some else None


@per_term
def _outcome(term: Action | Static) -> Outcome:
    found = _of_static(term) if isinstance(term, Static) else _joining(term) or _on_cards(term) or _other(term)
    if found is None:
        raise TypeError(f"{type(term).__name__} has no summary: give it a case in effects/summary/verbs.py")
    return _binding(found, term.binding) if isinstance(term, Action) and term.binding else found


def _binding(outcome: Outcome, name: str) -> Outcome:
    """Where a verb comes to several changes, the first picks its cards."""
    if not isinstance(outcome, Group):
        return replace(outcome, binding=name)
    first = [replace(it, binding=it.binding or name) if isinstance(it, CardChange) else it for it in outcome.parts[:1]]
    return replace(outcome, parts=(*first, *outcome.parts[1:])) if not isinstance(outcome, Luck) else outcome


def _each(*terms: Action | Static | None) -> tuple[Outcome, ...]:
    return tuple(map(outcome_of, terms))


def _done_by(player: Who, action: Action) -> Outcome:
    return outcome_of(action) if player == "you" else DoneBy(_each(action), player)


def _joining(action: Action) -> Outcome | None:
    match action:
        case actions.Sequence(first, rest):
            return Together(_each(first, *(step.action for step in rest)))
        case actions.May(inner, player):
            return Elective(_each(inner), player)
        case actions.If(_, inner, otherwise):
            return Branches(_each(inner, otherwise))
        case actions.OneOf(options, labels):
            return Choice(_each(*options), "you", labels)
        case bargains.Unless(player, price, inner):
            return Choice((_done_by(player, price), outcome_of(inner)), player)
        case actions.Chance(outcomes=outcomes):
            return Luck(_each(*outcomes))
        case actions.By(player, inner):
            return _done_by(player, inner)
        case fates.ByTheCause(inner):
            # Nearly always that is who it is.
            return _done_by("opponent", inner)
        case actions.Later(action=inner):
            return Delayed(_each(inner))
        case actions.Apply(held, until):
            return (Temporary if until else Together)(_each(*held))
        case decks.KeepWatch(reaction):
            return Temporary(_each(reaction))
        case decks.ForEach(cards, inner):
            return Together((Picking(cards), outcome_of(inner)))
        case zones.InsteadOfTheGrave(inner):
            return outcome_of(inner)
    return None


def _on_cards(action: Action) -> Outcome | None:
    match action:
        case actions.Destroy(cards, banish):
            return Sending(cards, "banished" if banish else "grave", destroys=True)
        case actions.SendToGrave(cards) | actions.Discard(cards) | actions.Tribute(cards):
            return Sending(cards, "grave")
        case summons.TributeMaterials():
            return Sending(This(), "grave")
        case actions.Banish(cards) | decks.TakeIntoHand(cards):
            # Either way, it is out of its owner's reach.
            return Sending(cards, "banished")
        case actions.ToHand(cards):
            return Sending(cards, "hand")
        case actions.ToDeck(cards):
            return Sending(cards, "deck")
        case actions.SpecialSummon(cards, to=to):
            return Arrival(cards, "summoned", to)
        case actions.NormalSummon(cards) | actions.SetCard(cards):
            return Arrival(cards, "played")
        case actions.PlaceScale(cards) | zones.SetAsSpell(cards):
            return Arrival(cards, "placed")
        case zones.PlaceFaceUp(cards, to=to):
            return Arrival(cards, "placed", to)
        case banishing.ReturnToField(cards):
            return Arrival(cards, "returned", "its owner")
        case actions.TakeControl(cards, until, give):
            return ControlChange(cards, "opponent" if give else "you", lasts=until is None)
        case actions.SwapControl(one, other):
            return Trade(one, other)
        case actions.ChangePosition(cards, to):
            return Turning(cards, to)
        case actions.FlipFaceUp(cards):
            return Flipping(cards)
        case equips.EquipGiving(cards, host, boost):
            return Together((Joining(cards, host), outcome_of(boost)))
        case actions.Equip(cards, host):
            return Joining(cards, host)
        case actions.Attach(cards, host):
            return Joining(cards, host, as_material=True)
        case actions.Detach(holder):
            return Drain(holder, "materials")
        case actions.PlaceCounters(cards):
            return Stocking(cards)
        case actions.RemoveCounters(holders):
            return Drain(holders, "counters")
        case counters.RemoveThoseCounters():
            return Drain(This(), "counters")
        case actions.Reveal(cards):
            return Picking(cards, shown=True)
        case actions.Select(cards) | actions.Tie(cards) | decks.Arrange(cards) | zones.Rearrange(cards):
            return Picking(cards)
        case summons.GainGeminiEffects(cards):
            return CardQuality(cards, "small boon")
        case battle.LoseOwnGains():
            return CardQuality(This(), "small burden")
    return None


def _other(action: Action) -> Outcome | None:
    match action:
        case actions.Draw(count, player):
            return Supply(player, "gains", "cards", count)
        case actions.GainLP(amount, player):
            return Supply(player, "gains", "lp", amount)
        case actions.Damage(amount, player) | actions.LoseLP(amount, player):
            return Supply(player, "loses", "lp", amount)
        case actions.PayLP(amount):
            return Supply("you", "loses", "lp", amount)
        case turns.Skip(phase, player, count):
            return Supply(player, "loses", "phases", 0 if phase == "standby" else count)
        case turns.GiveUpDraw():
            return Supply("you", "loses", "phases")
        case actions.Win():
            return Supply("you", "gains", "the duel")
        case actions.SummonTokens(token, count, to=to):
            return NewMonsters(to, token, count)
        case actions.SummonAsMonster(monster):
            return NewMonsters("you", monster)
        case actions.FusionSummon(monster, materials):
            return MaterialSummon("fusion", monster, materials)
        case actions.RitualSummon(monster, tributes):
            return MaterialSummon("ritual", monster, tributes)
        case actions.SummonWithMaterials(way, monster, materials):
            return MaterialSummon(way, monster, materials)
        case actions.NegateAttack():
            return Stop("attack")
        case actions.EndBattlePhase():
            return Stop("battle phase")
        case actions.NegateSummon():
            return Stop("summon")
        case actions.NegateActivation():
            return Stop("activation")
        case actions.NegateEffect() | chains.NegateAsItResolves():
            return Stop("effect")
        case chains.TurnDamageBack():
            return Stop("damage")
        case battle.RedirectAttack() | battle.Retarget():
            return Stop("aim")
        case declaring.Declare() | actions.DeclareLevel() | zones.ChooseZones():
            return Decision()
        case actions.ByHand():
            return Decision(by_hand=True)
        case actions.ShuffleDeck() | turns.Tally() | columns.KeepColumn() | counters.NameCounters():
            return NOTHING
    return None


def _of_static(static: Static) -> Outcome | None:
    match static:
        case statics.Boost(cards, stats, amount, loses):
            return StatChange(cards, "loses" if loses else "gains", stats, amount)
        case statics.SetStat(cards, stats, amount):
            return StatChange(cards, "becomes", stats, amount)
        case statics.SwapStats(cards):
            return StatChange(cards, "swaps", ("atk", "def"))
        case statics.Become(cards) | statics.Resemble(cards):
            return CardQuality(cards, "altered")
        case statics.Mark(cards, rule, against, times):
            return CardQuality(cards, OF_CARD_RULE[rule], against_some=against is not None, counted=bool(times))
        case statics.CountedAttacks(cards):
            return CardQuality(cards, "more attacks")
        case statics.AttackCost(cards):
            return CardQuality(cards, "costly attacks")
        case statics.InsteadOfDestruction(cards) | statics.Defeats(cards):
            return CardQuality(cards, "small boon")
        case statics.SelfDestruct():
            return CardQuality(This(), "fragile")
        case statics.Decree(player, decreed):
            return PlayerQuality(player, OF_PLAYER_RULE[decreed])
        case statics.Reaction(action=action) | chains.BeforeResolving(action=action) | zones.AtOnce(action):
            return Recurring(_each(action))
        case summons.FewerTributes(player):
            return PlayerQuality(player, "small boon")
        case summons.StandsForTributes() | equips.CountsAsMaterial() | counters.PaysInCounters():
            return PlayerQuality("you", "small boon")
        case chains.CannotBeNegated() | chains.Sheltered() | chains.EarlyTrap() | zones.SummonInDefense():
            return PlayerQuality("you", "small boon")
        case summons.WaysBarred(player) | chains.ActivationLimit(player) | chains.OpenHand(player):
            return PlayerQuality(player, "small burden")
        case zones.OneSortOnly(player):
            return PlayerQuality(player, "small burden")
        case zones.ZonesClosed() | zones.NoMoreMonstersThanYou():
            return PlayerQuality("opponent", "small burden")
        case chains.MustBeSetFirst() | zones.NoFaceDownMonsters():
            return PlayerQuality("both", "small burden")
        case statics.Unnegatable() | zones.OtherSortsGo():
            return NOTHING
    return None
