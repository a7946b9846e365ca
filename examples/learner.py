"""Learns Blackjack-v1 by Q-learning, asks the solver how good that is, and plots learner.png."""

import gymnasium
import numpy
from matplotlib.figure import Figure

import riffle.envs

GAMES, STEPS_A_LOOK, LOOKS = 4096, 25, 40
SHAPE = (32, 11, 2, 2)  # by total, up card, usable ace and action

envs = gymnasium.make_vec("riffle/Blackjack-v1", GAMES)
rng = numpy.random.default_rng(1)
values, weights = numpy.zeros(SHAPE), numpy.zeros(SHAPE)
state = envs.reset(seed=1)[0]
playing = numpy.ones(GAMES, bool)
gaps = []

for _ in range(LOOKS):
    for _ in range(STEPS_A_LOOK):
        # Q-learning finds the best policy's values whatever is played, so it plays at random.
        actions = rng.integers(2, size=GAMES)
        after, rewards, ended = envs.step(actions)[:3]
        targets = rewards + ~ended * values.max(axis=-1)[after]

        # The step after an episode's end only deals the next, so it teaches nothing.
        cells = numpy.ravel_multi_index((*state, actions), SHAPE)[playing]
        errors = numpy.bincount(cells, targets[playing] - values.flat[cells], values.size)
        visits = numpy.bincount(cells, minlength=values.size)
        weights += visits.reshape(SHAPE)
        values += errors.reshape(SHAPE) / numpy.maximum(weights, 1)
        state, playing = after, ~ended
    weights *= 0.95  # early targets came from poor values, so they fade
    solved = riffle.envs.solve(envs, values)
    gaps.append(100 * solved["best"]["gap"])

print(f"After {GAMES * STEPS_A_LOOK * LOOKS:,} steps it is {gaps[-1]:.4f} points from the best.")
for cell in solved.get("costs", [])[:3]:
    print("{hand} against {up_card}: {play} in place of {best} costs {cost:.4%}".format(**cell))

figure = Figure(layout="constrained")
axes = figure.add_subplot(xlabel="millions of steps", ylabel="points from the best policy")
axes.plot(numpy.arange(1, LOOKS + 1) * GAMES * STEPS_A_LOOK / 1e6, gaps)
axes.axhline(0.1, color="grey", linestyle=":")
axes.set_yscale("symlog", linthresh=0.001)
axes.set_ylim(bottom=0)
axes.set_title("Q-learning on Blackjack-v1, valued exactly")
figure.savefig("learner.png")
