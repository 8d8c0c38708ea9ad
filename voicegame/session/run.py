"""Runs a session on the real devices, until it ends or the process is told to."""

import asyncio
import logging
import signal
import traceback
from typing import Any

from voicegame.dialogue.commands.sharing import invite
from voicegame.dialogue.conversation import Conversation
from voicegame.session.audio_devices import AudioDevices
from voicegame.session.ports import Writer
from voicegame.session.screen import Screen
from voicegame.session.session import Session
from voicegame.session.sharing import WebSharing

ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
log = logging.getLogger(__name__)


async def run_session(conversation: Conversation, writer: Writer) -> None:
    loop, state = asyncio.get_running_loop(), conversation.state
    ended: asyncio.Future[None] = loop.create_future()

    def end() -> None:
        if not ended.done():
            ended.set_result(None)

    def fail(_: object, details: dict[str, Any]) -> None:
        if _is_a_lost_connection(details.get("exception")):
            log.info("A connection was lost: %r", details["exception"])
        elif not ended.done():
            ended.set_exception(details.get("exception") or RuntimeError(details["message"]))

    def signalled(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(session.stop)

    audio = AudioDevices(state.locales, state.settings, state.wanted)
    screen = Screen()
    conversation.world.sharing = sharing = WebSharing(conversation.participants)
    session = Session(
        conversation,
        writer=writer,
        audio=audio,
        display=screen,
        guests=sharing,
        scheduler=loop,
        when_ended=end,
    )
    sharing.attach(session)
    if state.launch.shares:
        session.notice(invite(sharing.open()))
    loop.set_exception_handler(fail)
    for name in ENDING_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signalled)
    try:
        # The children start first, and get ready while this process does.
        audio.open(session)
        screen.start(state.look, session, session.notice)
        try:
            session.devices_changed()
            await ended
        finally:
            await screen.close()
    finally:
        audio.close()
        await sharing.leave()


def _is_a_lost_connection(error: BaseException | None) -> bool:
    """On Windows, asyncio reports a peer's reset as a fault, as when a phone goes to sleep.

    Such an error has passed through asyncio's own code alone, and concerns only that socket.
    """
    return isinstance(error, OSError) and all(
        frame.f_globals["__name__"].startswith("asyncio.")
        for frame, _ in traceback.walk_tb(error.__traceback__)
    )
