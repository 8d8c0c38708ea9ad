"""What the dialogue may ask of the server that shares the table with browsers."""

from typing import NamedTuple, Protocol

from voicegame.core.messages import Problem


class Invitation(NamedTuple):
    host: str
    port: int
    code: str
    has_no_network: bool = False  # so that only this computer can open the address

    @property
    def address(self) -> str:
        return (
            f"http://[{self.host}]:{self.port}"
            if ":" in self.host
            else f"http://{self.host}:{self.port}"
        )


class Sharing(Protocol):
    @property
    def invitation(self) -> Invitation | None:
        """None while the table is not shared."""

    def open(self) -> Invitation:
        """Begin to share, if that has not begun. Raises a Problem."""

    def close(self) -> None: ...

    def free(self, seat: int) -> bool:
        """Send away the guest who has this seat, and say whether there was one."""


class NoSharing:
    """For a conversation with no session round it."""

    invitation = None

    def open(self) -> Invitation:
        raise Problem("not-now")

    def close(self) -> None:
        pass

    def free(self, seat: int) -> bool:
        return False
