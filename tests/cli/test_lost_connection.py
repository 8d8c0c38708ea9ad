"""What the event loop reports ends the game, unless it is only a connection that was lost."""

from tests.support.faults import planted
from tests.support.program import SILENT, Running
from tests.support.room import wait_for

PLANT = """
import asyncio, select, socket, struct
from asyncio.proactor_events import _ProactorBasePipeTransport
from voicegame.session.session import Session

def reset_by_a_peer(loop):
    '''Windows' own transport closes a socket whose peer has reset it.'''
    with socket.create_server(("127.0.0.1", 0)) as server:
        phone = socket.create_connection(server.getsockname())
        ours, _ = server.accept()
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    phone.close()
    select.select([ours], [], [])
    _ProactorBasePipeTransport(loop, ours, asyncio.Protocol()).close()

def fault_in_the_game(loop):
    raise ConnectionResetError

def devices_changed(self, real=Session.devices_changed):
    loop = asyncio.get_running_loop()
    loop.call_soon({}, loop)
    real(self)

Session.devices_changed = devices_changed
"""
ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1, *SILENT)


def test_a_peer_that_resets_its_connection_does_not_end_the_game(tmp_path):
    variables, log = planted(PLANT.format("reset_by_a_peer"), tmp_path), tmp_path / "log"
    with Running(*ZOMBEE, "--log", log, variables=variables) as game:
        wait_for(lambda: log.exists() and "connection was lost" in log.read_text(), "the reset")
        game.type("roll")
        game.expect("Ana rolls")


def test_the_same_error_from_other_code_does(tmp_path):
    with Running(*ZOMBEE, variables=planted(PLANT.format("fault_in_the_game"), tmp_path)) as game:
        assert game.wait() != 0
