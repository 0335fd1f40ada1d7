"""What a program has beyond Python: objects, `robot`, its errors, and calls that nobody defined.

This runs at every start, so it imports only what is built in.
"""

from __future__ import annotations

import builtins
import sys

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

# The usage of a call whose value is thrown away. Any other usage is an expected type, or None.
UNUSED = "unused"

# Libraries try these on any value to learn what it is. That is no question for a model.
PROBES = ("keys", "items", "read", "write", "fileno", "as_integer_ratio", "numerator", "denominator")


class Object(str):
    """A thing that the host owns. As a `str` it works wherever its name would."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other if isinstance(other, Object) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return self is not other if isinstance(other, Object) else str.__ne__(self, other)

    def __getattr__(self, name: str) -> object:
        """Serves `getattr`, `attrgetter` and `format`. The program's own dots go to `attribute`."""
        if name.startswith("_") or name in PROBES:
            raise AttributeError(f"the object {self!r} has no attribute {name!r}")
        return _host.attribute(self, name, None)

    def __getitem__(self, key: Any) -> Any:
        return _host.attribute(self, key, None) if isinstance(key, str) else str(self)[key]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(
            f"cannot set {name!r} on the object {self!r}: objects are read-only; keep notes in a dict"
        )

    def __iter__(self) -> NoReturn:
        raise TypeError(f"{self!r} is one object, not a list: it cannot be iterated or unpacked")

    def __copy__(self) -> Object:
        return self

    def __deepcopy__(self, memo: object) -> Object:
        return self


class Vector(tuple[float, float, float]):
    """A position or a size."""

    __slots__ = ()
    x = property(lambda self: self[0])
    y = property(lambda self: self[1])
    z = property(lambda self: self[2])


class Spot(Vector):
    """A target: the free spot nearest to this position."""

    __slots__ = ()


class Robot:
    """Has the host's functions as methods. Any other method is an action that the robot lacks."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(f"robot has no attribute {name!r}")
        return emulated(name, UNUSED)

    def __repr__(self) -> str:
        return "robot"


class RobotError(RuntimeError):
    """The host could not do what was asked."""


class NotFoundError(RobotError, LookupError, ValueError):
    """No such object. The other bases are what a model guesses."""


class ImpossibleError(RobotError):
    """The move cannot be made."""


class NoReplyError(RobotError):
    """The user did not answer."""


class BadArgumentError(RobotError, TypeError, ValueError):
    """The call makes no sense."""


class Undefined(NameError):
    """With no robot, a call that nobody defined and whose value is unused. Its statement is emulated."""


class MissingPart(AttributeError):
    """A part of `numpy` that is not here. Its statement is emulated."""


ERRORS = {
    "not_found": NotFoundError,
    "impossible": ImpossibleError,
    "no_reply": NoReplyError,
    "program": BadArgumentError,
}


class Output:
    """Standard output and standard error. Whole lines go to the host."""

    def __init__(self) -> None:
        self.pending = ""

    def write(self, text: str) -> int:
        self.pending += text
        if text.endswith("\n"):
            self.flush()
        return len(text)

    def flush(self) -> None:
        text, self.pending = self.pending, ""
        if text:
            _host.printed(text.removesuffix("\n"))

    def isatty(self) -> bool:
        return False


def print_whole(
    *values: object, sep: str | None = None, end: str | None = None, file: Any = None, flush: bool = False
) -> None:
    """`print`, as one report for one call."""
    stream = sys.stdout if file is None else file
    stream.write((" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end))
    if flush or stream is output:
        stream.flush()


def robot_error(kind: str, message: str) -> RobotError:
    return ERRORS.get(kind, RobotError)(message)


def dataclass_items(instance: Any) -> list[tuple[str, object]]:
    return [
        (field.name, getattr(instance, field.name)) for field in sys.modules["dataclasses"].fields(instance)
    ]


def type_text(kind: object) -> str:
    """`list[str]`, whether it was given as a type, a `typing` alias or a string."""
    if isinstance(kind, type) and not hasattr(kind, "__origin__"):
        return kind.__name__
    text = str(kind).replace("typing.", "").replace("__main__.", "").replace(f"{__name__}.", "")
    for alias in ("List", "Dict", "Set", "Tuple"):
        text = alias.lower() if text == alias else text.replace(f"{alias}[", f"{alias.lower()}[")
    return text


def emulated(name: str, usage: str | None, *owner: Object) -> Callable[..., object]:
    """A function that hands its call to the host."""

    def call(*arguments: object, ret_type: object = None, **keywords: object) -> object:
        if usage == UNUSED:
            return _host.action(name, *owner, *arguments, **keywords)
        wanted = usage if ret_type is None else ret_type
        expected = None if wanted is None else type_text(wanted)
        return _host.semantic(name, expected, *owner, *arguments, **keywords)

    return call


def undefined(name: str, usage: str | None) -> object:
    """Stands for a function that the program's text never defines, though `import *` or `exec` may."""
    found = program_globals.get(name)
    return found if callable(found) else emulated(name, usage)


def attribute(owner: Object | Robot, name: str, usage: str | None) -> object:
    """`owner.name`, not called. Even `center` and `title` are about the thing, not its name."""
    if isinstance(owner, Object):
        return _host.attribute(owner, name, None if usage in (None, UNUSED) else type_text(usage))
    return getattr(owner, name) if name in vars(owner) else _host.action(name)


def method(owner: Object | Robot, name: str, usage: str | None) -> object:
    """`owner.name`, about to be called. `str` methods have no effects, so a bare `x.split()` is an action."""
    if isinstance(owner, Robot):
        return getattr(owner, name)
    if usage != UNUSED and hasattr(str, name):
        return getattr(str(owner), name)
    return emulated(name, usage, owner)


robot = Robot()
output = Output()
program_globals = vars(sys.modules["__main__"])

vars(builtins).update({error.__name__: error for error in (RobotError, *ERRORS.values())})
vars(builtins).update(robot=robot, print=print_whole, exit=sys.exit, quit=sys.exit)
vars(sys).update(stdout=output, stderr=output, __stdout__=output, __stderr__=output)

# For `import robot`, `from robot import robot` and `from robot import *`.
vars(robot).update(robot=robot, __spec__=None)
vars(sys)["modules"]["robot"] = robot
