#!/usr/bin/env python3
"""Measures `mode4 picture` beside Pillow and ImageMagick, and fails if it misses a target.

    cargo build --release
    scripts/bench-pictures.py target/release/mode4 FOLDER_OF_PHOTOGRAPHS

Needs Pillow, numpy, scipy, ImageMagick and GNU time.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from scipy.ndimage import gaussian_filter

QUALITY_SIZE = (288, 180)
LEAST_QUALITY_DB = 38.5
LEAST_LEAD_DB = 3.0
# The size of each JPEG, how often it is converted, and the most memory that mode4 may take, in MB.
JPEGS = [((4000, 3000), 9, 64), ((12000, 10000), 3, 128)]

MAGICK = shutil.which("magick") or "convert"
PILLOW_PROGRAM = """
import sys
from PIL import Image
image = Image.open(sys.argv[1])
image.draft("RGB", (320, 180))
image.thumbnail((320, 180))
image.quantize(16).save(sys.argv[2])
"""


def blurred_psnr(truth, shown):
    error = np.asarray(truth, float) - np.asarray(shown.convert("RGB"), float)
    return 10 * np.log10(255**2 / np.mean(gaussian_filter(error, (1, 1, 0)) ** 2))


def quality(mode4, photo, scratch):
    """Each converter's score in dB. The true-colour picture is Pillow's, not mode4's own."""
    truth = ImageOps.fit(Image.open(photo).convert("RGB"), QUALITY_SIZE, Image.LANCZOS)
    source, ours, theirs = (scratch / name for name in ("truth.ppm", "ours.png", "theirs.png"))
    truth.save(source)
    subprocess.run([mode4, "picture", photo, ours, "--size", "%dx%d" % QUALITY_SIZE], check=True)
    subprocess.run([MAGICK, source, "-dither", "FloydSteinberg", "-colors", "16", theirs], check=True)
    pillow = truth.quantize(palette=truth.quantize(16, kmeans=10))
    shown = {"mode4": Image.open(ours), "Pillow": pillow, "ImageMagick": Image.open(theirs)}
    assert all(image.convert("RGB").getcolors(16) for image in shown.values()), "over 16 colours"
    return {name: blurred_psnr(truth, image) for name, image in shown.items()}


def report_quality(mode4, photos, scratch):
    scores = {photo.name: quality(mode4, photo, scratch) for photo in photos}
    names = list(scores[photos[0].name])
    mean = {name: statistics.mean(row[name] for row in scores.values()) for name in names}
    print(f"{'Quality, dB':20}" + "".join(f"{name:>13}" for name in names))
    for title, row in {**scores, "mean": mean}.items():
        print(f"{title:20}" + "".join(f"{row[name]:13.1f}" for name in names))
    ours = mean.pop("mode4")
    return {
        f"at least {LEAST_QUALITY_DB} dB": ours >= LEAST_QUALITY_DB,
        f"{LEAST_LEAD_DB} dB above the best peer": ours - max(mean.values()) >= LEAST_LEAD_DB,
    }


def write_jpeg(photo, size, path):
    """A baseline JPEG, with grain so that it is about as heavy as a camera's."""
    tile = np.random.default_rng(1).integers(0, 21, (500, 500, 1), dtype=np.uint8)
    grain = np.tile(tile, (size[1] // 500, size[0] // 500, 1))
    smooth = np.asarray(Image.open(photo).convert("RGB").resize(size, Image.BILINEAR))
    Image.fromarray(np.minimum(smooth, 235) + grain).save(path, quality=90)


def cost(command):
    """CPU time of all threads in ms, and peak memory in MB."""
    # A child of this process would start with its peak, so a small program goes between.
    child = subprocess.Popen(["time", "-f", "%M", *command], stderr=subprocess.PIPE, text=True)
    errors = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, errors
    return 1000 * (usage.ru_utime + usage.ru_stime), int(errors.split()[-1]) / 1024


def report_cost(mode4, photo, scratch, size, runs, most_mb):
    jpeg, out = scratch / "large.jpg", scratch / "out.png"
    write_jpeg(photo, size, jpeg)
    commands = {
        "mode4": [mode4, "picture", jpeg, out],
        "Pillow": [sys.executable, "-c", PILLOW_PROGRAM, jpeg, out],
        "ImageMagick": [MAGICK, "-define", "jpeg:size=320x180", jpeg]
        + ["-resize", "320x180", "-colors", "16", out],
    }
    # Taking turns spreads any other load on the machine evenly.
    rounds = [{name: cost(command) for name, command in commands.items()} for _ in range(runs)]
    ms = {name: statistics.median(costs[name][0] for costs in rounds) for name in commands}
    mb = {name: max(costs[name][1] for costs in rounds) for name in commands}
    title = f"{size[0] * size[1] // 10**6} megapixels"
    print(f"\n{title}, {jpeg.stat().st_size / 1e6:.1f} MB, median of {runs}")
    for name in commands:
        print(f"{name:20}{ms[name]:10.0f} ms{mb[name]:10.0f} MB")
    targets = {f"{title} in {most_mb} MB": mb["mode4"] <= most_mb}
    if size == JPEGS[0][0]:
        targets[f"{title} in less CPU time than either peer"] = min(ms, key=ms.get) == "mode4"
    return targets


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mode4", type=Path, help="the program, built with --release")
    parser.add_argument("photos", type=Path, help="a folder of photographs")
    arguments = parser.parse_args()
    mode4, photos = arguments.mode4.resolve(), sorted(arguments.photos.iterdir())
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MODE4_HOME"] = scratch
        targets = report_quality(mode4, photos, Path(scratch))
        for jpeg in JPEGS:
            targets |= report_cost(mode4, photos[0], Path(scratch), *jpeg)
    print()
    for target, met in targets.items():
        print("met   " if met else "MISSED", target)
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
