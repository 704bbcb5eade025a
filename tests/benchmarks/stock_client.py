"""A visitor to stock Voilà with no browser, who sends what its page sends for the bare widget."""

import json
import re
import uuid

from jupyter_client.session import Session

from tests.benchmarks.crowd import Visitor


class StockVisitor(Visitor):
    async def join(self, url):
        html = (await self.fetch(url)).body.decode()
        kernel = re.search(r'"kernelId": "(.*?)"', html)[1]
        self._model = re.search(r'"model_id": "(.*?)"', html)[1]
        self._session, control = Session(), uuid.uuid4().hex
        await self.connect(f"{url}api/kernels/{kernel}/channels?session_id={uuid.uuid4()}")
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        await self._post("comm_open", opening, metadata={"version": "1.0.0"})
        await self._ask(control, {"method": "request_states"}, "update_states")
        return self

    async def click(self):
        await self._ask(self._model, {"method": "custom", "content": {}}, "update")

    async def _ask(self, comm, data, answer):
        await self._post("comm_msg", {"comm_id": comm, "data": data})
        while (await self.read())["content"].get("data", {}).get("method") != answer:
            pass

    def _post(self, kind, content, **more):
        message = {**self._session.msg(kind, content, **more), "channel": "shell"}
        return self.socket.write_message(json.dumps(message, default=str))
