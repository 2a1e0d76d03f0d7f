"""What each effect does, in a few kinds of change. Whatever judges cards reads this, and holds only its own weights.

`changes` and `groups` are the vocabulary, and `verbs` and `qualities` put every term into it.
"""

from duelhall.effects.summary.effects import Course, Needs, Summary, course_of, summary
from duelhall.effects.summary.qualities import Bearing, Quality
from duelhall.effects.summary.questions import change_asked_for
from duelhall.effects.summary.verbs import outcome_of, quality_of

__all__ = [
    "Bearing", "Course", "Needs", "Quality", "Summary", "change_asked_for", "course_of", "outcome_of", "quality_of",
    "summary",
]  # fmt: skip
