"""The knowledge bases and goals of the Microsoft Dialog Challenge, as JSON."""

from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError
from text_to_num import alpha2digit

from dybbt_ros.core.dataset import Dataset, RecordedGoal
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.loading.table_files import json_rows, read_json
from dybbt_ros.core.tables import Row

PARTY = "numberofpeople"
NOT_QUESTIONS = {"reservation", "taxi", "ticket", "restauranttype"}  # the booking itself, and what matching ignores


class _Goal(BaseModel):
    inform_slots: dict[str, str]
    request_slots: dict[str, str]


class MsDialog(Dataset):
    missing_file = "give --data, a folder that holds movie/, restaurant/ and taxi/, each with kb.json and goals.json"
    _goals_file: Path | None = None

    def rows(self, file: Path) -> list[Row]:
        self._goals_file, numbered = file.with_name("goals.json"), read_json(file)
        return json_rows(file, list(numbered.values()) if isinstance(numbered, dict) else numbered)

    def goals(self) -> list[RecordedGoal]:
        if self._goals_file is None:
            return []
        try:
            goals = TypeAdapter(list[_Goal]).validate_python(read_json(self._goals_file))
        except ValidationError as error:
            first = error.errors()[0]
            problem = f"{'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg']}"
            raise DomainError(self._goals_file, 1, problem, "list goals with inform_slots and request_slots") from error
        return [
            RecordedGoal(
                {s: alpha2digit(v, "en", threshold=0) if s == PARTY else v for s, v in goal.inform_slots.items()},
                tuple(slot for slot in goal.request_slots if slot not in NOT_QUESTIONS),
            )
            for goal in goals
        ]
