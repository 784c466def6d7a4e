"""Building an ONNX graph over a model's own safetensors, with no torch, and running it."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper  # this also teaches numpy bfloat16
from safetensors import safe_open

from dybbt_ros.models.conversion import kept, weights_key
from dybbt_ros.models.sessions import session_options

LARGEST_WEIGHT = 63  # with all eight bits, AVX2's sums of two products would overflow


def read_json(file: Path) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(file.read_bytes())
    return found


class Graph:
    """Values go by name. Each method adds nodes, and returns the name of their result."""

    def __init__(self, folder: Path, changes: Mapping[str, Any] = {}) -> None:
        """`changes` are added to the layers' matrices of the same names, which then run in int8."""
        self._changes = changes
        self.config = read_json(folder / "config.json")
        self._weights = kept("fp32", weights_key(folder), lambda target: _spread(folder, target))
        self.shapes = read_json(self._weights / "shapes.json")
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def rows(self, *names: str) -> Any:
        """The first of these matrices that the model has. Only the rows that are read come into memory."""
        name = next(name for name in names if name in self.shapes)
        return np.asarray(np.memmap(self._weights / name, np.float32, "r", shape=tuple(self.shapes[name])))

    def linear(self, x: str, name: str) -> str:
        if f"{name}.weight" in self._changes:
            return self._quantised(x, self.rows(f"{name}.weight") + self._changes[f"{name}.weight"], f"{name}.bias")
        y = self.op("MatMul", x, self.stored(f"{name}.weight"))
        return self.op("Add", y, self.stored(f"{name}.bias")) if f"{name}.bias" in self.shapes else y

    def _quantised(self, x: str, matrix: Any, bias: str) -> str:
        scales = (np.abs(matrix).max(0) / LARGEST_WEIGHT).astype(np.float32)
        parts = self.constant(np.round(matrix / scales).astype(np.int8)), self.constant(scales), "", self.stored(bias)
        return self.op("DynamicQuantizeMatMul", x, *parts, domain="com.microsoft")

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.node(kind, *inputs, **attributes)[0]

    def node(self, kind: str, *inputs: str, outputs: int = 1, **attributes: Any) -> list[str]:
        names = [f"{kind}{len(self._nodes)}.{number}" for number in range(outputs)]
        self._nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def constant(self, array: Any) -> str:
        self._constants.append(numpy_helper.from_array(array, name := f"constant{len(self._constants)}"))
        return name

    def stored(self, name: str) -> str:
        tensor = TensorProto(name=name, dims=self.shapes[name], data_type=TensorProto.FLOAT)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value=name)
        self._constants.append(tensor)
        return name

    def session(self, floats: list[str], integers: list[str], outputs: list[str], alone: bool = False) -> Any:
        kinds = dict.fromkeys(floats, TensorProto.FLOAT) | dict.fromkeys(integers, TensorProto.INT32)
        inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in kinds.items()]
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "model", inputs, results, self._constants)
        sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        options, model = session_options(alone), helper.make_model(graph, opset_imports=sets, ir_version=9)
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(self._weights))
        return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def _spread(folder: Path, target: Path) -> None:
    """A file for each tensor, in fp32, with the layers' matrices turned as MatMul wants them."""
    target.mkdir()
    shapes = {}
    for file in folder.glob("model*.safetensors"):
        with safe_open(file, "numpy") as tensors:
            for name in tensors.keys():  # noqa: SIM118 (it is no dict)
                tensor = tensors.get_tensor(name).astype(np.float32)
                tensor = tensor.T if ".layer" in name else tensor
                if name.replace(".", "_").isidentifier():  # a name must not lead out of the folder
                    shapes[name] = tensor.shape
                    np.ascontiguousarray(tensor).tofile(target / name)
    (target / "shapes.json").write_text(json.dumps(shapes), encoding="utf-8")
