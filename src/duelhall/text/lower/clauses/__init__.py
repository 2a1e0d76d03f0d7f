"""From single verbs to whole effects: who does it, when, on what condition, and what comes next."""

from duelhall.text.lower.clauses import (  # noqa: F401
    abilities,
    choices,
    doers,
    headings,
    joining,
    later,
    lists,
    meanwhile,
    so_long,
    times,
    watching,
)
