"""Skills built on move_to, grip and release."""

from typing import Any

from robot import find, grip, move_to, release


def _top(obj: Any) -> float:
    return float(obj.position.z + obj.size.z / 2)


def point_at(obj: Any) -> None:
    """points at obj without touching it"""
    obj = find(obj)
    move_to(obj.position.x, obj.position.y, _top(obj) + 0.05)


def shake(obj: Any, times: int = 2) -> None:
    """lifts obj, shakes it and puts it back

    The fingers close along the base frame's y, so obj must fit between them that way.
    """
    obj = find(obj)
    x, y, z = obj.position
    clear = _top(obj) + 0.12
    move_to(x, y, clear)
    move_to(x, y, z)
    grip()
    move_to(x, y, clear)
    for _ in range(times):
        move_to(x, y, clear + 0.03)
        move_to(x, y, clear)
    move_to(x, y, z + 0.003)
    release()
    move_to(x, y, clear)
