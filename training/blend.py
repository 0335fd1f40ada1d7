"""Averages the adapters of successive rounds. Each round forgets something, and their mean forgets less."""

import argparse
import shutil
from pathlib import Path

import gguf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapter", type=Path, help="the file to write")
    parser.add_argument(
        "rounds", type=Path, nargs="+", help="adapters of which each started from the one before"
    )
    options = parser.parse_args()
    rounds = [
        {tensor.name: tensor.data.astype("float32") for tensor in gguf.GGUFReader(path).tensors}
        for path in options.rounds
    ]
    shutil.copyfile(options.rounds[-1], options.adapter)
    for tensor in gguf.GGUFReader(options.adapter, "r+").tensors:
        tensor.data[:] = sum(tensors[tensor.name] for tensors in rounds) / len(rounds)


if __name__ == "__main__":
    main()
