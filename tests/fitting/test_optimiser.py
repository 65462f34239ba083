import numpy as np
import pytest

from host.fitting.optimiser import log_loss, minimise


def test_the_floor_of_a_long_narrow_valley_is_found():
    dice = np.random.default_rng(0)
    turned, _ = np.linalg.qr(dice.normal(size=(40, 40)))
    curvature, floor = turned * np.logspace(0, 4, 40) @ turned.T, dice.normal(size=40)

    def cost(weights):
        slope = curvature @ (weights - floor)
        return slope @ (weights - floor) / 2, slope

    assert minimise(cost, np.zeros(40)) == pytest.approx(floor, abs=1e-4)


def test_the_likeliest_scores_are_the_logs_of_how_often_each_choice_won():
    truth, closed = np.array([[3.0, 0, 0], [0, 1, 0]]), np.array([0, 0, -np.inf])

    def cost(weights):
        loss, slope = log_loss(np.tile(weights + closed, (2, 1)), truth)
        return loss, slope.sum(axis=0)

    first, second, _ = minimise(cost, np.array([-40.0, 40, 0]))
    assert first - second == pytest.approx(np.log(3), abs=1e-4)
