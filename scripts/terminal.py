"""A program in a pseudo-terminal, for the benchmarks and the pictures. Needs pyte."""

import fcntl
import os
import select
import subprocess
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("TWISTTY", str(ROOT / "target/release/twistty"))


def environment(home: str) -> dict[str, str]:
    """A user with an empty home, a UTF-8 locale and 256 colours."""
    return {"HOME": home, "PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"}


class Terminal:
    def __init__(self, command: list[str], home: str, size: tuple[int, int] = (120, 40)) -> None:
        self.master, slave = os.openpty()
        termios.tcsetwinsize(slave, (size[1], size[0]))
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment(home), start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        self.since = time.perf_counter()
        os.close(slave)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def settle(self, patience: float = 20, quiet: float = 0.03) -> tuple[float, int]:
        """Reads until output stops. Gives the milliseconds from the last key to its last byte, and its size."""
        data, last = b"", self.since
        while select.select([self.master], [], [], quiet if data else patience)[0]:
            data += os.read(self.master, 1 << 16)
            last = time.perf_counter()
        self.stream.feed(data)
        return (last - self.since) * 1000, len(data)

    def read_for(self, seconds: float) -> bytes:
        """The output of a stretch of time. The screen does not take it in."""
        time.sleep(seconds)
        data = b""
        while select.select([self.master], [], [], 0.002)[0]:
            data += os.read(self.master, 1 << 16)
        return data

    def send(self, keys: str) -> None:
        self.since = time.perf_counter()
        os.write(self.master, keys.encode())

    def press(self, keys: str, quiet: float = 0.03) -> tuple[float, int]:
        self.send(keys)
        return self.settle(2, quiet)

    def text(self) -> str:
        return "\n".join(self.screen.display)

    def counter(self, file: str, name: str) -> int:
        """A number from the program's files under /proc, such as ("status", "VmHWM")."""
        lines = Path(f"/proc/{self.process.pid}/{file}").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(name))
