"""The installed package. tools/test-python runs this outside the checkout."""

import copy
import pickle
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import vedette
from vedette import Position

DATA = Path(__file__).parent.parent / "data"
MISSIONS = ["bunker-hill", "naseby", "san-gabriel", "coa"]


def chessboard():
    position = Position.load("chessboard")
    position.begin_orders(5)
    return position


def play_on(position, turns):
    for _ in range(turns):
        position.roll()
        position.play(vedette.best_orders(position, nodes=50).orders)
    return position


class Positions(unittest.TestCase):
    def test_a_battle_is_played_to_its_end(self):
        position = Position.load("skirmish")
        self.assertEqual((position.actor, position.score), ("dice", None))
        position.roll(seed=1)
        while position.actor != "nobody":
            self.assertTrue(position.play(position.decisions()[-1])[0].sentence)
            position.roll()
        self.assertEqual(position.evaluate(), position.score)

    def test_errors_name_their_cause_and_change_nothing(self):
        position = chessboard()
        for cause, mistake in [
            ("did you mean", lambda: Position.load("chesboard")),
            ("cannot be read", lambda: Position.load(DATA / "absent.toml")),
            ("mine:1", lambda: Position.parse("rules = 3", "mine")),
            ("c3-c4/N.* not legal", lambda: position.play(["c2-c3/N", "c3-c4/N"])),
            ("green", lambda: position.begin_orders(1, "green")),
            ("taken back", position.undo),
            ("seconds", lambda: vedette.best_orders(position, seconds=float("nan"))),
            ("nothing on c7", lambda: vedette.best_orders(position, only="c7")),
            ("games", lambda: vedette.match(position, games=0)),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(vedette.Error, cause):
                mistake()
        self.assertEqual(position.hash, chessboard().hash)

    def test_a_pickle_has_the_state_the_history_and_the_dice(self):
        for name, position in [*((name, Position.load(name)) for name in MISSIONS),
                               ("chessboard", chessboard())]:
            with self.subTest(name):
                position.roll(seed=1)
                twin = pickle.loads(pickle.dumps(play_on(position, 6)))
                self.assertEqual(twin.scene(), position.scene())
                self.assertEqual(play_on(twin, 4).history(), play_on(position, 4).history())
                self.assertEqual(twin.to_toml(), position.to_toml())

    def test_a_pickle_of_format_1_opens(self):
        position = pickle.loads((DATA / "position-1.pickle").read_bytes())
        self.assertEqual(position.history(), ["c2-c3/N"])

    def test_copies_are_independent_and_results_pickle(self):
        position = chessboard()
        advice = vedette.best_orders(position, nodes=200)
        copy.copy(position).play(advice.line)
        self.assertEqual(position.history(), [])
        self.assertEqual(pickle.loads(pickle.dumps(advice)), advice)
        self.assertIn("side='blue'", repr(advice))

    def test_the_planes_agree_with_the_scene_all_through_a_game(self):
        for name in [*MISSIONS, "castrogonzalo", "oriskany"]:
            position = Position.load(name)
            position.roll(seed=1)
            names = position.scene().plane_names
            scene = play_on(position, 12).scene()
            planes = dict(zip(names, scene.planes(), strict=True))
            self.assertEqual(planes["hits"].shape, (scene.ranks, scene.files))
            self.assertEqual((planes["blue units"] + planes["red units"]).sum(), len(scene.units))
            for unit in scene.units:
                cell = int(unit.at[1:]) - 1, ord(unit.at[0]) - ord("a")
                for plane in [f"{unit.side} units", f"type {unit.type}", f"facing {unit.facing}"]:
                    self.assertEqual(planes[plane][cell], 1)


DAEMON = """
import sys, threading, time, vedette
position = vedette.Position.load("chessboard")
position.begin_orders(5)
thinking = threading.Event()
def tell(news):
    thinking.set()
def dawdle(news):
    thinking.set()
    while True:
        time.sleep(0.001)
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)  # The thread asks for the GIL while Python is exiting.
sys.slow = Slow()
threading.Thread(target=lambda: {}, daemon=True).start()
thinking.wait()
sys.exit(7)
"""


class Requests(unittest.TestCase):
    def test_the_engines_requests_are_answered(self):
        engine = vedette.Engine()
        position = chessboard()
        answer = engine.ask("evaluate", positions=[position.to_toml()])
        self.assertEqual(answer, {"win_probabilities": [position.evaluate()]})
        engine.ask("load", scenario="skirmish")
        news = []
        study = engine.ask("balance", games=4, player="random", quick=True, progress=news.append)
        self.assertEqual([each["games"] for each in news], [1, 2, 3, 4])
        same = vedette.balance("skirmish", games=4, player="random", quick=True)
        self.assertEqual(study["score"], same.score)
        with self.assertRaisesRegex(vedette.Error, "unknown field"):
            engine.ask("best", node=5)


class Thinking(unittest.TestCase):
    def test_a_match_a_rollout_and_a_study(self):
        done = []
        result = vedette.match("skirmish", "greedy", "random", games=10, progress=done.append)
        self.assertTrue(0.5 < result.low < result.score <= result.high)
        self.assertEqual(done, list(range(1, 11)))
        self.assertEqual(vedette.match("skirmish", "greedy", "random", games=10, threads=2), result)
        self.assertEqual(vedette.rollout(chessboard(), 4, player="script").games, 4)
        study = vedette.balance("skirmish", 8, player="script", quick=True)
        self.assertIn("unchecked", study.verdict)
        self.assertFalse(study.trusted)

    def test_tuned_weights_serve_every_search_and_pickle(self):
        done = []
        weights = vedette.tune("chessboard", games=192, seed=1, progress=done.append)
        self.assertEqual(done, list(range(32, 193, 32)))
        tuned = vedette.best_orders(chessboard(), nodes=50, weights=weights)
        option = vedette.best_orders(chessboard(), nodes=50, player="best:tune=192")
        usual = vedette.best_orders(chessboard(), nodes=50)
        self.assertEqual(tuned.win_probability, option.win_probability)
        self.assertNotEqual(tuned.win_probability, usual.win_probability)
        self.assertEqual(pickle.loads(pickle.dumps(weights)).to_bytes(), weights.to_bytes())
        self.assertEqual(
            vedette.match("chessboard", "best:nodes=20", "script", games=4, weights=weights),
            vedette.match("chessboard", "best:nodes=20,tune=192", "script", games=4))
        with self.assertRaisesRegex(vedette.Error, "for the rules"):
            vedette.balance("naseby", games=2, weights=weights)

    def test_other_threads_run_meanwhile_and_ctrl_c_stops_it(self):
        for think in [
            lambda: vedette.best_orders(chessboard(), seconds=86_400),
            lambda: vedette.match("chessboard", "best:time=1h", games=10**6, threads=2),
            lambda: vedette.balance("chessboard", 10**6),
        ]:
            timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
            with self.assertRaises(KeyboardInterrupt):
                timer.start()
                think()

    def test_python_exits_cleanly_while_a_daemon_thread_thinks(self) -> None:
        for think in [
            "vedette.best_orders(position, seconds=86_400, threads=2, progress=tell)",
            "vedette.best_orders(position, seconds=86_400, progress=dawdle)",
            "vedette.match('chessboard', 'best:nodes=50', 'script', 10**6, progress=tell)",
            "vedette.tune('skirmish', 10**6, threads=2, progress=dawdle)",
        ]:
            command = [sys.executable, "-c", DAEMON.format(think)]
            ended = subprocess.run(command, capture_output=True, text=True, check=False)
            self.assertEqual((ended.returncode, ended.stderr), (7, ""), think)

    def test_an_exception_in_progress_stops_it(self):
        def enough(advice):
            raise StopIteration(advice)

        with self.assertRaises(StopIteration) as caught:
            vedette.best_orders(chessboard(), seconds=86_400, progress=enough)
        self.assertEqual(caught.exception.value.orders[-1].text, "end")


# A shell ignores Ctrl-C on behalf of a job in the background.
signal.signal(signal.SIGINT, signal.default_int_handler)
