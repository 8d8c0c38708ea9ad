"""Which pieces of a sentence can be a name, and how that name is written."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import Common
from voicegame.language.files import WordKind
from voicegame.language.names import who_is_meant
from voicegame.understanding.pieces import Piece, verb_of

MOST_WORDS_IN_A_NAME = 4


def is_surely_a_name(piece: Piece) -> bool:
    return piece.is_unknown or verb_of(piece) in (Common.FIRST_NAME, Common.PLAYER)


def can_be_a_name(piece: Piece) -> bool:
    return is_surely_a_name(piece) or not piece.kinds.isdisjoint((WordKind.NAME, WordKind.TITLE))


def is_a_greeting(piece: Piece) -> bool:
    """As "I'm Mia" is, which is one phrase where the name is a listed one."""
    return verb_of(piece) is Common.FIRST_NAME and len(piece.words) > 1


def has_a_capital(piece: Piece) -> bool:
    return piece.words[0].written[:1].isupper()


def name_of(pieces: Sequence[Piece], *, spoken: bool) -> str:
    """As it was typed, if it has a capital. Otherwise each word but "de" or "von" is given one."""
    words = []
    for piece in pieces:
        is_listed = verb_of(piece) is Common.FIRST_NAME and (spoken or len(piece.words) > 1)
        listed = [piece.command.option] if piece.command and is_listed else []
        written = listed or [_bare(word.written) for word in piece.words if word.written]
        words += [(word, WordKind.PARTICLE in piece.kinds) for word in written]
    is_as_meant = not spoken and any(word != word.lower() for word, _ in words)
    return " ".join(
        w if is_as_meant or stays or not w.islower() else w.capitalize() for w, stays in words
    )


def _bare(written: str) -> str:
    return written.strip('()"').removesuffix("'s").removesuffix("\u2019s")


def known_name(pieces: Sequence[Piece], names: Sequence[str]) -> Sequence[Piece]:
    """The most pieces from the start that could mean one of these people."""
    for end in range(min(len(pieces), MOST_WORDS_IN_A_NAME), 0, -1):
        if who_is_meant(" ".join(w.text for p in pieces[:end] for w in p.words), names).places:
            return pieces[:end]
    return []


def with_known_names(pieces: Sequence[Piece], names: Sequence[str]) -> list[Piece]:
    """A known name of several words becomes one piece, and one like Will is marked as a name."""
    marked: list[Piece] = []
    while pieces:
        own = known_name(pieces, names) or pieces[:1]
        if len(own) > 1:
            words = tuple(word for piece in own for word in piece.words)
            marked.append(Piece(words, clause=own[0].clause))
        elif not is_surely_a_name(own[0]) and known_name(own, names):
            marked.append(replace(own[0], kinds=own[0].kinds | {WordKind.NAME}))
        else:
            marked.append(own[0])
        pieces = pieces[len(own) :]
    return marked


def has_no_case(piece: Piece) -> bool:
    """Korean has no capitals to mark a name, and no spaces within one."""
    return piece.words[0].written == piece.words[0].written.swapcase()
