import math

from dataclasses import dataclass


@dataclass(frozen=True)
class Vector:
    x: float
    y: float

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vector) -> Vector:
        return Vector(self.x - other.x, self.y - other.y)

    def __neg__(self) -> Vector:
        return Vector(-self.x, -self.y)

    def __mul__(self, factor: float) -> Vector:
        return Vector(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> Vector:
        return Vector(self.x / divisor, self.y / divisor)


def dot(a: Vector, b: Vector) -> float:
    return a.x * b.x + a.y * b.y


# Positive if b points to the left of a.
def cross(a: Vector, b: Vector) -> float:
    return a.x * b.y - a.y * b.x


def length(v: Vector) -> float:
    return math.hypot(v.x, v.y)


# Of length 1. With no direction to keep, any will do.
def unit(v: Vector) -> Vector:
    size = length(v)
    return v / size if size > 0 else Vector(1, 0)


def unit_vector(degrees: float) -> Vector:
    angle = math.radians(degrees)
    return Vector(math.cos(angle), math.sin(angle))


# Rows of numbers. A column is a matrix one number wide.
@dataclass(frozen=True)
class Matrix:
    rows: list[list[float]]

    # Each row of the left meets each column of the right.
    def __matmul__(self, right: Matrix) -> Matrix:
        x, y, w = right.rows
        columns = range(len(x))
        return Matrix([
            [a * x[i] + b * y[i] + c * w[i] for i in columns]
            for a, b, c in self.rows
        ])


def column(v: Vector, w: float) -> Matrix:
    return Matrix([[v.x], [v.y], [w]])


# A column's top two numbers.
def xy(m: Matrix) -> Vector:
    return Vector(m.rows[0][0], m.rows[1][0])
