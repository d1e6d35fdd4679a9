"""Trains the model that reads a box.

python -m scripts.handwriting.train ../shared/data/handwriting

With no options this gives the shipped model. It needs torch and onnx, which the kiosk does not.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import onnx
import torch
from torch import nn

from kiosk.camera.alphabet import ALTERED, CLASSES, DIGITS, EMPTY, LETTERS
from scripts.handwriting.averaging import average_with
from scripts.handwriting.examples import Examples
from scripts.handwriting.glyphs import Glyph, Part, club_boxes, emnist, swiss_digits, unipen
from scripts.handwriting.muon import Muon
from scripts.handwriting.network import export, trained, untrained

_MODEL = Path(__file__).parents[2] / "kiosk/camera/vision/model/boxes.onnx"
# The network as it was before it saw continental writing. The model's card describes it.
_START = Path(__file__).with_name("start.onnx")
_BATCH = 128
_KINDS = {"letters": LETTERS, "digits": DIGITS, "empty": EMPTY, "altered": ALTERED}
_REPORT_EVERY = 1000
# Row 0 marks the classes that do not belong in a box for a letter, and row 1 in a box for a digit.
_FOREIGN = torch.tensor([[name in foreign for name in CLASSES] for foreign in (DIGITS, LETTERS)])

Batch = tuple[torch.Tensor, torch.Tensor, torch.Tensor]


class _Schedule(NamedTuple):
    highest_rate: float
    # The learning rate falls evenly, and would reach 0 after this many times the run's steps.
    runs_to_zero: float


_FROM_SCRATCH = _Schedule(0.007, 1)
# A trained network needs a gentler rate. It need not fall to 0, since the result is averaged.
_FURTHER = _Schedule(0.0018, 3.6)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the model that reads a box.")
    parser.add_argument("folder", type=Path, help="holds the data sets' .npz files")
    parser.add_argument("--out", type=Path, default=_MODEL)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=1000)
    begin = parser.add_mutually_exclusive_group()
    begin.add_argument("--start-from", type=Path, default=_START, help="a model to train further")
    begin.add_argument("--from-scratch", action="store_true", help="give it --steps 50000")
    begin.add_argument("--without-unipen", action="store_true", help="this too starts from scratch")
    parser.add_argument("--also", type=Path, nargs="+", default=[], help="a club's boxes-N.npz")
    parser.add_argument("--bfloat16", action="store_true", help="faster, where the CPU has it")
    options = parser.parse_args()

    def glyphs(part: Part) -> Iterator[Glyph]:
        yield from emnist(options.folder, part)
        yield from swiss_digits(options.folder, part)
        if not options.without_unipen:
            yield from unipen(options.folder, part)
        for file in options.also if part is Part.TRAINING else ():
            yield from club_boxes(file)

    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    check = _batch(Examples(glyphs(Part.THRESHOLDS), options.seed), 6000)
    examples = Examples(glyphs(Part.TRAINING), options.seed)
    if options.from_scratch or options.without_unipen:
        network = untrained()
        _train(network, examples, check, _FROM_SCRATCH, options)
        export(network, options.out)
    else:
        # Read it first, since the result may take its place.
        start = onnx.load(options.start_from)
        network = trained(options.start_from, _batch(examples, 1000)[0])
        _train(network, examples, check, _FURTHER, options)
        export(network, options.out)
        average_with(start, options.out)


def _train(
    network: nn.Sequential,
    examples: Examples,
    check: Batch,
    schedule: _Schedule,
    options: argparse.Namespace,
) -> None:
    steps, rate = options.steps, schedule.highest_rate
    network.to(memory_format=torch.channels_last)
    kernels = {weight for weight in network[1:].parameters() if weight.dim() == 4}
    others = [weight for weight in network.parameters() if weight not in kernels]
    muon, adam = Muon(kernels), torch.optim.AdamW(others, weight_decay=0.02, fused=True)
    for step in range(1, steps + 1):
        pace = min(step / 50, 1 - (step - 1) / (steps * schedule.runs_to_zero))
        adam.param_groups[0]["lr"] = 0.3 * rate * pace
        pictures, labels, foreign = _batch(examples, _BATCH)
        with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
            scores = network(pictures).float()
        # Telling O from 0 matters little, since the box says which of them to expect.
        loss = 0.8 * nn.functional.cross_entropy(scores.masked_fill(foreign, -1e4), labels)
        loss += 0.2 * nn.functional.cross_entropy(scores, labels)
        network.zero_grad()
        loss.backward()
        muon.step(rate * pace)
        adam.step()
        if step % _REPORT_EVERY == 0 or step == steps:
            network.eval()
            print(f"{step} {time.process_time():.0f} s: {_accuracy(network, check)}", flush=True)
            network.train()


def _batch(examples: Examples, size: int) -> Batch:
    pictures, classes, for_digit = examples.batch(size)
    return (
        torch.from_numpy(pictures)[:, None].contiguous(memory_format=torch.channels_last),
        torch.tensor([CLASSES.index(name) for name in classes]),
        _FOREIGN[torch.tensor(for_digit).long()],
    )


def _accuracy(network: nn.Sequential, check: Batch) -> str:
    pictures, labels, foreign = check
    with torch.no_grad():
        scores = torch.cat([network(some) for some in pictures.split(_BATCH)])
    is_right = scores.masked_fill(foreign, -1e4).argmax(1) == labels
    figures = []
    for name, kind in _KINDS.items():
        among = torch.tensor([CLASSES[label] in kind for label in labels])
        figures.append(f"{name} {is_right[among].float().mean():.2%}")
    return ", ".join(figures)


if __name__ == "__main__":
    main()
