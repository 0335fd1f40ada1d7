#!/usr/bin/env python3
"""Compares the Rust port of SigLIP with the one in `transformers`, on the same pixels and texts."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import torch
from PIL import Image
from transformers import AutoProcessor, SiglipModel

TEXTS = ["a photo of a bowl.", "mug", "Grandma's 2 jalapeño-jam jars", "a cordless power drill"]
SIDE = 160


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+")
    parser.add_argument("--model", default="google/siglip-base-patch16-224")
    parser.add_argument("--coc", default=str(Path(__file__).parent.parent / "coc"))
    options = parser.parse_args()
    processor, model = (
        AutoProcessor.from_pretrained(options.model),
        SiglipModel.from_pretrained(options.model),
    )
    for path in options.pictures:
        picture = Image.open(path).convert("RGB").resize((SIDE, SIDE))
        with tempfile.NamedTemporaryFile(suffix=".png") as file:
            picture.save(file.name)
            logits = json.loads(
                subprocess.check_output([options.coc, "measure", "siglip", file.name, *TEXTS])
            )
        inputs = processor(
            text=TEXTS, images=picture, padding="max_length", do_resize=False, return_tensors="pt"
        )
        with torch.no_grad():
            reference = model(**inputs, interpolate_pos_encoding=True).logits_per_image[0]
        print(f"{path}: logits differ by at most {(torch.tensor(logits) - reference).abs().max():.1e}")


if __name__ == "__main__":
    main()
