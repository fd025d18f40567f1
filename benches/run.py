#!/usr/bin/env python3
"""Measures the release binary, beside its peers, and prints the tables of docs/performance.md.

    benches/run.py [wire] [moves] [gap] [search] [scale] [large] [ssh] [build]

All need pyte. `wire` also runs flat-hypercube if it is on the PATH, `moves` needs `npm install cubing` in the current
directory, `gap` needs Debian's gap-core, and `ssh` needs openssh-server and starts it on the loopback address.
`large` also runs an earlier binary, if TWISTTY_BEFORE is its path.

A change must keep within these budgets:

    wire    a key in 2 ms and a first frame in 15 (5 and 100 on the complex megaminx); 10 MB on the two 3x3x3s;
            1,900, 3,500 and 2,400 bytes a twist on the 3x3x3, the complex 3x3x3 and the 3^4
    moves   50 times as fast as cubing
    scale   100,000 moves resume in 100 ms
    large   the 33x33x33 resumes 100,000 moves in a second; Space on the 3^9 takes 300 MB
    gap     100 times as fast as GAP's `Size`
    search  orbits in 2 s and 200 MB; `find` gives a first result in 2 s, and ends in 10
"""

import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))
from terminal import BINARY, ROOT, Terminal, environment  # noqa: E402

TURNS = list("ijhdswkfgelo")
PICKED = ["fi", "ej", "so", "dk", "wl", "ru"]


def table(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def timed(command: list[str], runs: int = 5, stdin: str = "") -> tuple[float, str]:
    """The median seconds of a whole process, and what it printed."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
        times.append(time.perf_counter() - start)
    return median(times), done.stdout


def twists(terminal: Terminal, keys: list[str]) -> tuple[float, float]:
    """Median milliseconds for the last key of a twist, and median bytes for all its keys."""
    runs = [[terminal.press(key, quiet=0.01) for key in twist] for twist in keys * (60 // len(keys))]
    return median(run[-1][0] for run in runs), median(sum(size for _, size in run) for run in runs)


def first_frame(command: list[str], home: str) -> float:
    def once() -> float:
        with Terminal(command, home) as terminal:
            return terminal.settle(quiet=0.01)[0]
    return median(once() for _ in range(5))


def wire(home: str) -> None:
    table("puzzle", "first frame, ms", "key to screen, ms", "bytes a twist", "writes a frame", "bytes in 2 idle s", "peak MB")
    cases = [(p, [BINARY, p], TURNS) for p in ["3x3x3", "complex-3x3x3", "5x5x5", "megaminx"]]
    cases += [("3^4", [BINARY, "3^4"], PICKED), ("complex-megaminx", [BINARY, "complex-megaminx"], ["qi", "wk", "ej"])]
    if shutil.which("flat-hypercube"):
        cases += [(f"flat-hypercube 3^{d}", ["flat-hypercube", "3", d], ["fjl", "ekl", "rkj", "sjl"]) for d in "34"]
    for name, command, keys in cases:
        start = first_frame(command, home)
        with Terminal(command, home) as terminal:
            terminal.settle(quiet=0.01)
            latency, size = twists(terminal, keys)
            # One write of each key that twists is the journal's.
            before = terminal.counter("io", "syscw")
            terminal.press(keys[0][-1], quiet=0.01)
            writes, idle, end = terminal.counter("io", "syscw") - before - (command[0] == BINARY), 0, time.time() + 2
            while time.time() < end:
                idle += terminal.settle(0.1, quiet=0.001)[1]
            row(name, f"{start:.1f}", f"{latency:.2f}", f"{size:,.0f}", writes, f"{idle:,}", f"{terminal.counter('status', 'VmHWM') / 1024:.1f}")


def random_moves(count: int) -> list[str]:
    return random.Random(1).choices([face + power for face in "RUFLDB" for power in ("", "'", "2")], k=count)


def moves(home: str) -> None:
    path = Path(home, "moves.txt")
    path.write_text(" ".join(random_moves(1_000_000)))
    ours, _ = timed([BINARY, "apply", "3x3x3", "--file", str(path), "--json"], runs=9)
    script = """import { cube3x3x3 } from "cubing/puzzles"; import { readFileSync } from "fs";
        const [puzzle, text] = [await cube3x3x3.kpuzzle(), readFileSync(process.argv[1], "utf8")];
        const start = performance.now(); puzzle.defaultPattern().applyAlg(text); console.log(performance.now() - start);"""
    theirs = median(float(timed(["node", "--input-type=module", "-e", script, str(path)], runs=1)[1]) for _ in range(3))
    table("twistty, whole process", "cubing, parsing and applying alone", "ratio")
    row(f"{ours * 1000:.0f} ms", f"{theirs:,.0f} ms", f"{theirs / ours / 1000:.0f}")


def gap(home: str) -> None:
    table("puzzle", "twistty, ms", "GAP `Size`, ms", "ratio", "GAP randomised `StabChain`, ms")
    for puzzle in ["complex-3x3x3", "3^4", "complex-octahedron"]:
        ours, count = timed([BINARY, "count", puzzle, "--level", "attitudes"])
        group = timed([BINARY, "export", puzzle, "--format", "gap", "--level", "attitudes"], runs=1)[1]

        def theirs(call: str) -> int:
            program = f'{group}\nt := Runtime();; n := {call};; Print(Runtime() - t, " ", n = {count.strip()});'
            millis, same = timed(["gap", "-q", "-b", "-A", "-o", "8g"], runs=1, stdin=program)[1].split()
            assert same == "true", puzzle
            return int(millis)

        exact, quick = theirs("Size(puzzle)"), theirs("SizeStabChain(StabChain(puzzle, rec(random := 900)))")
        row(puzzle, f"{ours * 1000:.0f}", f"{exact:,}", f"{exact / ours / 1000:,.0f}", f"{quick:,}")


def search(home: str) -> None:
    table("`orbits --level attitudes`", "seconds", "peak MB")
    for puzzle in ["complex-megaminx", "complex-5x5x5"]:
        start = time.perf_counter()
        child = subprocess.Popen([BINARY, "orbits", puzzle, "--level", "attitudes"], stdout=subprocess.DEVNULL)
        usage = os.wait4(child.pid, 0)[2]
        row(puzzle, f"{time.perf_counter() - start:.2f}", f"{usage.ru_maxrss / 1024:.0f}")
    table("`find complex-3x3x3`", "moves", "first result, s", "finished, s")
    for kind in ["anti-edge", "edge", "corner", "bridge"]:
        start = time.perf_counter()
        child = subprocess.Popen([BINARY, "find", "complex-3x3x3", kind], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        found = [(time.perf_counter() - start, line.split()[1]) for line in child.stderr or []]
        row(kind, found[-1][1], f"{found[0][0]:.1f}", f"{time.perf_counter() - start:.1f}")


def scale(home: str) -> None:
    table("moves in the log", "resumes in, ms", "key to screen, ms", "peak MB")
    for count in (0, 10_000, 100_000):
        log = Path(home, "long.twistty")
        log.write_text("twistty log 1\npuzzle complex-3x3x3\n" + "".join(f"key {move}\n" for move in random_moves(count)))
        with Terminal([BINARY], home) as terminal:
            terminal.settle()
            terminal.press(f":open {log}\r", quiet=1)
        starts = []
        for _ in range(5):
            with Terminal([BINARY], home) as terminal:
                starts.append(wait_for(terminal, f"{count:,} moves"))
        start = median(starts)
        with Terminal([BINARY], home) as terminal:
            wait_for(terminal, f"{count:,} moves")
            row(f"{count:,}", f"{start:.0f}", f"{twists(terminal, TURNS)[0]:.2f}", f"{terminal.counter('status', 'VmHWM') / 1024:.1f}")


def wait_for(terminal: Terminal, text: str) -> float:
    """Milliseconds from the start, or from the last key, until some text is on the screen."""
    while True:
        millis, size = terminal.settle(patience=120, quiet=0.01)
        if text in terminal.text():
            return millis
        assert size > 0, f"{text} never showed"


def wait_until_idle(terminal: Terminal) -> None:
    """Waits for a second in which the program uses no processor time."""
    def ticks() -> list[str]:
        return Path(f"/proc/{terminal.process.pid}/stat").read_text().split()[13:15]

    before = None
    while before != ticks():
        before = ticks()
        terminal.settle(1, quiet=1)


def big_cube_log(count: int) -> str:
    """Slices, wide moves and rotations of the 33x33x33, a key each, with an undo and a redo after every hundredth."""
    chance = random.Random(1)
    lines = ["twistty log 1", "puzzle 33x33x33"]
    for number in range(count):
        face, depth = chance.choice("RUFLDB"), chance.randint(2, 32)
        name, = chance.choices([face, f"{depth}{face}", f"{depth}{face}w", chance.choice("xyz")], weights=[3, 8, 8, 1])
        lines.append("key " + name + chance.choice(["", "'", "2"]))
        if number % 100 == 0:
            lines += ["undo", "redo"]
    return "\n".join(lines) + "\n"


def resume_big_cube(binary: str, home: str) -> float:
    log = Path(home, "long.twistty")
    log.write_text(big_cube_log(100_000))
    with Terminal([binary], home) as terminal:
        terminal.settle()
        terminal.send(f":open {log}\r")
        wait_for(terminal, "100,000 moves")
        # Time for the journal to be written.
        terminal.settle(1, quiet=1)

    def once() -> float:
        with Terminal([binary, "33x33x33"], home) as terminal:
            return wait_for(terminal, "100,000 moves")
    return median(once() for _ in range(5))


def large(home: str) -> None:
    table("binary", "33x33x33 resumes 100,000 moves, ms", "Space on the 3^9, ms", "its peak MB")
    for name, binary in [("this", BINARY), ("before", os.environ.get("TWISTTY_BEFORE"))]:
        if not binary:
            continue
        own_home = tempfile.mkdtemp(dir=home)
        resumed = resume_big_cube(binary, own_home)
        with Terminal([binary, "3^9"], own_home) as terminal:
            wait_for(terminal, "0 moves")
            terminal.send(" ")
            scrambled = wait_for(terminal, "scramble: ")
            # The peak includes finding the orbits, which goes on in the background.
            wait_until_idle(terminal)
            row(name, f"{resumed:,.0f}", f"{scrambled:,.0f}", f"{terminal.counter('status', 'VmHWM') / 1024:,.0f}")


def ssh(home: str) -> None:
    for key in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", f"{home}/{key}"], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if os.geteuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    options = [f"ListenAddress=127.0.0.1:{port}", f"HostKey={home}/host", f"AuthorizedKeysFile={home}/user.pub", "StrictModes=no", "PidFile=none"]
    server = subprocess.Popen(["/usr/sbin/sshd", "-D", "-f", "/dev/null", *(f"-o{option}" for option in options)])
    client = ["ssh", "-tq", "-F", "/dev/null", "-p", str(port), "-i", f"{home}/user", "-oStrictHostKeyChecking=no",
              f"-oUserKnownHostsFile={home}/known", "127.0.0.1", "env", *(f"{k}={v}" for k, v in environment(home).items()), BINARY]
    try:
        time.sleep(0.5)
        with Terminal(client, home) as terminal:
            terminal.settle(quiet=0.5)
            latency, size = twists(terminal, TURNS)
        # Leaving that block killed the client, which drops the connection in mid-solve.
        time.sleep(0.5)
        with Terminal(client, home) as terminal:
            terminal.settle(quiet=0.5)
            table("through `sshd`", "key to screen, ms", "bytes a twist", "moves resumed after a drop")
            row("complex-3x3x3", f"{latency:.2f}", f"{size:,.0f}", terminal.text().splitlines()[-1].split(" · ")[-1].split()[0] + " of 60")
    finally:
        server.terminate()


def build(home: str) -> None:
    """Compiles everything afresh, once the sources of the dependencies have been fetched."""
    manifest = ["--locked", "--manifest-path", str(ROOT / "Cargo.toml")]
    subprocess.run(["cargo", "fetch", "--quiet", *manifest], check=True)
    seconds, _ = timed(["cargo", "build", "--release", "--target-dir", home, *manifest], runs=1)
    table("first `cargo build --release`, s", "binary, MB")
    row(f"{seconds:.0f}", f"{Path(home, 'release/twistty').stat().st_size / 2**20:.1f}")


SECTIONS: list[Callable[[str], None]] = [wire, ssh, moves, scale, large, gap, search, build]

if __name__ == "__main__":
    for section in SECTIONS:
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            # A copy that is still hanging up writes its journal again if the folder goes.
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                section(folder)
