"""The knowledge bases and goals of the Microsoft Dialog Challenge, as JSON."""

from pathlib import Path

from text_to_num import alpha2digit

from dybbt_ros.core.dataset import Dataset, RecordedGoal
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.loading.table_files import json_rows, read_json
from dybbt_ros.core.tables import Row

PARTY = "numberofpeople"
NOT_QUESTIONS = {"reservation", "taxi", "ticket", "restauranttype"}  # the booking itself, and what matching ignores


class MsDialog(Dataset):
    missing_file = "give --data, a folder that holds movie/, restaurant/ and taxi/, each with kb.json and goals.json"

    def rows(self, file: Path) -> list[Row]:
        self._goals_file, numbered = file.with_name("goals.json"), read_json(file)
        return json_rows(file, list(numbered.values()) if isinstance(numbered, dict) else numbered)

    def goals(self) -> list[RecordedGoal]:
        try:
            return [
                RecordedGoal(
                    goal["inform_slots"] | {PARTY: alpha2digit(goal["inform_slots"][PARTY], "en", threshold=0)},
                    tuple(slot for slot in goal["request_slots"] if slot not in NOT_QUESTIONS),
                )
                for goal in read_json(self._goals_file)
            ]
        except (KeyError, TypeError) as error:
            raise DomainError(self._goals_file, 1, "these are not the challenge's goals", "get a fresh copy") from error
