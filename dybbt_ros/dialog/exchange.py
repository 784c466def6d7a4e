"""Words in, a decision out: understanding and the turn loop, on tables that are up to date."""

from collections.abc import Callable, Sequence

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision, Hypothesis
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.language.understanding import Understander

OPENING = frozenset({"greet", "help", "human"})


class Exchange:
    def __init__(
        self, watch: DomainWatch, conversation: Conversation, understander: Callable[[Domain], Understander]
    ) -> None:
        self.watch, self.conversation, self._make_understander = watch, conversation, understander
        self.understander = understander(watch.domain)

    def refresh(self) -> None:
        if self.watch.changed():
            self.understander = self._make_understander(self.watch.domain)
            self.conversation.adopt(self.watch.domain)

    def hear(
        self, hypotheses: Sequence[Hypothesis], since: float | None = None, spoken: bool = False, addressed: bool = True
    ) -> Decision:
        """Speech that may not be `addressed` to the robot opens a conversation only with a greeting or a request."""
        self.refresh()
        conversation, text = self.conversation, hypotheses[0].text if hypotheses else ""
        heard, by = self.understander.understand(hypotheses, conversation.context())
        if not (addressed or conversation.under_way):
            opening = OPENING | {"stop", "cancel"} if conversation.commands.running else OPENING
            asks = any(act.task or act.intent in opening for act, _ in heard)
            if self.understander.is_about_others(text) or not asks:
                return conversation.overhear([] if asks else heard, since)
        return conversation.respond(heard, text, since, spoken)._replace(understood_by=by)
