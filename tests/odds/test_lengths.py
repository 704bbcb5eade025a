import numpy as np
import pytest

from kwatlab.core.work import finish
from kwatlab.odds.chains.lengths import _SKETCH_SIZE, absorption_times
from kwatlab.odds.chains.stages import Stage


@pytest.mark.parametrize("width", [1, 7, _SKETCH_SIZE])
def test_a_steady_decline_is_not_carried_past_a_last_round(width):
    """Each round ends one game in ten, and the 100th ends them all."""
    onward = np.arange(100 * width) + 1 + width
    onward[-width:] = 0
    targets = np.stack([onward, np.zeros_like(onward)], axis=1)
    stage = Stage(1, targets, np.broadcast_to([0.9, 0.1], targets.shape))
    lengths = finish(absorption_times([stage], {1: 1.0})).lengths
    assert lengths == pytest.approx([0, *(0.1 * 0.9**turn for turn in range(99)), 0.9**99])
