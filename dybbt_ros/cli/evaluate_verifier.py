"""The parts of `dybbt evaluate` that score the verifier on recorded data."""

import json
import sys
from pathlib import Path

from dybbt_ros import assemble, assemble_learning
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.loading.multiwoz_dialogs import read_dialogs
from dybbt_ros.core.settings import Settings
from dybbt_ros.evaluation import carried, claims
from dybbt_ros.verifier.calibration import labelled_claims


def on_dialogs(settings: Settings, names: list[str], file: Path, part: str, errors: bool) -> None:
    domain = assemble.domain(settings)
    dialogs = read_dialogs(file, domain)
    parts = {"all": dialogs, "first": dialogs[: (len(dialogs) + 1) // 2], "second": dialogs[(len(dialogs) + 1) // 2 :]}
    if not any(exchange.labels for dialog in parts.get(part, ()) for exchange in dialog):
        raise InputError(f"--part {part} of '{file}' has no label of {domain.name}'s. Give all, first or second.")
    for name, verifier in assemble_learning.verifiers(settings, domain, names).items():
        verify = verifier.verify if verifier else lambda _: ()
        figures = carried.score(
            domain, parts[part], verify, lambda note: print(note, file=sys.stderr) if errors else None
        )
        print(json.dumps({"verifier": name, **figures}), flush=True)


def on_claims(settings: Settings, file: Path) -> None:
    labelled = labelled_claims(file, assemble.language(settings))
    if len({true for _, true in labelled}) < 2:
        raise InputError(f"'{file}' needs claims that follow and claims that do not.")
    print(json.dumps(claims.score(labelled, assemble.verifier(settings, assemble.domain(settings)).examine)))
