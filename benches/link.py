#!/usr/bin/env python3
"""Drops an SSH link in mid-solve without closing it, and counts the moves that survive.

    benches/link.py [BINARY] [--peer BINARY] [--rounds N]

Each round plays 50 moves, and freezes the ssh client as a sleeping laptop would, so that the old copy lives on. A second
connection takes the solve over and plays 40 more. The old client wakes and presses some keys, both leave, and a third
connection shows which moves resume. A peer is a twistty that does not offer to take over, and is told to `:restore`.

It needs pyte and OpenSSH, and starts its own sshd on the loopback address. It exits with 1 unless BINARY resumes exactly
the moves that were played.
"""

import argparse
import json
import os
import random
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))
from terminal import BINARY, Terminal, environment  # noqa: E402

BEFORE_THE_DROP = 50
AFTER_THE_DROP = 40
ON_THE_OLD_CLIENT = 4
PATIENCE = 20
ADDRESS = "127.0.0.1"
QUESTION = "take over"
KEYS = {"R": "i", "R'": "k", "U": "j", "U'": "f", "F": "h", "F'": "g", "L": "d", "L'": "e", "D": "s", "D'": "l"}
# This turns B, which the solve never does, so a move of the old client cannot pass for one of its own.
STRAY_KEY = "w"


@dataclass
class Player:
    """A binary, and a home for it on the far side of the link."""

    binary: str
    home: Path
    ssh: list[str]

    def variables(self) -> dict[str, str]:
        folders = {f"XDG_{kind}_HOME": str(self.home / kind.lower()) for kind in ("CONFIG", "DATA", "CACHE", "STATE")}
        return environment(str(self.home)) | folders

    def connect(self) -> Terminal:
        variables = [f"{name}={value}" for name, value in self.variables().items()]
        remote = shlex.join(["exec", "env", "-i", *variables, self.binary, "3x3x3"])
        return Terminal([*self.ssh, remote], str(self.home))


@dataclass
class Round:
    resumed: int
    """How many of the moves that were played came back, from the first on and in order."""
    others: int
    """How many other moves followed them."""
    millis: float
    """From Enter to the frame with the solve in it."""


# Gets the solve back on a new connection, and gives the milliseconds from Enter.
Reclaim = Callable[[Terminal], float]


@contextmanager
def sshd(folder: Path) -> Iterator[list[str]]:
    """Runs a server that admits one throw-away key. Gives the command that connects to it."""
    for key in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "known").write_text("bench " + (folder / "host.pub").read_text())
    with socket.create_server((ADDRESS, 0)) as probe:
        port = probe.getsockname()[1]
    settings = [f"ListenAddress {ADDRESS}:{port}", f'HostKey "{folder}/host"', f'AuthorizedKeysFile "{folder}/user.pub"',
                "AuthenticationMethods publickey", "DisableForwarding yes", "PermitUserRC no", "StrictModes no",
                "PidFile none", "LogLevel FATAL"]
    (folder / "config").write_text("\n".join(settings) + "\n")
    if os.geteuid() == 0:
        # Run by root, sshd insists on this empty folder.
        os.makedirs("/run/sshd", exist_ok=True)
    options = ["BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none", "HostKeyAlias=bench",
               f"UserKnownHostsFile={folder}/known", "EscapeChar=none"]
    with subprocess.Popen(["/usr/sbin/sshd", "-D", "-e", "-f", folder / "config"]) as server:
        try:
            wait_until_listening(server, port)
            yield ["ssh", "-tt", "-F", "/dev/null", "-p", str(port), "-i", f"{folder}/user", *(f"-o{option}" for option in options), ADDRESS]
        finally:
            server.terminate()


def wait_until_listening(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection((ADDRESS, port)):
            return
        time.sleep(0.02)
    sys.exit("sshd did not start")


def wait_for(terminal: Terminal, shown: str, gone: str | None = None) -> float:
    """Reads until the screen has one text and not the other. Gives the milliseconds from the last key."""
    deadline = time.monotonic() + PATIENCE
    # Reading fails once the client has ended.
    with suppress(OSError):
        while time.monotonic() < deadline:
            millis, _ = terminal.settle(patience=0.1, quiet=0.001)
            if shown in terminal.text() and not (gone and gone in terminal.text()):
                return millis
    sys.exit(f"`{shown}` did not show:\n{terminal.text()}")


def send(terminal: Terminal, keys: str) -> None:
    terminal.since = time.perf_counter()
    os.write(terminal.master, keys.encode())


def count_of(moves: int) -> str:
    """As the status bar has it."""
    return f"· {moves} move"


def play(terminal: Terminal, moves: list[str], already: int) -> None:
    for number, move in enumerate(moves, already + 1):
        send(terminal, KEYS[move])
        wait_for(terminal, count_of(number))


def leave(terminal: Terminal) -> None:
    send(terminal, "\x03")
    deadline = time.monotonic() + PATIENCE
    while terminal.process.poll() is None:
        if time.monotonic() > deadline:
            sys.exit(f"Ctrl+C did not end it:\n{terminal.text()}")
        with suppress(OSError):
            terminal.settle(patience=0.05)


def take_over(terminal: Terminal) -> float:
    wait_for(terminal, QUESTION)
    terminal.settle(patience=0.5)
    send(terminal, "\r")
    return wait_for(terminal, count_of(BEFORE_THE_DROP), gone=QUESTION)


def restore(terminal: Terminal) -> float:
    wait_for(terminal, count_of(0))
    terminal.press(":restore")
    send(terminal, "\r")
    return wait_for(terminal, count_of(BEFORE_THE_DROP))


def random_moves(seed: int) -> list[str]:
    """No face is turned twice running, so no two moves can be written as one."""
    chance = random.Random(seed)
    moves = ["R"]
    while len(moves) < BEFORE_THE_DROP + AFTER_THE_DROP:
        moves.append(chance.choice([move for move in KEYS if move[0] != moves[-1][0]]))
    return moves


def play_across_a_drop(player: Player, reclaim: Reclaim, moves: list[str], old_leaves_first: bool) -> float:
    with player.connect() as old:
        wait_for(old, count_of(0))
        old.press(" ", quiet=0.2)
        play(old, moves[:BEFORE_THE_DROP], already=0)
        old.process.send_signal(signal.SIGSTOP)
        with player.connect() as new:
            millis = reclaim(new)
            play(new, moves[BEFORE_THE_DROP:], already=BEFORE_THE_DROP)
            old.process.send_signal(signal.SIGCONT)
            for _ in range(ON_THE_OLD_CLIENT):
                old.press(STRAY_KEY)
            for terminal in (old, new) if old_leaves_first else (new, old):
                leave(terminal)
    return millis


def resumed_moves(player: Player) -> list[str]:
    log = player.home / "resumed.twistty"
    with player.connect() as terminal:
        wait_for(terminal, "? help")
        terminal.settle(patience=0.5)
        terminal.press(f":save {log}")
        send(terminal, "\r")
        wait_for(terminal, "Saved")
        leave(terminal)
    replay = subprocess.run([player.binary, "replay", log, "--json"], env=player.variables(), capture_output=True, check=True)
    solution: str = json.loads(replay.stdout)["solution"]
    return solution.split()


def one_round(binary: str, reclaim: Reclaim, ssh: list[str], number: int) -> Round:
    played = random_moves(number)
    with tempfile.TemporaryDirectory() as home:
        player = Player(str(Path(binary).resolve()), Path(home), ssh)
        millis = play_across_a_drop(player, reclaim, played, old_leaves_first=number % 2 == 0)
        resumed = resumed_moves(player)
    same = len(os.path.commonprefix([played, resumed]))
    return Round(resumed=same, others=len(resumed) - same, millis=millis)


def measure(name: str, binary: str, reclaim: Reclaim, ssh: list[str], count: int) -> bool:
    """Prints a row. Tells whether every round resumed exactly what was played."""
    rounds = [one_round(binary, reclaim, ssh, number) for number in range(count)]
    each = BEFORE_THE_DROP + AFTER_THE_DROP
    resumed = sum(round.resumed for round in rounds)
    others = sum(round.others for round in rounds)
    worst = min(round.resumed for round in rounds)
    millis = [round.millis for round in rounds]
    print(f"| {name} | {resumed} of {each * count} | {worst} of {each} | {others} | {median(millis):.1f} | {max(millis):.1f} |", flush=True)
    return worst == each and others == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", nargs="?", default=BINARY)
    parser.add_argument("--peer")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    with tempfile.TemporaryDirectory() as folder, sshd(Path(folder)) as ssh:
        print("| frozen client | moves resumed | worst round | stray moves | Enter to solve, median ms | slowest, ms |")
        print("|---" * 6 + "|")
        if arguments.peer:
            measure("peer, with `:restore`", arguments.peer, restore, ssh, arguments.rounds)
        is_whole = measure("taking over", arguments.binary, take_over, ssh, arguments.rounds)
    sys.exit(0 if is_whole else 1)


if __name__ == "__main__":
    main()
