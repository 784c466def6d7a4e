"""Random domains to train on."""

from decimal import Decimal
from random import Random

from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.tables import Table


def generate_domain(rng: Random) -> Domain:
    tasks = [(_search if rng.random() < 0.35 else _command)(f"task{n}", rng) for n in range(3)]
    return Domain("generated", {task.name: task for task in tasks}, questions_per_turn=rng.choice((1, 1, 1, 2, 3)))


def _confirm(rng: Random) -> str:
    return rng.choice(("always", "always", "always", "unsure", "never"))


def _slot(name: str, rng: Random, optional: bool) -> Slot:
    if rng.random() < 0.2:
        return Slot(name, "number", minimum=Decimal(1), maximum=Decimal(rng.randint(4, 20)), optional=optional)
    return Slot(name, values=tuple(f"{name}-{n}" for n in range(rng.choice((2, 3, 5, 8, 20)))), optional=optional)


def _command(name: str, rng: Random) -> Task:
    needed, optional = rng.choice((0, 1, 1, 2, 2, 2, 3, 3, 4, 5)), rng.choice((0, 0, 1, 1, 2, 4))
    slots = [_slot(f"slot{n}", rng, optional=n >= needed) for n in range(needed + optional)]
    return Task(name, "Do something.", {slot.name: slot for slot in slots}, confirm=_confirm(rng))


def _search(name: str, rng: Random) -> Task:
    sizes = {f"column{n}": rng.randint(2, 6) for n in range(rng.randint(1, 4))}
    rows = [
        {"name": f"row-{n}", "fact": str(n)} | {column: f"{column}-{rng.randrange(k)}" for column, k in sizes.items()}
        for n in range(rng.choice((5, 20, 60)))
    ]
    table = Table(name, rows)
    slots = [Slot(c, values=table.values(c), optional=rng.random() < 0.75, column=c) for c in sizes]
    booking = [_slot(f"slot{n}", rng, optional=False) for n in range(rng.choice((0, 0, 1, 3)))]
    return Task(
        name,
        "Find something.",
        {slot.name: slot for slot in slots + booking},
        confirm=_confirm(rng),
        search=table,
        answers={"fact": ()},
        book=tuple(slot.name for slot in booking) or None,
    )
