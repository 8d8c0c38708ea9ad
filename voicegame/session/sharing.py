"""Starts and stops the web server, whose library is loaded only when the host shares."""

from typing import TYPE_CHECKING

from voicegame.dialogue.model.sharing import Invitation
from voicegame.dialogue.output.reply import Reply
from voicegame.dialogue.output.table_words import players_of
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
        if self.invitation:
            return self.invitation
        from voicegame.web import addresses
        from voicegame.web.server import WebServer
        from voicegame.web.shared_table import SharedTable

        wanted = self._participants.world.state.launch.share_at
        listening = addresses.listen_at(wanted)
        host = addresses.to_give_out(listening, wanted)
        self._table = SharedTable(self._participants, self._room)
        self._server = WebServer(listening, self._table, host=host, only_at_home=wanted is None)
        self.invitation = Invitation(host, listening.getsockname()[1], self._table.code.digits)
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
        people = players_of(self._participants.world.state.setup).humans
        return self._table is not None and all(map(self._table.roster.in_seat, people))

    def _stop(self) -> None:
        if self._server and self._table:
            self._server.close()
        self.invitation = self._table = None
