"""Runs under PyTorch, with the manifest and the host's command as arguments. Fails unless the host gives its results."""

import subprocess
import sys
from pathlib import Path

import torch
from export_graph import save_graph
from safetensors.torch import load_file, save_file
from torch import nn


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2))
        self.block = nn.Sequential(
            nn.Conv2d(8, 8, 3, padding=1, bias=False), nn.BatchNorm2d(8), nn.ReLU(inplace=True), nn.Conv2d(8, 8, 1)
        )
        self.head = nn.Linear(784, 10)

    def forward(self, image):
        x = self.stem(image)
        left, right = torch.relu(x + self.block(x)).chunk(2, dim=1)
        features = nn.functional.adaptive_avg_pool2d(torch.cat([right, x * 0.5, left], dim=1), 7)
        scores = self.head(features.flatten(1))
        return scores, scores.max(dim=1).indices, scores.sum().half() * 2.5


def main(manifest, *host):
    torch.manual_seed(1)
    network = Network()
    network(torch.randn(4, 3, 28, 28))  # In training, this moves the statistics of the batch norms.
    save_graph(network.eval(), (torch.zeros(2, 3, 28, 28),), Path(manifest), Path("network.json"))

    image = torch.randn(2, 3, 28, 28)
    save_file({"image": image}, "in.safetensors")
    subprocess.run(
        [*host, "run", "network.json", "--input", "image=@in.safetensors", "-o", "out.safetensors"], check=True
    )
    results = load_file("out.safetensors")
    torch.testing.assert_close([results[f"output_{i}"] for i in range(3)], network(image))


main(*sys.argv[1:])
