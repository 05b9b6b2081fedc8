"""Runs under PyTorch, with the host's command as arguments. Each type must come back from the host, transposed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

DTYPES = (
    "bool uint8 int8 float4_e2m1fn_x2 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu "
    "uint16 int16 float16 bfloat16 uint32 int32 float32 uint64 int64 float64 complex64"
)


def sample(dtype):
    """Of 3 x 5 elements, since an odd count misaligns a wider type that follows."""
    content = torch.randint(2 if dtype == torch.bool else 256, (3, 5 * dtype.itemsize), dtype=torch.uint8)
    return content.view(dtype)


def bytes_of(tensor):
    return tensor.unsqueeze(-1).view(torch.uint8)


def main(*host):
    torch.manual_seed(1)
    tensors = {name: sample(getattr(torch, name)) for name in DTYPES.split()}
    save_file(tensors, "in.safetensors")
    transpose = re.search(r"(?m)^id +(\S+)", subprocess.check_output([*host, "describe", "t"], text=True))[1]
    nodes = [{"name": name, "id": transpose, "inputs": {"Input": {"tensor": name}}} for name in tensors]
    outputs = {name: {"node": name} for name in tensors}
    graph = {"tora_graph": 1, "tensors": "in.safetensors", "nodes": nodes, "outputs": outputs}
    Path("g.json").write_text(json.dumps(graph))
    subprocess.run([*host, "run", "g.json", "-o", "out.safetensors"], check=True)

    results = load_file("out.safetensors")
    for name, tensor in tensors.items():
        assert results[name].dtype == tensor.dtype, name
        assert torch.equal(bytes_of(results[name]), bytes_of(tensor).transpose(0, 1)), name


main(*sys.argv[1:])
