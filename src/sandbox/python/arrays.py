"""`import numpy`: arrays of one or two dimensions, as programs use them on positions."""

from __future__ import annotations

import builtins
import math
import operator
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, NoReturn

pi, e, inf = math.pi, math.e, math.inf
float64 = float32 = float


def _missing(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise sys.modules["_dialect"].MissingPart(f"this small numpy has no {name!r}")


def __getattr__(name: str) -> NoReturn:
    _missing(name)


def _is_scalar(value: object) -> bool:
    return isinstance(value, str) or not hasattr(value, "__iter__")


def _broadcast(function: Callable[..., Any], *operands: Any) -> Any:
    arrays = [it if _is_scalar(it) else asarray(it) for it in operands]
    depth = builtins.max(it.ndim if isinstance(it, ndarray) else 0 for it in arrays)
    if depth == 0:
        return function(*arrays)
    rows = [it.rows if isinstance(it, ndarray) and it.ndim == depth else [it] for it in arrays]
    lengths = {len(it) for it in rows} - {1}
    if len(lengths) > 1:
        raise ValueError("operands could not be broadcast together")
    length = lengths.pop() if lengths else 1
    return ndarray([_broadcast(function, *(it[i % len(it)] for it in rows)) for i in range(length)])


def _elementwise(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: _broadcast(function, *operands)


def _reduction(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    def reduce(values: Any, axis: int | None = None) -> Any:
        values = asarray([values] if _is_scalar(values) else values)
        if axis is None or values.ndim == 1:
            return function(values.flatten().rows)
        return ndarray([function(row.rows) for row in (values.T if axis in (0, -2) else values)])

    return reduce


class ndarray:
    """Its rows are numbers, or arrays of numbers."""

    def __init__(self, rows: list[Any]) -> None:
        self.rows = rows

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self), *(self.rows[0].shape if self.rows and isinstance(self.rows[0], ndarray) else ()))

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def T(self) -> ndarray:
        return self if self.ndim == 1 else ndarray([array(it) for it in zip(*self.rows, strict=True)])

    def tolist(self) -> list[Any]:
        return [row.tolist() if isinstance(row, ndarray) else row for row in self.rows]

    def flatten(self) -> ndarray:
        return ndarray(list(self.rows) if self.ndim == 1 else [it for row in self.rows for it in row])

    def copy(self) -> ndarray:
        return ndarray([array(row) for row in self])

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.rows)

    def __bool__(self) -> bool:
        if self.size != 1:
            raise ValueError("the truth value of an array is ambiguous; use any() or all()")
        return bool(self.flatten().rows[0])

    def __repr__(self) -> str:
        return f"array({self.tolist()})"

    def _indices(self, key: Any) -> list[int]:
        if isinstance(key, slice):
            return list(range(len(self))[key])
        if builtins.all(isinstance(it, bool) for it in key):
            return [index for index, is_chosen in zip(range(len(self)), key, strict=True) if is_chosen]
        return list(key)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int):
            return self.rows[key]
        if not isinstance(key, tuple):
            return ndarray([self.rows[index] for index in self._indices(key)])
        row, column = key
        if isinstance(row, int):
            return self.rows[row][column]
        if not isinstance(row, slice) and not isinstance(column, (int, slice)):
            return ndarray([self.rows[i][j] for i, j in zip(row, column, strict=True)])
        return ndarray([it[column] for it in self[row]])

    def __setitem__(self, key: Any, value: Any) -> None:
        row, column = key if isinstance(key, tuple) else (key, slice(None))
        indices = [row] if isinstance(row, int) else self._indices(row)
        values = _broadcast(lambda _, new: new, self[key], value)
        for index, new in zip(indices, [values] if isinstance(row, int) else values, strict=True):
            if self.ndim == 1:
                self.rows[index] = new
            else:
                self.rows[index][column] = new

    def __matmul__(self, other: Any) -> Any:
        return dot(self, other)

    def __rmatmul__(self, other: Any) -> Any:
        return dot(other, self)


def array(values: Any, dtype: Any = None) -> Any:
    if _is_scalar(values):
        return values if dtype is None else dtype(values)
    rows = [array(it, dtype) for it in values]
    if len({it.shape if isinstance(it, ndarray) else () for it in rows}) > 1:
        raise ValueError("the rows of an array must be of one length")
    return ndarray(rows)


def asarray(values: Any, dtype: Any = None) -> Any:
    return values if isinstance(values, ndarray) and dtype is None else array(values, dtype)


def full(shape: int | tuple[int, ...], value: Any) -> Any:
    first, *rest = (shape,) if isinstance(shape, int) else shape
    return ndarray([full(tuple(rest), value) if rest else value for _ in range(first)])


def zeros(shape: int | tuple[int, ...], dtype: Any = float) -> Any:
    return full(shape, dtype(0))


def ones(shape: int | tuple[int, ...], dtype: Any = float) -> Any:
    return full(shape, dtype(1))


def arange(start: float, stop: float | None = None, step: float = 1) -> ndarray:
    start, stop = (0, start) if stop is None else (start, stop)
    return ndarray([start + index * step for index in range(math.ceil((stop - start) / step))])


def linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True) -> ndarray:
    start, stop, steps = asarray(start), asarray(stop), builtins.max(num - endpoint, 1)
    return ndarray([start + (stop - start) * (index / steps) for index in range(num)])


def dot(a: Any, b: Any) -> Any:
    a, b = asarray(a), asarray(b)
    if _is_scalar(a) or _is_scalar(b):
        return a * b
    if a.ndim == 2:
        return ndarray([dot(row, b) for row in a])
    if b.ndim == 2:
        return ndarray([dot(a, column) for column in b.T])
    return builtins.sum(x * y for x, y in zip(a, b, strict=True))


def argsort(values: Any) -> Any:
    values = asarray(values)
    if values.ndim == 2:
        return ndarray([argsort(row) for row in values])
    return ndarray(sorted(range(len(values)), key=values.rows.__getitem__))


def round(values: Any, decimals: int = 0) -> Any:
    return _broadcast(builtins.round, values, decimals)


sum, min, max = _reduction(builtins.sum), _reduction(builtins.min), _reduction(builtins.max)
any, all = _reduction(builtins.any), _reduction(builtins.all)
mean = _reduction(lambda values: builtins.sum(values) / len(values))
argmin = _reduction(lambda values: values.index(builtins.min(values)))
argmax = _reduction(lambda values: values.index(builtins.max(values)))

for _name in ("sin", "cos", "tan", "sqrt", "hypot", "radians", "degrees"):
    globals()[_name] = _elementwise(getattr(math, _name))
for _name in ("sin", "cos", "tan", "tan2"):
    globals()[f"arc{_name}"] = _elementwise(getattr(math, f"a{_name}"))
deg2rad, rad2deg, abs = _elementwise(math.radians), _elementwise(math.degrees), _elementwise(builtins.abs)

for _name in ("sum", "min", "max", "any", "all", "mean", "argmin", "argmax", "argsort", "dot", "round"):
    setattr(ndarray, _name, globals()[_name])
for _name in ("neg", "abs", "lt", "le", "gt", "ge", "eq", "ne"):
    setattr(ndarray, f"__{_name}__", _elementwise(getattr(operator, f"__{_name}__")))
for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or"):
    _function = getattr(operator, f"__{_name}__")
    setattr(ndarray, f"__{_name}__", _elementwise(_function))
    setattr(ndarray, f"__r{_name}__", _elementwise(lambda a, b, function=_function: function(b, a)))


class _Linalg:
    __spec__ = None

    def norm(self, values: Any, *, axis: int | None = None) -> Any:
        return _reduction(lambda row: math.hypot(*row))(values, axis)

    def __getattr__(self, name: str) -> NoReturn:
        _missing(name)


linalg = vars(sys)["modules"]["numpy.linalg"] = _Linalg()
__path__: list[str] = []
