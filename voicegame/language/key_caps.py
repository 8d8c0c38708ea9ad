"""Which key was pressed, whatever the input method has made of it."""

import unicodedata

# The standard two-set Korean layout. Shift gives the doubled consonants.
_KOREAN = dict(
    zip(
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "qwertyuiopasdfghjklzxcvbnmqwertop",
        strict=True,
    )
)


def is_composed(character: str) -> bool:
    """Whether an input method holds this back until another key, such as Space, lets it go."""
    return character in _KOREAN


def key_cap(character: str) -> str:
    """The Latin letter on the key, in lower case; any other character as it is."""
    plain = _KOREAN.get(character) or unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character
