#!/usr/bin/env python3
"""Takes the manual's pictures from the release binary. Needs pyte, pillow and the DejaVu fonts."""

import tempfile

from PIL import Image, ImageDraw, ImageFont
from terminal import BINARY, ROOT, Terminal

WIDTH, HEIGHT = 10, 20
SMALL, LARGE = (80, 24), (120, 40)
SHOTS: dict[str, tuple[str, tuple[int, int], list[str]]] = {
    "complex": ("complex-3x3x3", LARGE, ["ijkfhhsew"]),
    "strip": ("complex-3x3x3", SMALL, ["ijkf"]),
    "piece": ("3x3x3", SMALL, ["j", ":piece UR\r"]),
    "bridge": ("complex-3x3x3", LARGE, ["s", ":piece UDR\r"]),
    "orbits": ("complex-3x3x3", SMALL, ["ijkf", "\t", "\x1b[B" * 3]),
    "copter": ("curvy-copter", LARGE, ["wkakqi"]),
    "catalogue": ("3x3x3", SMALL, ["\x0f", "algebraic/bandaged"]),
}


def picture(terminal: Terminal) -> Image.Image:
    screen, font = terminal.screen, ImageFont.truetype("DejaVuSansMono.ttf", 16)
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDTH, row * HEIGHT
            colours = ["#" + {"default": usual}.get(own, own) for own, usual in ((cell.fg, "d0d0d0"), (cell.bg, "000000"))]
            ink, paper = reversed(colours) if cell.reverse else colours
            image.paste(paper, (x, y, x + WIDTH, y + HEIGHT))
            if cell.data == "▀":
                image.paste(ink, (x, y, x + WIDTH, y + HEIGHT // 2))
            else:
                pen.text((x, y), cell.data, ink, font)
    return image.quantize(128, dither=Image.Dither.NONE)


def main() -> None:
    for name, (puzzle, size, steps) in SHOTS.items():
        with tempfile.TemporaryDirectory() as home, Terminal([BINARY, puzzle], home, size) as terminal:
            terminal.settle(quiet=0.5)
            for keys in steps:
                terminal.press(keys, quiet=0.5)
            picture(terminal).save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
