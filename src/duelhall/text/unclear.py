"""How any step after parsing refuses a reading, so that the next is tried."""


class Unclear(Exception):
    """The words are English, but no effect that we have means what they say."""
