"""The network's shape, and its way to and from an ONNX file."""

from pathlib import Path

import onnx
import torch
from torch import nn

from kiosk.camera.alphabet import BOX_PIXELS, CLASSES


def untrained() -> nn.Sequential:
    def layer(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    return nn.Sequential(
        *layer(1, 32, size=5, stride=2),
        *layer(32, 64, stride=2),
        *layer(64, 64),
        *layer(64, 64),
        *layer(64, 128, stride=2),
        *layer(128, 128),
        *layer(128, 128),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(128, len(CLASSES)),
    )


def export(network: nn.Sequential, out: Path) -> None:
    torch.onnx.export(
        network,
        (torch.zeros(1, 1, BOX_PIXELS, BOX_PIXELS),),
        out,
        input_names=["boxes"],
        output_names=["scores"],
        dynamic_axes={"boxes": {0: "count"}, "scores": {0: "count"}},
        opset_version=13,
        dynamo=False,
    )


def trained(model: Path, pictures: torch.Tensor) -> nn.Sequential:
    """Loads an exported model to train it further.

    The export merged each normalisation into its convolution. They are separated again by measuring
    each layer's output on some typical `pictures`.
    """
    graph, network = onnx.load(model).graph, untrained()
    values = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer
    }
    saved = ([values[name] for name in node.input[1:]] for node in graph.node if node.input[1:])
    with torch.no_grad():
        for convolution, normalisation in zip(network[:-3:3], network[1:-3:3], strict=True):
            weight, bias = next(saved)
            summed = nn.functional.conv2d(
                pictures, weight, bias, convolution.stride, convolution.padding
            )
            length = weight.flatten(1).norm(dim=1)
            spread, mean = torch.std_mean(summed, dim=(0, 2, 3))
            convolution.weight.copy_(weight / length.view(-1, 1, 1, 1))
            normalisation.weight.copy_(spread)
            normalisation.bias.copy_(mean)
            normalisation.running_mean.copy_((mean - bias) / length)
            normalisation.running_var.copy_((spread / length) ** 2)
            pictures = summed.relu()
        for parameter, value in zip(network[-1].parameters(), next(saved), strict=True):
            parameter.copy_(value)
    return network
