"""The environments follow Gymnasium's conventions, and agree with the simulator and the solver."""

import copy
import pickle
from collections import defaultdict

import gymnasium
import numpy
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import riffle
import riffle.envs

GAMES = [
    ("riffle/Blackjack-v1", {}),
    ("riffle/Blackjack-v1", {"sab": False, "natural": True}),
    ("riffle/Contest-v0", {"players": 3, "seat": 2}),
    ("riffle/Casino-v0", {"decks": 1, "penetration": 0.3, "surrender": "early", "bets": [1, 5]}),
    ("riffle/Gongzhu-v0", {}),
    ("riffle/Gongzhu-v0", {"seat": 3, "lead": "C2", "scoring": "common", "expose": True}),
]
each_game = pytest.mark.parametrize(("name", "options"), GAMES)

# Blackjack-v1's best policy sticks from these totals, against the ace and 2 to 10.
STICKS_FROM = numpy.array(
    [[0, 17, 13, 13, 12, 12, 12, 17, 17, 17, 17], [0, 19, 18, 18, 18, 18, 18, 18, 18, 19, 19]]
)
BEST = numpy.arange(32)[:, None, None] < STICKS_FROM.T


@each_game
def test_it_passes_gymnasiums_checker(name, options):
    for _ in range(10):
        check_env(gymnasium.make(name, **options).unwrapped)


@each_game
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_vector_form_is_gymnasiums_own_vector_of_single_ones(name, options, mode):
    ours = gymnasium.make_vec(name, 5, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(name, 5, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, riffle.envs.VectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert ours.metadata["autoreset_mode"] is mode
    ours.action_space.seed(1)
    for seed in (7, None, [3, None, 2**63, None, 0]):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        for _ in range(40):
            actions = ours.action_space.sample()
            step, wanted = ours.step(actions), theirs.step(actions)
            assert step[0] in ours.observation_space
            final, wanted_final = (its[4].pop("final_obs", []) for its in (step, wanted))
            assert all(map(data_equivalence, final, wanted_final))
            assert data_equivalence(step, wanted, exact=True)
            if mode is AutoresetMode.DISABLED and step[2].any():
                with pytest.raises(ResetNeeded):
                    ours.step(actions)
                again = [its.reset(options={"reset_mask": step[2]})[0] for its in (ours, theirs)]
                assert data_equivalence(*again, exact=True)


@each_game
def test_an_illegal_action_is_refused_and_changes_nothing(name, options):
    env = gymnasium.make(name, **options).unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    _, info = env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    for action in [*numpy.flatnonzero(info["action_mask"] == 0), -1, 99, 2**70, 0.5, "hit", None]:
        with pytest.raises(
            riffle.InputError, match=r"is not legal now; these are: \d|a whole number"
        ):
            env.step(action)
    legal = info["action_mask"].argmax()
    assert data_equivalence(copy.deepcopy(env).step(legal), twin.step(legal), exact=True)


def test_a_vector_names_the_environment_whose_action_is_illegal():
    envs = gymnasium.make_vec("riffle/Casino-v0", 3)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match=r"in environment 2, action 0 \(stand\) is not legal"):
        envs.step([7, 7, 0])
    with pytest.raises(ValueError, match="3 whole numbers"):
        envs.step([7.0, 7.0, 7.0])
    with pytest.raises(TypeError, match="did you mean decks"):
        gymnasium.make("riffle/Casino-v0", deks=2)


@pytest.mark.parametrize("options", [{}, {"sab": False}, {"sab": False, "natural": True}])
def test_blackjack_v1_plays_any_cards_as_gymnasiums_own_does(options):
    """Theirs is dealt each hand that ours shows. Their dealer draws at random, so the rewards of
    sticking are compared as sets."""
    ours, theirs = (
        gymnasium.make(f"{it}Blackjack-v1", **options).unwrapped for it in ("riffle/", "")
    )
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    outcomes = defaultdict(set), defaultdict(set)
    for env, seen in zip((ours, theirs), outcomes, strict=True):
        env.reset(seed=1)
        for _ in range(8000):
            total, up, _ = observation = env.reset()[0]
            assert all(type(its) is int for its in observation)
            if total == 21:
                seen[up in (1, 10)].add(env.step(0)[1])
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("options", [{}, {"sab": False}, {"sab": False, "natural": True}])
def test_a_policy_earns_in_blackjack_v1_what_the_solver_says(options):
    """A right environment fails this once in 16,000 seeds. The three rules are 25 errors apart."""
    envs = gymnasium.make_vec("riffle/Blackjack-v1", 4096, **options)
    observation, _ = envs.reset(seed=1)
    won = episodes = 0
    for _ in range(2500):
        observation, rewards, ended, _, _ = envs.step(BEST[observation])
        won, episodes = won + rewards.sum(), episodes + ended.sum()
    assert won / episodes == pytest.approx(
        riffle.envs.solve(envs, BEST)["ev"], abs=4 / episodes**0.5
    )


def test_the_solver_takes_a_table_in_any_form():
    values = numpy.stack([~BEST, BEST], axis=-1) * 1.0
    as_dict = {key: values[key] for key in numpy.ndindex(BEST.shape)}
    for table in (None, BEST, values, as_dict, lambda key: int(BEST[key])):
        assert riffle.envs.solve("riffle/Blackjack-v1", table)["ev"] == pytest.approx(
            -0.0431131054, abs=1e-10
        )
    values[21, 4, 0], values[13, 2, 0] = (0, 1), (0, 1)
    solved = riffle.envs.solve("riffle/Blackjack-v1", values)
    assert [(its["hand"], its["up_card"]) for its in solved["costs"]] == [
        ("H21", "4"),
        ("H13", "2"),
    ]
    with pytest.raises(riffle.InputError, match=r"hard 4 against A.*IndexError"):
        riffle.envs.solve("riffle/Blackjack-v1", numpy.zeros((3, 3)))


def test_values_of_barred_actions_are_passed_over():
    def values(key):
        return {(11, 6, 0, 0): [-5, -3, -1, -9, 0], (8, 6, 0, 4): [-5, -4, -1, -2, 0]}.get(
            key, [0, -1, -1, -1, -1]
        )

    casino = gymnasium.make("riffle/Casino-v0", double="10-11")
    chart = riffle.envs.solve(casino, values).table("chart").set_index("hand")["6"]
    assert list(chart[["H11", "P4"]]) == ["Dh", "P"]


@pytest.mark.parametrize("key", [(16, 10), ((16, 10, 0), 1, 1), "16", (16, 10, 0, 0)])
def test_a_key_of_another_shape_is_refused(key):
    with pytest.raises(riffle.InputError, match=r"is \(total, up, soft\), not"):
        riffle.envs.solve("riffle/Blackjack-v1", {key: 1})


def test_a_table_of_floats_is_solved_for_a_vector_of_gymnasiums_own():
    envs = gymnasium.make_vec("riffle/Blackjack-v1", 2, vectorization_mode="sync")
    assert riffle.envs.solve(envs, BEST * 1.0)["best"]["gap"] == pytest.approx(0, abs=1e-12)


def test_a_table_of_the_other_games_goes_to_their_solvers():
    contest = gymnasium.make("riffle/Contest-v0", objective="margin")
    wanted = riffle.blackjack.solve(strategy="stick:17", objective="margin")
    assert riffle.envs.solve(contest, lambda key: key[0] < 17)["best"] == wanted["best"]

    values = numpy.zeros((22, 11, 2, 11, 11))
    values[:17, ..., 1], values[11, ..., 2], values[..., 8, 3], values[16, 10, 0, :, 4] = 1, 2, 3, 4
    casino = gymnasium.make("riffle/Casino-v0", decks=1, surrender="late", bets=[2], cut=20)
    chart = riffle.envs.solve(casino, values).table("chart").set_index("hand")["10"]
    assert list(chart[["H11", "H12", "H16", "H17", "P8"]]) == ["Dh", "H", "Rh", "S", "Rp"]


def earned(env, policy, episodes):
    won = 0
    for episode in range(episodes):
        observation, info = env.reset(seed=None if episode else 9)
        ended = False
        while not ended:
            observation, reward, ended, _, info = env.step(policy(observation, info["action_mask"]))
            won += reward
    return won


def test_a_policy_earns_just_what_the_simulator_gives_it_on_the_same_seed():
    contest = gymnasium.make("riffle/Contest-v0", players=2, seat=2)
    run = riffle.blackjack.sim(players=2, strategy=["stick:17", "stick:15"], packs=200, seed=9)
    assert earned(contest, lambda seen, _: int(seen[0] < 15), 200) == run["seats"][1]["wins"]

    def sticks_at_17(seen, legal):
        return 7 if legal[7] else 6 if legal[6] else int(seen[0] < 17)

    run = riffle.casino.sim(strategy="stick:17", shoes=40, seed=9, variance_reduction=False)
    won = earned(gymnasium.make("riffle/Casino-v0"), sticks_at_17, 40)
    assert won == pytest.approx(run["ev"].mean * run["rounds"])

    gongzhu = gymnasium.make("riffle/Gongzhu-v0", others=["random", "heuristic", "search:4"])
    players = [lambda request: request["legal"][0], "random", "heuristic", "search:4"]
    run = riffle.gongzhu.sim(strategy=players, packs=50, seed=9)
    won = earned(gongzhu, lambda _, legal: legal.argmax(), 50)
    assert won == pytest.approx(50 * run["seats"][0]["score"].mean)


def test_the_hole_card_and_the_rest_of_the_shoe_cannot_change_an_observation():
    count = 20_000
    envs = gymnasium.make_vec("riffle/Casino-v0", count, decks=1)
    envs.reset(seed=0)
    observations, _, _, _, info = envs.step(numpy.full(count, 7))
    shown, holes = defaultdict(set), defaultdict(set)
    for seed in numpy.flatnonzero(observations[:, 1])[:3000]:
        *visible, hole = riffle.casino.shoes(seed, 0, 1, decks=1)[0, :4]
        shown[tuple(visible)].add((*observations[seed], *info["action_mask"][seed]))
        holes[tuple(visible)].add(hole)
    assert max(map(len, shown.values())) == 1
    assert max(map(len, holes.values())) >= 8
