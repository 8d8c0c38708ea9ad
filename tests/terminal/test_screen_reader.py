"""Whole games on a pseudo-terminal, with every byte inspected."""

import os
import re
import subprocess
import termios

import pytest
from msgspec.structs import replace

from tests.conftest import require_programs
from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat
from tests.support.faults import COMMAND_CRASHES, planted
from tests.support.program import run
from tests.support.room import wait_for
from tests.support.screen import OnTerminal
from voicegame.core.messages import msg
from voicegame.language.locales import Locales

READER = ("--output", "screen-reader", "--input", "keyboard")
PLAIN = re.compile(r"[\w \r\n.,:;!?'\"%/=()-]*")


@pytest.mark.parametrize(("game", "seed"), [("bee-alert", 1), ("zombee", 26)])
@pytest.mark.quick
def test_output_is_plain_append_only_and_in_one_piece_before_each_prompt(game, seed):
    players = "Benjamin,bot"
    settings = replace(REGULAR, output="screen-reader")
    twin = Chat(game, players, seed=seed, settings=settings, launch=ON_A_TERMINAL)
    with OnTerminal("play", game, "--players", players, "--seed", seed, *READER) as terminal:
        pieces = []
        while twin.table.decision:
            for line in twin.simple_lines():
                ending = f"{twin.prompt} ".encode()
                wait_for(
                    lambda end=ending: terminal.text and terminal.raw.endswith(end),
                    lambda: terminal.text,
                )
                assert len(ending) <= 40
                pieces.append(terminal.writes[-1])
                terminal.press(f"{line}\r")
                terminal.expect(f"{ending.decode()}{line}")
                twin.type(line)
        terminal.expect_prompt("Yes or no?")
        assert not termios.tcgetattr(terminal.process.child_fd)[0] & termios.IXON
        terminal.press("no\r")
        assert terminal.wait() == 0
    text = terminal.raw.decode()
    assert PLAIN.fullmatch(text)
    assert "\r" not in text.replace("\r\n", "")
    assert min(map(len, text.splitlines())) >= 3
    assert max(piece.count(b"\n") for piece in terminal.writes) <= 20
    assert all(piece.count(b"\n") for piece in pieces)


def test_a_long_run_of_bots_comes_in_pieces_with_no_prompt_between():
    arguments = ("play", "bee-alert", "--players", "bot:hard,bot:hard", "--seed", 2, *READER)
    with OnTerminal(*arguments) as terminal:
        terminal.expect_prompt("Yes or no?")
        assert terminal.raw.count(b"\n") > 20
        assert max(piece.count(b"\n") for piece in terminal.writes) <= 20
        assert terminal.raw.count(b"Yes or no?") == 1


def test_accessible_1_chooses_screen_reader_output():
    with OnTerminal("--input", "keyboard", variables={"ACCESSIBLE": "1"}) as terminal:
        terminal.expect_prompt("Bee Alert or ZomBee?")
        assert PLAIN.fullmatch(terminal.raw.decode())


def test_the_first_question_is_plain_and_the_terminal_then_follows_the_answer():
    with OnTerminal("--input", "keyboard") as terminal:
        terminal.expect_prompt("Game, screen reader or nobody?")
        assert b"\x1b" not in terminal.raw
        terminal.press("nobody\r")
        terminal.expect_prompt("Bee Alert or ZomBee?")
        terminal.press("zom\t")
        terminal.expect_prompt("zombie")
        terminal.press("\x15screen reader\r")
        terminal.expect("plain lines for your screen reader")
        before = len(terminal.raw)
        terminal.press("zombie\r")
        terminal.expect_prompt("how many people?")
        assert b"\x1b" not in terminal.raw[before:]


def assert_plain(done, status):
    """The apology for a crash is plain too, and its exit status is that of any other fault."""
    text = done.stdout + done.stderr
    apology = Locales().english.text(msg("unexpected-fault", error=""))
    assert apology not in text, "it crashed"
    assert done.returncode == status, "wrong exit status"
    assert PLAIN.fullmatch(text)
    assert 1 <= len(text.splitlines()) <= 20


@pytest.mark.parametrize(
    ("command", "status"),
    [("--help", 0), ("play --help", 0), ("doctor", 1), ("models list", 0), ("play chess", 2)],
)
def test_other_commands_are_as_plain(command, status):
    assert_plain(run(*command.split()), status)


def test_a_command_that_crashes_does_not_pass_for_plain(tmp_path):
    done = run("doctor", variables=planted(COMMAND_CRASHES, tmp_path))
    with pytest.raises(AssertionError, match="it crashed"):
        assert_plain(done, status=1)


def test_a_command_with_the_wrong_exit_status_does_not_pass_for_plain():
    with pytest.raises(AssertionError, match="wrong exit status"):
        assert_plain(run("play", "chess"), status=0)


@pytest.fixture
def speech_dispatcher(room):
    """A private one, whose only voice writes what it is given to a file."""
    require_programs("speech-dispatcher")
    folder = room.folder / "speechd"
    (folder / "modules").mkdir(parents=True)
    (folder / "speechd.conf").write_text(
        'AddModule "log" "sd_generic" "log.conf"\nDefaultModule log\n'
    )
    (folder / "modules/log.conf").write_text(
        f'GenericExecuteSynth "echo \\\'$DATA\\\' >> {folder}/said"\nAddVoice "en" "MALE1" "log"\n'
    )
    room.variables["SPEECHD_ADDRESS"] = f"unix_socket:{folder}/socket"
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", folder / "socket"]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = subprocess.Popen(command, env=os.environ | room.variables, **options)
    (folder / "said").touch()
    wait_for((folder / "socket").exists, "speech-dispatcher")
    yield folder / "said"
    server.terminate()
    server.wait()


def test_announcing_never_goes_past_the_reader_to_another_voice(room, speech_dispatcher):
    arguments = ("play", "zombee", "--players", "Ana,bot", "--input", "keyboard", "--announce")
    with OnTerminal(*arguments, variables=room.variables) as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("r\r")
        terminal.expect_prompt("Keep?")
        assert "No screen reader here takes announcements, so I'll print" in terminal.text
        assert terminal.text.count("Ana rolls") == 1
        assert speech_dispatcher.read_text() == ""
