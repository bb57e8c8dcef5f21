"""Checks that each replacement has the version, the features and the public API of its original."""

import re
import sys

from projects import CRATES, ROOT, WORK, Json, metadata, patch_by_path, pinned, project, requirement, run

sys.path.append(str(ROOT / ".ci"))
from api import Api, numbered  # noqa: E402

# The fewest features with which each original builds.
FEWEST_FEATURES = {"form_urlencoded": ["alloc"], "idna": ["alloc", "compiled_data"]}


def rustdoc_api(name: str, features: list[str], patch: Json) -> Api:
    side = "replacement" if patch else "original"
    manifest = {"dependencies": {name: requirement(name, features)}} | patch
    folder = project(f"api-{side}", manifest, {"src/lib.rs": ""})
    output = WORK / "build/doc" / f"{name.replace('-', '_')}.json"
    output.unlink(missing_ok=True)
    # Naming the crate in RUSTC_BOOTSTRAP keeps build scripts, and so the shared build folder, as they are.
    flags = "-Zunstable-options --output-format=json --document-hidden-items"
    run("cargo", "doc", "--no-deps", "--package", name, folder=folder, RUSTC_BOOTSTRAP=output.stem, RUSTDOCFLAGS=flags)
    return Api(output)


def canonical(fact: str) -> str:
    """One spelling for those that a program cannot tell apart."""
    # `impl<'a> Debug for Parse<'a>` is `impl Debug for Parse<'_>`.
    if (declared := re.match(r"impl<('\d+)>", fact)) and fact.count(declared[1]) == 2:
        fact = numbered(fact.replace(declared[0], "impl").replace(declared[1], "'_"))
    # rustdoc names another crate's item by the private module that defines it.
    return re.sub(r"\bform_urlencoded::[a-z]+::", "form_urlencoded::", fact.replace("&'_ ", "&"))


def compare(name: str, features: list[str]) -> None:
    apis = [rustdoc_api(name, features, patch) for patch in ({}, patch_by_path(*CRATES))]
    original, replacement = (set(map(canonical, api.facts())) for api in apis)
    title = f"{name} [{' '.join(features)}]"
    if not original or original - replacement:
        sys.exit("\n  ".join([f"the replacement of {title} lacks:", *sorted(original - replacement)]))
    print(f"{title}: all {len(original)} facts hold, and {len(replacement - original)} are new")


def outline(package: Json) -> tuple[str, list[str], list[str]]:
    return package["version"], sorted(package["features"]), sorted(package["features"].get("default", []))


def check() -> None:
    replacements = {package["name"]: package for package in metadata(ROOT / "compat", "--no-deps")["packages"]}
    for name in CRATES:
        original, replacement = pinned(name), replacements[name]
        if outline(original) != outline(replacement):
            sys.exit(f"{name} has {outline(original)}, but its replacement has {outline(replacement)}")
        # url's published package lacks the file that this feature includes. It adds no item.
        most = tuple(feature for feature in original["features"] if feature != "debugger_visualizer")
        for features in sorted({most, tuple(FEWEST_FEATURES.get(name, ()))}):
            compare(name, list(features))
