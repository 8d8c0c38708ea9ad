"""Carries out the storing that a Reply asks for.

A failing disk never stops the game. What it refuses is kept in memory, and is tried again with the
next save, by `save_now` and by `close`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from msgspec.structs import replace

from voicegame.core.messages import Msg, Problem, msg
from voicegame.dialogue.output.reply import Reply
from voicegame.profile.family import Family
from voicegame.profile.guests import GuestBook
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.settings import Settings
from voicegame.profile.taught import Taught
from voicegame.storage import migrations
from voicegame.storage.merged_file import MergedFile
from voicegame.storage.record_file import RecordFile, RecordMark
from voicegame.storage.recovery import recover_saves
from voicegame.storage.save_format import Save
from voicegame.storage.saves import OpenElsewhere, Saves
from voicegame.storage.settings_file import SettingsFile
from voicegame.storage.stored_file import LeftAlone, StoredFile
from voicegame.storage.voices import Voices
from voicegame.system import folders
from voicegame.system.textfile import reason_of
from voicegame.table.seats import Seat
from voicegame.table.table import Table

STATISTICS_FORMAT = 3
GUESTS_FORMAT = 2


class DiskStore:
    def __init__(self) -> None:
        self._notices: list[Msg] = []
        self._told: set[str] = set()
        self.record: RecordFile | None = None
        self._saves = Saves(folders.player_data() / "saves", self._notices)
        path = folders.player_settings() / "settings.json"
        self._settings_file = SettingsFile(path, self._notices)
        self.settings = self._settings_file.load()
        statistics = StoredFile(
            folders.player_data() / "statistics.json",
            STATISTICS_FORMAT,
            self._notices,
            migrations={1: migrations.statistics_1_to_2, 2: migrations.statistics_2_to_3},
        )
        self._family_file = MergedFile(statistics, Family, self._notices)
        # Losing this file costs only the code, so its troubles are not told.
        guests = StoredFile(
            folders.player_data() / "guests.json",
            GUESTS_FORMAT,
            notices=[],
            migrations={1: migrations.guests_1_to_2},
        )
        self._guest_file = MergedFile(guests, GuestBook, notices=[])
        self._voices = Voices(folders.player_data() / "voices", self._notices)
        self._saves_may_name_the_forgotten = False
        self._discarded: set[str] = set()  # games that are over, but whose files are still there
        self._game_id = ""
        self._taken: Save | None = None
        self._entries = 0  # how many record entries the game in play has had
        self._mark: RecordMark | None = None

    @property
    def saving_fails(self) -> bool:
        """Whether the latest save of the game in play is missing from the disk."""
        return self._game_id in self._saves.unwritten

    def new_id(self) -> str:
        return self._saves.new_id()

    def games(self) -> list[SavedGame]:
        recover_saves(self._saves.folder, lambda: self._family_file.read().counted)
        self._uncount_a_game_that_goes_on()
        games = (game for game in self._saves.games() if game.id not in self._discarded)
        return [self._up_to_date(game) for game in games]

    def take(self, save_id: str) -> SavedGame:
        self._taken = self._saves.take(save_id)
        self._family_file.read()
        return self._up_to_date(self._taken.game)

    def family(self) -> Family:
        return self._family_file.latest()

    def why_family_is_unknown(self) -> Msg | None:
        return self._family_file.file.left_alone_because

    def change_family(self, change: Callable[[Family], Family]) -> None:
        self._family_file.change(change)
        with self._warning_once("disk-fails"):
            self._family_file.flush()

    def rename(self, person: str, name: str) -> bool:
        self._require_the_family_file()
        self.change_family(lambda family: family.renamed(person, name))
        return not self._family_file.has_pending_changes

    def forget(self, person: str) -> bool:
        self._require_the_family_file()
        self._family_file.change(lambda family: family.without(person), erases=True)
        self._guest_file.change(lambda book: book.without(person=person), erases=True)
        self._saves_may_name_the_forgotten = True
        return self.forget_voice(person)

    def voice(self, who: Seat) -> Taught:
        return self._voices.of(who.person, who.name)

    def change_voice(self, who: Seat, change: Callable[[Taught], Taught]) -> None:
        self._require_the_family_file()
        who = self.family().seat_up_to_date(who)
        if not who.person:
            raise Problem("profile-is-gone")
        if who.person not in self.family().players:
            self.change_family(lambda family: family.changed(who))
        self._voices.change(who.person, who.name, change)

    def forget_voice(self, person: str) -> bool:
        self._voices.forget(person)
        return self.flush()

    def guests(self) -> GuestBook:
        return self._guest_file.read()

    def change_guests(self, change: Callable[[GuestBook], GuestBook]) -> None:
        # An earlier version could give a phone back a right that has been ended.
        self._guest_file.change(change, erases=True)
        with self._warning_once("disk-fails"):
            self._guest_file.flush()

    def write(self, reply: Reply, settings: Settings) -> None:
        """The save goes first: the record can be completed from it, but not the other way."""
        if reply.save:
            self._write_save(reply.save)
        self._entries += sum(entry["event"] != "ask" for entry in reply.record)
        if self.record:
            with self._warning_once("record-fails"):
                self.record.append(reply.record)
        if (finished := reply.save) and reply.results:
            self._family_file.change(lambda family: family.including(finished.id, reply.results))
        if reply.save or settings != self.settings:
            self._settings_file.change(self.settings, settings)
            self.settings = settings
            self.flush()

    def save_now(self, game: SavedGame) -> bool:
        """Write the game in play and all that the disk has refused. Is the game on disk now?"""
        self._write_save(game)
        self.flush()
        return not self.saving_fails

    def delete(self, save_id: str) -> None:
        """For a player who asked. Raises a Problem if the game is still there."""
        try:
            self._saves.delete(save_id)
        except OpenElsewhere as error:
            raise Problem("save-not-deleted", reason=msg("save-open-elsewhere")) from error
        except OSError as error:
            raise Problem("save-not-deleted", reason=reason_of(error)) from error

    def discard(self, save_ids: list[str]) -> None:
        """For games that are over. They leave the list at once, and the disk when it lets them."""
        self._discarded.update(save_ids)
        if save_ids:
            self._delete_discarded()

    def news(self) -> list[Msg]:
        """What the player has not been told yet. Nothing is told twice."""
        self._settings_file.report_mistakes()
        fresh = {repr(notice): notice for notice in self._notices if repr(notice) not in self._told}
        self._told.update(fresh)
        self._notices.clear()
        return list(fresh.values())

    def close(self) -> None:
        self.flush()
        self._saves.close()
        if self.record:
            self.record.close()

    def _up_to_date(self, game: SavedGame) -> SavedGame:
        setup = self.family().up_to_date(game.table.setup)
        return replace(game, table=replace(game.table, setup=setup))

    def _require_the_family_file(self) -> None:
        self._family_file.read()
        if why := self.why_family_is_unknown():
            raise Problem("profiles-out-of-reach", reason=why)

    def _write_save(self, game: SavedGame) -> None:
        self._follow(game.id)
        self._family_file.read()  # another copy may have forgotten one of the players
        if self.record:
            self._mark = self.record.mark(self._entries, self._mark)
        with self._warning_once("disk-fails"):
            self._saves.write(self._up_to_date(game), self._mark)
        self._discarded.discard(game.id)
        self._uncount_a_game_that_goes_on()

    def _uncount_a_game_that_goes_on(self) -> None:
        """Its last move was taken back. The save decides, so that no kill can part the two."""
        for game_id in self.family().counted[-1:]:
            if self._saves.is_unfinished(game_id):
                self.change_family(partial(Family.excluding, game_id=game_id))

    def flush(self) -> bool:
        """Each part is tried by itself, since they may be on different disks."""
        for save_id in self._saves.unwritten.keys() - self._discarded:
            with self._warning_once("disk-fails"):
                self._saves.retry(save_id)
        if self.record:
            with self._warning_once("record-fails"):
                self.record.flush()
        for file in (self._family_file, self._guest_file, self._settings_file):
            with self._warning_once("disk-fails"):
                file.flush()
        if self._saves_may_name_the_forgotten and not self._family_file.has_pending_changes:
            with self._warning_once("disk-fails"):
                self._saves.erase_names(self.family().up_to_date)
                self._saves_may_name_the_forgotten = False
        self._delete_discarded()
        with self._warning_once("disk-fails"):
            self._voices.delete_forgotten()
        is_erased = not (self._saves_may_name_the_forgotten or self._voices.undeleted)
        return is_erased and not self._family_file.has_pending_changes

    def _delete_discarded(self) -> None:
        if self._family_file.has_pending_changes:
            return  # until a game's result is stored, its save is the only copy of it
        for save_id in list(self._discarded):
            with self._warning_once("disk-fails"), suppress(OpenElsewhere):
                self._saves.delete(save_id)
                self._discarded.remove(save_id)

    def _follow(self, game_id: str) -> None:
        """Count record entries for this game from now on, and complete a resumed game's record."""
        if self._taken and self._taken.game.id == game_id:
            taken, self._taken = self._taken, None
            entries = Table.restore(taken.game.table).record()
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
        except LeftAlone:
            pass
        except OSError as error:
            if message_id not in self._told:
                self._told.add(message_id)
                self._notices.append(msg(message_id, reason=reason_of(error)))
