"""Builds a program on each replacement alone, by path and by git URL, and on the README's stanza."""

import re
import sys
import tomllib

from api_parity import FEWEST_FEATURES
from projects import CRATES, ROOT, Json, patch_by_path, project, requirement, run

# For each crate, a call and what it prints.
CALLS = {
    "form_urlencoded": ('form_urlencoded::parse(b"q=a+b").next().unwrap().1', "a b"),
    "idna": ('idna::domain_to_ascii("ü.de").unwrap()', "xn--tda.de"),
    "percent-encoding": ('percent_encoding::percent_encode(b"\\n", percent_encoding::CONTROLS)', "%0A"),
    "url": ('url::Url::parse_with_params("http://ü.de", [("q", "a b")]).unwrap()', "http://xn--tda.de/?q=a+b"),
    "urlencoding": ('urlencoding::encode("a b")', "a%20b"),
}

# This fails to compile if a dependency links `std`, which has a panic handler of its own. As a
# static library it also fails if a dependency links `alloc`, since it has no allocator.
NO_STD = "#![no_std] extern crate it; #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }"


def check_program(title: str, patch: Json) -> None:
    """The program uses all five crates, so the originals that are left also run on the replacements."""
    prints = "".join(f'println!("{{}}", {call});' for call, _ in CALLS.values())
    manifest = {"dependencies": {name: requirement(name) for name in CRATES}} | patch
    folder = project("alone", manifest, {"src/main.rs": f"fn main() {{ {prints} }}"})
    printed = run("cargo", "run", folder=folder).splitlines()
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


def check() -> None:
    for name in CRATES:
        check_program(f"{name} alone, by path", patch_by_path(name))
        # This reads the last commit, and not the working tree.
        check_program(f"{name} alone, by git URL", {"patch": {"crates-io": {name: {"git": ROOT.as_uri()}}}})
    for page in ("README.md", "docs/migrating.md"):
        if stanza(page) != patch_by_path(*CRATES):
            sys.exit(f"the stanza in {page} does not patch the five crates")
    check_program("all five, by the stanza", patch_by_path(*CRATES))

    check_no_std("percent-encoding", "staticlib")
    for name in ("form_urlencoded", "idna", "url"):
        check_no_std(name, "lib")
