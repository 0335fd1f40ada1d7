"""Trains the writer's adapter on a set from generate.py. After a cut, it goes on from where it was."""

import argparse
import hashlib
import json
import os
import random
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from network import Memory, Network
from rows import Chat, Conversation, Row

# 20 MB of adapter would hold a few more, but each costs time in training.
LAYERS = 24
WARM_UP_STEPS = 8
STEPS_BETWEEN_SAVES = 10


def shared_preamble(scenes: list[list[Conversation]]) -> Conversation:
    """The instructions and built-in examples: what the shortest conversation has before its request."""
    return min((conversation for scene in scenes for conversation in scene), key=len)[:-2]


def read_preamble(network: Network, tokens: list[int]) -> Memory:
    positions = torch.arange(len(tokens), device=network.device)
    with torch.no_grad():
        return network.read(
            torch.tensor(tokens, device=network.device), positions, positions[:, None] >= positions, []
        )[1]


def loss_of(network: Network, row: Row, preamble: Memory) -> Tensor:
    sees = torch.zeros(len(row.tokens), len(row.tokens), dtype=torch.bool)
    for index, path in enumerate(row.paths):
        sees[index, path] = True
    positions = torch.tensor([preamble[0][0].shape[1] + len(path) - 1 for path in row.paths])
    tokens, positions, sees = (it.to(network.device) for it in (torch.tensor(row.tokens), positions, sees))
    where, wanted = torch.tensor(row.targets, device=network.device).T
    return cross_entropy(network.logits(network.read(tokens, positions, sees, preamble)[0][where]), wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the training set, and gets the checkpoint")
    parser.add_argument("weights", type=Path, help="the product's GGUF file")
    parser.add_argument("adapter", type=Path, help="the file to write")
    parser.add_argument("--start", type=Path, help="an adapter to go on from, for a further round")
    parser.add_argument("--steps", type=int, help="each is one scene; by default, all of them once")
    parser.add_argument("--rate", type=float, default=6e-4, help="at first; it falls to a tenth")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(os.cpu_count() or 1)

    text = (options.folder / "examples.json").read_text()
    scenes, chat, network = json.loads(text), Chat(options.weights), Network(options.weights, LAYERS)
    if options.start:
        network.load_adapter(options.start)
    lesson, steps = shared_preamble(scenes), options.steps or len(scenes)
    order = [scene for _ in range(steps // len(scenes) + 1) for scene in random.sample(scenes, len(scenes))]
    optimizer = torch.optim.AdamW(network.adapter.values(), betas=(0.9, 0.98), weight_decay=0)
    run = hashlib.sha256(f"{text} {options.start} {options.seed}".encode()).hexdigest()[:12]
    checkpoint, done = options.folder / f"checkpoint-{run}.pt", 0
    if checkpoint.exists():
        done, adapter, state = torch.load(checkpoint, map_location=network.device)
        optimizer.load_state_dict(state)
        for name, tensor in adapter.items():
            network.adapter[name].data.copy_(tensor)

    preamble = read_preamble(network, chat.turns(lesson))
    print(f"The preamble has {preamble[0][0].shape[1]} tokens.", flush=True)
    for step in range(done, steps):
        began, row = time.monotonic(), Row()
        for conversation in order[step]:
            row.add(*chat.exchange(conversation[len(lesson) :]))
        rate = options.rate * min((step + 1) / WARM_UP_STEPS, 1 - 0.9 * step / steps)
        optimizer.param_groups[0]["lr"] = rate
        loss = loss_of(network, row, preamble)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        speed = len(row.tokens) / (time.monotonic() - began)
        print(
            f"{step + 1}/{steps}: loss {loss.item():.3f}, {len(row.tokens)} tokens at {speed:.0f}/s",
            flush=True,
        )
        if (step + 1) % STEPS_BETWEEN_SAVES == 0:
            torch.save((step + 1, network.adapter, optimizer.state_dict()), checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
    network.save_adapter(options.adapter)


if __name__ == "__main__":
    main()
