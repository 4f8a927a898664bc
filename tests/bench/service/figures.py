"""A line of the report."""

from statistics import quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True

    def __str__(self):
        verdict = "" if self.met else "  MISSED"
        return f"{self.name:<50} {self.value:<36} {self.target}{verdict}".rstrip()


def compared(name, values, unit, most=None, note=""):
    """One value is shown as it is. Of two, the first may be at `most` so many times the second."""
    shown = " / ".join(f"{value:.{0 if value >= 100 else 2}f}" for value in values)
    shown = f"{shown} {unit}".rstrip()
    if len(values) == 1:
        return Figure(name, shown + note)
    ratio = values[0] / values[1]
    target = () if most is None else (f"<= {most}x", ratio <= most)
    return Figure(name, f"{ratio:.3f}x ({shown}){note}", *target)


def each(name, values, form="{}"):
    return Figure(name, " / ".join(map(form.format, values)))


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]
