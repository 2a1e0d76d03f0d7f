# Koa'ki Meiru War Arms

from duelhall.effects.actions import Destroy
from duelhall.effects.equips import OwnEquips
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, MonsterCard
from duelhall.text.phrases import Standing

READING = Standing(
    (
        Replace(
            IS_DESTROYED_BY_BATTLE,
            Destroy(All(Cards((MonsterCard(), Among(OwnEquips())), places=("spells",)))),
            cards=This(),
        ),
    )
)
