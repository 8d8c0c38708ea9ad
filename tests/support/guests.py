"""Guests at a Chat's table, with no sockets between: the real dialogue, roster and views."""

import msgspec

from voicegame.dialogue.model.sharing import Invitation
from voicegame.web import protocol
from voicegame.web.shared_table import SharedTable


def share(chat):
    chat.shared = SharedTable(chat.conversation.participants, chat.session)
    chat.shared.invitation = Invitation("127.0.0.1", 1, chat.shared.code.digits)
    chat.world.sharing = chat.shared
    return chat


class Visitor:
    """`seat` is a number, "watch", or None for a guest who has not chosen."""

    def __init__(self, chat, seat=None, language="en", token=""):
        self.chat, self.frames, self.token, self.refusal = chat, [], token, None
        code = "" if token else chat.shared.code.digits
        self.guest = chat.shared.admit(self, protocol.Hello(code, token, language), "127.0.0.1")
        if seat is not None:
            self.send(protocol.Watch() if seat == "watch" else protocol.Sit(seat))

    def post(self, message):
        if isinstance(message, protocol.Welcome):
            self.token = message.token
        else:
            self.frames.append(message)

    def refuse(self, reason):
        self.refusal = reason

    @property
    def view(self):
        return self.frames[-1].view

    @property
    def stamp(self):
        return self.frames[-1].stamp

    @property
    def everything(self):
        return msgspec.json.encode(self.frames).decode()

    @property
    def moves(self):
        """The ids of the buttons that answer, by their labels."""
        pieces = (piece for place in self.view.places for piece in place.pieces)
        live = [piece for piece in pieces if piece.state not in ("picture", "idle")]
        return {control.label.text: control.id for control in (*live, *self.view.choices)}

    def told_since(self, frame):
        return " ".join(told.words.text for each in self.frames[frame:] for told in each.told)

    def send(self, request):
        """What the page is told. `in_the_room` is what the room is."""
        before = len(self.frames)
        self.in_the_room = self.chat.after(self.chat.shared.take, self.guest, request)
        return self.told_since(before)

    def tap(self, label):
        return self.send(protocol.Choose(self.moves[label], self.stamp))

    def request(self, label):
        button = next(button for button in self.view.requests if button.label.text == label)
        return self.send(protocol.Choose(button.id, self.stamp))

    def type(self, *texts):
        return [self.send(protocol.Type(text, self.stamp)) for text in texts][-1]

    def press(self, *keys):
        return [self.send(protocol.Press(key, self.stamp)) for key in keys][-1]

    def sleep(self):
        self.guest.pages.remove(self)

    def wake(self):
        before, hello = (
            len(self.frames),
            protocol.Hello(token=self.token, mark=self.frames[-1].mark),
        )
        self.chat.shared.admit(self, hello, "127.0.0.1")
        return self.told_since(before)
