"""Which of the system's voices suit a language."""

from collections.abc import Iterable

from voicegame.audio.process.wire import SystemVoice
from voicegame.language.locales import Locale, normal_tag

APPLES_BEST = "com.apple.voice."
# They sing, bleat or whisper, and macOS lists them first.
APPLES_JOKES = {
    f"com.apple.speech.synthesis.voice.{name}"
    for name in (
        *("Albert", "BadNews", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged"),
        *("GoodNews", "Hysterical", "Jester", "Organ", "Princess", "Superstar", "Trinoids"),
        *("Whisper", "Wobble", "Zarvox"),
    )
}


def voices_for(locale: Locale, voices: Iterable[SystemVoice]) -> list[SystemVoice]:
    """Best first. The whole primary subtag must match: Korean, `ko`, is not Konkani, `kok`."""
    preferred = [normal_tag(tag) for tag in (*locale.manifest.voices, locale.tag)]
    primaries = {tag.partition("-")[0] for tag in preferred}

    def rank(voice: SystemVoice) -> tuple[bool, bool, int]:
        tag = normal_tag(voice.language)
        place = preferred.index(tag) if tag in preferred else len(preferred)
        return not voice.is_default, not voice.id.startswith(APPLES_BEST), place

    suitable = (v for v in voices if normal_tag(v.language).partition("-")[0] in primaries)
    ranked = sorted((voice for voice in suitable if voice.id not in APPLES_JOKES), key=rank)
    # espeak lists MBROLA voices whether or not they are installed.
    return list({voice.id: voice for voice in ranked if not voice.id.startswith("mb/")}.values())
