"""Runs the tests of the originals and of their dependents, with all five crates patched.

Nothing here reaches a network or resolves a name. oauth2 is built without an HTTP client, url's
one test that asks the resolver is skipped, and its example that would connect is `no_run`. The
dependents' rustdoc examples, many of which name real servers, are left out.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import differences
from projects import CHECKS, CRATES, ENVIRONMENT, WORK, Json
from projects import patch_by_path, pinned, pinned_graph, project, requirement, run, write_package

SUITES = WORK / "suites"
URL_FEATURES = ["expose_internals", "serde", "std"]
ARGUMENTS = {"url-tests/unit": ["--skip=test_socket_addrs"]}

# Two originals keep their tests in their source files. These lines go before them, and rebuild on
# the public API the private helpers that they call.
PRELUDES = {
    "percent-encoding": """
        extern crate alloc;
        use {alloc::borrow::Cow, percent_encoding::*};
        trait Contains { fn contains(&self, byte: u8) -> bool; }
        impl Contains for AsciiSet {
            fn contains(&self, byte: u8) -> bool {
                let copy = Box::leak(Box::new(self.union(AsciiSet::EMPTY)));
                percent_encode(&[byte], copy).to_string().len() > 1
            }
        }
    """,
    "urlencoding": """
        use {std::borrow::Cow, urlencoding::*};
        mod dec {
            pub fn from_hex_digit(digit: u8) -> Option<u8> {
                (*urlencoding::decode_binary(&[b'%', b'0', digit])).try_into().ok().map(|[value]: [u8; 1]| value)
            }
        }
    """,
}


def source_of(name: str) -> Path:
    return Path(pinned(name)["manifest_path"]).parent


def read_all(name: str, folder: str) -> dict[str, str]:
    files = (path for path in sorted((source_of(name) / folder).rglob("*")) if path.is_file())
    return {str(path.relative_to(source_of(name))): path.read_text() for path in files}


def add_suite(name: str, files: dict[str, str], dependencies: Json, features: list[str], tests: list[Json]) -> None:
    manifest = {
        "package": {"edition": pinned(name)["edition"], "autolib": False, "autotests": False},
        "dependencies": dependencies,
        "features": {"default": features} | dict.fromkeys(features, []),
        "test": tests,
    }
    write_package(SUITES / f"{name}-tests", manifest, files)


def requirements(*names: str) -> Json:
    return {name: requirement(name) for name in names}


def add_originals() -> None:
    for name, prelude in PRELUDES.items():
        files = {}
        for path, text in read_all(name, "src").items():
            if start := re.search(r"^#\[(cfg\(test\)|test)\]", text, re.MULTILINE):
                files[f"tests/{Path(path).name}"] = prelude + text[start.start() :]
        add_suite(name, files, requirements(name), [], [{"name": Path(path).stem} for path in files])

    tests = [{"name": "tests", "harness": False}, {"name": "unit"}, {"name": "unitbis"}]
    files = read_all("idna", "tests")
    add_suite("idna", files, requirements("idna", "assert_matches", "serde_json", "tester"), [], tests)

    # The vectors that url itself fails have to pass here.
    files = read_all("url", "tests") | {"tests/expected_failures.txt": ""}
    # Its runner lacks the call for one of its vectors.
    href = 'match kind { "href" => drop(url::quirks::set_href(&mut url, &new_value)),'
    files["tests/wpt.rs"] = files["tests/wpt.rs"].replace("match kind {", href)
    dependencies = requirements("serde", "serde_derive", "serde_json") | {"url": requirement("url", URL_FEATURES)}
    add_suite("url", files, dependencies, URL_FEATURES, [{"name": "wpt", "harness": False}, {"name": "unit"}])


def add_dependent(name: str, for_tests: Json) -> None:
    """Its source as it is, with the features and dependencies that compat/checks gives it."""
    graph, package = pinned_graph(), pinned(name)
    (node,) = (node for node in graph["resolve"]["nodes"] if node["id"] == package["id"])
    in_use = {other["name"] for other in graph["packages"] if other["id"] in node["dependencies"]}
    dependencies = {
        it["name"]: {"version": it["req"], "default-features": it["uses_default_features"], "features": it["features"]}
        for it in package["dependencies"]
        if it["name"] in in_use and it["kind"] is None and it["target"] is None
    }
    features = [feature for feature in node["features"] if feature != "default"]
    if files := read_all(name, "tests"):
        tests = [{"name": Path(path).stem} for path in files]
    else:
        files, tests = read_all(name, "src"), [{"name": name, "path": "src/lib.rs"}]
    add_suite(name, files, dependencies | for_tests, features, tests)


def rustdoc_examples() -> Iterator[str]:
    """Each example in the originals' documentation, on an empty module named for its place."""
    for name in CRATES:
        for path, text in read_all(name, "src").items():
            text = re.sub(r"^ *//[/!] ?", "", text, flags=re.MULTILINE)
            for example in re.finditer(r"^```.*?^```", text, re.MULTILINE | re.DOTALL):
                line = text.count("\n", 0, example.start()) + 1
                module = f"{name}_{Path(path).stem}_{line}".replace("-", "_")
                yield f'#[doc = r####"{example[0]}"####] mod {module} {{}}\n'


def make_workspace() -> None:
    add_originals()
    add_dependent("serde_urlencoded", requirements("serde_urlencoded", "serde_derive"))
    add_dependent("cookie", {})
    add_dependent("cookie_store", {})
    add_dependent("oauth2", {"tokio": requirement("tokio", ["macros", "rt"])})
    reqwest = {"dependencies": {"reqwest": requirement("reqwest", ["blocking", "query"])}}
    files = {path: (CHECKS / path).read_text() for path in ("src/main.rs", "tests/loopback.rs")}
    write_package(SUITES / "urlcodec-compat-checks", reqwest, files)

    manifest = patch_by_path(*CRATES) | {
        "workspace": {"members": sorted(path.parent.name for path in SUITES.glob("*/Cargo.toml"))},
        "dependencies": requirements(*CRATES, "serde", "serde_json"),
        "features": {"default": URL_FEATURES} | dict.fromkeys(URL_FEATURES, []),
    }
    project(SUITES.name, manifest, {"src/lib.rs": "".join(rustdoc_examples())})


def failures_in(output: str) -> list[str]:
    """The name and the report of each test that failed."""
    reports = []
    for name in re.findall(r"^test (.*?)(?: - should panic)? +\.\.\. FAILED$", output, re.MULTILINE):
        report = re.search(rf"^thread '{re.escape(name)}' .*?\n(\n|\Z)", output, re.MULTILINE | re.DOTALL)
        reports.append(report[0] if report else name)
    # url's runner for the web-platform-tests has a format of its own.
    return reports + re.findall(r"^  name: .*\n  err: .*", output, re.MULTILINE)


def check_outcome(title: str, *command: str) -> None:
    """Runs tests. Each has to pass, or else to fail for a reason that the table of differences gives."""
    done = subprocess.run(command, cwd=SUITES, env=ENVIRONMENT, capture_output=True, text=True)
    passed = len(re.findall(r" \.\.\. (ok|✅)$", done.stdout, re.MULTILINE))
    failures = failures_in(done.stdout + done.stderr)
    if not passed or bool(done.returncode) != bool(failures):
        sys.exit(f"{done.stdout}{done.stderr}\n{title} did not run to its end")
    rows = differences.account_for(title, failures)
    print(f"{title}: {passed} pass" + "".join(f", {count} differ by `{row}`" for row, count in rows.items()))


def check() -> None:
    make_workspace()
    build = ("cargo", "test", "--workspace", "--test=*", "--no-run", "--message-format=json-render-diagnostics")
    artifacts = [json.loads(line) for line in run(*build, folder=SUITES).splitlines()]
    programs = {
        f"{Path(it['manifest_path']).parent.name}/{it['target']['name']}": it["executable"]
        for it in artifacts
        if it.get("executable") and it["target"]["kind"] == ["test"]
    }
    for title, program in sorted(programs.items()):
        check_outcome(title, program, *ARGUMENTS.get(title, []))
    check_outcome("the originals' rustdoc examples", "cargo", "test", "--workspace", "--doc")
