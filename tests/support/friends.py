"""A table for friends on loopback, and people who come to it with a browser or without one."""

import re
from contextlib import closing, contextmanager
from functools import partial

from playwright.sync_api import expect

from kwatlab.server.live.app import ThreadedServer
from kwatlab.server.live.friends.opening import table_server
from tests.support.class_client import Visitor
from tests.support.pages import type_into
from tests.support.servers import KWATLAB, start_server, wait_until


def open_table(game, port=0):
    """A table in this process, whose `venue` has the links. Use the `kept_tables` fixture."""
    return closing(ThreadedServer(partial(table_server, "test", game, ip="127.0.0.1", port=port)))


@contextmanager
def start_table(data, *options, cwd=None):
    """`kwatlab table`. The server also has `friends_url` and `host_url`."""
    command = [*KWATLAB, "table", "--no-browser", "--ip=127.0.0.1", *options]
    with start_server(command, cwd=cwd, env={"XDG_DATA_HOME": str(data)}) as server:
        wait_until(lambda: "Ctrl+C" in server.log, "the links")
        server.friends_url, server.host_url = re.findall(r"http://\S+", server.log)[:2]
        yield server


def seated(link, name):
    friend = Visitor(link)
    assert "error" not in friend.send("sit", name=name)
    return friend


def reloaded(visitor):
    """The same browser on a fresh page, as when a game starts or the server comes back."""
    visitor.leave()
    return Visitor(visitor.page.url, visitor.http)


def take_a_seat(page, name):
    type_into(page.get_by_role("textbox", name="Your name"), name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").filter(has_text=f"{name} (you)")).to_be_visible()
