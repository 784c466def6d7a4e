"""The verifier's figures, through `dybbt evaluate`."""

import json

import pytest
from helpers import ROOT, dybbt

pytestmark = pytest.mark.long


def test_cross_examination_removes_false_claims_and_keeps_true_ones():
    status, out, err = dybbt("evaluate", "hotel", "--claims", ROOT / "test/data/claims.yaml")
    assert status == 0, err
    figures = json.loads(out)
    assert (figures["claims"] >= 200, figures["false_removed"] >= 0.75, figures["true_kept"] >= 0.8) == (True,) * 3, out


def test_users_who_leave_constraints_unsaid_fare_better_with_the_verifier():
    options = ["--policy", "rules", "--verifier", "none", "--verifier", "full", "--dialogs", 300, "--json"]
    status, out, err = dybbt("evaluate", "trip", *options)
    assert status == 0, err
    gain, error = json.loads(out.splitlines()[1])["gain"]
    assert gain > error
