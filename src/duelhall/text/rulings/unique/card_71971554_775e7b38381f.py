# Road Synchron

from duelhall.effects.summons import LevelAsMaterial
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Non
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole((LevelAsMaterial("", "synchro", monster=Cards((MONSTER, Non(Named("Road Warrior")))), change=-2),))
