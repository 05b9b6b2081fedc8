"""Runs under PyTorch, with the manifest and the host's command as arguments. Fails unless the host gives its results."""

import inspect
import subprocess
import sys
from pathlib import Path

import torch
from architectures import ARCHITECTURES
from export_graph import save_graph
from safetensors.torch import load_file, save_file
from torch.utils._pytree import tree_leaves


def results_of_host(host, graph, inputs):
    save_file(inputs, "in.safetensors")
    options = [f"--input={name}=@in.safetensors:{name}" for name in inputs]
    subprocess.run([*host, "run", graph, *options, "-o", "out.safetensors"], check=True, stdout=subprocess.DEVNULL)
    return load_file("out.safetensors")


def results_of_pytorch(network, inputs):
    results = {f"output_{i}": value for i, value in enumerate(tree_leaves(network(**inputs))) if value is not None}
    return {
        name: torch.as_tensor(value, dtype=torch.float64 if isinstance(value, float) else None)
        for name, value in results.items()
    }


def compare(architecture, manifest, host):
    torch.manual_seed(1)
    network, graph = architecture(), Path(f"{architecture.__name__}.json")
    names = list(inspect.signature(network.forward).parameters)
    network(*network.inputs())  # In training, this moves the statistics of the batch norms.
    first, *rest = network.inputs()
    save_graph(network.eval(), (first,), manifest, graph, keywords=dict(zip(names[1:], rest, strict=True)))

    # These differ from the examples, so a value that was written into the graph would show.
    inputs = dict(zip(names, network.inputs(), strict=True))
    torch.testing.assert_close(results_of_host(host, graph, inputs), results_of_pytorch(network, inputs))


def main(manifest, *host):
    for architecture in ARCHITECTURES:
        print(architecture.__name__, flush=True)
        compare(architecture, Path(manifest), host)


main(*sys.argv[1:])
