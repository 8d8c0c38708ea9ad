"""The real program's sockets on loopback: what it refuses, and that the game goes on."""

import http.client
import json
import socket
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.browser import SharedGame, invitation_in
from tests.support.faults import planted
from tests.support.program import SILENT, Running, run
from tests.support.room import wait_for
from tests.support.screen import OnTerminal
from voicegame.web import addresses, limits

ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1, *SILENT)


@pytest.fixture
def game():
    with SharedGame(*ZOMBEE) as game:
        game.port = int(game.address.rpartition(":")[2])
        yield game
        if game.process.poll() is None:
            game.type("score")
            game.expect("Ben has two honey drops")


@pytest.fixture
def hello(game):
    """Opens a socket, says hello, and gives the socket and its first message."""
    with ExitStack() as stack:

        def hello(**fields):
            link = stack.enter_context(open_socket(game))
            link.send(json.dumps({"type": "hello", **fields}))
            return link, json.loads(link.recv(10))

        yield hello


def open_socket(game, **options):
    address = game.address.replace("http", "ws") + "/table"
    return connect(address, proxy=None, close_timeout=0.1, **{"origin": game.address} | options)


def get(game, path="/", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", game.port, timeout=10)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def until_closed(link):
    frames = []
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            frames.append(json.loads(link.recv(20)))
    return frames, closed.value.rcvd and closed.value.rcvd.code


def listening(game):
    sockets = psutil.Process(game.process.pid).net_connections()
    return [one.laddr for one in sockets if one.status == psutil.CONN_LISTEN]


def test_nothing_listens_or_is_even_imported_until_it_is_asked_for(tmp_path):
    imports = run(*ZOMBEE, typed=["roll"], variables={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert ("hassil" in imports, "websockets" in imports, "segno" in imports) == (
        True,
        False,
        False,
    )
    # Tests keep to loopback, so the home network is swapped for it.
    swap = (
        "from voicegame.web import addresses as a; a.EVERY_NETWORK, a.USUAL_PORT = '127.0.0.1', 0"
    )
    with Running(*ZOMBEE, variables=planted(swap, tmp_path)) as game:
        game.expect("Say roll")
        assert listening(game) == []
        game.type("share the table")
        game.expect("http://")
        (address,) = listening(game)
        assert invitation_in(game.text)[0] == f"http://127.0.0.1:{address.port}"
        game.type("stop sharing")
        game.expect("no longer shared")
        assert listening(game) == []


def test_a_port_in_use_and_a_bad_address_are_named(game):
    busy = run(*ZOMBEE, "--share", f"127.0.0.1:{game.port}")
    assert (busy.returncode, "can't share the table at" in busy.stderr) == (1, True)
    for address in ("8642", "127.0.0.1", "127.0.0.1:99999"):
        assert run(*ZOMBEE, "--share", address).returncode == 2


def test_the_end_of_input_does_not_end_a_shared_game():
    with SharedGame(*ZOMBEE, keyboard=False) as game, open_socket(game) as link:
        link.send(json.dumps({"type": "hello", "code": game.code}))
        assert json.loads(link.recv(10))["type"] == "welcome"
        assert game.process.poll() is None


@pytest.mark.parametrize(("output", "has_qr_code"), [("text", True), ("screen-reader", False)])
def test_only_the_visual_outputs_show_a_qr_code(output, has_qr_code):
    arguments = (*ZOMBEE, "--output", output, "--share", "127.0.0.1:0")
    with OnTerminal(*arguments, rows=50) as terminal:
        terminal.expect_prompt("Ana, roll?")
        assert invitation_in(terminal.text)
        assert ("█" in terminal.text) is has_qr_code


@pytest.mark.quick
def test_the_page_has_a_strict_policy_and_nothing_else_is_served(game):
    page = get(game)
    policy = page.getheader("Content-Security-Policy")
    assert (page.status, policy.startswith("default-src 'self'"), "unsafe" in policy) == (
        200,
        True,
        False,
    )
    for path in ("/../server.py", "/%2e%2e/server.py", "/page/main.js", "//etc/hostname"):
        assert get(game, path).status == 404


@pytest.mark.parametrize("host", ["games.example:{}", "127.0.0.1:1", "x@127.0.0.1:{}", "[:{}"])
def test_another_host_name_is_refused(game, host):
    assert get(game, Host=host.format(game.port)).status == 403


@pytest.mark.parametrize("origin", ["http://games.example", "null", None])
def test_another_origin_gets_no_socket(game, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(game, origin=origin)


@pytest.mark.quick
def test_the_home_network_includes_a_vpn_and_not_the_internet():
    assert not any(map(addresses.is_from_the_internet, ("192.168.1.7", "10.8.0.2", "100.101.1.2")))
    assert addresses.is_from_the_internet("44.1.2.3")


def test_guesses_are_limited_and_a_seated_guest_is_not_locked_out(game, hello):
    token = hello(code=f"{game.code[:3]} {game.code[3:]}")[1]["token"]
    wrong = f"{(int(game.code) + 1) % 10**6:06}"
    assert [hello(code=wrong)[1]["reason"] for _ in range(5)] == ["wrong-code"] * 5
    assert hello(code=game.code)[1]["reason"] == "too-many-guesses"
    assert hello(token=token)[1]["type"] == "update"
    assert hello(token=token[:-1])[1]["reason"] == "unknown"


@pytest.mark.quick
def test_guesses_from_many_addresses_are_limited_too():
    code = limits.Code()
    assert {code.why_not("x", f"10.0.0.{n}") for n in range(30)} == {"wrong-code"}
    assert code.why_not(code.digits, "10.0.0.99") == "too-many-guesses"


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ("x" * 5000, 1009),
        ("{", 1008),
        (b"\xff\x00", 1008),
        ('{"type": "sit", "seat": "0"}', 1008),
        ('{"type": "type", "text": "\\ud800", "stamp": ""}', 1008),
        ("[" * 4000, 1008),
    ],
    ids=["too long", "broken", "bytes", "wrong type", "half a character", "deep"],
)
def test_a_bad_message_closes_only_its_own_socket(game, hello, message, status):
    link, _ = hello(code=game.code)
    link.send(message)
    assert until_closed(link)[1] == status


@pytest.mark.quick
def test_before_hello_nothing_is_sent_or_taken(game):
    with open_socket(game) as link:
        link.send('{"type": "sit", "seat": 0}')
        assert until_closed(link) == ([], 1008)


def test_a_flood_is_cut_off(game, hello):
    link, _ = hello(code=game.code)
    for _ in range(200):
        link.send('{"type": "watch"}')
    assert until_closed(link)[0][-1] == {"type": "refused", "reason": "too-fast"}


def test_connections_and_guests_are_limited(game, hello):
    assert {hello(code=game.code)[1]["type"] for _ in range(limits.GUESTS)} == {"welcome"}
    assert hello(code=game.code)[1]["reason"] == "table-full"
    with ExitStack() as stack:
        spare = limits.CONNECTIONS - limits.GUESTS
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", game.port)))
            for _ in range(spare + 1)
        ]
        idle[-1].settimeout(2)
        assert idle[-1].recv(1) == b""


def test_a_page_that_stops_reading_is_dropped_and_holds_nothing_up(game):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", game.port))
    with open_socket(game, sock=narrow, max_queue=1, ping_interval=None) as stalled:
        stalled.send(json.dumps({"type": "hello", "code": game.code}))
        host = psutil.Process(game.process.pid)

        def is_dropped():
            for _ in range(25):
                game.type("pause\ncontinue")
                game.expect("Paused")
            return not any(c.raddr and c.raddr.port == own_port for c in host.net_connections())

        own_port = narrow.getsockname()[1]
        assert wait_for(is_dropped, "the page to be dropped", 120)
