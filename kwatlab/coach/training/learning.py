"""Fitting a network to what self-play found, by Adam without bias correction."""

import numpy as np
from numba import njit

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import FIRST_LAYER, INPUTS, NOTHING, POINTS, SECOND_LAYER, SLOTS
from kwatlab.coach.player.network import Network
from kwatlab.coach.training.sheets import Array

_HUBER_DELTA = 0.5
"""The error, in the network's units, beyond which the loss grows only linearly."""
_MEAN_RATE, _SQUARE_RATE, _EPSILON = 0.1, 0.002, 1e-5
"""Adam's 1 - β₁, 1 - β₂ and ε."""
_FIRST_SQUARE = 1e-4
"""Starting above zero keeps the first steps small, in place of bias correction."""


def untrained(rng: np.random.Generator) -> Network:
    """A network that knows nothing. Few inputs start at random, so that rare ones add no noise."""
    first = np.zeros((INPUTS, FIRST_LAYER))
    first[at.ROW_OPEN : at.COLUMN] = rng.normal(0.02, 0.1, (at.COLUMN - at.ROW_OPEN, FIRST_LAYER))
    second = rng.normal(0, FIRST_LAYER**-0.5, (SECOND_LAYER, FIRST_LAYER))
    last = rng.normal(0, SECOND_LAYER**-0.5, SECOND_LAYER)
    layers = (first, second, np.full(SECOND_LAYER, 0.1), last)
    return Network(*(layer.astype(np.float32) for layer in layers))


class Learner:
    """A network, with the running means of its gradients and of their squares."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = Network(*map(np.zeros_like, network))
        self.squares = Network(*(np.full_like(layer, _FIRST_SQUARE) for layer in network))

    def study(self, inputs: Array, points: Array, rate: float) -> None:
        """One step towards some positions and the points that were still to come in each."""
        slopes = gradient(self.network, inputs, points)
        for layer in zip(self.network, slopes, self.means, self.squares, strict=True):
            weights, slope, mean, square = (array.ravel() for array in layer)
            _adam(weights, slope, mean, square, np.float32(rate))


def gradient(network: Network, inputs: Array, points: Array) -> Network:
    """The gradient of the mean Huber loss, by backpropagation."""
    first = np.maximum(_gather(network.first, inputs), 0)
    second = np.maximum(first @ network.second.T + network.bias, 0)
    errors = (second @ network.last - points / POINTS).clip(-_HUBER_DELTA, _HUBER_DELTA)
    errors /= len(points)
    at_second = np.outer(errors, network.last) * (second > 0)
    at_first = at_second @ network.second * (first > 0)
    return Network(
        _scatter(at_first, inputs), at_second.T @ first, at_second.sum(axis=0), errors @ second
    )


@njit(fastmath=True)
def _gather(first: Array, inputs: Array) -> Array:
    sums = np.zeros((len(inputs), FIRST_LAYER), np.float32)
    for position in range(len(inputs)):
        for slot in range(SLOTS):
            row = inputs[position, slot]
            if row != NOTHING:
                for unit in range(FIRST_LAYER):
                    sums[position, unit] += first[row, unit]
    return sums


@njit(fastmath=True)
def _scatter(slopes: Array, inputs: Array) -> Array:
    first = np.zeros((INPUTS, FIRST_LAYER), np.float32)
    for position in range(len(inputs)):
        for slot in range(SLOTS):
            row = inputs[position, slot]
            if row != NOTHING:
                for unit in range(FIRST_LAYER):
                    first[row, unit] += slopes[position, unit]
    return first


@njit(fastmath=True, error_model="numpy")
def _adam(weights: Array, slopes: Array, means: Array, squares: Array, rate: np.float32) -> None:
    # The tiny terms keep unused weights' means from fading into slow, subnormal numbers.
    tiny, floor = np.float32(1e-20), np.float32(_EPSILON)
    for i in range(len(weights)):
        means[i] += np.float32(_MEAN_RATE) * (slopes[i] - means[i] + tiny)
        squares[i] += np.float32(_SQUARE_RATE) * (slopes[i] * slopes[i] - squares[i] + tiny)
        weights[i] -= rate * means[i] / (np.sqrt(squares[i]) + floor)
