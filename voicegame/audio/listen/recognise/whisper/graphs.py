"""Whisper's two published graphs, changed in memory so that a short command takes little time."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from voicegame.audio.onnx_runtime import onnxruntime

POSITION_TABLE = "embed_positions.weight"
TOKEN_TABLE = "model.decoder.embed_tokens.weight_merged_0"


def load_encoder(path: Path) -> tuple[Any, NDArray[np.float32]]:
    """The encoder insists on 30 seconds only because its table of positions is that long.

    So the table becomes an input, and is returned, for the caller to cut to the sound's length.
    """
    model = onnx.load_from_string(path.read_bytes())
    graph = model.graph
    table = next(tensor for tensor in graph.initializer if tensor.name == POSITION_TABLE)
    positions = numpy_helper.to_array(table).copy()
    graph.initializer.remove(table)
    shape = ["length", positions.shape[1]]
    graph.input.append(helper.make_tensor_value_info(POSITION_TABLE, onnx.TensorProto.FLOAT, shape))
    del graph.value_info[:]
    graph.output[0].type.tensor_type.shape.dim[1].dim_param = "length"
    return _session(model), positions


def load_decoder(path: Path) -> Any:
    """For each token, the decoder unpacks its whole vocabulary to floats: most of its time.

    Here it scores only the last position, and in 8 bits.
    """
    model = onnx.load_from_string(path.read_bytes())
    graph = model.graph
    table = next(t for t in graph.initializer if t.name == f"{TOKEN_TABLE}_quantized")
    graph.initializer.append(numpy_helper.from_array(numpy_helper.to_array(table).T, "vocabulary"))
    graph.initializer.append(numpy_helper.from_array(np.array([-1]), "last_position"))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    for attribute in graph.node[-1].attribute:  # the branches with and without a cache
        branch = attribute.g
        scoring = next(node for node in branch.node if "logits" in node.output)
        for node in [n for n in branch.node if "weight_transposed" in "".join(n.output)]:
            branch.node.remove(node)
        last = helper.make_node("Gather", [scoring.input[0], "last_position"], ["last"], axis=1)
        inputs = ["last", "vocabulary", f"{TOKEN_TABLE}_scale", f"{TOKEN_TABLE}_zero_point"]
        scores = helper.make_node(
            "DynamicQuantizeMatMul", inputs, ["logits"], domain="com.microsoft"
        )
        branch.node.remove(scoring)
        branch.node.extend([last, scores])
        branch.output[0].type.tensor_type.ClearField("shape")
    graph.output[0].type.tensor_type.ClearField("shape")
    return _session(model)


def _session(model: onnx.ModelProto) -> Any:
    options = onnxruntime.SessionOptions()
    # The other core belongs to the game's voice. An arena would keep the longest input's memory.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )
    # It keeps a copy of the model, 80 MB for the two, only to fall back on another provider.
    session.disable_fallback()
    session._model_bytes = None
    return session
