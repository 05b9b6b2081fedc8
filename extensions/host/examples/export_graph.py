"""Saves a PyTorch module as a graph for tora-host, with its weights in a safetensors file beside it.

    save_graph(model.eval(), (example_input,), Path("generated/manifest.json"), Path("model.json"))

The manifest is that of the nodes that will run the graph. The graph refuses inputs whose shapes differ from the
examples', and an example that is no tensor becomes a constant. The results are `output_0`, `output_1` and so on, in the
order in which the module returns them. A result that is None is left out, so its number is skipped.
"""

import json
import math
import operator
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch.export.graph_signature import InputKind, OutputKind, TensorArgument

SHAPE_GUARD = "_assert_tensor_metadata"
NUMBER_TYPES = {bool: torch.bool, int: torch.int64, float: torch.float64}
SYMBOLIC_NUMBERS = (torch.SymInt, torch.SymFloat, torch.SymBool)
# Python's arithmetic on a number that is known only when the graph runs, such as the length of `x[mask]`.
ARITHMETIC = {
    **{name: f"{name}.Tensor" for name in ("add", "sub", "mul", "eq", "ne", "lt", "le", "gt", "ge")},
    "truediv": "div.Tensor",
    "floordiv": "floor_divide",
    "mod": "remainder.Tensor",
    "neg": "neg",
    "and_": "bitwise_and.Tensor",
    "or_": "bitwise_or.Tensor",
    "sym_not": "logical_not",
    "sym_max": "maximum",
    "sym_min": "minimum",
    "cast_symbool_to_symint_guardless": "alias",
}
# --add selects any operation but one that is excluded, which the manifest shows only by these reasons.
EXCLUDED = ("not selected: --exclude matches it", "not selected: the exclude list names it")

Json = dict[str, Any]


@dataclass
class Connection:
    """Where a value comes from, as the graph spells it."""

    source: Json


@dataclass
class Result:
    """A node's result or, with a path, a part of it: each step is an index, first of a port if there are several."""

    call: "Call"
    path: tuple[int, ...] = ()


@dataclass
class Call:
    """A node. Among its arguments, what is no Connection or Result is a constant."""

    name: str
    operation: str
    args: Sequence[Any]
    kwargs: Json


def name_of(target: Any) -> str:
    """`aten.add.Tensor` gives `add.Tensor`, and `aten.relu.default` gives `relu`."""
    if target is torch.ops.aten.sym_size.int:
        return "size.int"
    if isinstance(target, torch._ops.OpOverload):
        return str(target).removeprefix("aten.").removesuffix(".default")
    if isinstance(target, torch._ops.HigherOrderOperator):
        return f"control flow ({target.name()})"
    return f"the Python function {target.__name__}"


def operation_of(node: torch.fx.Node) -> str:
    """A Tensor port takes no connection from a number, so `x * y.item()` needs the overload for a scalar."""
    name = name_of(node.target)
    other = node.args[1] if len(node.args) > 1 else None
    by_number = isinstance(other, torch.fx.Node) and isinstance(other.meta.get("val"), SYMBOLIC_NUMBERS)
    return name.replace(".Tensor", ".Scalar") if by_number and name.startswith(("add", "sub", "mul", "div")) else name


def append(calls: list[Call], name: str, operation: str, /, *args: Any, **kwargs: Any) -> Result:
    calls.append(Call(name, operation, args, kwargs))
    return Result(calls[-1])


def append_arithmetic(calls: list[Call], name: str, node: torch.fx.Node, args: Sequence[Any]) -> Result:
    """No node computes on numbers, so they pass through tensors."""
    numbers = [value.meta["val"] if isinstance(value, torch.fx.Node) else value for value in (node, *node.args)]
    dtype = torch.float64 if any(isinstance(number, float | torch.SymFloat) for number in numbers) else torch.int64
    if all(isinstance(number, bool | torch.SymBool) for number in numbers):
        dtype = torch.bool
    operands = [append(calls, f"{name}.{i}", "scalar_tensor", value, dtype=dtype) for i, value in enumerate(args)]
    return append(calls, name, "item", append(calls, f"{name}.tensor", ARITHMETIC[node.target.__name__], *operands))


def plain_region(target: Any, args: Sequence[Any]) -> Sequence[Any]:
    """The body and operands of a region that changes no result, or nothing for any other call."""
    if target is torch.ops.higher_order.wrap_with_set_grad_enabled:
        return args[1:]
    if target is torch.ops.higher_order.wrap_with_autocast:
        if args[2]:
            raise LookupError("The model turns autocast on, which no node can stand for. Cast with .to() instead.")
        return args[4:]
    return ()


def trace(module: torch.fx.GraphModule, operands: Sequence[Any], calls: list[Call], prefix: str = "") -> Any:
    """Appends the module's calls, with its regions inlined, and returns its results."""
    values = dict(zip(module.graph.find_nodes(op="placeholder"), operands, strict=True))
    for node in module.graph.nodes:
        args, kwargs = torch.fx.map_arg((node.args, node.kwargs), values.__getitem__)
        if node.op == "output":
            return args[0]
        if node.op == "get_attr":
            values[node] = operator.attrgetter(node.target)(module)
        elif node.target is operator.getitem:
            whole, index = args
            values[node] = Result(whole.call, (*whole.path, index)) if isinstance(whole, Result) else whole[index]
        elif region := plain_region(node.target, args):
            values[node] = trace(region[0], region[1:], calls, f"{prefix}{node.name}.")
        elif getattr(node.target, "__name__", "") in ARITHMETIC:
            values[node] = append_arithmetic(calls, prefix + node.name, node, args)
        elif node.op == "call_function":
            values[node] = append(calls, prefix + node.name, operation_of(node), *args, **kwargs)


def program_of(
    model: torch.nn.Module, examples: tuple[Any, ...], keywords: Json | None
) -> torch.export.ExportedProgram:
    """A second trace turns vmap into plain operations. It rewrites others too, so only a model with vmap gets it."""
    program = torch.export.export(model, examples, keywords)
    graphs = [module.graph for module in program.graph_module.modules() if isinstance(module, torch.fx.GraphModule)]
    has_vmap = any(getattr(node.target, "__name__", "") == "_add_batch_dim" for graph in graphs for node in graph.nodes)
    return program.run_decompositions({}) if has_vmap else program


def inputs_of(program: torch.export.ExportedProgram) -> tuple[list[Any], dict[str, list[int]], dict[str, torch.Tensor]]:
    """The program's operands, the shapes of those that are the graph's inputs, and the weights."""
    examples = {node.name: node.meta["val"] for node in program.graph.find_nodes(op="placeholder")}
    stored = {**program.state_dict, **program.constants}
    operands, shapes, tensors = [], {}, {}
    for spec in program.graph_signature.input_specs:
        if not isinstance(spec.arg, TensorArgument):
            operands.append(examples[spec.arg.name])
        elif spec.kind == InputKind.USER_INPUT:
            shapes[spec.arg.name] = list(examples[spec.arg.name].shape)
            operands.append(Connection({"input": spec.arg.name}))
        else:
            # safetensors takes no two tensors that share their memory.
            tensors[spec.target] = stored[spec.target].detach().contiguous().clone()
            operands.append(Connection({"tensor": spec.target}))
    return operands, shapes, tensors


def outputs_of(program: torch.export.ExportedProgram, results: Sequence[Any], calls: list[Call]) -> Json:
    """A graph's output must be a connection, so this appends a call for each constant."""
    specs = zip(program.graph_signature.output_specs, results, strict=True)
    outputs: Json = {}
    for index, value in enumerate(value for spec, value in specs if spec.kind == OutputKind.USER_OUTPUT):
        name = f"output_{index}"
        if type(value) in NUMBER_TYPES:
            outputs[name] = append(calls, f"value of {name}", "scalar_tensor", value, dtype=NUMBER_TYPES[type(value)])
        elif isinstance(value, Connection | Result):
            outputs[name] = value
        elif value is not None:
            raise TypeError(f"The model returns {value!r}, which no node can stand for. Return tensors or numbers.")
    return outputs


def advice_on(lacking: list[Json], version: str, folder: Path) -> str:
    """The command that adds what is only not selected, and the manifest's reason for each of the rest."""
    addable = [item["name"] for item in lacking if is_addable(item)]
    lines = [f"The nodes lack {', '.join(item['name'] for item in lacking)}."]
    for item in lacking:
        if not is_addable(item):
            status = f" Its status is {item['status']}." if is_selectable(item) else ""
            lines.append(f"--add would not help {item['name']}: {item['reason'].removesuffix('.')}.{status}")
    if addable:
        lines.append("Run this, with any other options that you gave 'tora gen' before, and build the nodes again:")
        lines.append(
            shlex.join(["tora", "gen", "--libtorch", version, "--out", str(folder), "--add", ",".join(addable)])
        )
    return "\n".join(lines)


def is_selectable(operation: Json) -> bool:
    return not operation["selected"] and operation["reason"] not in EXCLUDED


def is_addable(operation: Json) -> bool:
    return is_selectable(operation) and operation["status"] in ("verified", "drifted", "unverified")


def operations_for(calls: list[Call], manifest: Path) -> dict[str, Json]:
    """The manifest's operations by name. Fails unless each call has a node."""
    contents = json.loads(manifest.read_text(encoding="utf-8"))
    known = {item["name"]: item for item in contents["operations"]}
    used = sorted({call.operation for call in calls})
    if foreign := [name for name in used if name not in known]:
        raise LookupError(f"The model uses {', '.join(foreign)}, which no node can stand for. Rewrite that part.")
    if lacking := [known[name] for name in used if not known[name]["emitted"]]:
        # Nodes that were generated without headers name no libtorch.
        version = contents["libtorch"]["version"] or torch.__version__.partition("+")[0]
        raise LookupError(advice_on(lacking, version, manifest.parent))
    return known


def connection_to(result: Result, known: dict[str, Json], port_type: str) -> Json:
    ports, path = known[result.call.operation]["ports"]["outputs"], list(result.path)
    port = ports[path.pop(0) if len(ports) > 1 else 0]
    if port_type == "Tensor" and not port["type"].startswith("Tensor"):
        raise TypeError(f"The model uses the number '{result.call.name}' as a tensor. Leave out .item(), if you can.")
    label = {"port": port["label"]} if len(ports) > 1 else {}
    return {"node": result.call.name, **label, **({"item": path[0]} if path else {})}


def as_json(value: Any, known: dict[str, Json], port_type: str = "") -> Any:
    if port_type == "Tensor" and isinstance(value, int | float | complex):  # As in `x * 0.5`.
        return {"scalar": as_json(value, known)}
    if isinstance(value, Connection):
        return value.source
    if isinstance(value, Result):
        return connection_to(value, known, port_type)
    if isinstance(value, list | tuple):
        return [as_json(item, known) for item in value]
    if isinstance(value, torch.dtype | torch.layout | torch.memory_format | torch.device):
        return str(value).removeprefix("torch.")
    if isinstance(value, complex):
        return {"real": as_json(value.real, known), "imag": as_json(value.imag, known)}
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def share_of(port: Json, value: Any, call: Call) -> list[Any]:
    """What a port gets of its argument's value: a list of one, or an empty list if the port stays unset."""
    if "split" not in port:
        return [value]
    items = list(value) if isinstance(value, list | tuple) else [] if value is None else [value]
    length = port["split"]["length"]
    if len(items) not in (0, 1, length):
        raise ValueError(
            f"{call.operation} gets {len(items)} integers as '{port['argument']}', which the nodes split into {length} "
            "ports. Generate the nodes with one port for that argument."
        )
    return [items[port["split"]["index"]]] if len(items) == length else items


def node_of(call: Call, known: dict[str, Json]) -> Json:
    operation = known[call.operation]
    ports = operation["ports"]["inputs"]
    names = dict.fromkeys(port["argument"] for port in ports)
    arguments = {**dict(zip(names, call.args, strict=False)), **call.kwargs}
    values = {
        port["label"]: as_json(value, known, port["type"])
        for port in ports
        if port["argument"] in arguments
        for value in share_of(port, arguments[port["argument"]], call)
    }
    return {"name": call.name, "id": operation["id"], "operation": call.operation, "inputs": values}


def save_graph(
    model: torch.nn.Module, examples: tuple[Any, ...], manifest: Path, path: Path, keywords: Json | None = None
) -> None:
    """`examples` and `keywords` are the positional and the keyword arguments of one call of the model."""
    weights = path.with_suffix(".safetensors")
    if weights.exists() and not (path.exists() and json.dumps(weights.name).encode() in path.read_bytes()):
        raise FileExistsError(f"{weights} is not from an earlier export to {path}. Move it, or choose another name.")
    program = program_of(model, examples, keywords)
    operands, shapes, tensors = inputs_of(program)
    # torch.export writes the examples' sizes into the graph, so other sizes could give a wrong result.
    calls = [
        Call(f"shape of {name}", SHAPE_GUARD, [Connection({"input": name}), size], {}) for name, size in shapes.items()
    ]
    results = outputs_of(program, trace(program.graph_module, operands, calls), calls)

    known = operations_for(calls, manifest)
    nodes = [node_of(call, known) for call in calls]
    outputs = {name: as_json(value, known) for name, value in results.items()}
    save_file(tensors, weights)
    graph = {"tora_graph": 1, "tensors": weights.name, "inputs": list(shapes), "nodes": nodes, "outputs": outputs}
    path.write_text(json.dumps(graph, indent=2) + "\n", encoding="utf-8")
