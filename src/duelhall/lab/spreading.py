"""Games spread over cores, or over whatever joblib has been told to use."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Generic, TypeVar
from warnings import catch_warnings, filterwarnings

_Plan = TypeVar("_Plan")
_Result = TypeVar("_Result")


class _Task(Generic[_Result]):
    """It goes with every few games, but is pickled only once, and read only once by each worker."""

    def __init__(self, play: Callable[[str], _Result]) -> None:
        self._play = play
        self._pickled = b""

    def __call__(self, seed: str) -> _Result:
        return self._play(seed)

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        self._pickled = self._pickled or pickle.dumps(self._play)
        return _unpickled, (self._pickled,)


@lru_cache(maxsize=1)
def _unpickled(play: bytes) -> _Task[object]:
    return _Task(pickle.loads(play))


def each_seed(
    play: Callable[[_Plan, str], _Result], plan: _Plan, seed: str, games: int, jobs: int | None = None
) -> Iterator[_Result]:
    """Game n has the seed `{seed}/{n}`, and the results come in that order, so the jobs cannot change them.

    With `jobs=None`, `joblib.parallel_config` decides. Nothing is kept, and closing the iterator stops the workers.
    """
    # Here, so that the server starts without it.
    from joblib import Parallel, delayed

    task = _Task(partial(play, plan))
    calls = (delayed(task)(f"{seed}/{number}") for number in range(games))
    results: Iterable[_Result] = Parallel(jobs, return_as="generator")(calls)
    with catch_warnings():
        # Stopping early is a way to cancel, and no mistake to warn of.
        filterwarnings("ignore", r".*adjusting the input task iterator")
        yield from results
