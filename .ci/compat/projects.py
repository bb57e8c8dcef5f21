"""Throwaway cargo projects that share one build folder and the versions in compat/checks/Cargo.lock."""

import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CHECKS = ROOT / "compat/checks"
WORK = ROOT / "target/compat"
CRATES = ("form_urlencoded", "idna", "percent-encoding", "url", "urlencoding")
ENVIRONMENT = os.environ | {
    "CARGO_TARGET_DIR": str(WORK / "build"),
    "CARGO_INCREMENTAL": "0",
    "CARGO_PROFILE_DEV_DEBUG": "false",
    "RUST_BACKTRACE": "0",
    # With one thread, the report of a failed test in idna's suite does not name the test.
    "RUST_TEST_THREADS": "2",
}

# An object from `cargo metadata`, or a table of a manifest.
Json = dict[str, Any]


def run(*command: str | Path, folder: Path = ROOT, **variables: str) -> str:
    """What a command prints. If it fails, so does the script."""
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT | variables, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}\nfailed in {folder}: {' '.join(map(str, command))}")
    return done.stdout


def metadata(folder: Path, *flags: str) -> Json:
    host = run("rustc", "--print", "host-tuple").strip()
    return json.loads(run("cargo", "metadata", "--format-version=1", f"--filter-platform={host}", *flags, folder=folder))


@functools.cache
def pinned_graph() -> Json:
    return metadata(CHECKS, "--locked")


def pinned(name: str) -> Json:
    """A crate from the registry, which cargo has downloaded."""
    (package,) = (package for package in pinned_graph()["packages"] if package["name"] == name)
    return package


def requirement(name: str, features: list[str] | None = None) -> Json:
    """A dependency on the pinned version: with its default features, or else with just `features`."""
    chosen = {} if features is None else {"default-features": False, "features": features}
    return {"version": "=" + pinned(name)["version"]} | chosen


def patch_by_path(*names: str) -> Json:
    return {"patch": {"crates-io": {name: {"path": str(ROOT / "compat" / name)} for name in names}}}


def toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{json.dumps(key)} = {toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def write(path: Path, text: str) -> None:
    """Leaves a file that is right already, so that cargo does not build it again."""
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def write_package(folder: Path, manifest: Json, files: dict[str, str]) -> None:
    package = {"name": folder.name, "edition": "2024"} | manifest.get("package", {})
    tables = manifest | {"package": package}
    write(folder / "Cargo.toml", "".join(f"{key} = {toml(table)}\n" for key, table in tables.items()))
    for name, text in files.items():
        write(folder / name, text)


def project(name: str, manifest: Json, files: dict[str, str]) -> Path:
    """Makes a workspace, and checks that it has the replacements that it patches in and no others."""
    folder = WORK / name
    write_package(folder, {"workspace": {}} | manifest, files)
    shutil.copy(CHECKS / "Cargo.lock", folder)
    patched = manifest.get("patch", {}).get("crates-io", {})
    used = [package for package in metadata(folder)["packages"] if package["name"] in CRATES]
    for package in used:
        is_original = (package["source"] or "").startswith("registry+")
        if is_original == (package["name"] in patched):
            sys.exit(f"{folder} should not use {package['id']}")
    return folder


def benchmark(source: str) -> list[Path]:
    """Builds a program of compat/checks/benches twice: on the originals, and under the patch."""
    urlcodec = {"path": str(ROOT), "default-features": False, "features": ["simd", "std", "url"]}
    dependencies = {name: requirement(name) for name in CRATES} | {"urlcodec": urlcodec}
    programs = []
    for side, patch in (("originals", {}), ("replacements", patch_by_path(*CRATES))):
        name = f"{Path(Path(source).parts[0]).stem}-{side}"
        program = {"name": name, "path": str(CHECKS / "benches" / source)}
        run("cargo", "build", folder=project(name, {"dependencies": dependencies, "bin": [program]} | patch, {}))
        programs.append(WORK / "build/debug" / name)
    return programs
