#!/usr/bin/env python3
"""Measures drawing at 120x40: in cells, in kitty's pictures and in sixels, near and far.

    benches/look.py [keys] [motion] [relay] [--binary BINARY] [--peer BINARY]

It needs pyte. A peer is an earlier twistty, which is measured on its nets in cells. The relay is this script's own, on
the loopback address, and the terminal behind it answers a question only once the bytes before that have crossed.

A change must keep within these budgets, on the 3x3x3, the megaminx and the 3^4:

    keys    a first frame in 2 ms in cell nets, 5 in 3d cells and 16 in pixels; a twist without animation in 8 KB in
            cells, 40 KB in kitty's pictures and 60 KB in sixels; nothing while idle; 40 MB
    motion  60 frames a second in cells and 30 in pixels
    relay   at 256 kbit/s with 150 ms of delay each way, the screen is current within a second of the last of 30 keys
"""

import argparse
import os
import re
import select
import socket
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from run import PICKED, TURNS, row, table

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))
from terminal import BINARY, Terminal  # noqa: E402

PUZZLES = {"3x3x3": TURNS, "megaminx": list("ijhdkf"), "3^4": PICKED}
BYTES_A_SECOND = 256_000 / 8
DELAY = 0.150
PACKET = 512
FAST_KEYS = 30
KEY_GAP = 0.040

STATUS_REQUEST = b"\x1b[5n"
QUESTION = re.compile(rb"\x1b\[(?:5n|16t|c)|\x1b_G[^;\x1b]*a=q[^\x1b]*\x1b\\")
CONTROL_STRING = re.compile(rb"\x1b[P_][^\x1b]*\x1b\\")
now = time.perf_counter


@dataclass
class Case:
    binary: str
    puzzle: str
    view: str
    graphics: str
    is_peer: bool = False

    def names(self) -> list[str]:
        return [self.puzzle, self.view, self.graphics + (", peer" if self.is_peer else "")]


@dataclass
class Burst:
    """What came after some keys, with times in seconds from the last of them."""

    size: int
    # The time of the last byte, and of the end of each frame that was followed by a request.
    end: float
    frame_ends: list[float]

    def first_frame(self) -> float:
        return self.frame_ends[0] if self.frame_ends else self.end


class Emulator:
    """A terminal with cells of 10x20 pixels. It answers at once, and works out its text only when asked."""

    def __init__(self, terminal: Terminal, line: int, graphics: str) -> None:
        self.terminal = terminal
        self.line = line
        self.graphics = graphics
        self.received = bytearray()
        self.answered_up_to = 0
        self.shown_up_to = 0

    def answer(self, question: bytes) -> bytes:
        if question == STATUS_REQUEST:
            return b"\x1b[0n"
        if question == b"\x1b[16t":
            return b"\x1b[6;20;10t"
        if question == b"\x1b[c":
            return b"\x1b[?62;4c" if self.graphics == "sixel" else b"\x1b[?62c"
        return b"\x1b_Gi=1;OK\x1b\\" if self.graphics == "kitty" else b""

    def read(self, patience: float) -> list[bytes] | None:
        """Takes what has come, and gives the questions in it. `None` after silence."""
        if not select.select([self.line], [], [], max(patience, 0))[0]:
            return None
        self.received += os.read(self.line, 1 << 16)
        questions = []
        for match in QUESTION.finditer(self.received, self.answered_up_to):
            questions.append(match.group())
            os.write(self.line, self.answer(match.group()))
            self.answered_up_to = match.end()
        return questions

    def listen(self, seconds: float) -> None:
        end = now() + seconds
        while self.read(end - now()) is not None:
            pass

    def press(self, keys: str, quiet: float) -> Burst:
        before = len(self.received)
        burst = Burst(0, 0, [])
        start = now()
        os.write(self.line, keys.encode())
        while (questions := self.read(quiet if burst.size else 2)) is not None:
            burst.end = now() - start
            burst.size = len(self.received) - before
            burst.frame_ends += [burst.end] * questions.count(STATUS_REQUEST)
        return burst

    def twist(self, keys: str, quiet: float) -> Burst:
        """The times are those of the last key, and the size is that of all."""
        bursts = [self.press(key, quiet) for key in keys]
        bursts[-1].size = sum(burst.size for burst in bursts)
        return bursts[-1]

    def text(self) -> str:
        self.terminal.stream.feed(CONTROL_STRING.sub(b"", self.received[self.shown_up_to:]))
        self.shown_up_to = len(self.received)
        return self.terminal.text()


def carry(source: int, target: int, stop: threading.Event) -> None:
    """One way of a slow link. Its buffer has no end, so the sender is never held up."""
    queue: deque[tuple[float, bytes]] = deque()
    free_at = 0.0
    with suppress(OSError):
        while not stop.is_set():
            patience = min(max(queue[0][0] - now(), 0), 0.05) if queue else 0.05
            if select.select([source], [], [], patience)[0]:
                packet = os.read(source, PACKET)
                free_at = max(free_at, now()) + len(packet) / BYTES_A_SECOND
                queue.append((free_at + DELAY, packet))
            while queue and queue[0][0] <= now():
                os.write(target, queue.popleft()[1])


@contextmanager
def relayed(master: int) -> Iterator[int]:
    """The far end of a slow link to a pseudo-terminal."""
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()) as far, server.accept()[0] as near:
        for end in (far, near):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        stop = threading.Event()
        threads = [threading.Thread(target=carry, args=(*ends, stop)) for ends in ((master, near.fileno()), (near.fileno(), master))]
        for thread in threads:
            thread.start()
        try:
            yield far.fileno()
        finally:
            stop.set()
            for thread in threads:
                thread.join()


@contextmanager
def playing(case: Case, animation: str, is_far: bool = False) -> Iterator[Emulator]:
    quiet = 1.5 if is_far else 0.3
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        config = Path(home, ".config/twistty/config.toml")
        config.parent.mkdir(parents=True)
        config.write_text("tour = false\n" + ("" if case.is_peer else f"animation = {animation}\n"))
        terminal = stack.enter_context(Terminal([case.binary, case.puzzle], home))
        line = stack.enter_context(relayed(terminal.master)) if is_far else terminal.master
        emulator = Emulator(terminal, line, case.graphics)
        emulator.press("", quiet)
        if case.view != "net":
            emulator.press(f":view {case.view}\r", quiet)
        yield emulator


def twists(emulator: Emulator, puzzle: str, count: int, quiet: float) -> list[Burst]:
    keys = PUZZLES[puzzle]
    return [emulator.twist(keys[index % len(keys)], quiet) for index in range(count)]


def first_frame_millis(bursts: list[Burst]) -> str:
    return f"{median(burst.first_frame() for burst in bursts) * 1000:.1f}"


def megabytes(emulator: Emulator) -> str:
    return f"{emulator.terminal.counter('status', 'VmHWM') / 1024:.1f}"


def keys(cases: list[Case]) -> None:
    table("puzzle", "view", "drawn in", "key to frame, ms", "bytes a twist", "most bytes", "bytes in 2 idle s", "peak MB")
    for case in cases:
        with playing(case, animation="0") as emulator:
            bursts = twists(emulator, case.puzzle, 48, quiet=0.03)
            sizes = [burst.size for burst in bursts]
            before = len(emulator.received)
            emulator.listen(2)
            idle = len(emulator.received) - before
            row(*case.names(), first_frame_millis(bursts), f"{median(sizes):,.0f}", f"{max(sizes):,}", idle, megabytes(emulator))


def frames_a_second(burst: Burst) -> float:
    ends = burst.frame_ends
    return (len(ends) - 1) / (ends[-1] - ends[0]) if len(ends) > 1 else 0


def motion(cases: list[Case]) -> None:
    table("puzzle", "view", "drawn in", "key to first frame, ms", "frames a second", "bytes a frame", "peak MB")
    for case in (case for case in cases if case.view == "3d"):
        with playing(case, animation="300") as emulator:
            bursts = twists(emulator, case.puzzle, 12, quiet=0.15)
            size = median(burst.size / max(len(burst.frame_ends), 1) for burst in bursts)
            row(*case.names(), first_frame_millis(bursts), f"{median(map(frames_a_second, bursts)):.0f}", f"{size:,.0f}", megabytes(emulator))


def lag(case: Case, animation: str) -> float:
    """Seconds from the last of many fast keys to the last byte that they cause."""
    twist_keys = PUZZLES[case.puzzle]
    typed = ("".join(twist_keys) * FAST_KEYS)[:FAST_KEYS]
    with playing(case, animation, is_far=True) as emulator:
        for key in typed[:-1]:
            os.write(emulator.line, key.encode())
            emulator.listen(KEY_GAP)
        burst = emulator.press(typed[-1], quiet=1.5)
        assert f"{FAST_KEYS // len(twist_keys[0])} moves" in emulator.text(), case
        return burst.end


def relay(cases: list[Case]) -> None:
    table("puzzle", "view", "drawn in", "current after, s", "the same with animation, s")
    for case in cases:
        row(*case.names(), f"{lag(case, '0'):.2f}", f"{lag(case, '150'):.2f}" if case.view == "3d" else "")


def all_cases(binary: str, peer: str | None) -> list[Case]:
    cases = []
    for puzzle in PUZZLES:
        if peer:
            cases.append(Case(peer, puzzle, "net", "cells", is_peer=True))
        # Square nets stay in cells.
        net_graphics = ["cells", "kitty", "sixel"] if puzzle == "megaminx" else ["cells"]
        cases += [Case(binary, puzzle, "net", graphics) for graphics in net_graphics]
        cases += [Case(binary, puzzle, "3d", graphics) for graphics in ("cells", "kitty", "sixel")]
    return cases


def main() -> None:
    sections = {section.__name__: section for section in (keys, motion, relay)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="|".join(sections))
    parser.add_argument("--binary", default=BINARY)
    parser.add_argument("--peer")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in arguments.sections or sections:
        sections[name](all_cases(arguments.binary, arguments.peer))


if __name__ == "__main__":
    main()
