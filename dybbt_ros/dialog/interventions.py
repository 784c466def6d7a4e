"""What is answered or redirected before the policies have a turn."""

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.dialog.activation import ActivationManager, Observation, Reply
from dybbt_ros.dialog.tracker import Tracker

NOT_FOR_GUESTS = frozenset({"remark", "prohibit", "hold_on", "go_on", "unused"})  # a guest gets these as words


def intervene(intents: set[str], tracker: Tracker, manager: ActivationManager) -> Reply | None:
    """What is answered whoever has the floor, and with no model."""
    waiting = tracker.open_tasks()
    if "restart" in intents:
        tracker.restart()
        manager.dismiss_guests()
        return Reply((Act("restarted"), Act("reqmore")), "guard", awaits=False)
    if "hold_on" in intents:
        return Reply((Act("patient"),), "guard")
    if "human" in intents:
        return Reply((Act("handover"),), "guard")
    if intents & {"help", "repeat"}:
        return Reply((Act("help"), *(tracker.question(waiting[-1]) if waiting else ())), "guard")
    return None


def for_a_guest(heard: Observation, text: str, manager: ActivationManager) -> Observation:
    """A third party's policy also gets the words. What it expects is then no request for a task."""
    general = tuple(item for item in heard if not item.act.task and item.act.intent not in NOT_FOR_GUESTS)
    offered = (*general, Heard(Act("words", value=text))) if text.strip() else general
    if any(act.intent in ("bye", "timeout") for act, _ in heard) or not manager.guest_expects(offered):
        return ()
    return offered


def call_a_person(heard: Observation, domain: Domain, tracker: Tracker) -> Observation:
    """Asking for a person, or a yes to the offer of one, opens the domain's task for that."""
    intents, task = {act.intent for act, _ in heard}, domain.human_help
    wanted = "human" in intents or (Act("offerhuman") in tracker.said and "affirm" in intents)
    return (Heard(Act("inform", task)),) if task and wanted else heard
