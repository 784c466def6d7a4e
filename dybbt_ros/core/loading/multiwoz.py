"""MultiWOZ 2.1's databases and acts, as ConvLab-3 has them."""

import re
from itertools import product
from pathlib import Path

from dybbt_ros.core.acts import Act
from dybbt_ros.core.dataset import Dataset
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.loading.table_files import json_rows, read_json
from dybbt_ros.core.tables import Row

COLUMNS = {
    "pricerange": "price range",
    "leaveAt": "leave at",
    "arriveBy": "arrive by",
    "trainID": "train id",
    "openhours": "open hours",
}
REFERENCE = re.compile(r"(?:in )?(?:the )?same\b.*?(?: as the (\w+))?")
GENERAL = "general"


class MultiWoz(Dataset):
    missing_file = "give --data, a folder that holds MultiWOZ 2.1's databases in db/"

    def rows(self, file: Path) -> list[Row]:
        """Columns take the ontology's names, and a row's number is its booking reference."""
        rows = _cars(file) if file.name == "taxi_db.json" else super().rows(file)
        columns = dict.fromkeys(column for row in rows for column in row)
        return [
            {COLUMNS.get(c, c): "unknown" if row.get(c, "?") == "?" else row[c] for c in columns} | {"ref": f"{n:08}"}
            for n, row in enumerate(rows)
        ]

    def heard(self, act: Act) -> Act:
        if act.slot == "NotBook":
            return Act("negate")
        if act.intent == "inform" and (reference := REFERENCE.fullmatch(act.value)):
            return Act("same", act.task, act.slot, reference[1] or "")
        return act

    def said(self, act: Act) -> Act:
        return act if act.task else act._replace(task=GENERAL)


def _cars(file: Path) -> list[Row]:
    """The taxi database lists only colours and makes. The numbers are from the range that Ofcom keeps for fiction."""
    fleet = json_rows(file, [read_json(file)])[0]
    if not {"taxi_colors", "taxi_types"} <= fleet.keys():
        raise DomainError(file, 1, "this is not MultiWOZ's taxi database", "get a fresh copy")
    cars = product(fleet["taxi_colors"].split(", "), fleet["taxi_types"].split(", "))
    return [{"type": " ".join(car), "phone": f"07700900{n:03}"} for n, car in enumerate(cars)]
