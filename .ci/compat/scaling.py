"""Fails if an editing call of a replacement is quadratic where its original is linear."""

import sys
from pathlib import Path

from projects import benchmark, run


def too_steep(program: Path, *filters: str) -> tuple[dict[str, str], int]:
    """The rows whose time grows too fast, each with its factor, and how many rows there are."""
    rows = [line.split("\t") for line in run(program, *filters).splitlines()]
    if not rows:
        sys.exit(f"{program.name} measured nothing")
    return {name: factor for name, factor, verdict in rows if verdict != "linear"}, len(rows)


def check(*filters: str) -> None:
    originals, replacements = benchmark("scaling/main.rs")
    steep, count = too_steep(replacements, *filters)
    shared = too_steep(originals, *steep)[0] if steep else {}
    if faults := [f"{name}: {factor} times" for name, factor in steep.items() if name not in shared]:
        sys.exit("\n  ".join(["these grow faster than in the original:", *faults]))
    print(f"{count - len(steep)} rows are linear, and {len(steep)} are quadratic in the original too")
