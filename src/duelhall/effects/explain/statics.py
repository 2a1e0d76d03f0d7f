"""What holds for a time."""

from duelhall.effects import statics
from duelhall.effects.explain.actions import explain_action, explain_static
from duelhall.effects.explain.cards import explain_amount, explain_cards, explain_one, so_much
from duelhall.effects.explain.cards import explain_selection as these
from duelhall.effects.explain.timing import explain_condition, explain_event
from duelhall.effects.explain.words import PLAYERS, STATS, listed, plural, spaced, with_article
from duelhall.effects.terms import Condition, Static

_MARKS: dict[statics.MarkRule, str] = {
    "negated": "has its effects negated",
    "unaffected": "is unaffected by effects",
    "cannot be targeted": "cannot be targeted by effects",
    "cannot activate": "cannot activate its effects",
    "extra attacks": "can attack again",
    "extra attacks on monsters": "can attack a monster again",
    "attacks each monster": "can attack each opposing monster once",
    "turned to attack": "is kept in Attack Position",
    "turned to defense": "is kept in Defense Position",
    "piercing": "inflicts piercing damage",
    "no battle damage to its controller": "battles with no damage to its controller",
    "double battle damage": "inflicts double battle damage",
    "half battle damage": "inflicts half battle damage",
    "banished on leaving the field": "is banished when it leaves the field",
    "banished instead of the grave": "is banished instead of going to the GY",
    "attacks again in a row": "can attack again in a row",
    "attacks these first": "must attack one of these monsters if there is any",
    "attacks only these": "can attack only these monsters",
    "passes battle damage on": "makes the other player take the battle damage that its controller would",
    "inflicts its original ATK past monsters": "inflicts only its original ATK when it attacks past monsters",
    "echoes battle damage": "inflicts as much effect damage as its controller takes from its battles",
    "cannot be destroyed untargeted": "cannot be destroyed by effects that do not target it",
    "unaffected by activated effects": "is unaffected by activated effects",
    "takes double battle damage": "battles with double the damage to its controller",
    "takes half battle damage": "battles with half the damage to its controller",
    "shares battle damage": "makes the other player take the same battle damage as its controller",
    "inflicts half damage past monsters": "inflicts half battle damage when it attacks past monsters",
    "controlled": "is under your control",
}
"""The other rules read well enough as they are."""
_DECREES: dict[statics.PlayerRule, str] = {
    "cannot normal summon": "cannot Normal Summon",
    "cannot flip summon": "cannot Flip Summon",
    "cannot special summon": "cannot Special Summon",
    "cannot pendulum summon": "cannot Pendulum Summon",
    "cannot set": "cannot Set",
    "cannot activate effects": "cannot activate cards or effects",
    "no battle phase": "cannot conduct the Battle Phase",
    "no normal draw": "will not draw in the Draw Phase",
    "no battle damage": "will take no battle damage",
    "no effect damage": "will take no effect damage",
    "extra normal summon": "can Normal Summon once more",
    "no hand limit": "will have no hand limit",
    "boosts reversed": "will have gains and losses of ATK and DEF reversed",
    "cannot tribute summon": "cannot Tribute Summon",
    "one attacker": "can attack with only 1 monster each Battle Phase",
    "chooses attack targets": "will choose the targets of opponents' attacks",
    "passes battle damage on": "will pass battle damage on to the other player",
    "half battle damage": "will take half battle damage",
    "double battle damage": "will take double battle damage",
    "half effect damage": "will take half effect damage",
    "double effect damage": "will take double effect damage",
    "no damage from the next battle": "will not take the next battle damage",
    "effect damage heals": "will gain LP instead of taking effect damage",
}


@explain_static.register
def _static(static: statics.Decree | statics.Reaction | statics.SelfDestruct | statics.CardStatic) -> str:
    match static:
        case statics.Decree(player, rule, cards):
            return spaced(
                PLAYERS[player],
                _DECREES.get(rule, rule),
                cards and f"({explain_cards(cards, many=True)})",
                static.but_itself and "but by this effect",
                _while(static.during),
            )
        case statics.Reaction(on, action, condition):
            proviso = f" and {explain_condition(condition)}" if condition else ""
            return f"as soon as {explain_event(on)}{proviso}, {explain_action(action)}"
        case statics.SelfDestruct(state):
            return f"this card is destroyed if {explain_condition(state)}"
        case statics.InsteadOfDestruction(threatened, action, by, optional):
            threat = spaced("if", explain_one(threatened), "would be destroyed", by != "either" and f"by {by}")
            threat = spaced(
                threat, static.source and f"(of effects, only those of {explain_cards(static.source, True)})"
            )
            often = static.once_per_turn and "(once a turn)"
            return spaced(f"{threat},", optional and "you may", explain_action(action), "instead", often)
        case statics.CardStatic(affected):
            subject = explain_one(affected)
            each = subject != these(affected)
            return f"{'each ' + subject.split(' ', 1)[1] if each else subject} {_predicate(static)}"
    raise TypeError(static)


@explain_static.register
def _unnegatable(static: statics.Unnegatable) -> str:
    return "this effect cannot be negated"


def _predicate(static: Static) -> str:
    match static:
        case statics.Boost(_, stats, amount, loses):
            return f"{'loses' if loses else 'gains'} {so_much(amount, '/'.join(STATS[stat] for stat in stats))}"
        case statics.SetStat(_, stats, amount, original):
            names = "/".join(STATS[stat] for stat in stats)
            return spaced("has its", original and "original", names, "set to", explain_amount(amount))
        case statics.SwapStats(_, original):
            return spaced("has its", original and "original", "ATK and DEF switched")
        case statics.Resemble(_, feature, model):
            return (
                f"takes the {'original ' * static.original}{feature} of {these(model)}"
                if model
                else f"takes the declared {feature}"
            )
        case statics.Defeats(_, fate, foe):
            beaten = with_article(explain_cards(foe)) if foe else "a monster"
            return f"sees to it that {beaten} that it destroys by battle {listed(map(_predicate, fate), 'and')}"
        case statics.Become(_, name, monster_type, attribute, tuner):
            kind = "a Tuner" if tuner else static.normal and "a Normal Monster"
            return spaced("is also" if static.also else "becomes", name and f'"{name}"', attribute, monster_type, kind)
        case statics.Mark(_, rule, against, times):
            scope = against and f"(concerning {explain_cards(against, many=True)})"
            often = times and f"({plural(times, 'time')} a turn{' in all' * static.shared})"
            where = static.in_grave and "(in the GY too)"
            return spaced(_MARKS.get(rule, rule), often, scope, where, _while(static.during))
        case statics.CountedAttacks(_, count, extra, on_monsters):
            attacks = spaced(extra and "extra", "attacks", on_monsters and "on monsters")
            return f"can make {so_much(count, attacks)}"
        case statics.AttackCost(_, cost):
            return f"can attack only if its controller will {explain_action(cost)}"
    raise TypeError(static)


def _while(time: Condition | None) -> str:
    return f"while {explain_condition(time)}" if time else ""
