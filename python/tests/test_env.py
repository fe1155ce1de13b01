import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

from snakekit.env import SnakeEnv, SnakeVectorEnv
from snakekit.snake import DIRECTIONS, Autopilot, Game, Level, Replay

ID = "snakekit/Snake-v0"
WALLED = Level(5, 4, [(1, 2), (2, 2)], [(0, 1), (0, 0)])
SETTINGS = [
    {},
    {"width": 3, "height": 2, "start": "corner", "reward_step": -0.01, "reward_food": 2.5},
    {"width": 5, "height": 4, "start": "random", "wrap": True, "max_steps_without_food": 6},
    {"level": WALLED, "observation": "planes", "actions": "relative", "tail": "solid"},
    {"width": 4, "height": 4, "observation": "features", "reversal": "ignore"},
]


def assert_same(ours, theirs):
    """Equal in keys, types and values."""
    assert type(ours) is type(theirs)
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        assert_same(tuple(ours.values()), tuple(theirs[key] for key in ours))
    elif isinstance(ours, tuple) or (isinstance(ours, np.ndarray) and ours.dtype == object):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def mostly_safe(masks, rng):
    return (rng.random(masks.shape) + 0.7 * masks).argmax(axis=-1)


@pytest.mark.parametrize("settings", SETTINGS)
def test_check_env_has_no_complaint(settings):
    # Warnings are errors here.
    check_env(gymnasium.make(ID, **settings).unwrapped)


@pytest.mark.parametrize("reuse", [False, True])
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("settings", SETTINGS)
def test_the_vector_environment_matches_sync(settings, mode, reuse):
    ours = gymnasium.make_vec(ID, 6, autoreset_mode=mode, copy=not reuse, **settings)
    theirs = gymnasium.make_vec(ID, 6, "sync", {"autoreset_mode": mode}, **settings)
    assert isinstance(ours, SnakeVectorEnv)
    for name in ("observation_space", "action_space", "single_observation_space", "metadata"):
        assert getattr(ours, name) == getattr(theirs, name)
    rng, episodes = np.random.default_rng(0), 0
    for seed in (7, None, [5, None, 5, 2**70, None, 0], None):
        _, info = result = ours.reset(seed=seed)
        assert_same(result, theirs.reset(seed=seed))
        for _ in range(80):
            actions = mostly_safe(info["action_mask"], rng)
            _, _, terminated, truncated, info = result = ours.step(actions)
            assert_same(result, theirs.step(actions))
            ended = terminated | truncated
            episodes += ended.sum()
            if ended.any() and (mode is AutoresetMode.DISABLED or rng.random() < 0.2):
                again = 99 if rng.random() < 0.2 else None
                both = [
                    env.reset(seed=again, options={"reset_mask": ended}) for env in (ours, theirs)
                ]
                assert_same(*both)
    assert episodes > 0


def test_the_environment_plays_as_a_game_does():
    env, game = SnakeEnv(width=4, height=4, start="corner"), Game(4, 4, seed=9)
    observation, _ = env.reset(seed=9)
    for move in Autopilot(game).play(game.copy()):
        assert_same(observation, game.board())
        observation, reward, terminated, truncated, info = env.step(DIRECTIONS.index(move))
        assert reward == (game.step(move).kind != "moved")
    assert (terminated, truncated, info["score"], env.game().state) == (True, False, 15, "won")


def test_the_defaults():
    env = SnakeEnv(wrap=True)
    observation, _ = env.reset(seed=1)
    assert (observation.shape, observation.dtype, observation[6, 6]) == ((12, 12), np.uint8, 2)
    assert env.game().food[0] != 6
    ends = [env.step(1)[2:4] for _ in range(288)]
    assert ends == [(False, False)] * 287 + [(False, True)]
    env = SnakeEnv(start="corner")
    env.reset()
    assert [env.step(0)[1:3] for _ in range(2)] == [(-1, True), (0, True)]


@pytest.mark.parametrize("make", [SnakeEnv, lambda **settings: SnakeVectorEnv(3, **settings)])
def test_seeds(make):
    def starts(env, seed=None):
        return b"".join(env.reset(seed=each)[0].tobytes() for each in (seed, None, None, None))

    first, second = make(start="random"), make(start="random")
    unseeded = starts(first)
    assert unseeded != starts(second)
    assert unseeded == starts(second, first.np_random_seed) != starts(second)
    assert starts(first, np.int64(4)) == starts(second, 4)
    first.reset(seed=1)
    first.np_random, second.np_random = np.random.default_rng(3), np.random.default_rng(3)
    assert starts(first) == starts(second)


@pytest.mark.parametrize("reuse", [False, True])
def test_arrays_are_the_callers(reuse):
    envs, twin = SnakeVectorEnv(4, copy=not reuse), SnakeVectorEnv(4)
    first, _ = envs.reset(seed=1)
    twin.reset(seed=1)
    for actions in np.random.default_rng(0).integers(4, size=(50, 4)):
        *arrays, info = result = envs.step(actions)
        assert_same(result, twin.step(actions))
        assert (arrays[0] is first) == reuse
        for array in [*arrays, *info.values()]:
            array[...] = 0 if array.all() else 1
    first.flags.writeable = False
    assert_same(envs.step(actions), twin.step(actions))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("vector", [False, True])
def test_a_copy_goes_on_alike(vector, settings, clone):
    env = (
        gymnasium.make_vec(ID, 3, copy=False, **settings)
        if vector
        else gymnasium.make(ID, **settings)
    )
    rng, (_, info) = np.random.default_rng(1), env.reset()
    for step in range(120):
        if step % 25 == 0:
            twin = clone(env)
        action = mostly_safe(info["action_mask"], rng)
        *_, terminated, truncated, info = result = env.step(action)
        assert_same(result, twin.step(action))
        if not vector and (terminated or truncated):
            assert env.unwrapped.replay() == twin.unwrapped.replay()
            assert_same(env.reset(), twin.reset())


def test_threads_change_nothing():
    alone, shared = SnakeVectorEnv(5000), SnakeVectorEnv(5000, threads=2)
    assert_same(alone.reset(seed=1), shared.reset(seed=1))
    for actions in np.random.default_rng(0).integers(4, size=(30, 5000)):
        assert_same(alone.step(actions), shared.step(actions))


def test_actions_may_be_of_any_integer_type_and_layout():
    wide = np.array([[1, 9], [2, 9], [3, 9]])
    results = []
    for actions in ([1, 2, 3], wide[:, 0], *(wide[:, 0].astype(t) for t in ("u1", ">i4", "u8"))):
        envs = SnakeVectorEnv(3)
        envs.reset(seed=0)
        results.append(envs.step(actions))
        assert_same(results[0], results[-1])


def test_a_bad_action_moves_no_game():
    envs = SnakeVectorEnv(2)
    with pytest.raises(ValueError, match="the action of game 1 is 4; use 0 to 3"):
        envs.step([0, 4])
    assert envs.game(0).head == (6, 6)


@pytest.mark.parametrize("settings", SETTINGS)
def test_an_episode_is_saved_as_a_replay(settings, tmp_path):
    env, rng = SnakeEnv(**settings), np.random.default_rng(2)
    for seed in (1, None, None):
        _, info = env.reset(seed=seed)
        for _ in range(200):
            *_, info = env.step(mostly_safe(info["action_mask"], rng))
        env.replay().save(tmp_path / "episode.json")
        end, game = Replay.load(tmp_path / "episode.json").end(), env.game()
        assert (end.body, end.state, end.score) == (game.body, game.state, info["score"])
        assert pickle.loads(pickle.dumps(game)).body == game.body


def test_rendering():
    level = Level(4, 2, [(1, 0), (1, 1), (1, 2), (1, 3)], [(0, 2), (0, 1), (0, 0)])
    text = SnakeVectorEnv(2, level=level, render_mode="ansi").render()
    assert text == ("o o @ *\n# # # #\nscore 0, alive\n",) * 2
    image = SnakeEnv(level=level, render_mode="rgb_array").render()
    assert (image.shape, image.dtype) == ((64, 128, 3), np.uint8)
    assert len({tuple(color) for color in image[16::32, 16::32].reshape(-1, 3)}) == 5
    assert SnakeEnv().render() is None


def test_gymnasiums_wrappers_work():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec(ID, 2, start="corner")
    )
    envs.reset(seed=0)
    info = envs.step(np.array([0, 1]))[-1]
    assert (info["_episode"].tolist(), info["episode"]["r"][0]) == ([True, False], -1)
    env = gymnasium.make(ID, start="corner")
    assert env.action_space.sample(mask=env.reset()[1]["action_mask"]) in (1, 2)
