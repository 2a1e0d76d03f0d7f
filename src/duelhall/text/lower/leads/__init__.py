"""What stands before the colon: how often, when, and on what condition."""

from duelhall.text.lower.leads import occasions, pairs, timing  # noqa: F401
