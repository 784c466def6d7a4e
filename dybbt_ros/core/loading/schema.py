"""The shape of a domain file."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from dybbt_ros.core.domain import Extra
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.text import suggest

FORMAT = 1

Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Synonyms = Annotated[
    dict[str, Texts],
    BeforeValidator(lambda value: dict.fromkeys(map(str, value), ()) if isinstance(value, list) else value),
]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SlotSpec(Spec):
    type: Literal["number", "time", "date", "boolean", "name", "text"] | None = None
    values: tuple[Text, ...] | None = Field(None, min_length=1)
    values_from: Texts | None = Field(None, min_length=1)
    open: bool = False
    synonyms: dict[str, Texts] = {}
    min: Decimal | None = None
    max: Decimal | None = None
    optional: bool = False
    default: str = ""
    description: str = ""
    ask: str = ""
    cues: Texts = ()
    column: str = ""
    compare: Literal["equal", "at_least", "at_most"] = "equal"
    filter: bool = True


class RunSpec(Spec):
    action: str = ""
    service: str = ""
    topic: str = ""
    type: Text
    fields: dict[str, Any] = {}
    timeout_s: float = Field(600.0, gt=0)
    alongside: bool = False


class RuleSpec(Spec):
    check: Text
    say: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: object) -> object:
        return {"check": given} if isinstance(given, str) else given


class StateSpec(Spec):
    say: Text
    next: dict[Text, Text] = {}


class TaskSpec(Spec):
    description: Text
    examples: Texts = ()
    slots: dict[str, SlotSpec] = {}
    confirm: Literal["always", "unsure", "never"] = "always"
    search: str = ""
    answers: Synonyms = {}
    key: str = ""
    volunteer: tuple[Extra, ...] = get_args(Extra)
    book: Texts | None = None
    tell: Texts = ()
    needs: Texts = ()
    rules: tuple[RuleSpec, ...] = ()
    run: RunSpec | None = None
    read_back: str = ""
    done: str = ""
    progress: str = ""
    policy: str = ""
    states: dict[Text, StateSpec] = {}
    turn_limit: int = Field(10, ge=1)


class DomainSpec(Spec):
    format: int = Field(FORMAT, ge=1)
    name: str = ""
    dataset: Literal["", "multiwoz", "msdialog"] = ""
    tables: dict[str, Any] = {}
    tasks: dict[str, TaskSpec] = Field(min_length=1)
    vision: dict[str, Synonyms] = {}
    replies: dict[str, str] = {}
    human_help: str = ""
    questions_per_turn: int = Field(1, ge=1, le=3)


FIXES = {
    "string_type": ("this must be text", "put it in quotes"),
    "string_too_short": ("this is empty", "fill it in or remove it"),
    "too_short": ("this is empty", "give at least one entry"),
    "dict_type": ("this must be a mapping", "write 'key: value' lines, indented under it"),
    "model_type": ("this must be a mapping", "write 'key: value' lines, indented under it"),
    "tuple_type": ("this must be a list", "write [first, second]"),
    "bool_parsing": ("this must be true or false", "write true or false"),
}


AnySpec = TypeVar("AnySpec", bound=BaseModel)


def validate(document: Document, spec: type[AnySpec]) -> AnySpec:
    try:
        return spec.model_validate(document.data, context=document.file)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the better message.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        where, kind = first["loc"], first["type"]
        if kind == "extra_forbidden":
            document.fail(where, "unknown key", suggest(str(where[-1]), _keys(spec, where[:-1])))
        if kind == "missing":
            document.fail(where, f"'{where[-1]}' is missing", f"add '{where[-1]}:'")
        wanted = first["msg"].replace("Input should be", "write").split(", unable")[0]
        document.fail(where, *FIXES.get(kind, (f"'{first['input']}' is not allowed", wanted)))


def _keys(spec: Any, where: Where) -> list[str]:
    """The keys that may stand at a place."""
    parts = iter(("root", *where) if "root" in spec.model_fields else where)
    for part in parts:
        annotation = spec.model_fields[part].annotation
        spec = next(_specs(annotation))
        if get_origin(annotation) in (dict, tuple):  # the next part is a name or a number
            next(parts)
    return list(spec.model_fields)


def _specs(annotation: Any) -> Iterator[type[Spec]]:
    if get_origin(annotation):
        yield from (spec for inner in get_args(annotation) for spec in _specs(inner))
    elif isinstance(annotation, type) and issubclass(annotation, Spec):
        yield annotation
