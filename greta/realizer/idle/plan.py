"""When an idle body does what. Its parts move together, and between these moments it is still.

Time is cut into periods of uneven length, each planned from the seed and its number alone. So nothing comes
round again, and any time can be sampled without the times before it.
"""

from collections.abc import Callable
from functools import lru_cache

from greta.characters.character import Character
from greta.model.bout import Bout
from greta.model.chance import chance

_PERIOD_S, _PERIOD_SPREAD_S = 75.0, 40.0
_AFTERMATH_S = 6.0  # A period's last moves are over this long after its end.
LONGEST_BOUT_S = _PERIOD_S + _PERIOD_SPREAD_S + _AFTERMATH_S

Periods = Callable[[Character, int, int], tuple[Bout, ...]]


def bouts_in(
    character: Character, seed: int, start: float, end: float, period: Periods | None = None
) -> list[Bout]:
    """Those that are under way at some time of this span."""
    first = max(int((start - _AFTERMATH_S - _PERIOD_SPREAD_S / 2) // _PERIOD_S), 0)
    numbers = range(first, int((end + _PERIOD_SPREAD_S / 2) // _PERIOD_S) + 1)
    near = [n for n in numbers if _begins(seed, n) < end and start < _begins(seed, n + 1) + _AFTERMATH_S]
    bouts = (bout for number in near for bout in (period or _period)(character, seed, number))
    return [bout for bout in bouts if bout.start < end and start < bout.end]


def own_periods() -> Periods:
    """For one body to keep. In a crowd, the bodies push each other's out of the cache that all share."""
    return lru_cache(maxsize=2)(_period)


@lru_cache(maxsize=512)
def _begins(seed: int, number: int) -> float:
    draw = chance(seed, "idle period", number)
    return number * _PERIOD_S + _PERIOD_SPREAD_S * (draw - 0.5) if number else 1 + draw


@lru_cache(maxsize=10)
def _period(character: Character, seed: int, number: int) -> tuple[Bout, ...]:
    # A short document leaves no time to idle.
    from greta.realizer.idle.habit import IdleHabit
    from greta.realizer.idle.period import IdlePeriod

    habit = IdleHabit(character)
    if not habit.liveliness:
        return ()
    # Characters that share a seed, as in one scene, must not move in step.
    period = IdlePeriod(habit, _begins(seed, number), _begins(seed, number + 1))
    return tuple(period.plan(seed, (character.name, number)))
