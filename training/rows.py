"""Conversations as tokens. Those of one scene share a row, in which what they begin with is read once."""

from dataclasses import dataclass, field
from pathlib import Path

import gguf
from tokenizers import Regex, Tokenizer, models, pre_tokenizers

Conversation = list[dict[str, str]]

# How Llama 3's vocabulary, which SmolLM3 has, splits text into words.
WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
NO_THINKING = "<think>\n\n</think>\n"


class Chat:
    """The frame that `src/model/local/prompt.rs` puts round messages."""

    def __init__(self, weights: Path) -> None:
        fields = gguf.GGUFReader(weights).fields
        tokens, merges = (fields[f"tokenizer.ggml.{key}"].contents() for key in ("tokens", "merges"))
        vocabulary = {token: index for index, token in enumerate(tokens)}
        self.tokenizer = Tokenizer(
            models.BPE(vocabulary, [tuple(it.split(" ")) for it in merges], ignore_merges=True)
        )
        self.tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
            [pre_tokenizers.Split(Regex(WORDS), "isolated"), pre_tokenizers.ByteLevel(False, use_regex=False)]
        )
        self.tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>", "<think>", "</think>"])

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text).ids)

    def turns(self, messages: Conversation) -> list[int]:
        def turn(role: str, content: str) -> str:
            return f"<|im_start|>{role}\n{NO_THINKING * (role == 'assistant')}{content}<|im_end|>\n"

        return self.encode("".join(turn(**message) for message in messages))

    def exchange(self, messages: Conversation) -> tuple[list[int], list[int]]:
        """The prompt, and the last message as the reply to it."""
        prompt = self.turns(messages[:-1]) + self.encode(f"<|im_start|>assistant\n{NO_THINKING}")
        return prompt, self.encode(messages[-1]["content"] + "<|im_end|>")


@dataclass
class Row:
    """A tree of tokens."""

    tokens: list[int] = field(default_factory=list)
    # For each token, the indices of those that lead to it, and then its own.
    paths: list[list[int]] = field(default_factory=list)
    # The index of each token after which the model is to write, and what it is to write.
    targets: list[tuple[int, int]] = field(default_factory=list)
    children: dict[tuple[int, int], int] = field(default_factory=dict)

    def add(self, prompt: list[int], reply: list[int]) -> None:
        path: list[int] = []
        for token in prompt + reply[:-1]:
            index = self.children.setdefault((path[-1] if path else -1, token), len(self.tokens))
            path = [*path, index]
            if index == len(self.tokens):
                self.tokens.append(token)
                self.paths.append(path)
        self.targets += zip(path[len(prompt) - 1 :], reply, strict=True)
