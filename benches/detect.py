#!/usr/bin/env python3
"""Scores `coc detect` on real RGB-D frames (rgbd/tabletop), or on photos named after their subjects."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]
COC = Path(__file__).parent.parent / "coc"
KINDS = {"bottle", "bowl", "box", "can", "cup", "drill", "block", "tub"}
SYNONYMS = {"mug": "cup", "wipes": "tub"}


def detect(*flags: str | Path) -> list[Json]:
    return list(json.loads(subprocess.check_output([COC, "detect", "--json", *flags]))["objects"])


def holds(outline: list[list[int]], pixel: list[int]) -> bool:
    x, y = pixel
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges]
    return min(sides) >= 0 or max(sides) <= 0


def area(segment: Json) -> int:
    left, top, right, bottom = segment["box_xyxy"]
    return int((right - left) * (bottom - top))


def words(name: str) -> set[str]:
    return {SYNONYMS.get(word, word) for word in name.split()}


def frames(folder: Path, flags: list[str]) -> None:
    """A labelled pixel belongs to the smallest outline around it, which only one label may claim."""
    total = found = false = of_kind = true = 0
    for labels in sorted(folder.glob("*-objects.json")):
        color, depth = (str(labels).replace("objects.json", it) for it in ["color.png", "depth.png"])
        segments = detect(
            "--color", color, "--depth", depth, "--camera-info", folder / "camera_info.yaml", *flags
        )
        claimed: list[Json] = []
        for label in json.loads(labels.read_text()):
            around = (it for it in segments if holds(it["outline"], label["pixel"]))
            segment, name = min(around, key=area, default=None), "(no segment of its own)"
            if segment and segment not in claimed:
                claimed.append(segment)
                name = segment["name"]
                is_of_kind = bool(words(name) & words(label["name"]) & KINDS)
                of_kind += is_of_kind
                true += is_of_kind and words(name) <= words(label["name"])
            print(f"{labels.name[0]}: {label['name']:<16} {name}")
            total += 1
        found, false = found + len(claimed), false + len(segments) - len(claimed)
    print(f"Found {found} of {total}, with {false} false.")
    print(f"Named with no wrong word: {true}. Right in kind: {of_kind}.")


def photos(folder: Path, flags: list[str]) -> None:
    subjects = {photo: photo.name.split("_")[0] for photo in sorted(folder.glob("*.jpg"))}
    right = 0
    with tempfile.NamedTemporaryFile("w") as vocabulary:
        print(*set(subjects.values()), sep="\n", file=vocabulary, flush=True)
        for photo, subject in subjects.items():
            name = detect("--color", photo, "--vocabulary", vocabulary.name, *flags)[0]["name"]
            right += name == subject
            print(f"{photo.name:<16} {name}")
    print(f"Right: {right} of {len(subjects)}.")


def main() -> None:
    kinds = {"frames": frames, "photos": photos}
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to coc detect.")
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("folder", type=Path)
    options, flags = parser.parse_known_args()
    kinds[options.kind](options.folder, flags)


if __name__ == "__main__":
    main()
