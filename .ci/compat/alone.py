"""Patches in each replacement alone, by path and by git URL, and all five by the steps in the docs."""

import re
import shutil
import sys
import tomllib
from pathlib import Path

from api_parity import FEWEST_FEATURES
from projects import CRATES, ROOT, WORK, Json, patch_by_path, project, requirement, run, write_package

# For each crate, a call and what it prints.
CALLS = {
    "form_urlencoded": ('form_urlencoded::parse(b"q=a+b").next().unwrap().1', "a b"),
    "idna": ('idna::domain_to_ascii("ü.de").unwrap()', "xn--tda.de"),
    "percent-encoding": ('percent_encoding::percent_encode(b"\\n", percent_encoding::CONTROLS)', "%0A"),
    "url": ('url::Url::parse_with_params("http://ü.de", [("q", "a b")]).unwrap()', "http://xn--tda.de/?q=a+b"),
    "urlencoding": ('urlencoding::encode("a b")', "a%20b"),
}

# A release of each crate from before its replacement's, and beside them two older major versions, which have to stay.
OLDER_RELEASES = {
    "form_urlencoded": "1.2.1",
    "idna": "1.0.3",
    "percent-encoding": "2.3.1",
    "url": "2.5.2",
    "urlencoding": "2.1.2",
    "old-idna": "0.5.0",
    "old-percent-encoding": "1.0.1",
}

# This fails to compile if a dependency links `std`, which has a panic handler of its own. As a
# static library it also fails if a dependency links `alloc`, since it has no allocator.
NO_STD = "#![no_std] extern crate it; #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }"


def program(patch: Json) -> Path:
    """It uses all five crates, so the originals that are left also run on the replacements."""
    prints = "".join(f'println!("{{}}", {call});' for call, _ in CALLS.values())
    manifest = {"dependencies": {name: requirement(name) for name in CRATES}} | patch
    return project("alone", manifest, {"src/main.rs": f"fn main() {{ {prints} }}"})


def check_program(title: str, patch: Json) -> None:
    printed = run("cargo", "run", folder=program(patch)).splitlines()
    if printed != [output for _, output in CALLS.values()]:
        sys.exit(f"{title} printed {printed}")
    print(title)


def check_no_std(name: str, crate_type: str) -> None:
    dependency = requirement(name, FEWEST_FEATURES.get(name, [])) | {"package": name}
    manifest = {"dependencies": {"it": dependency}, "lib": {"crate-type": [crate_type]}}
    folder = project("no-std", manifest | patch_by_path(*CRATES), {"src/lib.rs": NO_STD})
    run("cargo", "rustc", "--profile=check", "--", "-Cpanic=abort", folder=folder)
    print(f"{name} without std")


def stanza(page: str) -> Json:
    """The one on that page, with its paths leading to this checkout."""
    (text,) = re.findall(r"^ *\[patch\.crates-io\]\n.*?(?=```)", (ROOT / page).read_text(), re.M | re.S)
    return tomllib.loads(text.replace("../urlcodec", str(ROOT)))


def check_steps(title: str, locked: dict[str, str]) -> None:
    """Follows the steps of docs/migrating.md in a project whose lock file has the `locked` releases."""
    folder = WORK / "steps"
    shutil.rmtree(folder, ignore_errors=True)
    for operator, patch in (("=", {}), ("^", stanza("docs/migrating.md"))):
        dependencies = {
            key: {"package": key.removeprefix("old-"), "version": operator + version} for key, version in locked.items()
        }
        write_package(folder, {"workspace": {}, "dependencies": dependencies} | patch, {"src/lib.rs": ""})
        if not patch:
            run("cargo", "generate-lockfile", folder=folder)
    steps = (ROOT / "docs/migrating.md").read_text().split("\n### ")[0].split("[patch.crates-io]")[1]
    listed = run("bash", "-ec", "".join(re.findall(r"```sh\n(.*?)```", steps, re.S)), folder=folder).splitlines()
    originals = {line for line in listed if str(ROOT) not in line}
    old = {f"{key.removeprefix('old-')} v{version}" for key, version in locked.items() if key.startswith("old-")}
    if originals != old or len(listed) < len(locked):
        sys.exit(f"after the steps, {title} has {listed}")
    print(f"the steps, on {title}")


def check() -> None:
    for name in CRATES:
        check_program(f"{name} alone, by path", patch_by_path(name))
        # The code is the same, so it is enough that cargo finds it. This reads the last commit.
        program({"patch": {"crates-io": {name: {"git": ROOT.as_uri()}}}})
        print(f"{name} alone, by git URL")
    for page in ("README.md", "docs/migrating.md"):
        if stanza(page) != patch_by_path(*CRATES):
            sys.exit(f"the stanza in {page} does not patch the five crates")
    check_program("all five, by the stanza", patch_by_path(*CRATES))
    check_steps("a lock file with older releases", OLDER_RELEASES)
    check_steps("a lock file with one of the five", {"percent-encoding": OLDER_RELEASES["percent-encoding"]})

    check_no_std("percent-encoding", "staticlib")
    for name in ("form_urlencoded", "idna", "url"):
        check_no_std(name, "lib")
