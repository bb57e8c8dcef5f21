#!/usr/bin/env python3
"""Runs the README's own shell commands, on a clone of the last commit in a temporary folder.

A block with `cargo add` runs in a new project beside the clone, and the README's Rust example must then run there.
Other blocks run in the clone. A comment of the form `# prints TEXT` is checked. Each `urlcodec = { .. }` line must
be one that cargo accepts.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
README = (ROOT / "README.md").read_text()

# `.ci/run tests` runs this one, in the checkout.
TEST_COMMAND = "cargo test"


def blocks(language: str) -> list[str]:
    found = re.findall(rf"^```{language}\n(.*?)^```", README, re.MULTILINE | re.DOTALL)
    return found or sys.exit(f"the README has no block of {language}")


def run(command: str, folder: Path) -> str:
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", command], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}\nfailed in {folder}: {command}")
    return done.stdout


def new_project(home: Path) -> Path:
    shutil.rmtree(home / "project", ignore_errors=True)
    run("cargo new --vcs none project", home)
    return home / "project"


def check_block(block: str, home: Path) -> None:
    is_for_a_project = "cargo add" in block
    folder = new_project(home) if is_for_a_project else home / "urlcodec"
    # A block must not pass on the command that another one installed.
    shutil.rmtree(home / "installed", ignore_errors=True)
    for line in block.splitlines():
        command, _, comment = map(str.strip, line.partition(" # "))
        if command == TEST_COMMAND:
            continue
        printed = run(command, folder).strip()
        if comment.startswith("prints ") and printed != comment.removeprefix("prints "):
            sys.exit(f"{command} prints {printed}, but the README says that it {comment}")
        if command.startswith("cargo install"):
            run(f"'{home}/installed/bin/urlcodec' --version", folder)
        print(command)
    if is_for_a_project:
        (folder / "src/main.rs").write_text(f"fn main() {{\n{blocks('rust')[0]}}}\n")
        run("cargo run", folder)
        print("the example runs on that dependency")


def check_dependency(line: str, home: Path) -> None:
    folder = new_project(home)
    with open(folder / "Cargo.toml", "a", encoding="utf-8") as manifest:
        manifest.write(line + "\n")
    run("cargo tree", folder)
    print(line)


def check(home: Path) -> None:
    os.environ.update(
        REPOSITORY=ROOT.as_uri(),
        CARGO_INSTALL_ROOT=str(home / "installed"),
        PATH=f"{home}/installed/bin{os.pathsep}{os.environ['PATH']}",
        # The commands share what they build, and `.ci/run release` is what checks optimised code.
        CARGO_TARGET_DIR=str(home / "target"),
        CARGO_PROFILE_RELEASE_OPT_LEVEL="0",
        CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS="true",
    )
    if not re.search(rf"^{TEST_COMMAND}( +#.*)?$", "".join(blocks("sh")), re.MULTILINE):
        sys.exit(f"the README no longer says `{TEST_COMMAND}`, which `.ci/run tests` runs")
    run('git clone "$REPOSITORY" urlcodec', home)
    for block in blocks("sh"):
        check_block(block, home)
    for line in re.findall(r"`(urlcodec = \{.*?\})`", README):
        check_dependency(line, home)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(temporary))
