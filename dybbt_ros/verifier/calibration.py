"""What a model's answers are worth, fitted on labelled claims."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, RootModel
from tqdm import tqdm

from dybbt_ros.core.acts import NO, YES
from dybbt_ros.core.domain import Slot
from dybbt_ros.core.loading.document import Document
from dybbt_ros.core.loading.schema import SlotSpec, Spec, Text, validate
from dybbt_ros.language.resource import Language
from dybbt_ros.verifier.claims import Claim, implied
from dybbt_ros.verifier.witness import Answer, Witness

MOST_ROUNDS = 5
PROPOSED = 0.96  # the share of true claims that the respondent should propose
KEPT, REMOVED = 0.8, 0.75  # of true and of false claims; the verdict lies midway between the thresholds that just do so
# Eq. 2's tau_0, alpha and F1_th, which the paper does not give, and the epochs after T_th.
FIRST_GATE, GATE_GAIN, LEAST_F1, GATE_EPOCHS = 0.5, 1.0, 0.6, 20


class _Group(Spec):
    name: Text
    slot: SlotSpec
    follows: tuple[tuple[Text, Text], ...] = ()
    does_not_follow: tuple[tuple[Text, Text], ...] = ()


def labelled_claims(file: Path, language: Language) -> list[tuple[Claim, bool]]:
    claims = []
    for group in validate(Document(file), RootModel[tuple[_Group, ...]]).root:
        values = group.slot.values or (YES, NO)
        slot = Slot(group.name, group.slot.type or "choice", values, description=group.slot.description)
        for pairs, true in ((group.follows, True), (group.does_not_follow, False)):
            claims += [(implied(slot, value, remark, language), true) for remark, value in pairs]
    return claims


class Calibration(BaseModel):
    fingerprint: str
    weights: list[list[float]]  # of a logistic model of the answers so far, for each round
    verdict: float  # the chance at which a claim stands
    worth_proposing: float  # in log-odds
    dynamic_gate: float

    def chance(self, claim: Claim, answers: Sequence[Answer]) -> float:
        """That a claim is true, after these answers."""
        return float(sigmoid(np.dot(self.weights[len(answers) - 1], _features(claim, answers))))


def fingerprint(model: str, language: Language) -> str:
    """Of all that a calibration depends on."""
    questions = language.claims.model_dump_json(exclude={"labelled", "background"})
    claims = [
        (c.evidence, c.statement, c.denial, true) for c, true in labelled_claims(language.claims.labelled, language)
    ]
    return hashlib.sha256(repr((model, questions, claims)).encode()).hexdigest()[:16]


def calibrate(model: str, witness: Witness, language: Language) -> Calibration:
    claims, labels = zip(*labelled_claims(language.claims.labelled, language), strict=True)
    truth, probes = np.array(labels), language.claims.probes[:MOST_ROUNDS]
    rounds = [witness.answers(probe, claims) for probe in tqdm(probes, f"Calibrating the judge for {model}, once")]
    weights = []
    for count in range(1, len(rounds) + 1):
        features = np.array(
            [_features(claim, answers) for claim, *answers in zip(claims, *rounds[:count], strict=True)]
        )
        weights.append(_fit(features, truth))
    chances = sigmoid(features @ weights[-1])
    keeping, removing = np.quantile(chances[truth], 1 - KEPT), np.quantile(chances[~truth], REMOVED)
    beliefs = np.array(witness.beliefs(language.claims.propose, claims))
    return Calibration(
        fingerprint=fingerprint(model, language),
        weights=[row.round(4).tolist() for row in weights],
        verdict=round(min(float(keeping + removing) / 2, 0.5), 4),
        worth_proposing=round(float(np.quantile(beliefs[truth], 1 - PROPOSED)), 4),
        dynamic_gate=round(_dynamic_gate(sigmoid(beliefs), truth), 4),
    )


def sigmoid(odds: NDArray[np.float64] | float) -> NDArray[np.float64]:
    chances: NDArray[np.float64] = (1 + np.tanh(np.asarray(odds) / 2)) / 2
    return chances


def _features(claim: Claim, answers: Sequence[Answer]) -> list[float]:
    return [1.0, float(claim.denial), *(odds for answer in answers for odds in answer)]


def _fit(features: NDArray[np.float64], truth: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Logistic regression with a unit ridge, by Newton's method."""
    weights = np.zeros(features.shape[1])
    for _ in range(25):
        chances = sigmoid(features @ weights)
        curvature = (features.T * chances * (1 - chances)) @ features + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, features.T @ (chances - truth) + weights)
    return weights


def _dynamic_gate(confidences: NDArray[np.float64], truth: NDArray[np.bool_]) -> float:
    """Eq. 2, with these claims as the validation set."""
    gate = FIRST_GATE
    for _ in range(GATE_EPOCHS):
        accepted = confidences > gate
        f1 = 2 * (accepted & truth).sum() / (accepted.sum() + truth.sum())
        gate = FIRST_GATE + GATE_GAIN * max(0.0, float(f1) - LEAST_F1)
    return gate
