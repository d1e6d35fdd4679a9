"""Averages a model with the one that it was trained from (Wortsman and others, 2022).

The average keeps what the first model knew, and evens out the noise of a short training.
"""

from pathlib import Path

import onnx
from onnx import numpy_helper


def average_with(start: onnx.ModelProto, trained: Path) -> None:
    """Replaces `trained` by the average of the two."""
    model = onnx.load(trained)
    for old, new in zip(_weights(start), _weights(model), strict=True):
        mean = (numpy_helper.to_array(old) + numpy_helper.to_array(new)) / 2
        new.CopyFrom(numpy_helper.from_array(mean, new.name))
    onnx.save(model, trained)


def _weights(model: onnx.ModelProto) -> list[onnx.TensorProto]:
    """In the order of the layers, since their names differ from one export to another."""
    by_name = {each.name: each for each in model.graph.initializer}
    return [by_name[name] for node in model.graph.node for name in node.input[1:]]
