#!/usr/bin/env python3
"""Scores `coc detect` on the real RGB-D frames under a folder, or on photos named after their subjects."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]
COC = Path(__file__).parent.parent / "coc"
# A name is right in kind if it has a word of one of these groups, and the label has too.
KINDS = [
    *("bottle", "bowl", "box carton", "can tin", "cup mug", "drill", "block", "tub wipes", "book jokes"),
    *("soap", "spoon spoons", "scissors", "tray", "sock socks", "trap traps"),
]


def detect(coc: str, *flags: str | Path) -> list[Json]:
    return list(json.loads(subprocess.check_output([coc, "detect", "--json", *flags]))["objects"])


def holds(outline: list[list[int]], pixel: list[int]) -> bool:
    x, y = pixel
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges]
    return min(sides) >= 0 or max(sides) <= 0


def area(box: list[int]) -> int:
    left, top, right, bottom = box
    return max(0, right - left) * max(0, bottom - top)


def overlap(a: list[int], b: list[int]) -> float:
    shared = area([*map(max, a[:2], b[:2]), *map(min, a[2:], b[2:])])
    return shared / (area(a) + area(b) - shared)


def segment_of(label: Json, segments: list[Json]) -> Json | None:
    """A pixel belongs to the smallest outline around it, and a box to one that overlaps it by half."""
    if "pixel" in label:
        around = (it for it in segments if holds(it["outline"], label["pixel"]))
        return min(around, key=lambda it: area(it["box_xyxy"]), default=None)
    near = (it for it in segments if overlap(it["box_xyxy"], label["box_xyxy"]) >= 0.5)
    return max(near, key=lambda it: overlap(it["box_xyxy"], label["box_xyxy"]), default=None)


def kinds(name: str) -> set[str]:
    return {kind for kind in KINDS if set(kind.split()) & set(name.replace("_", " ").split())}


def frames(coc: str, folder: Path, flags: list[str]) -> None:
    """Only one label may claim a segment."""
    total = found = of_kind = 0
    false = []
    for labels in sorted(folder.rglob("*objects.json")):
        color, depth = (str(labels).replace("objects.json", it) for it in ["color.png", "depth.png"])
        info = next(labels.parent.glob("camera_info.*"))
        segments = detect(coc, "--color", color, "--depth", depth, "--camera-info", info, *flags)
        claimed: list[Json] = []
        for label in json.loads(labels.read_text()):
            segment, name = segment_of(label, segments), "(no segment of its own)"
            if segment and segment not in claimed:
                claimed.append(segment)
                name = segment["name"]
                of_kind += bool(kinds(name) & kinds(label["name"]))
            print(f"{labels.parent.name}/{labels.name[0]}: {label['name']:<22} {name}")
            total += 1
        found += len(claimed)
        false.append(len(segments) - len(claimed))
    print(f"Found {found} of {total}. False in each frame: {false}. Right in kind: {of_kind}.")


def photos(coc: str, folder: Path, flags: list[str]) -> None:
    subjects = {photo: photo.name.split("_")[0] for photo in sorted(folder.glob("*.jpg"))}
    right = 0
    with tempfile.NamedTemporaryFile("w") as vocabulary:
        print(*set(subjects.values()), sep="\n", file=vocabulary, flush=True)
        for photo, subject in subjects.items():
            name = detect(coc, "--color", photo, "--vocabulary", vocabulary.name, *flags)[0]["name"]
            right += name == subject
            print(f"{photo.name:<16} {name}")
    print(f"Right: {right} of {len(subjects)}.")


def main() -> None:
    jobs = {"frames": frames, "photos": photos}
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to coc detect.")
    parser.add_argument("kind", choices=jobs)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--coc", default=str(COC))
    options, flags = parser.parse_known_args()
    jobs[options.kind](options.coc, options.folder, flags)


if __name__ == "__main__":
    main()
