import copy
import pickle
import threading
import time
import warnings

import pytest

import snakekit
from snakekit.snake import DIRECTIONS, LEVELS, Autopilot, Game, Level, Outcome, Replay


def test_the_worked_cases(cases):
    for case in cases("snake"):
        rules = {key: case[key] for key in ("wrap", "tail", "reversal") if key in case}
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "food.* is off the board")
            game = Game(case["width"], case["height"], food=case["food"], **rules)
            judge = snakekit.SnakeGame(case["width"], case["height"], case["food"])
        scores = [game.score if game.step(move).head else -1 for move in case["moves"]]
        assert scores == case["scores"], case["about"]
        if not rules:
            assert [judge.move(move) for move in case["moves"]] == scores


def test_an_unknown_direction_changes_nothing():
    game = snakekit.SnakeGame(3, 1, [[0, 1]])
    with pytest.raises(ValueError, match='"X" is not a direction'):
        game.move("X")
    assert game.move("R") == 1


def test_food_off_the_board_warns_at_the_callers_line_and_holds_up_the_rest():
    with pytest.warns(UserWarning, match=r"food\[0\] is off") as caught:
        game = snakekit.SnakeGame(3, 1, [[-1, 0], [0, 1]])
    assert caught[0].filename == __file__
    assert game.move("R") == 0


def test_a_seed_gives_the_food_that_it_gives_in_rust():
    moves = ("RRRDLLDRRDLLLUUU" * 5)[:73]
    food = [4 * row + col for row, col in Replay(Game(4, 4, seed=1), moves).food]
    assert food == [10, 13, 2, 12, 7, 9, 12, 6, 13, 4, 2, 7, 5, 10, 11]


def test_outcomes_and_the_board():
    game = Game(level=Level(4, 2, [(1, 2)], [(0, 1), (0, 0)]), food=[(0, 2), (1, 3)])
    assert game.peek("right") == game.step("→") == Outcome("ate", (0, 2), None, (1, 3), None)
    assert game.board().tolist() == [[5, 1, 2, 0], [0, 0, 4, 3]]
    cells = [(0, 3), (0, 1), (1, 2), (-1, 0), (0, 2**40)]
    assert [game.is_free(cell) for cell in cells] == [True, False, False, False, False]
    assert game.step("D") == Outcome("died", None, None, None, "wall")
    assert (game.step("R").kind, game.state, game.cause) == ("over", "dead", "wall")
    game.reset()
    assert (game.body, game.heading, game.food) == ([(0, 1), (0, 0)], "R", (0, 2))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_goes_on_with_the_generator(clone):
    game = Game(6, 6, seed=3, wrap=True, tail="solid")
    Autopilot(game).play(game, 40)
    twin = clone(game)
    moves = Autopilot(game).play(game)
    assert twin.state == "alive"
    for move in moves:
        twin.step(move)
    assert (twin.state, twin.body, twin.rules) == ("won", game.body, game.rules)
    replay = Replay(Game(level="cross", seed=1), "RRD")
    assert clone(replay) == replay
    assert {clone(replay.game().level)} == {Level.load("cross")}


def test_levels_load_by_name_and_from_a_file(tmp_path):
    assert all(Level.load(name).walls for name in LEVELS)
    path = tmp_path / "tiny.nsnake"
    path.write_text("name = Tiny\r\nstart\r\n####\r\n#@ #\r\n####\r\nend", encoding="utf-8-sig")
    assert Game(level=path).food == Game(level=str(path)).food == (1, 2)
    with pytest.raises(ValueError, match=r"use pillars.*or the path of a level file"):
        Level.load("pilars")


def test_a_replay_is_saved_whole_or_not_at_all(tmp_path):
    game = Game(4, 4, seed=2)
    replay = Replay(game.copy(), Autopilot(game).play(game))
    replay.save(tmp_path / "won.json")
    assert Replay.load(tmp_path / "won.json").end().state == "won"
    with pytest.raises(FileNotFoundError, match=r"lost\.json"):
        replay.save(tmp_path / "nowhere" / "lost.json")
    assert [path.name for path in tmp_path.iterdir()] == ["won.json"]
    with pytest.raises(ValueError, match="move"):
        Replay(game, "R")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate((256 << 20) + 1)
    with pytest.raises(ValueError, match="256 MiB"):
        Replay.load(tmp_path / "huge.json")


def test_the_autopilot_plays_the_same_in_one_call_as_move_by_move():
    game, twin = Game(10, 10, seed=5), Game(10, 10, seed=5)
    pilot = Autopilot(twin)
    assert pilot.wins
    for move in Autopilot(game).play(game):
        assert pilot.direction(twin) == move
        assert move in DIRECTIONS
        twin.step(move)
    assert game.state == twin.state == "won"
    game.reset()
    assert [len(pilot.play(game, limit)) for limit in (0, 1, 513)] == [0, 1, 513]


def test_other_threads_run_during_long_work():
    game, turns = Game(16, 16, seed=1), 0
    worker = threading.Thread(target=Autopilot(game).play, args=(game,))
    worker.start()
    while worker.is_alive():
        turns += 1
        time.sleep(0)
    assert game.state == "won"
    assert turns > 3
