"""The table of differences in docs/migrating.md: runs its examples, and finds the row for a failed test."""

import json
import re
import sys
from collections import Counter
from typing import NamedTuple

from projects import CRATES, ROOT, Json, patch_by_path, project, requirement, run

# How the report of an original's test reads when it fails because of a row. These tests hold the
# results of an older standard.
REPORTS = {
    "invalid-punycode": r"(?i)name: [ -~]*xn--[ -~]*\n  err: +expected (failure, but parsed|href .* but got .*xn--)",
    "opaque-space": r'left: "[a-z]+:[^/"][^"]*%20"\n right: "[^"]*[^ ]"',
    # CJK Extension J came with Unicode 17, and the Seal script with 18.
    "unicode-version": r'Expected error \["V7"\].*[\U000323B0-\U0003347F\U0003D000-\U0003FC3F]',
}

# Prints each example's outcome as the table writes it.
PROGRAM = """
#![allow(unused)]
use idna::uts46::{AsciiDenyList, Hyphens, Uts46};
use idna::{domain_to_ascii, domain_to_unicode, punycode};
use url::{Position, Url, quirks};

trait Outcome: Sized { fn text(self, edited: &Url) -> String; }
impl Outcome for () { fn text(self, edited: &Url) -> String { edited.to_string() } }
macro_rules! displayed {
    ($($type:ty),*) => { $(impl Outcome for $type { fn text(self, _: &Url) -> String { self.to_string() } })* };
}
displayed!(bool, usize, String, Url);
impl<T: Outcome, E: std::fmt::Debug> Outcome for Result<T, E> {
    fn text(self, edited: &Url) -> String {
        self.map_or_else(|error| format!("Err({error:?})"), |value| value.text(edited))
    }
}

fn show(start: &str, example: fn(Url) -> String) {
    let url = Url::parse(start).unwrap();
    println!("{}", std::panic::catch_unwind(|| example(url)).unwrap_or("panic".into()));
}
"""


class Row(NamedTuple):
    name: str
    start: str
    call: str
    # Empty if it depends on how the original is built.
    original: str
    replacement: str
    needs_windows: bool


def rows() -> list[Row]:
    page = (ROOT / "docs/migrating.md").read_text()
    section = page.split("\n### Differences from the originals\n")[1].split("\n#")[0]
    found = []
    for line in re.findall(r"^\|.*", section, re.MULTILINE)[2:]:
        name, example, *outcomes = (re.findall(r"`(.*?)`", cell.replace("\\|", "|")) for cell in line.split(" | "))
        *start, call = example
        found.append(Row(name[0], "".join(start), call, *map("".join, outcomes), "`: on Windows," in line))
    return found


def outcomes(table: list[Row], patch: Json) -> list[str]:
    shows = ""
    for row in table:
        call = f"url{row.call}" if row.call[0] in ".[" else row.call
        shows += f"show({json.dumps(row.start or 'a:')}, |mut url| {{ let it = {call}; it.text(&url) }});\n"
    manifest = {"dependencies": {name: requirement(name) for name in ("idna", "url")}} | patch
    folder = project("table", manifest, {"src/main.rs": f"{PROGRAM}\nfn main() {{\n{shows}}}"})
    return run("cargo", "run", folder=folder).splitlines()


def account_for(title: str, failures: list[str]) -> Counter[str]:
    """How many of the failures each row explains. One that no row explains fails the script."""
    counts = Counter()
    for report in failures:
        row = next((row for row, pattern in REPORTS.items() if re.search(pattern, report)), None)
        if row is None:
            sys.exit(f"{title}: the table of differences does not account for this:\n{report}")
        counts[row] += 1
    return counts


def check() -> None:
    table = [row for row in rows() if not row.needs_windows]
    results = zip(outcomes(table, {}), outcomes(table, patch_by_path(*CRATES)), strict=True)
    faults = [
        f"{row.name}: {row.call} gives {original} in the original, and {replacement} in the replacement"
        for row, (original, replacement) in zip(table, results, strict=True)
        if row.original not in (original, "") or row.replacement != replacement or row.original == replacement
    ]
    # A unit test stands in for a row that only Windows can run.
    checks = *ROOT.glob("fuzz/fuzz_targets/compat*/differences.rs"), ROOT / "compat/url/src/file_path/windows.rs"
    rules = "".join(path.read_text() for path in checks)
    excused = set(REPORTS) | set(re.findall(r'(?:row: "|row `)([a-z0-9-]+)', rules))
    faults += (f"{name}: only one of the table and the checks has it" for name in excused ^ {row.name for row in rows()})
    if faults:
        sys.exit("\n".join(faults))
    print(f"each of the {len(table)} examples gives what the table says")
