"""Training the small networks of the look-ahead bot's forecast."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from duelhall.bots.lookahead.forecast import Network

Array = NDArray[np.float32]


class Learner:
    """By Adam. Rows are centred and scaled as the `typical` ones are."""

    def __init__(self, typical: Array, sizes: Sequence[int], decay: float) -> None:
        random, widths = np.random.default_rng(0), [typical.shape[1], *sizes, 1]
        self._mean, self._scale = typical.mean(0), typical.std(0) / 2 + 0.25
        self._decay, self._steps = decay, 0
        self._direct = np.zeros(widths[0], np.float32)
        self._layers = [(random.normal(size=it) / np.sqrt(it[0])).astype(np.float32) for it in pairwise(widths)]
        self._layers[-1] /= 5
        self._biases = [np.zeros(width, np.float32) for width in widths[1:]]
        self._weights = [self._direct, *self._layers, *self._biases]
        self._drifts, self._spreads = ([np.zeros_like(it) for it in self._weights] for _ in range(2))
        self._levels: list[Array] = []

    def scores(self, rows: Array) -> Array:
        self._levels = levels = [(rows - self._mean) / self._scale]
        for layer, bias in zip(self._layers[:-1], self._biases, strict=False):
            levels.append(np.maximum(levels[-1] @ layer + bias, 0))
        total: Array = levels[0] @ self._direct + (levels[-1] @ self._layers[-1] + self._biases[-1])[:, 0]
        return total.clip(-30, 30)

    def learn(self, errors: Array, step: float) -> None:
        """From the slope of the loss at each of the last `scores`."""
        of_layers: list[Array] = []
        of_biases: list[Array] = []
        back = errors[:, None]
        for layer, level in zip(self._layers[::-1], self._levels[::-1], strict=True):
            of_layers.insert(0, level.T @ back + self._decay * layer)
            of_biases.insert(0, back.sum(0))
            back = back @ layer.T * (level > 0)
        slopes = [errors @ self._levels[0] + self._decay / 10 * self._direct, *of_layers, *of_biases]
        self._steps += 1
        for weight, slope, drift, spread in zip(self._weights, slopes, self._drifts, self._spreads, strict=True):
            drift += 0.1 * (slope - drift)
            spread += 0.01 * (slope**2 - spread)
            weight -= step * drift / (np.sqrt(spread / (1 - 0.99**self._steps)) + 1e-7)
            weight[abs(weight) < 1e-12] = 0  # Smaller numbers make every product many times slower.

    def network(self) -> Network:
        """For rows as they come."""
        layers, biases = [it.astype(float) for it in self._layers], [it.astype(float) for it in self._biases]
        direct, layers[0] = self._direct.astype(float) / self._scale, layers[0] / self._scale[:, None]
        biases[0] -= self._mean @ layers[0]
        biases[-1] -= self._mean @ direct
        units = [np.vstack([bias, layer]).T.round(4).tolist() for layer, bias in zip(layers, biases, strict=True)]
        return Network(direct.round(4).tolist(), units)
