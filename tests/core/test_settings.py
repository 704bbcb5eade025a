import pytest

from kwatlab.core.checks import read_setting, write_setting
from kwatlab.core.text import fold


@pytest.mark.parametrize("value", [0, -4, None, True, False, [1, 0, 3], "many"])
def test_settings_read_back(value):
    assert read_setting(write_setting(value)) == value


@pytest.mark.parametrize("text", ["1,000", "2.5", "", "9" * 5000, "²"])
def test_doubtful_numbers_stay_text(text):
    assert read_setting(text) == text


@pytest.mark.parametrize(
    "typed", ["ŘĄHA  Łam", " r\u030ca\u0328ha łam", "raha\u00a0lam", "ｒａｈａ ｌａｍ"]
)
def test_folding_evens_out_keyboards(typed):
    assert fold(typed) == "raha lam"
