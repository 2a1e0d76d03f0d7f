"""Where the nearest word is not the likeliest. Each rule adds its weight to the cost of an attachment.

The weights are summed, so the order of the rules never matters. A word's distance counts 1.
"""

from duelhall.text.syntax.doubts import adjectives, clauses, exceptions, places, relatives, summons  # noqa: F401
from duelhall.text.syntax.doubts.weighing import NEVER, OF_THE_OBJECT, PLACING, SUBORDINATE, attachment_doubt

__all__ = ["NEVER", "OF_THE_OBJECT", "PLACING", "SUBORDINATE", "attachment_doubt"]
