"""Point-based value iteration from the current belief. The paper's SARSOP gives the same kind of alpha vectors."""

from collections.abc import Callable

import numpy as np

from dybbt_ros.policies.visual.model import Array, Move, Question

BACKUPS = 3  # the most inquiries that are looked ahead
Solver = Callable[[Question, Array, int], Move]  # given how many inquiries the user will bear


def solve(question: Question, belief: Array, backups: int = BACKUPS) -> tuple[Move, float]:
    """The best move and its value. The points are the belief and all that one inquiry can turn it into."""
    endings, inquiries = question.endings(), question.inquiries()
    finals = np.array([reward.ravel() for reward in endings.values()])
    models = [(cost.ravel(), heard.reshape(len(heard), -1)) for cost, heard in inquiries.values()]
    now = belief.ravel()
    points = np.vstack([now, *(heard * now for _, heard in models)])  # values are linear: no need to normalise
    alphas, moves, asking = finals, list(endings), list(inquiries)
    for _ in range(backups):
        backed_up = np.stack(
            [
                cost + (alphas[((points[:, None] * heard) @ alphas.T).argmax(-1)] * heard).sum(1)
                for cost, heard in models
            ]
        )
        best = (backed_up * points).sum(-1).argmax(0)
        alphas = np.vstack([finals, backed_up[best, np.arange(len(points))]])
        moves = [*endings, *(asking[n] for n in best)]
    values = alphas @ now
    return moves[int(values.argmax())], float(values.max())


def best_move(question: Question, belief: Array, inquiries: int) -> Move:
    return solve(question, belief, min(inquiries, BACKUPS))[0]


def greedy_move(question: Question, belief: Array, inquiries: int) -> Move:
    """The baseline: the likeliest value of the likeliest property of the likeliest object, at once."""
    index, column = divmod(int(belief.argmax()), belief.shape[1])
    name = question.properties[column]
    return Move("answer", -1, name, question.objects[index].chances(name)[0].value)
