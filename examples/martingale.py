"""Sets a Martingale beside flat bets on the same rounds, and plots their drawdowns."""

import numpy
from matplotlib.figure import Figure
from numpy.typing import NDArray

import riffle

SESSIONS, ROUNDS, TABLE_LIMIT = 100_000, 100, 500

# Without a count, a bet does not change the cards, so any progression can be laid over the rows.
net = riffle.casino.rounds(shoes=SESSIONS * ROUNDS // 40, seed=1)["net"]
by_round = net[: SESSIONS * ROUNDS].reshape(SESSIONS, ROUNDS).T.copy()


def play(raise_by: int) -> tuple[NDArray[numpy.float64], NDArray[numpy.float64]]:
    """Each session's result, and its deepest fall from a peak."""
    bet: NDArray[numpy.float64] = numpy.ones(SESSIONS)
    won, peak, drawdown = numpy.zeros((3, SESSIONS))
    for results in by_round:
        won += bet * results
        peak = numpy.maximum(peak, won)
        drawdown = numpy.maximum(drawdown, peak - won)
        raised = numpy.minimum(raise_by * bet, TABLE_LIMIT)
        bet = numpy.select([results < 0, results > 0], [raised, 1], bet)
    return won, drawdown


figure = Figure(layout="constrained")
axes = figure.add_subplot(xscale="log", yscale="log", xlabel="drawdown, in least bets")
axes.set(ylabel="share of sessions with a deeper one", title=f"Sessions of {ROUNDS} rounds")

print(f"{'':10}  ahead  mean result  median drawdown  1 in 100")
for name, raise_by in (("flat", 1), ("Martingale", 2)):
    won, drawdown = play(raise_by)
    error = won.std() / SESSIONS**0.5
    median, rare = numpy.quantile(drawdown, [0.5, 0.99])
    result = f"{won.mean():6.2f} ±{error:4.2f}"
    print(f"{name:10} {(won > 0).mean():6.1%} {result} {median:16.0f} {rare:9.0f}")
    axes.plot(numpy.sort(drawdown)[::-1], numpy.arange(1, SESSIONS + 1) / SESSIONS, label=name)
axes.legend()
figure.savefig("martingale.png")
