"""Decides whether a statement that failed goes to the host, and applies the reply.

`rewrite/guards.rs` describes the program in two tables. A site is a guarded statement: its form, its
text, the names in it, and its targets. A handler is a range of lines and the exceptions caught there;
one that catches None is a function's body, which the handlers around its text do not cover.
"""

from __future__ import annotations

import builtins
import sys

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

PLACEHOLDER = "__pseudocode__"
PROGRAM = "<program>"
MOST_VARIABLES = 30
# How functions, methods, instances, partials and generators hold on to other code.
LINKS = (
    *("__code__", "__closure__", "cell_contents", "__defaults__", "__func__", "__self__", "__dict__"),
    *("fget", "func", "args", "gi_code"),
)

dialect = sys.modules["_dialect"]
Module = type(sys)
Code = type((lambda: None).__code__)
host_functions = [dialect.robot, *(getattr(builtins, name) for name in _host.natives)]

# The names that failed imports would have bound, each with the reason.
missing: dict[str, str] = {}
# An error that was left to Python in a function is not emulated by its caller, which is half run.
declined: BaseException | None = None


def emulate(site: int) -> dict[str, object] | None:
    """The locals for the guard to assign, or None if the error must go on its way."""
    global declined
    error, frame = sys.exception(), sys._getframe(1)
    form, text, names, targets = _host.sites[site]
    if error is None or error is declined:
        return None
    unset = unset_name(error)
    # These are not the program's own errors, so its handlers do not get them.
    is_ours = unset == PLACEHOLDER or unset in missing or isinstance(error, dialect.Undefined)
    if form == "own" or not (is_ours or (is_emulable(error, form, text) and not is_caught(error, frame))):
        declined = error
        return None
    cause = missing.get(unset) or f"{type(error).__name__}: {error}".replace("Undefined:", "NameError:")
    if form == "import":
        missing.update(dict.fromkeys(targets, cause))
        return {}

    scope = variables_of(frame)
    if acts([scope.get(name, getattr(builtins, name, None)) for name in names]):
        if is_ours:
            reason = "the line is not Python" if unset == PLACEHOLDER else cause
            _host.refuse(f"{reason}; a line that may hold an action is never emulated")
        declined = error
        return None

    data = {name: value for name, value in scope.items() if is_data(name, value)}
    if form == "change" and not targets:
        form, targets = ("free", []) if unset == PLACEHOLDER else (form, changeable(text, names, data))
    shown = sorted(data, key=lambda name: name not in text)[:MOST_VARIABLES]
    variables = {name: data[name] for name in shown}
    reply = _host.statement(text, None if unset == PLACEHOLDER else cause, form, targets, variables)
    return apply(reply, form, targets, data, frame)


def unset_name(error: BaseException) -> str:
    """Read from the message, because the error for a local has no `name`."""
    return [*str(error).split("'"), ""][1] if isinstance(error, NameError) else ""


def is_emulable(error: BaseException, form: str, text: str) -> bool:
    if form == "import":
        return isinstance(error, ImportError)
    if isinstance(error, dialect.MissingPart):
        return True
    if _host.emulates_everything:
        return not isinstance(error, dialect.RobotError)
    # A method of None is the mark of a bug in an earlier line.
    name, owner = getattr(error, "name", None), getattr(error, "obj", None)
    return isinstance(error, AttributeError) and owner is not None and f".{name}(" in text


def is_caught(error: BaseException, frame: FrameType | None) -> bool:
    """Whether a handler of the program's, in this frame or a caller, is waiting for the error."""
    while frame is not None:
        line = frame.f_lineno if frame.f_code.co_filename == PROGRAM else 0
        for first, last, caught in reversed(_host.handlers):
            if first <= line <= last:
                if caught is None:
                    break
                if matches(error, caught, frame):
                    return True
        frame = frame.f_back
    return False


def matches(error: BaseException, caught: str, frame: FrameType) -> bool:
    try:
        return isinstance(error, getattr(builtins, caught, None) or eval(f"({caught})", variables_of(frame)))
    except Exception:
        return False


def variables_of(frame: FrameType) -> dict[str, Any]:
    # Reading a module's locals makes RustPython delete some of its globals.
    return frame.f_globals | ({} if frame.f_code.co_name == "<module>" else dict(frame.f_locals))


def is_data(name: str, value: object) -> bool:
    return not (name.startswith("__") or callable(value) or isinstance(value, Module))


def acts(values: list[Any]) -> bool:
    """Whether one of the host's functions can be reached from these values."""
    seen: dict[int, object] = {}
    while values:
        value = values.pop()
        if isinstance(value, (str, int, float, Module)) or id(value) in seen:
            continue
        seen[id(value)] = value
        if any(value is function for function in host_functions):
            return True
        values.extend(parts(value))
    return False


def parts(value: Any) -> Iterator[object]:
    if isinstance(value, (list, tuple, set)):
        yield from value
    elif isinstance(value, dict):
        yield from value.values()
    elif isinstance(value, Code):
        if value.co_filename == PROGRAM:
            names = (name for name in value.co_names if not name.startswith("__"))
            yield from (dialect.program_globals.get(name, getattr(builtins, name, None)) for name in names)
            yield from value.co_consts
    elif isinstance(value, type):
        if value.__module__ == "__main__":
            yield from (*vars(value).values(), *value.__bases__)
    else:
        yield type(value)
        for name in LINKS:
            # Going round `__getattr__` runs none of the program. An empty cell raises ValueError.
            try:
                yield object.__getattribute__(value, name)
            except (AttributeError, ValueError):
                continue


def changeable(text: str, names: list[str], data: dict[str, Any]) -> list[str]:
    """In `done.add(queue.pop().odd())` only `done`: the pop has happened, and must not happen again."""
    named = [name for name in dict.fromkeys(names) if name in data]
    receivers = [name for name in named if text.startswith((f"{name}.", f"{name}["))]
    return receivers or [name for name in named if f"{name}." not in text]


def apply(
    reply: Any, form: str, targets: list[str], data: dict[str, Any], frame: FrameType
) -> dict[str, object]:
    if form in ("bool", "list", "any"):
        return dict.fromkeys(targets, reply)
    code, assigned = frame.f_code, {}
    own = () if code.co_name == "<module>" else (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
    for name, value in reply.items():
        if form != "free" and name not in targets:
            continue
        if form != "assign" and overwrite(data.get(name), value):
            continue
        if form in ("assign", "augment") or name in own:
            assigned[name] = value
        else:
            frame.f_globals[name] = value
    return assigned


def overwrite(old: Any, new: Any) -> bool:
    """Changes a container in place, as the statement would have, so that its other names see it."""
    if isinstance(old, list) and isinstance(new, (list, tuple)):
        old[:] = new
    elif isinstance(old, set) and isinstance(new, (list, set)):
        old.clear()
        old.update(new)
    elif isinstance(old, dict) and isinstance(new, dict):
        # A Counter's own `update` would add.
        old.clear()
        for key, value in new.items():
            old[key] = value
    elif type(old).__name__ == "deque" and isinstance(new, list):
        old.clear()
        old.extend(new)
    elif type(old).__module__ == "__main__" and isinstance(new, dict):
        vars(old).update(new)
    else:
        return False
    return True
