"""Words in, a decision out: understanding and the turn loop, on tables that are up to date."""

from collections.abc import Callable, Sequence

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision, Hypothesis
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.language.understanding import Understander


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

    def hear(self, hypotheses: Sequence[Hypothesis], since: float | None = None, spoken: bool = False) -> Decision:
        self.refresh()
        heard, by = self.understander.understand(hypotheses, self.conversation.context())
        decision = self.conversation.respond(heard, hypotheses[0].text if hypotheses else "", since, spoken)
        return decision._replace(understood_by=by)
