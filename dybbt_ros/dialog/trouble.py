"""When turns keep failing, the robot stops asking and offers a person."""

from collections.abc import Sequence

from dybbt_ros.core.acts import Act

MOST_FAILURES = 3  # in a row


class Trouble:
    def __init__(self, can_call: bool) -> None:
        self._offer = (Act("struggling"), Act("offerhuman" if can_call else "handover"))
        self._failures = 0

    def answer(self, intents: set[str], acts: Sequence[Act]) -> Sequence[Act]:
        """What to say, given what was heard and what the policy would say. After an offer, silence gets no answer."""
        silent = intents == {"silence"}
        refusing = any(act.intent in ("unknown", "reject", "violation") for act in acts)
        if not (silent or refusing or intents == {"unknown"}):
            self._failures = 0
        elif acts:
            self._failures += 1
        if self._failures > MOST_FAILURES and silent:
            return ()
        if self._failures > MOST_FAILURES:
            self._failures = 1
        return self._offer if acts and self._failures == MOST_FAILURES else acts
