"""The engine protocol, through the Python client and through a bare pipe."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import vedette_client
from vedette_client import Engine, EngineError

PROGRAM = os.environ["VEDETTE"]


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True)


def converse(*lines):
    text = b"".join(
        line if isinstance(line, bytes) else json.dumps(line).encode() + b"\n" for line in lines
    )
    done = subprocess.run([PROGRAM, "engine"], input=text, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


class Protocol(unittest.TestCase):
    def test_the_client_plays_a_whole_battle(self):
        done = output_of(sys.executable, vedette_client.__file__, PROGRAM)
        self.assertRegex(done.stdout.splitlines()[-1], "victory for|a draw")

    def test_rolls_are_listed_with_their_odds_and_can_be_entered(self):
        with Engine(PROGRAM) as engine:
            self.assertEqual(engine.ask("hello")["protocol"], 1)
            self.assertEqual(engine.ask("load", scenario="ecw-skirmish")["actor"], "dice")
            rolls = {each["text"]: each["probability"] for each in engine.ask("orders")["outcomes"]}
            self.assertEqual(rolls, {f"counters {n}": 1 / 3 for n in (1, 2, 3)})
            engine.ask("play", actions=["counters 1", "d2-d3/N"])
            self.assertEqual([each["text"] for each in engine.ask("orders")["orders"]], ["end"])
            written = engine.ask("position")
            engine.ask("load", toml=written["toml"])
            self.assertEqual(engine.ask("position")["diagram"], written["diagram"])

    def test_odds_with_a_board_and_without(self):
        with Engine(PROGRAM) as engine:
            test = engine.ask("odds", rules="ecw", event=["reaction", "class=3", "losses=1"])
            self.assertEqual(test["summary"]["pass"], 0.5)
            engine.ask("load", scenario="chessboard")
            self.assertAlmostEqual(engine.ask("odds", shot="b2xb7")["summary"]["hit"], 1 / 3)

    def test_the_scene_follows_the_events_and_undo_brings_it_back(self):
        with Engine(PROGRAM) as engine:
            engine.ask("load", scenario="chessboard", points=3)
            before = engine.ask("scene")
            self.assertEqual((before["tiling"], len(before["ground"])), ("squares", 64))
            [event] = engine.ask("play", actions=["c2-c3/E"])["events"]
            self.assertEqual((event["kind"], event["cells"]), ("move", ["c2", "c3"]))
            now = engine.ask("scene")
            [unit] = [each for each in now["units"] if [each["id"]] == event["units"]]
            self.assertEqual((unit["side"], unit["at"], unit["facing"]), ("blue", "c3", "E"))
            self.assertNotEqual(now["hash"], before["hash"])
            engine.ask("play", actions=["end"])
            rolled = engine.ask("roll")
            self.assertEqual(rolled["events"][0]["kind"], "roll")
            engine.ask("undo", steps=2 + len(rolled["rolls"]))
            self.assertEqual({**engine.ask("scene"), "id": 0}, {**before, "id": 0})

    def test_best_is_steered_and_reports_while_it_thinks(self):
        with Engine(PROGRAM) as engine:
            engine.ask("load", scenario="chessboard", points=3)
            *interim, last = engine.answers("best", nodes=5000, only=["c2"], lines=2, progress=True)
            self.assertGreater(len(interim), 1)
            for answer in [*interim, last]:
                self.assertEqual(answer["id"], last["id"])
                self.assertRegex(" ".join(answer["orders"]), r"^[^/]*c2[^/]*(/.)? end$")
            self.assertEqual(len(last["alternatives"]), 1)
            engine.ask("play", actions=last["line"])
            self.assertLess(abs(engine.ask("evaluate")["win_probability"] - 0.5), 0.49)
            result = engine.ask("rollout", games=6, player="script")
            self.assertEqual(result["games"], 6)
            self.assertTrue(result["low"] <= result["score"] <= result["high"])

    def test_many_positions_are_evaluated_in_one_request(self):
        with Engine(PROGRAM) as engine:
            self.assertEqual(engine.ask("evaluate", positions=[])["win_probabilities"], [])
            texts, chances = [], []
            for scenario in ["chessboard", "naseby", "coa"]:
                engine.ask("load", scenario=scenario)
                texts.append(engine.ask("position")["toml"])
                chances.append(engine.ask("evaluate")["win_probability"])
            self.assertEqual(engine.ask("evaluate", positions=texts)["win_probabilities"], chances)
            with self.assertRaises(EngineError) as caught:
                engine.ask("evaluate", positions=[texts[0], "rules = 3"])
            self.assertEqual(caught.exception.field, "positions[1]")

    def test_balance_answers_as_the_command_does(self):
        player = "best:nodes=20,tune=32"
        options = ["--games", "12", "--player", player, "--seed", "5", "--quick", "--json"]
        expected = json.loads(output_of(PROGRAM, "balance", "skirmish", *options).stdout)
        with Engine(PROGRAM) as engine:
            engine.ask("load", scenario="skirmish")
            *interim, last = engine.answers(
                "balance", games=12, player=player, seed=5, quick=True, progress=True
            )
        self.assertEqual(last, {"id": last["id"], **expected})
        games = [each["games"] for each in interim]
        self.assertGreater(len(games), 8)
        self.assertEqual(games, sorted(set(games)))

    def test_an_error_names_its_field_and_changes_nothing(self):
        with Engine(PROGRAM) as engine:
            engine.ask("load", scenario="chessboard", points=3)
            before = engine.ask("position")["toml"]
            for field, op, fields in [
                ("op", "lod", {}),
                ("scenario", "load", {}),
                ("scenario", "load", {"scenario": "nowhere"}),
                ("toml", "load", {"toml": "rules = 3"}),
                ("points", "load", {"scenario": "skirmish", "points": -1}),
                ("side", "load", {"scenario": "skirmish", "points": 1, "side": "green"}),
                ("actions", "play", {"actions": "end"}),
                ("actions[1]", "play", {"actions": ["c2-c3/N", "c3-c4/N"]}),
                ("node", "best", {"node": 5}),
                ("player", "best", {"player": "nobody"}),
                ("only", "best", {"only": ["c7"]}),
                ("avoid", "best", {"avoid": ["c2-c6/N"]}),
                ("lines", "best", {"lines": 0}),
                ("progress", "best", {"progress": "yes"}),
                ("steps", "undo", {}),
                ("games", "rollout", {"games": 0}),
                ("player", "rollout", {"games": 1, "player": "nobody"}),
                ("games", "balance", {}),
                ("games", "balance", {"games": 0}),
                ("player", "balance", {"games": 1, "player": "nobody"}),
                ("positions", "evaluate", {"positions": "chessboard"}),
                ("order", "odds", {"order": "fly"}),
                ("shot", "odds", {"shot": "c2xc7"}),
                ("rules", "odds", {"rules": "chess", "event": []}),
                ("event", "odds", {"rules": "ecw", "event": ["reaction", "class=9"]}),
            ]:
                with self.subTest(field), self.assertRaises(EngineError) as caught:
                    engine.ask(op, **fields)
                self.assertEqual(caught.exception.field, field)
            self.assertEqual(engine.ask("position")["toml"], before)

    def test_it_carries_on_after_lines_that_are_no_requests(self):
        junk = [b"{\n", b"[1]\n", b"\xff\xfe\n", b"[" * 100_000 + b"\n", b"x" * 34_000_000 + b"\n"]
        answers = converse(*junk, b"\r\n", b'\xef\xbb\xbf{"id": "last", "op": "hello"}\r\n')
        self.assertEqual([each["id"] for each in answers], [None] * len(junk) + ["last"])
        self.assertIn("nested", answers[3]["error"])
        self.assertIn("32 MB", answers[4]["error"])
        self.assertNotIn("error", answers[-1])

    def test_stop_ends_the_searches_before_it_and_no_later_one(self):
        answers = converse(
            {"id": 1, "op": "load", "scenario": "chessboard", "points": 5},
            {"id": 2, "op": "best", "milliseconds": 86_400_000},
            {"id": 3, "op": "stop"},
            {"id": 4, "op": "best", "nodes": 2000},
        )
        self.assertEqual([each["id"] for each in answers], [1, 2, 3, 4])
        self.assertEqual(answers[1]["orders"][-1], "end")
        self.assertGreater(answers[3]["nodes"], 1000)


class OutsidePlayers(unittest.TestCase):
    def match(self, player, *more):
        arguments = ["match", "skirmish", "--a", player, "--b", "random", "--games", "4", "--json"]
        done = output_of(PROGRAM, *arguments, *more)
        return json.loads(done.stdout), done.stderr

    def test_the_engine_itself_can_play(self):
        result, _ = self.match(f"engine:nodes=200,command='{PROGRAM}' engine")
        self.assertEqual((result["wins"], result["forfeits"]), (4, {"a": 0, "b": 0}))

    def test_it_is_sent_the_scene_and_the_orders_as_the_engine_gives_them(self):
        with tempfile.TemporaryDirectory() as folder:
            log = Path(folder, "requests.jsonl")
            command = (
                f"while read -r line; do printf '%s\\n' \"$line\" >>'{log}'; echo {{}}; done"
            )
            self.match(f"engine:command={command}", "--threads", "1")
            load, best = map(json.loads, log.read_text().splitlines()[:2])
        with Engine(PROGRAM) as engine:
            engine.ask("load", toml=load["toml"])
            for op in ["scene", "orders"]:
                self.assertEqual({**best[op], "id": 0}, {**engine.ask(op), "id": 0})
        self.assertTrue(best["scene"]["units"] and best["orders"]["orders"])

    def test_one_that_hangs_dies_or_cheats_forfeits_each_game(self):
        answering = "while read -r line; do echo '%s'; done"
        for command, cause in [
            ("sleep 600", "did not answer"),
            ("exit 3", "has gone"),
            ("no-such-program", "has gone"),
            (answering % "nonsense", "not JSON"),
            (answering % '{"error": "no"}', "refused"),
            (answering % '{"orders": ["a1-f6/N"]}', "not legal"),
            (answering % '{"orders": []}', "no orders"),
        ]:
            timeout = "100ms" if cause == "did not answer" else "60s"
            with self.subTest(command):
                result, remarks = self.match(f"engine:timeout={timeout},command={command}")
                self.assertEqual((result["losses"], result["forfeits"]["a"]), (4, 4))
                self.assertIn(cause, remarks)

    def test_a_forfeited_game_replays(self):
        with tempfile.TemporaryDirectory() as folder:
            record = str(Path(folder, "games.jsonl"))
            self.match("engine:command=exit 3", "--record", record)
            shown = output_of(PROGRAM, "replay", record)
            self.assertIn("forfeits", shown.stdout)


if __name__ == "__main__":
    unittest.main()
