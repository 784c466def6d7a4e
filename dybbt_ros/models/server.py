"""A model server's OpenAI-compatible HTTP API: requests in parallel, with a deadline, that can be given up."""

import asyncio
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import wait
from typing import Any

import httpx

from dybbt_ros.core.errors import ServerError
from dybbt_ros.core.pacing import checkpoint

AT_ONCE = 16  # requests
CHECKPOINT_S, PULSE_S, SILENT_S = 0.02, 0.3, 1.2
FAULT_SHOWN_S = 30.0  # unless a request succeeds sooner
MOST_BYTES = 1_000_000  # of a reply


class Server:
    """`problem` says what is wrong with it now, if anything."""

    def __init__(self, url: str, deadline_s: float) -> None:
        self.url, self.deadline_s = url.rstrip("/").removesuffix("/v1"), deadline_s
        self._unreachable, self._fault, self._fault_until = "", "", 0.0
        key = os.environ.get("VLLM_API_KEY")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # What users say goes to this server alone, never to a proxy that the environment names.
        self._client = httpx.AsyncClient(base_url=self.url, headers=headers, timeout=None, trust_env=False)
        self._loop, self._places = asyncio.new_event_loop(), asyncio.Semaphore(AT_ONCE)
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    @property
    def problem(self) -> str:
        return self._unreachable or (self._fault if time.monotonic() < self._fault_until else "")

    def fault(self, what: str) -> ServerError:
        self._fault = f"The model server at {self.url} {what}."
        self._fault_until = time.monotonic() + FAULT_SHOWN_S
        return ServerError(self._fault)

    def models(self, deadline_s: float | None = None) -> list[str]:
        [listed] = self._await(self._all("/v1/models", [None]), deadline_s or self.deadline_s)
        try:
            return [str(model["id"]) for model in listed["data"]]
        except (KeyError, TypeError) as error:
            raise self.fault("does not list its models as the OpenAI API does") from error

    def post(self, path: str, bodies: Sequence[dict[str, Any]], deadline_s: float | None = None) -> list[Any]:
        """The deadline is for each batch of requests that run at once."""
        return self._await(self._all(path, bodies), (deadline_s or self.deadline_s) * (1 + len(bodies) // AT_ONCE))

    def watch(self) -> None:
        """From now on, notice soon that it has gone, and that it is back."""
        asyncio.run_coroutine_threadsafe(self._pulse(), self._loop)

    def _await(self, work: Any, deadline_s: float) -> list[Any]:
        future, deadline = asyncio.run_coroutine_threadsafe(work, self._loop), time.monotonic() + deadline_s
        try:
            while not wait([future], CHECKPOINT_S).done:
                checkpoint()
                if time.monotonic() > deadline:
                    raise self.fault(f"did not answer in {deadline_s:g} s")
            replies: list[Any] = future.result()
        except httpx.HTTPStatusError as error:  # its body may repeat what a user said, so that is not shown
            hint = ": set VLLM_API_KEY" * (error.response.status_code in (401, 403))
            raise self.fault(f"answered with status {error.response.status_code}{hint}") from error
        except httpx.HTTPError as error:
            raise self.fault("cannot be reached") from error
        except (ValueError, RecursionError) as error:
            raise self.fault("sent a reply that is no JSON, or is too long") from error
        finally:
            future.cancel()  # this closes the connections, on which the server drops the work
        self._fault = ""
        return replies

    async def _all(self, path: str, bodies: Sequence[dict[str, Any] | None]) -> list[Any]:
        tasks = [asyncio.ensure_future(self._one(path, body)) for body in bodies]
        try:
            return list(await asyncio.gather(*tasks))
        finally:
            for task in tasks:
                task.cancel()

    async def _one(self, path: str, body: dict[str, Any] | None) -> Any:
        async with self._places:
            reply = (await self._client.request("POST" if body else "GET", path, json=body)).raise_for_status()
        if len(reply.content) > MOST_BYTES:
            raise ValueError
        return reply.json()

    async def _pulse(self) -> None:
        while True:
            try:
                await self._client.get("/health", timeout=SILENT_S)
                self._unreachable = ""
            except httpx.HTTPError:
                self._unreachable = f"The model server at {self.url} cannot be reached."
            await asyncio.sleep(PULSE_S)
