"""A table inside a Jupyter server, behind a token and a base URL, as on Binder or JupyterHub."""

import requests

from tests.support.class_client import Visitor
from tests.support.friends import reloaded, seated
from tests.support.servers import TOKEN, start_jupyterlab


def test_only_the_owner_opens_it_and_a_friends_link_reaches_nothing_else(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path)}
    with start_jupyterlab(tmp_path, base_url="/user/x/", env=env) as server:
        start, stranger, owner = f"{server.url}table/start", requests.Session(), requests.Session()

        def press(session, url, **fields):
            session.get(url, timeout=30)
            return session.post(url, {"_xsrf": session.cookies["_xsrf"], **fields}, timeout=30)

        def last_activity():
            return owner.get(f"{server.url}api/status", timeout=30).json()["last_activity"]

        assert press(stranger, start).status_code == 403
        assert "No table is open" in stranger.get(f"{server.url}table/123456", timeout=30).text
        owner.get(start, params={"token": TOKEN}, timeout=30)
        assert "must be kwat" in press(owner, f"{start}?game=pig.py:Pig").text
        teacher = Visitor(press(owner, f"{server.url}class/start").url, owner)
        host = Visitor(press(owner, f"{start}?game=qwinto&rules=must_write%3Dtrue").url, owner)
        assert host.scene["rules"] == {"players": "3", "must_write": "true"}

        ann = seated(host.scene["door"]["link"], "Ann")
        host.send("starter", seat=0)
        host.send("start")
        ann = reloaded(ann)
        before = last_activity()
        assert "error" not in ann.send("move", text="orange")
        assert last_activity() > before
        assert TOKEN not in ann.page.url + ann.page.text + "".join(ann.heard)
        for path in ("api/contents", "api/kernels", "class/teacher", "table/host/x"):
            assert ann.http.get(server.url + path, timeout=30).status_code == 403
        for path in ("lab", "table/start"):
            assert "/login" in ann.http.get(server.url + path, timeout=30).url

        press(owner, f"{start}?game=kwat")
        assert reloaded(ann).kit["view"] == "dice", "a game that is being played carries on"
        press(owner, start, close="yes")
        assert "No table is open" in ann.http.get(ann.page.url, timeout=30).text
        assert Visitor(teacher.scene["door"]["link"]).scene, "the class beside it is still open"
        assert "Traceback" not in server.log, server.log
