"""Point-based value iteration from the current belief. The paper's SARSOP gives the same kind of alpha vectors."""

from collections.abc import Mapping

import numpy as np

from dybbt_ros.policies.visual.model import Intention, Move, Question

BACKUPS = 3


def best_move(question: Question, belief: Mapping[Intention, float]) -> Move:
    states, hearing = question.states, question.hearing

    def rewards(move: Move) -> list[float]:
        return [question.reward.sample(state, move, state) for state in states]

    endings = np.array([rewards(move) for move in question.endings])
    costs = np.array([rewards(move) for move in question.inquiries])
    likelihoods = [  # for each inquiry: observations by states
        np.array(
            [[hearing.probability(heard, s, move) for s in states] for heard in hearing.possible_observations(move)]
        )
        for move in question.inquiries
    ]
    now = np.array([belief[state] for state in states])
    points = np.vstack([now, *(likelihood * now for likelihood in likelihoods)])  # values are linear: no need to norm
    alphas, moves = endings, question.endings
    for _ in range(BACKUPS):
        backed_up = np.stack(
            [
                cost + (alphas[((points[:, None] * likelihood) @ alphas.T).argmax(-1)] * likelihood).sum(1)
                for cost, likelihood in zip(costs, likelihoods, strict=True)
            ]
        )
        best = (backed_up * points).sum(-1).argmax(0)
        alphas = np.vstack([endings, backed_up[best, np.arange(len(points))]])
        moves = question.endings + [question.inquiries[n] for n in best]
    return moves[int((alphas @ now).argmax())]
