"""The bulleted list of an effect: a plan for each bullet, or a choice as it resolves."""

from duelhall.effects.actions import OneOf, SetCard
from duelhall.effects.script import Activated, Limit, Plan
from duelhall.text.abilities import Host, plan_of
from duelhall.text.assembly.sequels import continued
from duelhall.text.parsing.rules import Unclear
from duelhall.text.parsing.sentences import Passage
from duelhall.text.phrases import Ability, Amendment, Bullets, Lead, Sentence, Sequel
from duelhall.text.pronouns import Context
from duelhall.text.reading import Reader
from duelhall.text.rewriting import changed, joined, substitute


def with_bullets(effect: Activated, reader: Reader, host: Host, context: Context, passage: Passage) -> Activated:
    if not passage.bullets:
        return effect
    (plan,) = effect.plans
    options = [_bullet(bullet, reader, host, context.copy()) for bullet in passage.bullets]
    if isinstance(plan.action, Bullets) and plan.action.on_activation:
        if plan.action.each_once:
            options = [changed(option, limits=(Limit(by_name=True),)) for option in options]
        if plan.targets and any(option.targets for option in options):
            raise Unclear("the effect targets twice")
        return changed(effect, plans=tuple(_within(plan, option) for option in options))
    if any(option.cost or option.targets for option in options):
        raise Unclear("an effect applied on resolution has no cost or target")
    choice = OneOf(tuple(option.action for option in options if option.action), tuple(o.text for o in options))
    return substitute(effect, Bullets(on_activation=False), choice)


def _bullet(sentences: tuple[str, ...], reader: Reader, host: Host, context: Context) -> Plan:
    def opening(sentence: Sentence) -> Plan:
        if not isinstance(sentence, Ability) or sentence.lead != Lead() or sentence.optional:
            raise Unclear("an effect in a list cannot have its own timing")
        return plan_of(sentence, host, context)

    def sequel(sentence: Sentence) -> Plan:
        if sentence == Amendment(SetCard, "usable at once") and isinstance(plan.action, SetCard):
            return changed(plan, action=changed(plan.action, usable_at_once=True))
        if not isinstance(sentence, Sequel):
            raise Unclear("this does not continue the effect before it")
        return continued(plan, sentence, context)

    plan = reader.first_that_fits(sentences[0] if sentences else "", opening)
    for sentence in sentences[1:]:
        plan = reader.first_that_fits(sentence, sequel)
    return changed(plan, text=" ".join(sentences))


def _within(plan: Plan, option: Plan) -> Plan:
    cost = joined(plan.cost, "and", option.cost) if plan.cost and option.cost else plan.cost or option.cost
    return changed(option, cost=cost, targets=plan.targets + option.targets)
