"""One verifier for several conversations."""

from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.core.protocols import Verifier


class SharedVerifier:
    """It works for whoever asked last, so each conversation has a `Share` that never gets another's answer."""

    def __init__(self, verifier: Verifier) -> None:
        self.verifier = verifier
        self.serving: Share | None = None


class Share:
    def __init__(self, shared: SharedVerifier) -> None:
        self._shared = shared
        self._state: DialogState | None = None

    def ask(self, state: DialogState) -> None:
        self._state, self._shared.serving = state, self
        self._shared.verifier.ask(state)

    def answer(self, wait: bool) -> tuple[Constraint, ...] | None:
        if self._state is None:
            return ()
        if self._shared.serving is not self:
            self.ask(self._state)
        found = self._shared.verifier.answer(wait)
        if found is None:
            self._shared.serving = None  # it may be back by the next turn
        return found
