"""The sockets: who may connect, how much they may send, and nothing about the game."""

import asyncio
import logging
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import msgspec
from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request as HttpRequest
from websockets.http11 import Response
from websockets.protocol import State

from voicegame.web import addresses, files, limits
from voicegame.web.protocol import Hello, Ping, Pong, Refused, Request, ToPage
from voicegame.web.shared_table import SharedTable

SOCKET_PATH = "/table"
CLOSING_SECONDS = 0.5
FROM_A_GUEST = msgspec.json.Decoder(Request | Ping)
log = logging.getLogger(__name__)


class _Page(ServerConnection):
    def __init__(self, *arguments: Any, others: set["_Page"], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._others = others
        self._closing: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._others.add(self)
        with suppress(OSError):  # it has closed already
            # The system would otherwise keep megabytes for a page that reads nothing.
            own = self.transport.get_extra_info("socket")
            own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.UNSENT_BYTES // 4)
        if len(self._others) > limits.CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._others.discard(self)
        super().connection_lost(error)

    def post(self, message: ToPage) -> None:
        """A page that has stopped reading is dropped, and catches up when it comes back."""
        if self.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            broadcast([self], msgspec.json.encode(message).decode())

    def refuse(self, reason: str) -> None:
        if self._closing:
            return
        self.post(Refused(reason))
        self._closing = asyncio.create_task(self.close(CloseCode.POLICY_VIOLATION, reason))


class WebServer:
    def __init__(
        self, listening: socket.socket, table: SharedTable, *, host: str, only_at_home: bool
    ) -> None:
        self._socket, self._table = listening, table
        self._host, self._only_at_home = host, only_at_home
        self._pages: set[_Page] = set()
        self._server: Server | None = None
        self._task = asyncio.create_task(self._serve())

    def close(self) -> None:
        """The port is free at once. The pages have a moment to hear of it."""
        for page in list(self._pages):
            if page.state is State.OPEN:
                page.refuse("closed")
            else:
                page.transport.abort()
        if self._server:
            self._server.server.close()
            self._server.close()
        else:
            self._task.cancel()
            self._socket.close()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._task], timeout=CLOSING_SECONDS)

    async def _serve(self) -> None:
        def new_page(*arguments: Any, **options: Any) -> _Page:
            return _Page(*arguments, others=self._pages, **options)

        self._server = await serve(
            self._talk_to,  # type: ignore[arg-type]
            sock=self._socket,
            create_connection=new_page,  # type: ignore[arg-type]
            process_request=self._route,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.HELLO_SECONDS,
            close_timeout=CLOSING_SECONDS,
            compression=None,
            server_header=None,
        )
        await self._server.wait_closed()

    def _route(self, connection: ServerConnection, request: HttpRequest) -> Response | None:
        """None lets the WebSocket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if self._only_at_home and addresses.is_from_the_internet(connection.remote_address[0]):
            return files.respond(HTTPStatus.FORBIDDEN)
        reached_at = connection.local_address[:2]
        if len(hosts) != 1 or not addresses.is_own_name(hosts[0], reached_at, self._host):
            return files.respond(HTTPStatus.FORBIDDEN)
        is_socket = request.path == SOCKET_PATH
        if (origins or is_socket) and origins != [f"http://{hosts[0]}"]:
            return files.respond(HTTPStatus.FORBIDDEN)
        return None if is_socket else files.serve_file(self._table.state, request)

    async def _talk_to(self, page: _Page) -> None:
        guest = None
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = msgspec.json.decode(await page.recv(), type=Hello)
            guest = self._table.admit(page, hello, peer=page.remote_address[0])
            async for data in page:
                if guest is None or page not in guest.pages:
                    break
                if not guest.allowance.spend():
                    page.refuse("too-fast")
                    break
                if isinstance(request := FROM_A_GUEST.decode(data), Ping):
                    page.post(Pong())
                else:
                    self._table.take(guest, request)
                await asyncio.sleep(0)  # a burst from one page must not hold up the voice
            await page.wait_closed()
        except (msgspec.DecodeError, UnicodeError, RecursionError, TimeoutError) as error:
            log.info("Closed a page: %r", error)
            await page.close(CloseCode.POLICY_VIOLATION)
        except ConnectionClosed:
            pass
        finally:
            if guest and page in guest.pages:
                guest.pages.remove(page)
