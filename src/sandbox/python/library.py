"""Fits the standard library to a process that has no operating system and must run the same way twice.

This runs at every start, so it imports only what is built in.
"""

from __future__ import annotations

import _io
import _random
import builtins
import sys
import time

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

Module = type(sys)


def forbidden(what: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: object, **keywords: object) -> NoReturn:
        _host.forbid(what)

    return refuse


def no_such_file(path: str) -> NoReturn:
    """Printing a traceback looks for each frame's source, which is no offence."""
    raise FileNotFoundError(path)


def stand_in(name: str, missing: Callable[[str], object], /, **members: object) -> None:
    """Registers a module that has `members`, and gets any other public name from `missing`."""

    def look_up(member: str) -> object:
        if member.startswith("_"):
            raise AttributeError(member)
        return missing(member)

    sys.modules[name] = Module(name)
    vars(sys.modules[name]).update(members, __getattr__=look_up)


def seed_randomness() -> Callable[[int], bytes]:
    """Makes every generator that is given no seed draw one from the job's. Returns an `os.urandom`."""
    source = _random.Random(_host.seed)

    class Random(_random.Random):
        def seed(self, seed: Any = None, /) -> None:
            super().seed(source.getrandbits(64) if seed is None else seed)

    vars(_random).update(Random=Random)
    return lambda count: source.getrandbits(8 * count).to_bytes(count, "big")


def fix_clock() -> None:
    """The clock is in UTC and starts at the job's time. Only the host, sleeping and reading move it."""
    elapsed = 0.0

    def monotonic() -> float:
        nonlocal elapsed
        # Without a tick, a loop that waits for the clock would never end.
        reading = max(elapsed, _host.elapsed())
        elapsed = reading + 0.001
        return reading

    def now() -> float:
        return _host.clock + monotonic()

    def sleep(seconds: float) -> None:
        nonlocal elapsed
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        if pause := vars(builtins).get("time.sleep"):
            pause(seconds)
        elapsed = max(elapsed, _host.elapsed()) + seconds

    def gmtime(seconds: float | None = None) -> time.struct_time:
        return real["gmtime"](now() if seconds is None else seconds)  # type: ignore[no-any-return]

    def in_nanoseconds(read: Callable[[], float]) -> Callable[[], int]:
        return lambda: int(read() * 1e9)

    real = dict(vars(time))
    clocks = dict.fromkeys(("monotonic", "perf_counter", "process_time", "thread_time"), monotonic) | {
        "time": now
    }
    vars(time).update(
        clocks | {f"{name}_ns": in_nanoseconds(read) for name, read in clocks.items()},
        clock_gettime=lambda clock: now(),
        clock_gettime_ns=lambda clock: int(now() * 1e9),
        sleep=sleep,
        gmtime=gmtime,
        localtime=gmtime,
        asctime=lambda moment=None: real["asctime"](moment or gmtime()),
        ctime=lambda seconds=None: real["asctime"](gmtime(seconds)),
        strftime=lambda pattern, moment=None: real["strftime"](pattern, moment or gmtime()),
    )


def number_identities() -> None:
    """Gives the program an `id` that counts, where the real one is an address."""
    seen: dict[int, tuple[int, object]] = {}
    vars(sys.modules["__main__"])["id"] = lambda value: seen.setdefault(id(value), (len(seen) + 1, value))[0]


def round_exactly() -> None:
    """RustPython scales a float before it rounds, which can carry it over a tie. Formatting does not."""
    scaled = round

    def exact(number: Any, ndigits: Any = None) -> Any:
        if isinstance(number, float) and isinstance(ndigits, int) and 0 <= ndigits < 324:
            return float(format(number, f".{ndigits}f"))
        return scaled(number) if ndigits is None else scaled(number, ndigits)

    vars(builtins).update(round=exact)


def remove_operating_system(urandom: Callable[[int], bytes]) -> None:
    """Leaves what `random`, `contextlib`, `dataclasses` and their like need in order to load."""
    # Frozen modules have no `__file__`, and `strptime` reads its own.
    vars(builtins).update(open=forbidden("open()"), __file__="<program>")
    vars(_io).update(open=forbidden("open()"), open_code=forbidden("open()"))
    vars(_io).update(FileIO=type("FileIO", (), {"__init__": forbidden("FileIO()")}))
    stand_in(
        "os",
        lambda name: __import__("posixpath") if name == "path" else forbidden(f"os.{name}"),
        name="posix",
        sep="/",
        linesep="\n",
        environ={},
        fspath=str,
        getpid=lambda: 1,
        stat=no_such_file,
        urandom=urandom,
        register_at_fork=lambda **hooks: None,
    )
    stand_in("posix", lambda name: forbidden(f"os.{name}"))


def make_limits_uncatchable() -> None:
    """Sees each MemoryError and RecursionError as it is raised, before any handler does."""
    monitoring = vars(sys)["monitoring"]
    monitoring.use_tool_id(0, "limits")
    monitoring.register_callback(0, monitoring.events.RAISE, _host.end_if_past_a_limit)
    monitoring.set_events(0, monitoring.events.RAISE)


remove_operating_system(seed_randomness())
fix_clock()
number_identities()
round_exactly()
make_limits_uncatchable()
