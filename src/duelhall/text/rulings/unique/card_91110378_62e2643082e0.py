from duelhall.effects.materials import OtherMaterialsMustBe
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

# Star Seraph Sovereignty

READING = Whole((OtherMaterialsMustBe("", ("xyz",), Cards((MONSTER,)), least=2),))
