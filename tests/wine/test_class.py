import pytest

from tests.engines.classroom import hold_a_class
from tests.engines.window import NARROW
from tests.support.classes import start_class
from tests.wine.windows import KWATLAB

# Under Wine, Python cannot start with a Linux file as its output, so the log goes through a pipe.
PIPED = ("bash", "-c", 'exec "$@" > >(cat) 2>&1', "bash", *KWATLAB)


@pytest.mark.parametrize("engine", ["firefox"], indirect=True)
def test_a_class_is_served_from_windows(new_window, folder):
    with start_class(f"Z:{folder}", pupils=1, kwatlab=PIPED) as server:
        hold_a_class(server, teacher=new_window(), pupil=new_window(NARROW))
