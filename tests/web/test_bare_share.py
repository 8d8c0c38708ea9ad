"""`--share` with no address, in a network namespace of its own."""

import os
import subprocess
import sys

import pytest

from tests.conftest import require_programs

pytestmark = pytest.mark.slow

# The second network is a virtual machine's, and the default route leads over the first.
SCRIPT = """
import re, subprocess, urllib.request
from tests.support.program import SILENT, Running

def ip(*commands):
    for command in commands:
        subprocess.run(["ip", *command.split()], check=True)

ip("link set lo up")
with Running("play", "zombee", "--players", "Ana,Ben", "--share", *SILENT) as game:
    game.expect("This computer is on no network")
    ip("link add home type veth peer name guest", "link set home up", "link set guest up")
    ip("address add 10.7.0.2/24 dev home", "address add 192.168.56.1/24 dev guest")
    ip("route add default via 10.7.0.1")
    game.type("share the table")
    game.expect("To join from a phone")
    address = re.findall(r"http://\\S+", game.text)[-1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    print(address, opener.open(address).status)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a network namespace")
def test_it_gives_the_address_of_the_default_route_or_says_that_there_is_none():
    require_programs("unshare", "ip")
    as_root = ["--map-root-user"] if os.getuid() else []
    command = ["unshare", "--net", *as_root, sys.executable, "-c", SCRIPT]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert done.stdout == "http://10.7.0.2:8642 200\n", done.stderr
