"""Carries out the storing that a Reply asks for. A failing disk never stops the game."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import asdict, replace

from voicegame import folders
from voicegame.dialogue.reply import Reply
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.settings import Settings
from voicegame.profile.statistics import Statistics
from voicegame.storage.record_file import RecordFile, RecordMark
from voicegame.storage.saves import Save, Saves
from voicegame.storage.shared_file import SharedFile
from voicegame.table.record import game_entries
from voicegame.table.table import Table
from voicegame.textfile import reason_of
from voicegame.words import Msg, msg

SETTINGS_FORMAT = 1
STATISTICS_FORMAT = 1


class DiskStore:
    def __init__(self) -> None:
        self._notices: list[Msg] = []
        self._told: set[str] = set()
        self.record: RecordFile | None = None
        self._saves = Saves(folders.player_data() / "saves", self._notices)
        self.saving_fails = False
        path = folders.player_settings() / "settings.json"
        self._settings_file = SharedFile(path, Settings, SETTINGS_FORMAT, self._notices)
        self.settings = self._settings_file.read()
        path = folders.player_data() / "statistics.json"
        self._statistics_file = SharedFile(path, Statistics, STATISTICS_FORMAT, self._notices)
        self._game_id = ""
        self._taken: Save | None = None
        self._entries = 0  # how many entries the game in play has had
        self._mark: RecordMark | None = None

    def new_id(self) -> str:
        return self._saves.new_id()

    def games(self) -> list[SavedGame]:
        return self._saves.games()

    def take(self, save_id: str) -> SavedGame:
        self._taken = self._saves.take(save_id)
        return self._taken.game

    def statistics(self) -> Statistics:
        return self._statistics_file.read()

    def write(self, reply: Reply, settings: Settings) -> None:
        """The save goes first: the record can be completed from it, but not the other way."""
        if reply.save:
            self._follow(reply.save.id)
            if self.record:
                self._mark = self.record.mark(self._entries)
            self.saving_fails = True
            with self._warning_once("disk-fails"):
                self._saves.write(reply.save, self._mark)
                self.saving_fails = False
        self._entries += sum(entry["event"] != "ask" for entry in reply.record)
        if self.record:
            with self._warning_once("record-fails"):
                self.record.append(reply.record)
        if reply.save and reply.results:
            game_id = reply.save.id
            with self._warning_once("disk-fails"):
                self._statistics_file.update(
                    lambda stored: stored.including(game_id, reply.results)
                )
        if settings != self.settings:
            before, self.settings = asdict(self.settings), settings
            changes = {key: new for key, new in asdict(settings).items() if new != before[key]}
            with self._warning_once("disk-fails"):
                self._settings_file.update(lambda stored: replace(stored, **changes))

    def discard(self, save_ids: list[str]) -> None:
        for save_id in save_ids:
            with self._warning_once("disk-fails"):
                self._saves.delete(save_id)

    def news(self) -> list[Msg]:
        """What the player has not been told yet. Nothing is told twice."""
        fresh = {repr(notice): notice for notice in self._notices if repr(notice) not in self._told}
        self._told.update(fresh)
        self._notices.clear()
        return list(fresh.values())

    def close(self) -> None:
        self._saves.close()
        if self.record:
            self.record.close()

    def _follow(self, game_id: str) -> None:
        taken, self._taken = self._taken, None
        if taken and taken.game.id == game_id:
            table = Table.restore(taken.game.table)
            entries = game_entries(table.setup, table.log)
            self._entries, self._mark = len(entries), taken.record
            if self.record and taken.record:
                with self._warning_once("record-fails"):
                    self.record.complete(taken.record, entries)
        elif game_id != self._game_id:
            self._entries, self._mark = 0, None
        self._game_id = game_id

    @contextmanager
    def _warning_once(self, message_id: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if message_id not in self._told:
                self._told.add(message_id)
                self._notices.append(msg(message_id, reason=reason_of(error)))
