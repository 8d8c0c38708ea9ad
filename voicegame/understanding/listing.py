"""Things that are named in several places of one sentence, as dice often are."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import ListCommand
from voicegame.language.files import WordKind
from voicegame.understanding.pieces import Piece


def gathered(standing: Sequence[Piece], pieces: Sequence[Piece]) -> list[Piece]:
    """So "keep the honey, oh, and a bee" is one command, as is "keep a bee, keep the drop"."""
    kept: list[Piece] = []
    for piece in standing:
        # A verb of its own joins it to any earlier list with that verb.
        for earlier in kept[-1:] if piece.is_weak else kept:
            first, second = _listing(earlier), _listing(piece)
            if first and second and _goes_on(earlier, piece, pieces):
                kept[kept.index(earlier)] = replace(earlier, command=first.with_those_of(second))
                break
        else:
            kept.append(piece)
    return kept


def leaves_things_out(
    chosen: Piece, unused: Sequence[Piece], denied: Sequence[Piece], pieces: Sequence[Piece]
) -> bool:
    """Whether the sentence names things that this reading of it does not account for."""
    if not isinstance(listing := chosen.command, ListCommand):
        return False
    if not listing.arguments():
        return any(map(_listing, [*unused, *denied]))
    crosses_a_break = any(word.after_a_break for word in chosen.words[1:])
    if crosses_a_break and _clause_of(chosen, pieces)[-1].words != chosen.words:
        return True  # "roll the drop, the bees are fine"
    has_a_count = any(piece.command and piece.command.number for piece in unused)
    if has_a_count and any(map(_listing, denied)):
        return True  # "not both bees, only one, and the drop"
    added = (_listing(piece) for piece in unused if piece.is_weak and _follows_and(piece, pieces))
    return any(other and listing.with_those_of(other) != listing for other in added)


def _goes_on(last: Piece, piece: Piece, pieces: Sequence[Piece]) -> bool:
    assert last.command and piece.command
    if not piece.is_weak:
        return not last.is_weak and last.command.verb is piece.command.verb
    # In "roll the drop, oh, and the bees are fine", the bees have a verb of their own.
    return (last.is_weak or _follows_and(piece, pieces)) and _clause_of(piece, pieces)[-1] == piece


def _follows_and(piece: Piece, pieces: Sequence[Piece]) -> bool:
    first, *rest = _clause_of(piece, pieces)
    return first.is_only(WordKind.AND) and all(other.is_weak for other in rest if other.command)


def _clause_of(piece: Piece, pieces: Sequence[Piece]) -> list[Piece]:
    return [other for other in pieces if other.clause == piece.clause]


def _listing(piece: Piece) -> ListCommand | None:
    command = piece.command
    return command if isinstance(command, ListCommand) and command.arguments() else None
