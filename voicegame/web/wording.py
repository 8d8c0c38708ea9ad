"""Messages as text for a page, which marks each with its language."""

from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.dialogue.output.wording import as_a_label
from voicegame.language.locales import FALLBACK, Locale
from voicegame.table.seats import printable
from voicegame.web.protocol import Text


def text_of(locale: Locale, value: Value, detail: str = "normal", variant: int = 0) -> Text:
    if isinstance(value, Listing):
        value = msg("page-as-it-is", text=value)
    if not isinstance(value, Msg):
        return Text(printable(str(value)), locale.tag)
    words, is_english = locale.messages.in_words(value, detail, variant)
    text, language = printable(words), FALLBACK if is_english else locale.tag
    return Text(as_a_label(text) if value.form == "button" else text, language)
