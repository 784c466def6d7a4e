"""Random domains: commands and searches of many sizes, which share slots and may need one another."""

from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import get_args

from dybbt_ros.core.acts import NO, YES
from dybbt_ros.core.domain import Domain, Extra, Slot, Task
from dybbt_ros.core.tables import Table


def generate_domain(seed: str) -> Domain:
    rng = Random(seed)
    shared = [_slot(f"common{n}", rng) for n in range(2)]
    tasks = [(_search if rng.random() < 0.5 else _command)(f"task{n}", shared, rng) for n in range(rng.randint(2, 4))]
    if tasks[0].search is None and rng.random() < 0.2:
        tasks[1] = replace(tasks[1], needs=(tasks[0].name,))
    return Domain(seed, {task.name: task for task in tasks}, questions_per_turn=rng.choice((1, 1, 1, 2, 3)))


def _confirm(rng: Random) -> str:
    return rng.choice(("always", "always", "unsure", "never", "never"))


def _slot(name: str, rng: Random) -> Slot:
    kind = rng.choice(("choice", "choice", "choice", "choice", "number", "boolean", "time", "date"))
    if kind == "number":
        return Slot(name, kind, minimum=Decimal(1), maximum=Decimal(rng.randint(4, 20)))
    values = tuple(f"{name}-{n}" for n in range(rng.choice((2, 3, 5, 8, 20)))) if kind == "choice" else ()
    return Slot(name, kind, (YES, NO) if kind == "boolean" else values)


def _slots(count: int, shared: list[Slot], rng: Random) -> list[Slot]:
    return [shared[n] if n < len(shared) and rng.random() < 0.4 else _slot(f"slot{n}", rng) for n in range(count)]


def _command(name: str, shared: list[Slot], rng: Random) -> Task:
    needed, optional = rng.choice((0, 1, 1, 2, 2, 2, 3, 3, 4, 5)), rng.choice((0, 0, 1, 1, 2, 4))
    slots = [replace(slot, optional=n >= needed) for n, slot in enumerate(_slots(needed + optional, shared, rng))]
    return Task(name, "Do something.", {slot.name: slot for slot in slots}, confirm=_confirm(rng))


def _search(name: str, shared: list[Slot], rng: Random) -> Task:
    """Some values are much commoner than others, as in real tables."""
    sizes = {f"column{n}": rng.choice((2, 2, 3, 5, 7, 15)) for n in range(rng.randint(1, 6))}
    rows = [
        {"name": f"row-{n}", "fact": f"fact-{n}", "detail": f"detail-{n}", "size": str(rng.randint(1, 12))}
        | {column: f"{column}-{int(k * rng.random() ** 1.5)}" for column, k in sizes.items()}
        for n in range(rng.choice((5, 30, 100, 400)))
    ]
    table = Table(name, rows)
    columns = [*sizes, *["name"] * (rng.random() < 0.5)]
    slots = [Slot(c, values=table.values(c), optional=c == "name" or rng.random() < 0.8, column=c) for c in columns]
    if rng.random() < 0.25:
        least, most = Decimal(1), Decimal(12)
        slots.append(Slot("size", "number", (), {}, least, most, optional=True, column="size", compare="at_least"))
    booking = _slots(rng.choice((0, 0, 1, 2, 3)), shared, rng)
    return Task(
        name,
        "Find something.",
        {slot.name: slot for slot in slots + booking},
        confirm=_confirm(rng),
        search=table,
        answers={"fact": (), "detail": ()},
        volunteer=tuple(extra for extra in get_args(Extra) if rng.random() < 0.6),
        book=tuple(slot.name for slot in booking) or None,
    )
