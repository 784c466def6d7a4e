"""System 1 for adapters of state encoding 1, which take one forward pass a move."""

from bisect import bisect

from dybbt_ros.core import view as moves
from dybbt_ros.core.protocols import LabelModel
from dybbt_ros.core.view import END, Choice, Plan, TaskView, legal_moves

MOST_MOVES = 3
LABELS = {
    moves.CHECK: " check",
    moves.REASK: " again",
    moves.CHOOSE: " choose",
    moves.OFFER: " offer",
    moves.NARROW: " narrow",
    moves.ASK: " ask",
    moves.READ_BACK: " read",
    moves.BOOK: " book",
    moves.END: " end",
}
BELIEFS = ("lost", "poor", "weak", "fair", "good", "strong", "sure", "safe", "certain")
BELIEF_EDGES = (0.35, 0.5, 0.65, 0.8, 0.9, 0.96, 0.985, 0.995)
LINES = ("bad", "noisy", "clear")
LINE_EDGES = (0.7, 0.93)


def encode(view: TaskView, taken: Plan) -> str:
    words = [view.confirm if view.acting else "search", LINES[bisect(LINE_EDGES, view.reliability)], "line"]
    if view.offer_due:
        words += ["rows", "none" if not view.matches else "many" if view.narrowing else "few"]
    missing = len(view.missing(taken))
    words += ["missing", ("none", "one", "two", "many")[min(missing, 3)]]
    words += ["brief"] if view.questions == 1 else []
    words += ["heard", *(BELIEFS[bisect(BELIEF_EDGES, slot.belief)] for slot in view.doubts(taken)[:3])]
    return " ".join(words) + " then" + "".join(LABELS[move] for move in taken)


class Stepwise:
    def __init__(self, model: LabelModel) -> None:
        self._model = model

    def decide(self, view: TaskView) -> Choice:
        """The likeliest move each time. The confidence is the probability of the whole plan."""
        taken: Plan = ()
        confidence = 1.0
        while True:
            legal = legal_moves(view, taken) if len(taken) < MOST_MOVES else [END]
            labels = [LABELS[move] for move in legal]
            chances = self._model.probabilities(encode(view, taken), labels) if len(legal) > 1 else [1.0]
            chance, move = max(zip(chances, legal, strict=True))
            confidence *= chance
            if move == END:
                return Choice(taken, "system1", confidence)
            taken += (move,)
