import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.support.servers import start_kwatlab


def test_pages_asked_for_at_once_cannot_pass_the_cap(notebooks):
    with start_kwatlab("--notebooks", notebooks, "--max-kernels=2") as server:
        requests.get(server.url, timeout=60)
        with ThreadPoolExecutor(5) as pool:
            url = server.dashboard_url("bare")
            pages = list(pool.map(lambda _: requests.get(url, timeout=60), range(5)))
        assert sorted(page.status_code for page in pages) == [200, 200, 503, 503, 503]
        assert all("Every seat is taken" in page.text for page in pages if not page.ok)
        assert len(server.kernels()) == 2
        assert requests.get(server.url, timeout=60).ok, "the home page needs no kernel"


def test_a_kernel_that_no_page_connects_to_is_culled(notebooks):
    with start_kwatlab("--notebooks", notebooks, "--idle-seconds=3") as server:
        with requests.get(server.dashboard_url("bare"), stream=True, timeout=60) as page:
            server.wait_for_kernels(1)
            assert "held-widget" in page.text
        server.wait_for_kernels(0)


def test_leaving_while_a_page_loads_frees_its_kernel(notebooks):
    with start_kwatlab("--notebooks", notebooks) as server:
        with requests.get(server.dashboard_url("slow"), stream=True, timeout=60):
            server.wait_for_kernels(1)
        server.wait_for_kernels(0)
        assert "Traceback" not in server.log, server.log


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere kernels use TCP.")
def test_each_kernel_has_sockets_of_its_own_that_no_other_process_can_take_first(notebooks):
    with start_kwatlab("--notebooks", notebooks) as server:
        for _ in range(2):
            assert "held-widget" in requests.get(server.dashboard_url("bare"), timeout=60).text
        names = [
            {socket.laddr for socket in kernel.net_connections("unix") if socket.laddr}
            for kernel in server.kernels()
        ]
        assert [len(one) for one in names] == [5, 5]
        assert not names[0] & names[1]
