"""The judge on labelled claims."""

from collections.abc import Sequence
from statistics import fmean

from dybbt_ros.verifier.claims import Claim
from dybbt_ros.verifier.judge import Examiner


def score(labelled: Sequence[tuple[Claim, bool]], examine: Examiner) -> dict[str, float]:
    verdicts = examine([claim for claim, _ in labelled])
    kept = {
        true: [bool(v.confidence) for v, (_, t) in zip(verdicts, labelled, strict=True) if t == true]
        for true in (True, False)
    }
    return {
        "claims": len(labelled),
        "false_removed": round(1 - fmean(kept[False]), 3),
        "true_kept": round(fmean(kept[True]), 3),
        "rounds": round(fmean(len(verdict.chances) for verdict in verdicts), 2),
    }
