"""The reader's model, its sentences and its training."""

import json
import shutil

import pytest
from helpers import ROOT, dybbt

from dybbt_ros import backends
from dybbt_ros.core.errors import InputError, ModelError
from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.language.reading.situation import Asked, Situation
from dybbt_ros.learning.reader.sentences import read_sentences

SHIPPED = ROOT / "config" / "reader"


def test_a_turn_is_cut_into_clauses_with_their_kinds():
    text = "Thanks. Water the roses if it stays dry."
    clauses = backends.reader().read(text, Situation()).clauses
    found = [(clause.kind, text[clause.start : clause.end]) for clause in clauses]
    assert found == [(Kind.COURTESY, "Thanks."), (Kind.ORDER, "Water the roses"), (Kind.CONDITION, "if it stays dry.")]


def test_the_robot_s_question_changes_what_words_do():
    situations = Situation(), Situation(Asked.TEXT, "What shall I write?")
    kinds = [backends.reader().read("water the roses", situation).kinds for situation in situations]
    assert kinds == [{Kind.ORDER}, {Kind.ANSWER}]


def test_the_end_of_a_long_turn_still_halts_or_takes_a_yes_back():
    talk, reader = "the weather has been very mild for the time of year. " * 9, backends.reader()
    assert reader.read(f"{talk}Stop right there!", Situation(moving=True)).halts > 0.5
    assert reader.read(f"Yes, that's right. {talk}No, cancel it.", Situation(Asked.READ_BACK)).agrees == 0


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("reader.json", lambda data: b"{", "holds no reader"),
        ("reader.json", lambda data: data.replace(b'"format": 1', b'"format": 2'), "later release"),
        ("reader.json", lambda data: data.replace(b'"halts"', b'"jumps"'), "other outputs"),
        ("reader.safetensors", lambda data: data[:1000], "train the reader again"),
    ],
)
def test_a_damaged_reader_is_explained(tmp_path, name, change, message):
    for file in SHIPPED.glob("reader.*"):
        shutil.copy(file, tmp_path)
    (tmp_path / name).write_bytes(change((tmp_path / name).read_bytes()))
    with pytest.raises(ModelError, match=message):
        backends.reader(str(tmp_path))


def test_sentences_are_read_as_people_save_them_and_a_wrong_tag_has_its_line(tmp_path):
    (file := tmp_path / "mine.txt").write_bytes(b"\xef\xbb\xbf@read_back\r\n\r\n[yes] ja [question] wann?\r\n")
    [turn] = read_sentences(file)
    assert (turn.setting, turn.parts) == ("read_back", ((Kind.YES, "ja"), (Kind.QUESTION, "wann?")))
    file.write_text("[yes] ja\n[yse] doch\n")
    with pytest.raises(InputError, match=r"mine\.txt:2"):
        list(read_sentences(file))


@pytest.mark.long
def test_one_command_trains_a_reader_that_loads(tmp_path):
    def turn(text, act):
        return {"utterance": text, "frames": [{"actions": [{"act": act}]}]}

    dialog = {"turns": [turn("A cab", "INFORM"), turn("A cab?", "CONFIRM"), turn("Yes please", "AFFIRM")]}
    tokens = [{"surface": word, "id": n, "pos": "NN"} for n, word in enumerate(["email", "kim"])]
    request = {"sentence": "email kim", "action": "sendemail", "tokens": tokens}
    request["entities"] = [{"type": "person", "span": [1]}]
    files = {"sgd/train/dialogues_001.json": [dialog], "clinc/data_full.json": {"train": [["nope", "no"]]}}
    for name, content in {**files, "slurp/devel.jsonl": request, "slurp/test.jsonl": request}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(json.dumps(content))
    status, out, err = dybbt("train-reader", "--data", tmp_path, "--out", tmp_path / "out", "--updates", 120)
    assert (status, "stops_halted" in out) == (0, True), err
    halts = [
        backends.reader(str(tmp_path / "out")).read(text, Situation(moving=True)).halts
        for text in ("stop now", "thanks")
    ]
    assert halts[0] > halts[1]
