"""The options of a training run, and the folder that it may use."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from dybbt_ros.core.errors import InputError
from dybbt_ros.policies.dybbt.adapter import CARD

RECIPE, HISTORY = "recipe.json", "history.json"


class Recipe(BaseModel):
    """The defaults make the shipped adapter."""

    domain: str = ""  # generated ones if empty
    base: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    start: str = ""  # an adapter to go on from
    domains: int = 200  # each brings a sitting's worth of lessons
    updates: int = 700
    epochs: int = 30
    sittings: int = 6  # an epoch
    distillation: bool = True
    seed: int = 0

    def claim(self, out: Path) -> None:
        """A folder must be new, or hold this same run unfinished."""
        try:
            if not (out.exists() and (out.is_file() or any(out.iterdir()))):
                out.mkdir(parents=True, exist_ok=True)
                (out / RECIPE).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")
            if (out / CARD).exists() or not (out / RECIPE).is_file():
                raise InputError(f"'{out}' is in use. Give a new or empty folder.")
            begun = Recipe.model_validate_json((out / RECIPE).read_bytes())
        except (OSError, ValidationError) as error:
            raise InputError(f"Cannot train in '{out}': {str(error).splitlines()[0]}") from error
        if differing := [f"{name}={value}" for name, value in begun if getattr(self, name) != value]:
            raise InputError(f"'{out}' holds a run with {', '.join(differing)}. Repeat that, or give a new folder.")
