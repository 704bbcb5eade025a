"""A class server on loopback, and pupils who have done some work."""

import re
from contextlib import contextmanager

from kwatlab.course import get_lesson
from kwatlab.course.workbook import Workbook
from tests.support.servers import KWATLAB, start_server, wait_until


@contextmanager
def start_class(data, *, pupils=None, port=0, kwatlab=KWATLAB):
    """`kwatlab class`. The server also has `pupils_url` and `teacher_url`."""
    options = ("--ip=127.0.0.1", f"--port={port}", f"--data={data}")
    options += (f"--pupils={pupils}",) if pupils else ()
    with start_server([*kwatlab, "class", "--no-browser", *options]) as server:
        printed = wait_until(
            lambda: re.search(r"Pupils: +(\S+)\nTeacher: (\S+)\n", server.log), "links"
        )
        server.pupils_url, server.teacher_url = printed.groups()
        yield server


def first_turn_work(seed, prediction=3, rolls=20, real=0, table=None, reason="a hunch"):
    """Lesson 2, with so many real rolls that put someone out, and then simulated ones."""
    book = Workbook.blank(get_lesson(2, table), seed).do("prediction", [prediction, reason])
    for _ in range(real):
        book = book.do("tries", ["real", "rahi", "nanarą"])
    return book.do("tries", ["roll", rolls]) if rolls else book
