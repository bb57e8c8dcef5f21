"""Measures the reqwest program in compat/checks, on the originals and on their replacements."""

import os
import shutil

from projects import CHECKS, CRATES, WORK, patch_by_path, project, requirement, run


def cpu_seconds_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure() -> None:
    print("| | Crates | Clean release build, CPU seconds | Program, stripped |\n|---|--:|--:|--:|")
    for title, patch in (("originals", {}), ("replacements", patch_by_path(*CRATES))):
        manifest = {
            "dependencies": {"reqwest": requirement("reqwest", ["blocking", "query"])},
            "profile": {"release": {"strip": True}},
        }
        folder = project("cost", manifest | patch, {"src/main.rs": (CHECKS / "src/main.rs").read_text()})
        tree = run("cargo", "tree", "--edges=no-dev", "--prefix=none", "--no-dedupe", folder=folder)
        dependencies = set(tree.splitlines()[1:])

        build = WORK / "cost/target"
        shutil.rmtree(build, ignore_errors=True)
        before = cpu_seconds_of_children()
        run("cargo", "build", "--release", folder=folder, CARGO_TARGET_DIR=str(build))
        seconds = cpu_seconds_of_children() - before
        size = (build / "release/cost").stat().st_size
        print(f"| {title} | {len(dependencies)} | {seconds:.0f} | {size / 1000:,.0f} KB |")
