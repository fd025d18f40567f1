#!/usr/bin/env python3
"""Checks that GAP gives our counts from our exports, and that the npm package `cubing` gives our orders.

Needs `gap` (Debian's gap-core), and `npm install cubing` in the current directory.
"""

import json
import subprocess
import sys

from terminal import BINARY

COUNTS = [("2x2x2", "stickers"), ("3x3x3", "stickers"), ("skewb", "stickers"), ("pyraminx", "stickers"),
          ("alcatraz", "stickers"), ("rashkey", "attitudes"), ("quaternion-cube", "attitudes"),
          ("complex-3x3x3", "stickers"), ("complex-3x3x3", "positions"), ("triplex-tetrahedron", "attitudes")]
ORDERS = [("3x3x3", "R U"), ("3x3x3", "R U2 D' B D'"), ("complex-3x3x3", "R U F' L2"), ("megaminx", "R U BL2'"),
          ("pyraminx", "R U' l"), ("3x3x3x3", "RO IU FU'"), ("complex-tetrahedron", "U L R'")]
NODE = """
import { KPuzzle } from "cubing/kpuzzle";
import { readFileSync } from "fs";
console.log(new KPuzzle(JSON.parse(readFileSync(0, "utf8"))).algToTransformation(process.argv[1]).repetitionOrder());
"""


def run(*command: str, stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout.strip()


def main() -> int:
    pairs: list[tuple[str, str, str]] = []
    for puzzle, level in COUNTS:
        program = run(BINARY, "export", puzzle, "--format", "gap", "--level", level) + "\nPrint(States());\n"
        theirs = run("gap", "-q", "-b", "-A", stdin=program).replace("\\\n", "")
        pairs.append((f"GAP, {puzzle} by {level}", run(BINARY, "count", puzzle, "--level", level), theirs))
    for puzzle, moves in ORDERS:
        definition = run(BINARY, "export", puzzle, "--format", "kpuzzle")
        theirs = run("node", "--input-type=module", "-e", NODE, moves, stdin=definition)
        pairs.append((f"cubing, {puzzle} {moves}", json.loads(run(BINARY, "apply", puzzle, moves, "--json"))["order"], theirs))
    for name, ours, theirs in pairs:
        print("same" if ours == theirs else f"DIFFERENT ({theirs})", name, ours)
    return int(any(ours != theirs for _, ours, theirs in pairs))


if __name__ == "__main__":
    sys.exit(main())
