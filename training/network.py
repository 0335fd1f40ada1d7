"""SmolLM3 with a LoRA adapter, on the quantised weights that the product runs.

The weights come from the product's GGUF file, so Q and K are already in llama.cpp's order, and the adapter
needs no permutation.
"""

import math
from pathlib import Path

import gguf
import torch
from torch import Tensor
from torch.nn.functional import linear, rms_norm, scaled_dot_product_attention, silu

RANK = 8
ALPHA = 16.0
ADAPTED = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_down"]
# Every fourth layer has no position encoding.
NOPE_EVERY = 4

# For each layer, the keys and values of what has been read.
Memory = list[tuple[Tensor, Tensor]]


class Network:
    def __init__(self, path: Path, adapted_layers: int) -> None:
        reader = gguf.GGUFReader(path)
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        is_quick = self.device == "cuda" or torch.cpu._is_avx512_bf16_supported()
        self.dtype = torch.bfloat16 if is_quick else torch.float32
        self.weights = {
            tensor.name.removesuffix(".weight"): torch.tensor(gguf.dequantize(tensor.data, tensor.tensor_type)).to(
                self.device, self.dtype
            )
            for tensor in reader.tensors
        }
        keys = ["block_count", "attention.head_count", "rope.freq_base", "attention.layer_norm_rms_epsilon"]
        self.layers, heads, self.theta, self.epsilon = (reader.fields[f"smollm3.{key}"].contents() for key in keys)
        self.head_size = self.weights["token_embd"].shape[1] // heads
        self.adapter: dict[str, Tensor] = {}
        for layer in range(self.layers - adapted_layers, self.layers):
            for name in (f"blk.{layer}.{part}" for part in ADAPTED):
                outputs, inputs = self.weights[name].shape
                down = (torch.rand(RANK, inputs) * 2 - 1) / math.sqrt(inputs)
                self.adapter[f"{name}.weight.lora_a"] = down.to(self.device).requires_grad_()
                self.adapter[f"{name}.weight.lora_b"] = torch.zeros(outputs, RANK, device=self.device).requires_grad_()

    def project(self, name: str, x: Tensor, is_adapted: bool) -> Tensor:
        y = linear(x.to(self.dtype), self.weights[name]).float()
        if is_adapted and f"{name}.weight.lora_a" in self.adapter:
            down, up = (self.adapter[f"{name}.weight.lora_{half}"] for half in "ab")
            y = y + linear(linear(x, down) * (ALPHA / RANK), up)
        return y

    def norm(self, name: str, x: Tensor) -> Tensor:
        return rms_norm(x, x.shape[-1:], self.weights[name].float(), self.epsilon)

    def rotate(self, x: Tensor, positions: Tensor) -> Tensor:
        rates = self.theta ** (-torch.arange(0, self.head_size, 2, device=self.device) / self.head_size)
        angles = positions[:, None] * rates
        pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)).contiguous())
        return torch.view_as_real(pairs * torch.polar(torch.ones_like(angles), angles)).flatten(-2)

    def read(self, tokens: Tensor, positions: Tensor, sees: Tensor, preamble: Memory) -> tuple[Tensor, Memory]:
        """`sees[i, j]` lets token i attend to token j. As in the product, a preamble is read without the adapter."""
        x, memory, is_adapted = self.weights["token_embd"][tokens].float(), [], bool(preamble)
        if preamble:
            sees = torch.cat([sees.new_ones(len(tokens), preamble[0][0].shape[1]), sees], dim=1)
        for layer in range(self.layers):
            block = f"blk.{layer}"
            normed = self.norm(f"{block}.attn_norm", x)
            q, k, v = (
                self.project(f"{block}.attn_{part}", normed, is_adapted).unflatten(1, (-1, self.head_size)).transpose(0, 1)
                for part in "qkv"
            )
            if (layer + 1) % NOPE_EVERY:
                q, k = self.rotate(q, positions), self.rotate(k, positions)
            q, k, v = (it.to(self.dtype) for it in (q, k, v))
            memory.append((k, v))
            if preamble:
                k, v = torch.cat([preamble[layer][0], k], dim=1), torch.cat([preamble[layer][1], v], dim=1)
            attended = scaled_dot_product_attention(q[None], k[None], v[None], sees, enable_gqa=True)[0]
            x = x + self.project(f"{block}.attn_output", attended.transpose(0, 1).flatten(1).float(), is_adapted)
            normed = self.norm(f"{block}.ffn_norm", x)
            gate, up = (self.project(f"{block}.ffn_{part}", normed, is_adapted) for part in ("gate", "up"))
            x = x + self.project(f"{block}.ffn_down", silu(gate) * up, is_adapted)
        return x, memory

    def logits(self, x: Tensor) -> Tensor:
        return self.project("token_embd", self.norm("output_norm", x), False)

    def load_adapter(self, path: Path) -> None:
        for tensor in gguf.GGUFReader(path).tensors:
            self.adapter[tensor.name].data.copy_(torch.tensor(tensor.data))

    def save_adapter(self, path: Path) -> None:
        writer = gguf.GGUFWriter(path, "smollm3")
        writer.add_type("adapter")
        writer.add_string("adapter.type", "lora")
        writer.add_float32("adapter.lora.alpha", ALPHA)
        for name, tensor in self.adapter.items():
            writer.add_tensor(name, tensor.detach().half().cpu().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
