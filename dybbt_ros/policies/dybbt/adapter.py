"""What ships beside an adapter's weights."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from dybbt_ros.core.errors import ModelError
from dybbt_ros.policies.dybbt.system1 import ENCODING

FORMAT = 1
CARD = "dybbt.json"


class AdapterCard(BaseModel):
    format: int = FORMAT
    encoding: int = ENCODING
    base_model: str
    temperature: float = Field(gt=0)
    visits: dict[str, int]
    held_out: dict[str, float] = {}

    @classmethod
    def read(cls, folder: Path) -> "AdapterCard":
        try:
            card = cls.model_validate_json((folder / CARD).read_bytes())
        except (OSError, ValidationError) as error:
            raise ModelError(f"'{folder}' is no adapter: it has no valid {CARD}. `dybbt train` makes one.") from error
        if card.format > FORMAT or card.encoding > ENCODING:
            raise ModelError(f"The adapter in '{folder}' is from a later release. Upgrade dybbt_ros.")
        return card

    def write(self, folder: Path) -> None:
        (folder / CARD).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")
