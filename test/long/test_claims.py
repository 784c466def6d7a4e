"""The verifier on model-labelled remarks. Run with -s to see the figures."""

import pytest
import yaml
from helpers import ROOT

from dybbt_ros import assemble
from dybbt_ros.core.events import DialogState
from dybbt_ros.core.settings import Settings


@pytest.mark.long
def test_what_is_inferred_from_held_out_remarks_is_mostly_right(load):
    groups = yaml.load((ROOT / "test/data/claims.yaml").read_text(), yaml.BaseLoader)[1::2]
    tasks = {group["name"]: {"description": "Do it.", "slots": {group["name"]: group["slot"]}} for group in groups}
    verifier = assemble.verifier(Settings(), load(yaml.dump({"tasks": tasks})))
    pairs = [
        (implied, "".join(found.value for found in verifier.verify(DialogState(group["name"], (), (remark,), ""))))
        for group in groups
        for remark, implied in group["remarks"].items()
    ]
    right = sum(implied == inferred != "" for implied, inferred in pairs)
    implications, inferences = (sum(map(bool, side)) for side in zip(*pairs, strict=True))
    print(f"{len(pairs)} remarks, {implications} with an implication: {inferences} inferred, {right} rightly")
    assert right >= 0.75 * inferences
    assert right >= 0.5 * implications
