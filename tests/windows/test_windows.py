"""Uses the installed wheel as a Korean student would. Run it with Windows's own Python and GCC."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from importlib.metadata import files
from pathlib import Path
from typing import Any

from win32 import Window, is_running, wait_until

PROGRAMS = Path(__file__).resolve().parents[1] / "programs"
[INSTALLED] = [str(file.locate()) for file in files("dice-yut") or [] if file.name == "yut.exe"]

# Wine counts the processor time of yut as its child's, so the limit must be out of reach.
CHECK = ("check", "--quick", "--time-limit", "600")
ONE_INPUT = (*CHECK, "--input", "1234123412")
IS_WINE = hasattr(ctypes.windll.ntdll, "wine_get_version")

HANG = """\
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(900)"])
open(os.path.join(os.environ["PIDS"], f"{os.getpid()} {child.pid}"), "w").close()
child.wait()
"""


class Student(unittest.TestCase):
    def setUp(self) -> None:
        home = tempfile.TemporaryDirectory(prefix="사용자 ", ignore_cleanup_errors=True)
        self.folder = Path(self.enterContext(home), "내 문서")
        self.temporary = self.folder.with_name("임시 폴더")
        self.pids = self.folder.with_name("pids")
        for folder in (self.folder, self.temporary, self.pids):
            folder.mkdir()
        self.environment = os.environ | {
            "LC_ALL": "ko_KR",
            "TEMP": str(self.temporary),
            "TMP": str(self.temporary),
            "PIDS": str(self.pids),
        }

    def copy(self, program: str, name: str) -> Path:
        """Saves one of the test programs as a Windows editor would."""
        path = self.folder / name
        path.write_text((PROGRAMS / program).read_text("utf-8"), "utf-8", newline="\r\n")
        return path

    def start(self, *command: str, **options: Any) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            command, cwd=self.folder, env=self.environment, encoding="utf-8", **options
        )
        self.addCleanup(self.enterContext(process).kill)
        return process

    def output(self, status: int, *command: str) -> str:
        return self.run_to_end(status, *command)[0]

    def run_to_end(self, status: int, *command: str) -> tuple[str, str]:
        pipe = subprocess.PIPE
        process = self.start(*command, stdin=pipe, stdout=pipe, stderr=pipe)
        stdout, stderr = process.communicate()
        self.assertEqual(process.returncode, status, stdout + stderr)
        return stdout, stderr

    def reports(self, status: int, *arguments: str) -> list[Any]:
        lines = self.output(status, INSTALLED, "--json", *arguments).splitlines()
        return [json.loads(line) for line in lines]

    def assert_no_scratch_is_left(self) -> None:
        elsewhere = Path(os.environ["PROGRAMDATA"]).glob("yut-*")
        self.assertEqual([*self.temporary.iterdir(), *elsewhere], [])


class Windows(Student):
    """These pass under wine too."""

    def test_the_program_needs_nothing_beside_it(self) -> None:
        alone = str(shutil.copy(INSTALLED, self.folder))
        self.environment["PATH"] = self.environment["WINEPATH"] = ""
        self.assertEqual(self.output(0, alone, "solve", "1234123412"), "190\n")

    def test_the_module_passes_on_arguments_and_the_status(self) -> None:
        module = (sys.executable, "-m", "dice_yut")
        self.assertEqual(self.output(0, *module, "solve", "1 2 3 4 1 2 3 4 1 2"), "190\n")
        self.output(2, *module, "solve", "6")

    def test_a_wrong_python_program_is_diagnosed_in_korean(self) -> None:
        self.copy("wrong/lost-turn.py", "내 코드.py")
        report = self.output(1, INSTALLED, *CHECK, "내 코드.py")
        self.assertIn("내 코드.py: 틀렸습니다", report)
        self.assertIn("lost-turn", report)
        self.assert_no_scratch_is_left()

    def test_a_wrong_cpp_program_is_diagnosed_in_korean(self) -> None:
        self.copy("wrong/finished-piece-moves.cpp", "내 코드.cpp")
        report = self.output(1, INSTALLED, *CHECK, "내 코드.cpp")
        self.assertIn("내 코드.cpp: 틀렸습니다", report)
        self.assertIn("finished-piece-moves", report)
        # Under wine each run is charged all the time of yut, so only a few fit in a budget.
        play = ("--input", "5531111111", "--play", "1111", "내 코드.cpp")
        self.assertIn("cur=32", self.output(1, INSTALLED, *CHECK, *play))
        self.assert_no_scratch_is_left()

    def test_an_old_cpp_library_on_the_path_does_not_stop_a_right_program(self) -> None:
        self.copy("right/adjacency.cpp", "정답.cpp")
        # A DLL that loads, and has none of the functions of the real one.
        shutil.copy(Path(sys.base_prefix, "python3.dll"), self.pids / "libstdc++-6.dll")
        self.environment["PATH"] = f"{self.pids};{self.environment['PATH']}"
        self.assertEqual(self.reports(0, *CHECK, "정답.cpp")[0]["verdict"], "accepted")

    def test_wildcards_are_expanded(self) -> None:
        for name in ("가.py", "나.py", "다.cpp"):
            (self.folder / name).write_text("(")
        names = [report["program"] for report in self.reports(1, *CHECK, "--unconfined", "*.py")]
        self.assertEqual(names, ["가.py", "나.py"])

    def test_a_write_outside_is_refused_or_the_program_is_not_run(self) -> None:
        decoy = self.pids / "decoy"
        (self.folder / "a.py").write_text(f"path = {ascii(str(decoy))}\nopen(path, 'w')")
        # Wine has no integrity levels.
        self.output(3 if IS_WINE else 1, INSTALLED, *CHECK, "a.py")
        self.assertFalse(decoy.exists())
        self.assert_no_scratch_is_left()

    def test_pause_and_cls_do_nothing(self) -> None:
        (self.folder / "a.cpp").write_text(
            "#include <cstdio>\n#include <cstdlib>\n"
            'int main() { system("cls"); puts("190"); std::system("pause"); }'
        )
        self.output(0, INSTALLED, *ONE_INPUT, "a.cpp")

    def test_an_index_outside_an_array_is_reported(self) -> None:
        (self.folder / "a.cpp").write_text(
            "#include <stdio.h>\nint t[4], i;\n"
            'int main() { scanf("%d", &i);\nprintf("%d", t[i + 3]); }'
        )
        [report] = self.reports(1, *ONE_INPUT, "a.cpp")
        self.assertIn("index 4 out of bounds", json.dumps(report["places"]))

    def test_a_program_that_windows_will_not_start_is_not_blamed(self) -> None:
        # It leaves no program, as when an antivirus takes that away.
        (self.pids / "gcc.cmd").write_text("@exit 0")
        self.environment["PATH"] = f"{self.pids};{self.environment['PATH']}"
        self.copy("right/table.c", "a.c")
        self.assertIn("스마트 앱 컨트롤", self.run_to_end(3, INSTALLED, *ONE_INPUT, "a.c")[1])
        self.output(0x79750002, INSTALLED, "<start>", "missing.exe")

    def test_a_member_cannot_read_the_answers(self) -> None:
        (self.folder / "exam").mkdir()
        (self.folder / "exam/1.in").write_text("1234123412")
        (self.folder / "exam/1.out").write_text("190")
        answer = ascii(str(self.folder / "exam/1"))
        (self.folder / "a.py").write_text(f"path = {answer} + '.out'\nprint(open(path).read())")
        reports = self.reports(1, *CHECK, "--unconfined", "--cases", "exam", "a.py", "a.py")
        self.assertIn("PermissionError", reports[0]["message"])

    def test_the_launcher_passes_on_arguments_output_and_the_status(self) -> None:
        script = "import sys; print(sys.argv[1]); sys.exit(300)"
        launch = (INSTALLED, "<start>", sys.executable, "-c", script)
        self.assertEqual(self.output(300, *launch, "a *b"), "a *b\n")

    def test_a_pattern_for_yut_is_not_expanded(self) -> None:
        (self.folder / "스터디").mkdir()
        for name in ("밖.py", "스터디/안.py", "스터디/안.cpp"):
            (self.folder / name).write_text("(")
        listed = self.output(0, INSTALLED, "check", "스터디", "--list", "--match", "*.py")
        self.assertEqual(listed, "스터디\\안.py\n")

    def test_a_command_is_found_in_the_current_folder(self) -> None:
        shutil.copy(INSTALLED, self.folder / "right.exe")
        self.assertEqual(self.reports(0, *CHECK, "--", "right.exe")[0]["verdict"], "accepted")

    def test_a_closed_pipe_is_no_error(self) -> None:
        pipe = subprocess.PIPE
        yut = self.start(INSTALLED, "sweep", "--answers", stdout=pipe, stderr=pipe)
        assert yut.stdout and yut.stderr
        self.assertEqual(yut.stdout.readline(), "133\n")
        yut.stdout.close()
        self.assertEqual((yut.stderr.read(), yut.wait()), ("", 0))

    def assert_no_process_is_left(self) -> None:
        pids = [int(pid) for name in os.listdir(self.pids) for pid in name.split()]
        self.assertNotEqual(pids, [])
        self.assertTrue(wait_until(lambda: not any(map(is_running, pids))))

    def test_a_hang_leaves_no_process(self) -> None:
        (self.folder / "hang.py").write_text(HANG)
        [report] = self.reports(1, "check", "--unconfined", "--time-limit", "0.5", "hang.py")
        self.assertEqual(report["verdict"], "time-limit")
        self.assert_no_process_is_left()

    def test_ending_yut_during_a_hang_leaves_no_process(self) -> None:
        (self.folder / "hang.py").write_text(HANG)
        yut = self.start(INSTALLED, *CHECK, "--unconfined", "hang.py", stdout=subprocess.PIPE)
        self.assertTrue(wait_until(lambda: os.listdir(self.pids)))
        yut.kill()
        self.assert_no_process_is_left()

    def open_window(self, *dropped: Path) -> tuple["subprocess.Popen[str]", Window]:
        """Starts yut as Explorer does, in a console of its own, but one that is not shown."""
        self.environment["LC_ALL"] = "en_US"
        yut = self.start(INSTALLED, *map(str, dropped), creationflags=subprocess.CREATE_NO_WINDOW)
        return yut, Window(yut.pid)

    def assert_shows(self, window: Window, text: str, times: int = 1) -> None:
        self.assertTrue(wait_until(lambda: window.text().count(text) == times), window.text())

    def test_a_double_click_asks_for_a_file(self) -> None:
        (self.folder / "my code.py").write_text("(")
        yut, window = self.open_window()
        self.assert_shows(window, "Drag your source file")
        window.type_line('"my code.py"')
        self.assert_shows(window, "Press Enter to check again")
        self.assertIn("my code.py: compile error", window.text())
        self.assertIsNone(yut.poll())

    def test_the_result_for_a_dropped_file_stays_and_can_be_renewed(self) -> None:
        (self.folder / "code.py").write_text("(")
        yut, window = self.open_window(self.folder / "code.py")
        self.assert_shows(window, "Press Enter to check again")
        window.type_line("")
        self.assert_shows(window, "Press Enter to check again", times=2)
        self.assertEqual(window.text().count("compile error"), 2, window.text())
        self.assertIsNone(yut.poll())


class RealWindows(Student):
    """These need integrity levels, Java or Visual Studio, so only the workflow runs them."""

    def test_a_member_who_can_reach_files_is_not_run_without_a_yes(self) -> None:
        self.copy("right/table.py", "a.py")
        (self.folder / "b.py").write_text("import os\nprint(190)")
        verdicts = [report["verdict"] for report in self.reports(3, *ONE_INPUT, "a.py", "b.py")]
        self.assertEqual(verdicts, ["accepted", None])

    def test_a_path_that_java_is_refused_is_named(self) -> None:
        (self.folder / "a.java").write_text(
            "class Main { public static void main(String[] a) throws Exception {"
            f" String path = {json.dumps(str(self.pids / 'decoy'))};"
            " new java.io.FileWriter(path); } }"
        )
        self.assertIn("거부되었습니다", self.output(1, INSTALLED, *ONE_INPUT, "a.java"))

    def test_c_is_steered_under_visual_studio(self) -> None:
        self.copy("slip/no-overshoot.c", "a.c")
        self.environment["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
        self.assertTrue(self.reports(1, *CHECK, "a.c")[0]["steered"])


if __name__ == "__main__":
    unittest.main()
