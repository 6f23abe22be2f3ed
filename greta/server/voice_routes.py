"""The live page's button for a natural voice."""

import threading
from typing import Any

from fastapi import APIRouter, Request

from greta.live.hosted import HostedAgent
from greta.live.hub import Hub
from greta.model.diagnostics import GretaError, Source
from greta.runtime.session import MAIN
from greta.speech import natural
from greta.speech.piper_store import CHECKED


class VoiceSetup:
    """One at a time, on a thread that a closed page or a stopping server does not wait for."""

    def __init__(self) -> None:
        self.step, self.fault = "", ""
        self.share: float | None = None
        self._running = threading.Lock()

    def start(self, agent: HostedAgent) -> None:
        if self._running.acquire(blocking=False):
            self.step, self.fault = "Starting…", ""
            threading.Thread(target=self._run, args=(agent,), name="greta-voice-setup", daemon=True).start()

    def _run(self, agent: HostedAgent) -> None:
        from greta.speech.natural_setup import set_up

        try:
            set_up(agent.character.voice, None, False, self._begin, self._advance)
            agent.reload()
        except GretaError as error:
            self.fault = error.diagnostic.message
        except Exception as error:  # Packages that were installed a moment ago may fail in any way.
            self.fault = f"Piper failed: {error}. Run `greta voices --natural`, and restart the server."
        finally:
            self._begin("")
            self._running.release()

    def _begin(self, step: str) -> None:
        self.step, self.share = step, None

    def _advance(self, share: float) -> None:
        self.share = share


def voice_routes(hub: Hub, may_write: bool) -> APIRouter:
    """They lie outside an agent's routes, so no visitor's token opens them."""
    router, setup = APIRouter(prefix="/voice", include_in_schema=False), VoiceSetup()

    def check(request: Request) -> None:
        host = request.headers.get("host", "")
        if not may_write or request.headers.get("origin", host).rpartition("://")[2] != host:
            message = "only the page of a server with its studio sets the voice. Run: greta voices --natural"
            raise Source().error("foreign-origin", message)

    @router.get("")
    def state(agent: str = MAIN) -> dict[str, Any]:
        step, character = setup.step, hub[agent].character  # In this order, the end shows the new voice.
        default = natural.default_voice(character.voice.language, character.voice.male)
        is_open = hub[agent].preparer.uses_shipped_voice(character)
        offer = default and {"megabytes": CHECKED[default].megabytes, "licence": CHECKED[default].licence}
        return {
            "natural": is_open and character.voice.engine == "piper",
            "offer": offer if is_open else None,
            "may_write": may_write,
            "step": step,
            "share": setup.share,
            "fault": setup.fault,
        }

    @router.put("")
    def turn_on(request: Request, agent: str = MAIN) -> dict[str, Any]:
        check(request)
        setup.start(hub[agent])
        return state(agent)

    @router.delete("")
    def turn_off(request: Request, agent: str = MAIN) -> dict[str, Any]:
        check(request)
        natural.choose(False)
        hub[agent].reload()
        return state(agent)

    return router
