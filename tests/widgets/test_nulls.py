import sys
from types import SimpleNamespace

from kwatlab.widgets.shared.actions import action, actions_of

JSNULL = object()


class Echo:
    @action("echo")
    def echo(self, stored: str | None, bots: list[str | None]) -> dict:
        self.heard = stored, bots
        return {"rules": {"pass_limit": stored}, "bots": bots}


def test_in_jupyterlite_an_action_hears_none_and_answers_with_null(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyodide_kernel", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(jsnull=JSNULL))
    echo = Echo()
    reply = actions_of(Echo)["echo"].run(echo, {"stored": JSNULL, "bots": [JSNULL, "best"]})
    assert echo.heard == (None, [None, "best"])
    assert reply == {"rules": {"pass_limit": JSNULL}, "bots": [JSNULL, "best"]}
