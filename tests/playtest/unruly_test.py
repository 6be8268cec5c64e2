"""Whatever a game does, its run doesn't pass or hang, and leaves a replay. The argument is the game's program."""

import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

GAME = os.path.abspath(sys.argv.pop(1))
TOUR = "press c\nwait 70\n" + "press a\nwait 3\n" * 7 + "press b\nwait 9\n"
FATAL_TICK = 100
# A sanitizer finds a double free before the C library does, and would exit.
ENVIRONMENT = os.environ | {"ASAN_OPTIONS": "abort_on_error=1:symbolize=0"}


class Unruly(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "t.tour").write_text(TOUR, encoding="utf-8")

    def play(self, arguments: str, status: int) -> str:
        done = subprocess.run([GAME, *shlex.split(arguments)], cwd=self.folder, env=ENVIRONMENT, timeout=200, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def repeat(self, printed: str, lead: str) -> str:
        """Runs the command that follows `lead`, which must fail."""
        return self.play(re.findall(lead + r" +\S+ (.*)", printed)[0], 1)

    def junit_failures(self) -> list[str]:
        return [failure.attrib["message"] for failure in ElementTree.parse(self.folder / "r.xml").iter("failure")]

    def assert_found_and_shrunk(self, bug: str, says: str, more: str = "") -> None:
        printed = self.play(f"{bug} --tour t.tour --junit r.xml --shrink {more}", 1)
        message = f"unruly: tick {FATAL_TICK}: {says}"
        self.assertIn(message, printed)
        self.assertRegex(printed, r"ticks=\d+ hash=\w+\n$")
        self.assertIn(message, self.junit_failures()[0])
        self.assertIn(message, self.repeat(printed, "repeat it:"))
        self.assertIn(" to 6 inputs in 10 ticks", printed)
        self.assertIn(f"tick 10: {says}", self.repeat(printed, "repeat that:"))
        replay = re.findall(r"its replay: +(.*)", printed)[0]
        self.assertIn(f"ticks={FATAL_TICK} ", self.play(f"fixed --replay {replay}", 0))

    def test_exit_in_a_step_is_a_failure_whatever_its_status(self) -> None:
        self.assert_found_and_shrunk("exit0", "the game called exit")
        self.assert_found_and_shrunk("exit3", "the game called exit", "--record r.tpr")
        self.assert_found_and_shrunk("exit0", "the game called exit", "--seeds 1..2")
        self.assert_found_and_shrunk("jobs,exit0", "the game called exit")

    def test_exit_between_steps_is_a_failure(self) -> None:
        for bug in ("leave", "leave,at-once"):
            self.assertIn("tick 9: the game called exit", self.play(f"{bug} --tour t.tour --junit r.xml", 1))
            self.assertEqual(len(self.junit_failures()), 1)

    def test_exit_that_calls_no_handler_is_a_failure_too(self) -> None:
        for bug in ("posix-quit", "c-quit", "quick-quit", "jobs,posix-quit", "audio,end-thread"):
            with self.subTest(bug):
                self.assert_found_and_shrunk(bug, "the game called exit")
        for more in ("--monkey", "--monkey --sync-test", "--monkey --seeds 1..2", "--explore"):
            with self.subTest(more):
                printed = self.play(f"posix-quit {more}", 1)
                message = re.findall(r"tick \d+: the game called exit\(0\)", printed)[0]
                self.assertIn(message, self.repeat(printed, "repeat it:"))

    def test_step_that_is_left_by_an_exception_is_a_failure(self) -> None:
        for bug, says in (("throw", "didn't return to the runner"), ("throw,return", "called exit(0)")):
            printed = self.play(f"{bug} --tour t.tour", 1)
            self.assertIn(f"tick {FATAL_TICK}: the game {says}", printed)
            self.assertIn(f"tick {FATAL_TICK}: the game {says}", self.repeat(printed, "repeat it:"))
        self.assertIn(f"seed 2: FAILED after {FATAL_TICK} ", self.play("throw,return --tour t.tour --seeds 1..2", 1))

    def test_game_that_blocks_signals_or_closes_files_is_still_reported(self) -> None:
        for bug, says in (("masked,hang", "hung"), ("masked,segv", "crashed"), ("close,exit0", "called exit")):
            printed = self.play(f"{bug} --tour t.tour --step-timeout 0.3", 1)
            self.assertIn(f"tick {FATAL_TICK}: the game {says}", self.repeat(printed, "repeat it:"))

    def test_files_go_where_they_were_asked_for_though_the_game_changes_folder(self) -> None:
        self.play("chdir --tour t.tour --record r.tpr --junit r.xml", 0)
        self.assertEqual(self.junit_failures(), [])
        self.assertIn("ticks=109 ", self.play("fixed --replay r.tpr", 0))

    def test_exit_of_a_child_or_after_the_run_is_left_alone(self) -> None:
        self.play("spawn,command --tour t.tour", 0)
        self.play("launch --tour t.tour", 8)
        self.play("go-on --tour t.tour", 7)
        self.play("leave,at-once --record live.tpr", 0)

    def test_program_that_replaces_the_game_cannot_pass_in_its_place(self) -> None:
        for bug in ("replace", "jobs,replace", "helper,replace"):
            self.play(f"{bug} --tour t.tour --junit r.xml", -signal.SIGALRM)
            self.assertIn("the process ended before the run did", self.junit_failures()[0])
        self.assertIn("exited or was killed", self.play("replace --tour t.tour --seeds 1..1", 1))
        self.play("replace --record live.tpr", 0)

    def test_process_that_is_killed_leaves_a_failure_in_junit(self) -> None:
        self.play("kill --tour t.tour --junit r.xml", -signal.SIGKILL)
        self.assertIn("the process ended before the run did", self.junit_failures()[0])
        self.assertIn("exited or was killed", self.play("kill --tour t.tour --seeds 1..1", 1))

    def test_game_with_a_job_thread_plays_its_seeds(self) -> None:
        expected = self.play("none --monkey --ticks 200 --seeds 1..3", 0)
        self.assertEqual(self.play("jobs --monkey --ticks 200 --seeds 1..3", 0), expected)
        self.assertEqual(self.play("jobs,made-up --monkey --ticks 200 --seeds 1..3", 0), expected)
        self.assert_found_and_shrunk("jobs,check", "an invariant is broken")

    def test_crash_on_another_thread_is_reported_once(self) -> None:
        self.assert_found_and_shrunk("jobs,segv", "the game crashed on another thread: a bad memory access")
        printed = self.play("jobs,segv --tour t.tour --seeds 1..3", 1)
        self.assertEqual(printed.count("crashed"), 3)
        self.assertIn("0 of 3 seeds passed", printed)

    def test_crash_on_another_thread_after_the_last_tick_is_no_pass(self) -> None:
        self.assertIn("on another thread as the run ended", self.play("segv,last-moment --tour t.tour --ticks 9", 1))

    def test_lock_that_was_held_at_the_fork_does_not_hang_the_report(self) -> None:
        printed = self.play("audio,locked,segv --tour t.tour --step-timeout 0.3", 1)
        self.assertIn(f"tick {FATAL_TICK}: the game crashed", self.repeat(printed, "repeat it:"))

    def test_range_in_one_process_ends_at_a_crash_and_says_so(self) -> None:
        printed = self.play("jobs,segv,made-up --tour t.tour --seeds 1..3", 1)
        self.assertIn("the seeds from 2 on weren't played", printed)

    def test_double_free_beside_an_audio_thread_is_reported(self) -> None:
        self.assert_found_and_shrunk("audio,heap", "the game crashed: an abort")

    def test_step_that_hangs_names_its_seed_and_tick(self) -> None:
        self.assert_found_and_shrunk("hang", "the game hung", "--step-timeout 0.3")
        printed = self.play("hang --tour t.tour --seeds 7..8 --step-timeout 0.3", 1)
        self.assertIn(f"seed 8: FAILED after {FATAL_TICK} ticks", printed)
        self.assertIn("tick 0: the game hung", self.play("stuck-loading --monkey --step-timeout 0.05", 1))

    def test_job_that_hangs_with_its_lock_held_is_a_hang(self) -> None:
        self.assertIn("the game hung", self.play("jobs,hang --tour t.tour --step-timeout 0.3", 1))

    def test_try_that_hangs_does_not_stop_the_shrinker(self) -> None:
        self.assert_found_and_shrunk("check,trap", "an invariant is broken")

    def test_game_whose_start_leaves_state_over_still_shrinks(self) -> None:
        self.assertIn(" to 6 inputs in 10 ticks", self.play("check,leaky --tour t.tour --seeds 1..1 --shrink", 1))

    def test_shrinker_keeps_to_the_place_of_the_crash(self) -> None:
        self.assert_found_and_shrunk("segv,decoy", "the game crashed: a bad memory access")
        self.assert_found_and_shrunk("posix-quit,lure", "the game called exit")

    def test_long_failures_shrink_to_their_true_minimum(self) -> None:
        self.assertIn(" to 0 inputs in 20000 ticks", self.play("late --monkey --ticks 99999 --shrink", 1))
        self.assertIn(" to 200 inputs in 399 ticks", self.play("count --monkey --ticks 99999 --shrink", 1))

    def test_explorer_finds_an_exit_a_hang_and_a_crash_on_another_thread(self) -> None:
        for bug, says in (("exit0", "called exit"), ("hang", "hung"), ("jobs,segv", "crashed on another thread")):
            for more in ("", "--seeds 1..1"):
                printed = self.play(f"{bug} --explore --step-timeout 0.3 {more}", 1)
                self.assertIn(f"the game {says}", self.repeat(printed, "repeat it:"))

    def test_killed_runner_leaves_no_child(self) -> None:
        for more in ("--seeds 1..2", ""):
            command = [GAME, "hang,announce", "--tour", "t.tour", "--step-timeout", "0", *more.split()]
            with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE) as runner:
                assert runner.stdout
                self.assertEqual(int(runner.stdout.readline()) == runner.pid, not more)
                runner.kill()
                # The pipe ends only when every process that has it has gone.
                self.assertEqual(runner.communicate(timeout=100)[0], b"")

    def test_exit_in_live_play_ends_the_recording_whole(self) -> None:
        for bug, status, ticks in (("leave", 0, 9), ("exit0", 0, 70), ("exit3", 3, 71), ("audio,heap", 1, 71)):
            self.play(f"{bug} --record live.tpr", status)
            self.assertIn(f"ticks={ticks} ", self.play("fixed --replay live.tpr", 0))


if __name__ == "__main__":
    unittest.main()
