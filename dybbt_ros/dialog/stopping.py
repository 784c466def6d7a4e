"""The one place where a turn stops, cancels, replaces or resumes anything."""

from collections.abc import Iterable

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import CommandState
from dybbt_ros.dialog.activation import ActivationManager, Observation
from dybbt_ros.dialog.commands import UNDER_WAY, Commands, Record
from dybbt_ros.dialog.dispatch import Dispatch
from dybbt_ros.dialog.draft import Draft
from dybbt_ros.dialog.guard import is_clear_yes
from dybbt_ros.dialog.tracker import Tracker

NO_ANSWER = frozenset({"affirm", "negate", "unknown", "silence", "skip", "thank"})  # to a question about commands


class Stopping:
    def __init__(self, commands: Commands, dispatch: Dispatch, tracker: Tracker, manager: ActivationManager) -> None:
        self._commands, self._dispatch, self._tracker, self._manager = commands, dispatch, tracker, manager

    def answer(self, draft: Draft, heard: Observation) -> Observation:
        """Deal with the part of a turn that is about commands or about ending something, and return the rest."""
        intents = {act.intent for act, _ in heard}
        rest = tuple(item for item in heard if item.act.task or item.act.intent in ("human", "bye"))
        ending = next((act for act, _ in heard if act.intent in ("cancel", "prohibit")), None)
        if self._dispatch.undecided and "replace" in intents:
            self._replace(draft, self._dispatch.undecided, halts="stop" in intents)
        elif ending:
            if not self._cancel(draft, ending, halts="stop" in intents, alone=not rest):
                return heard
        elif "stop" in intents:
            self._stop(draft)
        elif not self._decide(draft, heard, intents):
            return heard
        self._tracker.said = () if rest else self._tracker.said  # what follows answers no earlier question
        self._manager.settle()
        self._dispatch.start_next(draft)
        if rest and Act("offerresume") in self._dispatch.question:
            draft.say([Act("paused")])
        return rest

    def stop_all(self, draft: Draft) -> None:
        """With nobody left to hear "stop", the robot must not go on."""
        self._halt(draft, self._commands.records, cancelling=self._commands.records)

    def _stop(self, draft: Draft) -> None:
        """With no command to halt, "stop" ends what is being talked about."""
        if self._commands.records:
            self._halt(draft, self._commands.records, cancelling=[self._dispatch.undecided])
            return
        waiting = self._tracker.open_tasks()
        for task in waiting:
            self._tracker.cancel(task)
        ended, standstill = self._manager.dismiss_guests() or waiting, self._dispatch.standstill("idle")
        draft.say([Act("cancelled") if ended and standstill == Act("idle") else standstill])

    def _cancel(self, draft: Draft, act: Act, halts: bool, alone: bool) -> bool:
        """End what is meant: the task that is named, or else the latest. False if a policy is to answer instead."""
        commands, tracker, named = self._commands, self._tracker, act.value in self._tracker.domain.tasks
        if act.intent == "prohibit" and not named:
            return self._refrain(draft, act, halts)
        if alone and not (act.value or commands.records) and self._manager.floor_is_taken():
            return False
        tasks = [task for task in tracker.open_tasks() if task == act.value or not named][-1:]
        records = [one for one in commands.records if one.command.task == act.value or not act.value][-1:]
        if records and (not tasks or Act("offerresume") in tracker.said or self._dispatch.undecided in records):
            halts = halts or not act.value
            self._halt(draft, commands.records if halts else records, cancelling=[*records, self._dispatch.undecided])
            return True
        if halts or (commands.running and not act.value):
            self._halt(draft, commands.records, cancelling=[self._dispatch.undecided])
        if tasks:
            others = commands.records or act.value
            words = draft.phraser.dropped(tasks[0], tracker.frames[tasks[0]].values()) if others else ""
            tracker.cancel(tasks[0])
            draft.say([Act("cancelled", tasks[0])], words)
        elif (frame := tracker.frames.get(act.value or tracker.focus)) and frame.booked:
            draft.say([Act("irrevocable")])
        elif act.intent == "prohibit":
            draft.say([Act("dropped", act.value)])
        elif act.value or commands.robot.has_strays():
            draft.say([Act("uncancellable")] * (not halts))
        else:
            self._manager.dismiss_guests()
            draft.say([Act("okay")] * alone)
        return True

    def _refrain(self, draft: Draft, act: Act, halts: bool) -> bool:
        """A prohibition of something that is no task. The robot cannot promise that of a task that it is to do."""
        if halts:
            self._stop(draft)
        else:
            at_work = self._tracker.open_tasks() or self._commands.records
            draft.say([Act("unused", value=act.value) if at_work else Act("okay")])
        return True

    def _halt(self, draft: Draft, records: Iterable[Record], cancelling: Iterable[Record | None]) -> None:
        """Those that wait come first, so that none starts in place of one that stops."""
        records, cancelling, said = list(records), set(cancelling), len(draft.acts)
        alone, moving = len(self._commands.records) == 1, [record for record in records if record.state in UNDER_WAY]
        dropped = [record for record in records if record in cancelling and record not in moving]
        self._dispatch.halted.update(records)
        for record in records:
            if record in dropped:
                self._dispatch.drop(record, draft)
            elif record not in moving:
                self._commands.stop(record, CommandState.PAUSED)
        for record in moving:
            given_up = record.state == CommandState.STOPPING and record.once_stopped == CommandState.CANCELLED
            self._bring_to_a_stop(draft, record, given_up or record in cancelling)
        for command in (record.command for record in dropped):
            draft.say([Act("cancelled", command.task)], "" if alone else draft.phraser.dropped(*command.request))
        draft.say([self._dispatch.standstill("idle")] * (len(draft.acts) == said))

    def _bring_to_a_stop(self, draft: Draft, record: Record, for_good: bool) -> None:
        was_running = record.state == CommandState.RUNNING
        outcome = self._commands.stop(record, CommandState.CANCELLED if for_good else CommandState.PAUSED)
        if not outcome or outcome.instead == "stopped":
            draft.cancelled += [record.command] * was_running
            draft.say([Act("stopped")] * (Act("stopped") not in draft.acts))
        if outcome:
            self._dispatch.settle(draft, record, outcome)

    def _replace(self, draft: Draft, record: Record, halts: bool) -> None:
        """If the turn `halts`, the robot has already been told to stop what runs alongside too."""
        commands, blocking = self._commands, self._commands.blocking
        commands.queue(record, first=True)
        self._dispatch.decided()
        self._halt(draft, commands.having(*UNDER_WAY) if halts else blocking, cancelling=blocking)
        if any(one.state == CommandState.RUNNING for one in blocking):
            draft.say([Act("queued", record.command.task)])

    def _decide(self, draft: Draft, heard: Observation, intents: set[str]) -> bool:
        """Take an answer to a question about commands. False if the turn is none."""
        dispatch, said = self._dispatch, self._tracker.said
        paused = [record for record in self._commands.records if record.resumable]
        asked = bool(dispatch.question) and dispatch.question[0] in said
        offered = asked and dispatch.question == (Act("offerresume"),)
        if paused and (is_clear_yes(heard, "go_on") or (offered and is_clear_yes(heard))):
            self._resume(draft, paused)
        elif offered and "negate" in intents:
            self._halt(draft, paused, cancelling=paused)
        elif dispatch.undecided and any(act.task == dispatch.undecided.command.task for act, _ in heard):
            dispatch.drop(dispatch.undecided, draft)  # the user is asking for it anew
            return False
        elif dispatch.undecided and intents & {"afterwards", "go_on"}:
            draft.say([Act("queued", dispatch.undecided.command.task)])
            dispatch.decided()
        elif intents & {"status", "go_on"}:
            dispatch.progress(draft, asked=True)
        elif intents & {"afterwards", "replace"}:
            draft.say([Act("okay")])
        else:
            return asked and intents <= NO_ANSWER
        return True

    def _resume(self, draft: Draft, paused: list[Record]) -> None:
        for record in paused:
            self._commands.queue(record)
        if self._commands.blocking:
            stopping = all(record.state == CommandState.STOPPING for record in self._commands.blocking)
            draft.say([Act("okay") if stopping else Act("queued", paused[0].command.task)])
