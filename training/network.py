"""SmolLM3 with a LoRA adapter, on the quantised weights that the product runs.

The weights come from the product's GGUF file, so Q and K are already in llama.cpp's order, and the adapter
needs no permutation.
"""

import math
from pathlib import Path

import gguf
import torch
from torch import Tensor
from torch.nn.functional import linear, rms_norm, silu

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
            tensor.name.removesuffix(".weight"): torch.tensor(
                gguf.dequantize(tensor.data, tensor.tensor_type)
            ).to(self.device, self.dtype)
            for tensor in reader.tensors
        }
        keys = ["block_count", "attention.head_count", "rope.freq_base", "attention.layer_norm_rms_epsilon"]
        self.layers, heads, self.theta, self.epsilon = (
            reader.fields[f"smollm3.{key}"].contents() for key in keys
        )
        self.head_size = self.weights["token_embd"].shape[1] // heads
        self.adapter: dict[str, Tensor] = {}
        for layer in range(self.layers - adapted_layers, self.layers):
            for name in (f"blk.{layer}.{part}" for part in ADAPTED):
                outputs, inputs = self.weights[name].shape
                down = (torch.rand(RANK, inputs) * 2 - 1) / math.sqrt(inputs)
                self.adapter[f"{name}.weight.lora_a"] = down.to(self.device).requires_grad_()
                self.adapter[f"{name}.weight.lora_b"] = torch.zeros(
                    outputs, RANK, device=self.device
                ).requires_grad_()

    def project(self, name: str, x: Tensor, is_adapted: bool) -> Tensor:
        y = linear(x, self.weights[name])
        if is_adapted and f"{name}.weight.lora_a" in self.adapter:
            down, up = (self.adapter[f"{name}.weight.lora_{half}"].to(self.dtype) for half in "ab")
            y = torch.addmm(y, linear(x, down), up.T, alpha=ALPHA / RANK)
        return y

    def norm(self, name: str, x: Tensor) -> Tensor:
        return rms_norm(x, x.shape[-1:], self.weights[name].float(), self.epsilon).to(self.dtype)

    def attend(self, q: Tensor, k: Tensor, v: Tensor, sees: Tensor, earlier: tuple[Tensor, Tensor]) -> Tensor:
        """PyTorch's own attention would also work out gradients for the preamble, which doubles its time."""
        grouped = q.reshape(len(k), -1, self.head_size) / math.sqrt(self.head_size)
        own = (grouped @ k.mT).masked_fill(~sees.repeat(len(q) // len(k), 1), -math.inf)
        shares = torch.cat([grouped @ earlier[0].mT, own], dim=-1).softmax(dim=-1)
        of_earlier, of_own = shares.split([earlier[0].shape[1], k.shape[1]], dim=-1)
        return (of_earlier @ earlier[1] + of_own @ v).reshape(q.shape)

    def rotate(self, x: Tensor, positions: Tensor) -> Tensor:
        rates = self.theta ** (-torch.arange(0, self.head_size, 2, device=self.device) / self.head_size)
        angles = positions[:, None] * rates
        pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)).float().contiguous())
        return (
            torch.view_as_real(pairs * torch.polar(torch.ones_like(angles), angles))
            .flatten(-2)
            .to(self.dtype)
        )

    def read(
        self, tokens: Tensor, positions: Tensor, sees: Tensor, preamble: Memory
    ) -> tuple[Tensor, Memory]:
        """`sees[i, j]` lets token i attend to token j. A preamble itself is read without the adapter."""
        x, memory, is_adapted = self.weights["token_embd"][tokens].float(), [], bool(preamble)
        for layer in range(self.layers):
            block = f"blk.{layer}"
            normed = self.norm(f"{block}.attn_norm", x)
            q, k, v = (
                self.project(f"{block}.attn_{part}", normed, is_adapted)
                .unflatten(1, (-1, self.head_size))
                .transpose(0, 1)
                for part in "qkv"
            )
            if (layer + 1) % NOPE_EVERY:
                q, k = self.rotate(q, positions), self.rotate(k, positions)
            memory.append((k, v))
            attended = self.attend(q, k, v, sees, preamble[layer] if preamble else (k[:, :0], v[:, :0]))
            x = x + self.project(f"{block}.attn_output", attended.transpose(0, 1).flatten(1), is_adapted)
            normed = self.norm(f"{block}.ffn_norm", x)
            gate, up = (self.project(f"{block}.ffn_{part}", normed, is_adapted) for part in ("gate", "up"))
            x = x + self.project(f"{block}.ffn_down", silu(gate) * up, is_adapted)
        return x, memory

    def logits(self, x: Tensor) -> Tensor:
        return self.project("token_embd", self.norm("output_norm", x), False).float()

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
