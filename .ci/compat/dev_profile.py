"""The time and the stack of everyday calls in the `dev` profile, beside the originals'. Only the stack can fail."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from projects import WORK, benchmark, run

ROUNDS = 10
STACK_ALLOWANCE = 16 * 1024
TIME_TARGET = 2


class Cost(NamedTuple):
    """Of one call: nanoseconds or instructions, and bytes."""

    time: float
    stack: int


def one_run(*command: str | Path) -> dict[str, tuple[int, int, int]]:
    """For each row: the number of calls, their nanoseconds, and the bytes of stack."""
    rows = (line.split("\t") for line in run(*command).splitlines())
    return {name: tuple(map(int, numbers)) for name, *numbers in rows}


def net(costs: dict[str, Cost], is_exact: bool) -> dict[str, Cost]:
    """Without what measuring adds. Its nanoseconds stay in, since they vary by more than a getter takes."""
    added = costs.pop("nothing")
    return {name: Cost(cost.time - added.time * is_exact, cost.stack - added.stack) for name, cost in costs.items()}


def timed(programs: list[Path], filters: list[str]) -> list[dict[str, Cost]]:
    """The programs take turns, and the best round of each row counts."""
    best = [{} for _ in programs]
    for _ in range(ROUNDS):
        for program, costs in zip(programs, best):
            for name, (calls, time, stack) in one_run(program, *filters).items():
                cost = Cost(time / calls, stack)
                costs[name] = min(cost, costs.get(name, cost))
    return [net(costs, is_exact=False) for costs in best]


def counted(program: Path, filters: list[str]) -> dict[str, Cost]:
    """Instructions in place of time. The nth row that the program prints leaves the profile NAME.callgrind.n."""
    profile, function = WORK / f"{program.name}.callgrind", f"{program.name.replace('-', '_')}::measure::counted_pass"
    options = f"--callgrind-out-file={profile}", f"--toggle-collect={function}", f"--dump-after={function}"
    rows = one_run("valgrind", "--tool=callgrind", *options, program, *filters)
    costs = {}
    for number, (name, (calls, _, stack)) in enumerate(rows.items(), 1):
        total = re.search(r"^totals: (\d+)", Path(f"{profile}.{number}").read_text(), re.MULTILINE)
        costs[name] = Cost(int(total[1]) / calls, stack)
    return net(costs, is_exact=True)


def report(unit: str, originals: dict[str, Cost], patched: dict[str, Cost]) -> None:
    print(f"| Call | Original, {unit} | Replacement | urlcodec | Stack, KB: original | Replacement | urlcodec |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    slow, deep = [], []
    for name, original in originals.items():
        if name.startswith("own "):
            continue
        ratios, stacks = ["", ""], ["", ""]
        for column, row in enumerate((name, f"own {name}")):
            if cost := patched.get(row):
                ratios[column], stacks[column] = f"{cost.time / original.time:.2f}", f"{cost.stack / 1024:.1f}"
                slow += [row] * (cost.time > TIME_TARGET * original.time)
                deep += [row] * (cost.stack > max(STACK_ALLOWANCE, original.stack))
        print("|", " | ".join([name, f"{original.time:,.0f}", *ratios, f"{original.stack / 1024:.1f}", *stacks]), "|")
    print(f"{len(slow)} of {len(patched)} calls take more than {TIME_TARGET} times as long:", "; ".join(slow))
    if deep:
        sys.exit("too much stack: " + "; ".join(deep))


def check(*filters: str) -> None:
    report("ns", *timed(benchmark("dev/main.rs"), list(filters)))


def count(*filters: str) -> None:
    report("instructions", *(counted(program, list(filters)) for program in benchmark("dev/main.rs")))
