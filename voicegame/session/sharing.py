"""Starts and stops the web server, whose library is loaded only when the host shares."""

from typing import TYPE_CHECKING

from voicegame.dialogue.model.sharing import Invitation
from voicegame.dialogue.output.reply import Reply
from voicegame.dialogue.participant import Participants

if TYPE_CHECKING:
    from voicegame.web.server import WebServer
    from voicegame.web.shared_table import Room, SharedTable


class WebSharing:
    def __init__(self, participants: Participants) -> None:
        self.invitation: Invitation | None = None
        self._participants = participants
        self._table: SharedTable | None = None
        self._server: WebServer | None = None

    def attach(self, room: "Room") -> None:
        self._room = room

    def open(self) -> Invitation:
        """The address is looked up each time, since the computer may have changed its network."""
        from voicegame.web import addresses
        from voicegame.web.server import WebServer
        from voicegame.web.shared_table import SharedTable

        wanted = self._participants.world.state.launch.share_at
        if self._table is None:
            self._socket = addresses.listen_at(wanted)
            self._table = SharedTable(self._participants, self._room)
            self._server = WebServer(
                self._socket,
                self._table,
                host=addresses.to_give_out(self._socket, wanted),
                only_at_home=wanted is None,
            )
        host, port = addresses.to_give_out(self._socket, wanted), self._socket.getsockname()[1]
        has_no_network = wanted is None and host == addresses.THIS_COMPUTER
        self.invitation = Invitation(host, port, self._table.code.digits, has_no_network)
        return self.invitation

    def close(self) -> None:
        """As the host's own wish, it also ends every guest's right to come back."""
        if self._table:
            self._table.send_everyone_away()
        self._stop()

    async def leave(self) -> None:
        self._stop()
        if self._server:
            await self._server.wait_closed()

    def free(self, seat: int) -> bool:
        return self._table is not None and self._table.free(seat)

    def show(self, reply: Reply) -> None:
        if self._table:
            self._table.show(reply)

    @property
    def has_every_person(self) -> bool:
        people = self._participants.world.state.setup.humans
        return self._table is not None and not any(map(self._table.roster.is_free, people))

    def _stop(self) -> None:
        if self._server and self._table:
            self._server.close()
        self.invitation = self._table = None
