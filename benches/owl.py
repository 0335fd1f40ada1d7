#!/usr/bin/env python3
"""Compares the Rust port of OWL-ViT with the one in `transformers`, on the same pixels and texts."""

import argparse
import json
import subprocess
from pathlib import Path

import torch
from PIL import Image
from transformers import OwlViTForObjectDetection, OwlViTProcessor
from transformers.image_transforms import center_to_corners_format

MODEL = "google/owlvit-base-patch32"
TEXTS = ["a photo of a bowl", "mug", "Grandma's 2 jalapeño-jam jars", "a cordless power drill"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+")
    options = parser.parse_args()
    processor, model = OwlViTProcessor.from_pretrained(MODEL), OwlViTForObjectDetection.from_pretrained(MODEL)
    for path in options.pictures:
        picture = Image.open(path).convert("RGB").resize((768, 768))
        lines = subprocess.check_output(
            [Path(__file__).parent.parent / "coc", "measure", "owl", *TEXTS], input=picture.tobytes()
        ).splitlines()
        boxes, logits = (torch.tensor(column) for column in zip(*map(json.loads, lines), strict=True))
        with torch.no_grad():
            reference = model(**processor(text=[TEXTS], images=picture, return_tensors="pt"))
        box_error = (boxes - center_to_corners_format(reference.pred_boxes[0])).abs().max()
        logit_error = (logits - reference.logits[0]).abs().max()
        print(f"{path}: boxes differ by at most {box_error:.1e} of a side, and logits by {logit_error:.1e}")


if __name__ == "__main__":
    main()
