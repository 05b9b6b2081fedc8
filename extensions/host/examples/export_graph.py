"""Saves a PyTorch module as a graph for tora-host, with its weights in a safetensors file beside it.

    save_graph(model.eval(), (example_input,), Path("generated/manifest.json"), Path("model.json"))

The manifest is that of the nodes that will run the graph. The graph refuses inputs whose shapes differ from the
examples', and an example that is no tensor becomes a constant.
"""

import json
import math
import operator
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch.export.graph_signature import InputKind, OutputKind, TensorArgument

SHAPE_GUARD = "_assert_tensor_metadata"


def name_of(target: Any) -> str:
    """`aten.add.Tensor` gives `add.Tensor`, and `aten.relu.default` gives `relu`."""
    return str(target).removeprefix("aten.").removesuffix(".default")


def as_json(value: Any, sources: dict[str, Any], port_type: str = "") -> Any:
    if port_type == "Tensor" and isinstance(value, int | float):  # As in `x * 0.5`.
        return {"scalar": as_json(value, sources)}
    if isinstance(value, torch.fx.Node):
        return sources[value.name]
    if isinstance(value, list | tuple):
        return [as_json(item, sources) for item in value]
    if isinstance(value, torch.dtype | torch.layout | torch.memory_format | torch.device):
        return str(value).removeprefix("torch.")
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def save_graph(model: torch.nn.Module, examples: tuple[Any, ...], manifest: Path, path: Path) -> None:
    weights = path.with_suffix(".safetensors")
    if weights.exists() and not (path.exists() and json.dumps(weights.name).encode() in path.read_bytes()):
        raise FileExistsError(f"{weights} is not from an earlier export to {path}. Move it, or choose another name.")
    program = torch.export.export(model, examples)
    known = {item["name"]: item for item in json.loads(manifest.read_text(encoding="utf-8"))["operations"]}
    calls = [node for node in program.graph.nodes if node.op == "call_function"]
    used = {name_of(node.target) for node in calls if node.target is not operator.getitem} | {SHAPE_GUARD}
    if foreign := sorted(used - set(known)):
        raise LookupError(f"The model uses {', '.join(foreign)}, which no node can stand for. Rewrite that part.")
    if lacking := sorted(name for name in used if not known[name]["emitted"]):
        raise LookupError(f"The nodes lack {', '.join(lacking)}. Enable them in the catalog, and run 'tora gen' again.")

    sources: dict[str, Any] = {}  # What a connection to each of the program's values looks like.
    inputs, tensors = [], {}
    for spec in program.graph_signature.input_specs:
        if spec.kind == InputKind.USER_INPUT:
            if isinstance(spec.arg, TensorArgument):
                inputs.append(spec.arg.name)
                sources[spec.arg.name] = {"input": spec.arg.name}
        else:
            # safetensors takes no two tensors that share their memory.
            tensors[spec.target] = (
                {**program.state_dict, **program.constants}[spec.target].detach().contiguous().clone()
            )
            sources[spec.arg.name] = {"tensor": spec.target}

    # torch.export writes the examples' sizes into the graph, so other sizes could give a wrong result.
    nodes = []
    guard = known[SHAPE_GUARD]
    labels = {port["argument"]: port["label"] for port in guard["ports"]["inputs"]}
    for node in program.graph.nodes:
        if node.name in inputs:
            values = {labels["a"]: sources[node.name], labels["size"]: list(node.meta["val"].shape)}
            name = f"shape of {node.name}"
            nodes.append({"name": name, "id": guard["id"], "operation": SHAPE_GUARD, "inputs": values})

    for node in calls:
        if node.target is operator.getitem:
            whole, index = node.args
            results = known[name_of(whole.target)]["ports"]["outputs"] if whole.target is not operator.getitem else []
            part = {"port": results[index]["label"]} if len(results) > 1 else {"item": index}
            sources[node.name] = {**sources[whole.name], **part}
            continue
        operation = known[name_of(node.target)]
        ports = {port["argument"]: port for port in operation["ports"]["inputs"]}
        arguments = {**dict(zip(ports, node.args, strict=False)), **node.kwargs}
        values = {
            ports[name]["label"]: as_json(value, sources, ports[name]["type"]) for name, value in arguments.items()
        }
        nodes.append({"name": node.name, "id": operation["id"], "operation": operation["name"], "inputs": values})
        sources[node.name] = {"node": node.name}

    returned = [spec.arg.name for spec in program.graph_signature.output_specs if spec.kind == OutputKind.USER_OUTPUT]
    outputs = {f"output_{index}": sources[name] for index, name in enumerate(returned)}
    save_file(tensors, weights)
    graph = {"tora_graph": 1, "tensors": weights.name, "inputs": inputs, "nodes": nodes, "outputs": outputs}
    path.write_text(json.dumps(graph, indent=2) + "\n", encoding="utf-8")
