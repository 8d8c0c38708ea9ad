"""What every command is given."""

import sys
from dataclasses import dataclass
from typing import TextIO

from voicegame.cli.options import Options
from voicegame.language.locales import Locale, Locales
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import printable
from voicegame.words import Msg


@dataclass
class Invocation:
    options: Options
    locales: Locales
    locale: Locale
    store: DiskStore

    def say(self, message: Msg, to: TextIO | None = None) -> None:
        print(printable(self.locale.text(message)), file=to or sys.stdout, flush=True)

    def complain(self, message: Msg) -> None:
        self.say(message, sys.stderr)
