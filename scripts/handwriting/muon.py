"""The Muon optimiser (Jordan and others, 2024), which needs fewer steps than Adam.

Torch's own takes no convolutions and computes in bfloat16, which most CPUs do slowly.
"""

from collections.abc import Iterable

import torch

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.03
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon:
    def __init__(self, weights: Iterable[torch.Tensor]) -> None:
        self._velocities = {weight: torch.zeros_like(weight) for weight in weights}

    def step(self, rate: float) -> None:
        with torch.no_grad():
            for weight, velocity in self._velocities.items():
                velocity.mul_(_MOMENTUM).add_(weight.grad)
                ahead = weight.grad.add(velocity, alpha=_MOMENTUM).reshape(len(weight), -1)
                weight.mul_(1 - rate * _WEIGHT_DECAY)
                weight.sub_(_orthogonalised(ahead).view(weight.shape), alpha=rate)


def _orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    first, third, fifth = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = first * matrix + (third * gram + fifth * gram @ gram) @ matrix
    return matrix
