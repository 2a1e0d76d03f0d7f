"""Games spread over cores, or over whatever joblib has been told to use."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar
from warnings import catch_warnings, filterwarnings

_Plan = TypeVar("_Plan")
_Result = TypeVar("_Result")


def each_seed(
    play: Callable[[_Plan, str], _Result], plan: _Plan, seed: str, games: int, jobs: int | None = None
) -> Iterator[_Result]:
    """Game n has the seed `{seed}/{n}`, and the results come in that order, so the jobs cannot change them.

    With `jobs=None`, `joblib.parallel_config` decides. Nothing is kept, and closing the iterator stops the workers.
    """
    # Here, so that the server starts without it.
    from joblib import Parallel, delayed

    calls = (delayed(play)(plan, f"{seed}/{number}") for number in range(games))
    results: Iterable[_Result] = Parallel(jobs, return_as="generator")(calls)
    with catch_warnings():
        # Stopping early is a way to cancel, and no mistake to warn of.
        filterwarnings("ignore", r".*adjusting the input task iterator")
        yield from results
