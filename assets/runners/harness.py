"""Loads a student's Python and calls its functions.

It speaks the lines of JSON that src/grade/protocol.rs reads: as a program on
standard input and output, or in Pyodide through Harness(send). Python 3.8 is
enough.
"""

# Running any code, and catching whatever it raises, is the whole job.
# ruff: noqa: BLE001, S102, SIM115

from __future__ import annotations
import __future__

import ast
import builtins
import inspect
import io
import json
import math
import os
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any

FILE = "your_code.py"
LONGEST_TEXT = 300
VECTOR_NAMES = re.compile(r"(vec|vector|point)_?(2d?)?", re.IGNORECASE)


def parts(vector: Any) -> Any:
    return (vector.x, vector.y) if hasattr(vector, "x") else vector


class Vector:
    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.x = x
        self.y = y

    def __add__(self, other: Any) -> Vector:
        x, y = parts(other)
        return type(self)(self.x + x, self.y + y)

    def __radd__(self, other: Any) -> Vector:
        # sum() starts from 0.
        return Vector.__add__(self, (0, 0) if other == 0 else other)

    def __sub__(self, other: Any) -> Vector:
        x, y = parts(other)
        return type(self)(self.x - x, self.y - y)

    def __rsub__(self, other: Any) -> Vector:
        x, y = parts(other)
        return type(self)(x - self.x, y - self.y)

    def __mul__(self, factor: Any) -> Vector:
        if hasattr(factor, "x"):
            return NotImplemented
        return type(self)(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Vector:
        return type(self)(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vector:
        return type(self)(-self.x, -self.y)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xy"[index], value)

    def __eq__(self, other: object) -> bool:
        other = parts(other)
        return isinstance(other, (tuple, list)) and [*self] == [*other]

    def __lt__(self, other: Any) -> bool:
        return (self.x, self.y) < tuple(parts(other))

    def __hash__(self) -> int:
        return hash((self.x, self.y))

    def __repr__(self) -> str:
        return f"Vector({self.x}, {self.y})"

    def dot(self, other: Any) -> float:
        x, y = parts(other)
        return float(self.x * x + self.y * y)

    def cross(self, other: Any) -> float:
        x, y = parts(other)
        return float(self.x * y - self.y * x)

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    __abs__ = length
    __matmul__ = dot


def adopted(own: Any) -> bool:
    """Their own class has the methods that their code calls. It gains ours."""
    try:
        probe = own(0.5, -2.0)
        if (probe.x, probe.y) != (0.5, -2.0):
            return False
    except Exception:
        return False
    for name, method in vars(Vector).items():
        found = getattr(probe, name, None) and getattr(own, name, True)
        # A named tuple's + and * join and repeat.
        joins = "add" in name or "mul" in name
        lacks = found is None or joins and found is getattr(tuple, name, None)
        lacks |= name == "__lt__" and found is vars(object)[name]
        if lacks and inspect.isfunction(method) and name != "__hash__":
            try:
                setattr(own, name, method)
            except TypeError:  # Written in C, as pygame's is.
                break
    return True


def whole(text: str) -> str:
    """Half of a surrogate pair is not valid JSON text."""
    return text.encode(errors="replace").decode()


def number(value: Any) -> float | str:
    value = float(value)
    return value if math.isfinite(value) else json.dumps(value)


def is_number(value: Any) -> bool:
    return hasattr(value, "__float__") and not isinstance(value, bool)


def returned(value: Any) -> object:
    if hasattr(value, "tolist"):  # NumPy's numbers, truths and arrays.
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, complex):
        value = (value.real, value.imag)
    if is_number(value):
        return number(value)
    pair = parts(value)
    if hasattr(value, "min") and hasattr(value, "max"):
        pair = (value.min, value.max)
    if isinstance(value, dict):
        pair = [value.get(key) for key in ("xy" if "x" in value else ("min", "max"))]
    if isinstance(pair, (tuple, list)) and len(pair) == 2 and all(map(is_number, pair)):
        return [number(part) for part in pair]
    return whole(repr(value)[:LONGEST_TEXT])


def failure(error: BaseException) -> dict[str, object]:
    if isinstance(error, MemoryError):
        return {"out_of_memory": True}
    if isinstance(error, SystemExit):
        code = error.code or 0
        return {"exited": code if isinstance(code, int) else 1}
    line = outermost = called_from = None
    for frame, at in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE:
            line, outermost = at, outermost or at
            # The body of a class has a frame too, but nobody called it.
            if frame.f_code.co_flags & inspect.CO_OPTIMIZED:
                called_from = outermost
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text, line = error.msg, error.lineno
    text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return {
        "threw": whole(text[:LONGEST_TEXT]),
        "line": line,
        "called_from": called_from,
        "too_deep": isinstance(error, RecursionError),
    }


def described(name: str, function: Callable[..., object]) -> dict[str, object]:
    try:
        # A decorator may take other arguments than the function that it wraps.
        signature = inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):
        return {"name": name}
    parameters = signature.parameters.values()
    placed = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    endless = any(p.kind == p.VAR_POSITIONAL for p in parameters)
    least = sum(p.default is p.empty for p in placed)
    return {"name": name, "least": least, "most": None if endless else len(placed)}


class NoKeyboard(BaseException):
    """Not an Exception, which a loop that asks again would catch."""


class Terminal(io.RawIOBase):
    """Under the standard streams, which programs wrap again to choose UTF-8."""

    def __init__(self, say: Callable[[object], None]) -> None:
        self.say = say

    def readable(self) -> bool:
        return True

    writable = readable

    def close(self) -> None:
        """A stream that is replaced must not close the others."""

    def readinto(self, buffer: Any) -> int:
        raise NoKeyboard("input() has nobody to ask while the code is checked")

    def write(self, data: Any) -> int:
        self.say({"printed": bytes(data).decode(errors="replace")})
        return len(data)


class Harness:
    def __init__(self, send: Callable[[str], object]) -> None:
        """`send` takes a line of JSON, which has no line break."""
        self.send = send
        self.functions: dict[str, Callable[..., object]] = {}
        self.vector: Callable[[float, float], object] = Vector

    def say(self, message: object) -> None:
        self.send(json.dumps(message))

    def load(self, source: str) -> None:
        terminal: Any = Terminal(self.say)
        sys.stdin, sys.stdout, sys.stderr = (
            io.TextIOWrapper(terminal, "utf-8", "replace", "\n", write_through=True)
            for _ in range(3)
        )
        vars(builtins)["Vector"] = Vector
        module = sys.modules["your_code"] = types.ModuleType("your_code")
        module.__file__ = os.path.abspath(FILE)
        try:
            self.run(source, vars(module))
            self.find(vars(module))
        except BaseException as error:
            self.say(failure(error))
        else:
            self.say({"functions": [described(*f) for f in self.functions.items()]})

    def run(self, source: str, names: dict[str, Any]) -> None:
        """What asks for input is left out, with what then lacks its answer."""
        lazy = __future__.annotations.compiler_flag
        asked = False
        for statement in ast.parse(source, FILE).body:
            code = compile(ast.Module([statement], []), FILE, "exec", lazy)
            try:
                exec(code, names)
            except NoKeyboard:
                asked = True
            except NameError:
                if not asked:
                    raise

    def find(self, names: dict[str, Any]) -> None:
        classes = {name: c for name, c in names.items() if isinstance(c, type)}
        for name, own in classes.items():
            if VECTOR_NAMES.fullmatch(name) and adopted(own):
                self.vector = own
                break
        for own in classes.values():
            for name, method in vars(own).items():
                if isinstance(method, (staticmethod, classmethod)):
                    self.functions[name] = getattr(own, name)
        for name, value in names.items():
            if callable(value) and name not in classes:
                self.functions[name] = value

    def argument(self, value: Any) -> object:
        if not isinstance(value, list):
            return value
        if isinstance(value[0], list):
            return [self.vector(x, y) for x, y in value]
        return self.vector(*value)

    def call(self, request: str) -> None:
        asked = json.loads(request, parse_int=float)
        try:
            arguments = map(self.argument, asked["arguments"])
            answer = self.functions[asked["function"]](*arguments)
            sys.stdout.flush()
            self.say({"returned": returned(answer)})
        except BaseException as error:
            self.say(failure(error))


def main() -> None:
    # Copies, so that the student's program cannot take or close them.
    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with open(sys.argv.pop(), encoding="utf-8") as file:
        source = file.read()
    # Last, so that a classmate's random.py hides nothing.
    sys.path.append(os.getcwd())
    harness = Harness(lambda line: replies.write(line + "\n"))
    harness.load(source)
    for request in requests:
        harness.call(request)


if __name__ == "__main__" and sys.platform != "emscripten":
    main()
