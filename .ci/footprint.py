#!/usr/bin/env python3
"""Reads the Cortex-M programs of tests/targets/footprint, for .ci/targets. Needs LLVM's tools on the PATH.

    footprint.py coverage PROGRAM RUSTDOC_JSON   fails if a public function is missing from PROGRAM
    footprint.py panics PROGRAM [FUNCTION...]    fails unless every path to a panic is through a FUNCTION
    footprint.py stack PROGRAM LIMIT             fails if a function, with all it calls directly, needs over LIMIT bytes
"""

import json
import re
import subprocess
import sys
from collections import defaultdict

PANIC = "a_panic_is_reachable"
SHOWN = 12


def tool(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def without_generics(path):
    """`<a::B<C> as d::E<F>>::g<H>` becomes `<a::B as d::E>::g`."""
    path = path.replace("->", "")
    while (shorter := re.sub(r"(?<=\w)(::)?<[^<>]*>", "", path)) != path:
        path = shorter
    return path


def public_functions(rustdoc):
    """The functions that rustdoc lists, each named as in a symbol without its generics."""
    items = rustdoc["index"]

    def path_of(item_id):
        return "::".join(rustdoc["paths"][str(item_id)]["path"])

    owners = {}
    for item in items.values():
        if implementation := item["inner"].get("impl"):
            owners.update((member, implementation) for member in implementation["items"])
        elif trait := item["inner"].get("trait"):
            # These have no code until a type implements the trait, and are listed there.
            owners.update((member, None) for member in trait["items"])

    for item in items.values():
        if item["crate_id"] != 0 or "function" not in item["inner"]:
            continue
        if item["id"] not in owners:
            yield path_of(item["id"])
        elif (owner := owners[item["id"]]) and not owner["blanket_impl"]:
            named = owner["for"].get("borrowed_ref", {}).get("type", owner["for"])
            name = path_of(named["resolved_path"]["id"]) if "resolved_path" in named else named["primitive"]
            if owner["trait"]:
                name += " as " + path_of(owner["trait"]["id"])
            yield f"<{name}>::{item['name']}"


def coverage(program, rustdoc_json):
    with open(rustdoc_json, encoding="utf-8") as file:
        public = set(public_functions(json.load(file)))
    symbols = tool("llvm-nm", "--demangle", "--just-symbol-name", program)
    reached = re.findall(r"^<(.*) as footprint::api::Function<.*>::escape$", symbols, re.MULTILINE)
    covered = {without_generics(function).replace("<&", "<") for function in reached}
    print(f"{len(public & covered)} of {len(public)} public functions and trait methods are in the proof")
    if not public:
        return ["rustdoc lists no functions"]
    return [f"add to tests/targets/footprint/src/api: {function}" for function in sorted(public - covered)]


class Program:
    """Functions by address, and the direct calls among them."""

    def __init__(self, path):
        self.names, self.callees = {}, defaultdict(set)
        for line in tool("llvm-objdump", "--disassemble", "--demangle", "--no-show-raw-insn", path).splitlines():
            if header := re.fullmatch(r"([0-9a-f]+) <(.*?)( \(\.\S+\))?>:", line):
                current = int(header[1], 16)
                self.names[current] = header[2]
            elif branch := re.search(r"\tb(?:l|[a-z]{2})?(?:\.w)?\t0x([0-9a-f]+) <", line):
                self.callees[current].add((int(branch[1], 16), "\tbl\t" in line))
        # A jump to a function's own start is a loop; only `bl` makes it recursion.
        self.callees = {
            caller: {to for to, links in self.callees[caller] if to in self.names and (links or to != caller)}
            for caller in self.names
        }


def panics(path, *excused):
    program = Program(path)
    names = program.names
    # For each function that can panic, the next step on its way there.
    onward = {address: None for address, name in names.items() if name == PANIC}
    queue, met = list(onward), set()
    for callee in queue:
        for caller, callees in program.callees.items():
            if callee in callees and caller not in onward:
                if names[caller] in excused:
                    met.add(names[caller])
                else:
                    onward[caller] = callee
                    queue.append(caller)

    # What nothing calls directly is an entry point, or is called through a pointer.
    called = set().union(*program.callees.values())
    faults = [f"no longer panics, so needs no excuse: {name}" for name in excused if name not in met]
    for address in queue:
        if address not in called or "urlcodec" in names[address]:
            chain = []
            while address is not None:
                chain.append(names[address])
                address = onward[address]
            faults.append("\n    calls ".join(chain))
    return faults


def stack(path, limit):
    program = Program(path)
    addresses = {}
    for line in tool("llvm-nm", "--defined-only", path).splitlines():
        address, _, symbol = line.split(maxsplit=2)
        addresses[symbol] = int(address, 16) & ~1
    frames = {}
    for entry in json.loads(tool("llvm-readobj", "--elf-output-style=JSON", "--stack-sizes", path))[0]["StackSizes"]:
        for symbol in entry["Entry"]["Functions"]:
            if addresses.get(symbol) in program.names:
                frames[addresses[symbol]] = entry["Entry"]["Size"]

    depths, recursive = {}, set()

    def depth(address):
        if address not in depths:
            depths[address] = None
            depths[address] = frames.get(address, 0) + max(map(depth, program.callees[address]), default=0)
        elif depths[address] is None:
            recursive.add(address)
        return depths[address] or 0

    def label(address):
        name = program.names[address]
        if shim := re.fullmatch(r"<(.*) as core::ops::function::Fn(Mut|Once)<.*", name):
            name = shim[1]
        return re.sub(r"\b(?:[a-z_0-9]+::)+(?=[A-Z])", "", without_generics(name))

    for title, measure in [("Largest frames", frames.get), ("Deepest chains of direct calls", depth)]:
        print(f"{title}, in bytes:")
        largest = {label(address): measure(address) for address in sorted(frames, key=measure)}
        for name in sorted(largest, key=largest.get, reverse=True)[:SHOWN]:
            print(f"{largest[name]:6}  {name}")

    def chain(address):
        deepest = max(program.callees[address] - recursive, key=depth, default=None)
        return f"{label(address)} {frames.get(address, 0)}" + (f" > {chain(deepest)}" if deepest else "")

    names = program.names
    ours = {address for address, name in names.items() if "urlcodec" in name}
    return (
        [f"no frame size for {names[address]}" for address in ours - frames.keys()]
        + [f"recursion in {names[address]}" for address in ours & recursive]
        + [f"{size} bytes of stack: {chain(address)}" for address, size in depths.items() if size > int(limit)]
    )


if __name__ == "__main__":
    commands = {command.__name__: command for command in (coverage, panics, stack)}
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    sys.exit("\n".join(commands[sys.argv[1]](*sys.argv[2:])) or None)
