"""Runs under PyTorch, with a list of models and manifests as arguments. Prints the exporter's refusals as JSON."""

import json
import sys
from pathlib import Path

import torch
from export_graph import save_graph


@torch.library.custom_op("mine::twice", mutates_args=())
def twice(x: torch.Tensor) -> torch.Tensor:
    return x * 2


twice.register_fake(torch.empty_like)

FORWARDS = {
    "plain": lambda x: torch.cat([x.relu(), x.sinc()]),
    "branch": lambda x: torch.cond(x.sum() > 0, lambda y: y + 1, lambda y: y - 1, (x,)),
    "autocast": torch.autocast("cpu")(lambda x: x @ x),
    "custom": twice,
    "number": lambda x: x // x.max().item(),
    "text": lambda x: (x, "label"),
}


class Model(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def refusal(function, manifest):
    try:
        save_graph(Model(function), (torch.ones(2, 2),), Path(manifest), Path("model.json"))
    except (LookupError, TypeError) as error:
        return str(error)


def main(name_list, *manifests):
    print(json.dumps([refusal(FORWARDS[name], manifest) for name in name_list.split(",") for manifest in manifests]))


main(*sys.argv[1:])
