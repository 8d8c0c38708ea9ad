"""Cuts a sentence into pieces: commands, words of known kinds, and unknown words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.core.commands import Command, Verb
from voicegame.language.cues import Cuebook, Source, Span
from voicegame.language.files import FORM_KINDS, WordKind
from voicegame.language.phrases import Match
from voicegame.understanding.exact import verbs_by_name
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.words import Word

# Of all the ways to cut a sentence, the one worth most is taken. Each known word is worth 1.
FOR_EACH_FURTHER_WORD = 0.5  # so that "one more time" beats "one"
FOR_EACH_FURTHER_WEAK_WORD = 0.2
FOR_BEING_LONGEST = 0.02  # of two cuts that are otherwise alike
FOR_A_COMMAND = 0.02
FOR_AN_ANSWER = 0.04  # to the open question
FOR_A_SKIPPED_WORD = 0.9
ACROSS_A_BREAK = -0.4
STARTS_A_CLAUSE = (
    WordKind.CORRECTION,
    WordKind.REGRET,
    WordKind.PROTEST,
    WordKind.WITHDRAWAL,
    WordKind.BECAUSE,
    WordKind.AND,
)
SIGNS_OF_NO_ANSWER = {WordKind.TALK, WordKind.NEGATION, WordKind.RESERVATION}
LAST = "last"  # a list's value for the highest number that can be chosen


@dataclass(frozen=True)
class Piece:
    words: tuple[Word, ...]
    command: Command | None = None
    kinds: frozenset[WordKind] = frozenset()  # a command's words may have some too, as "no" has
    is_weak: bool = False
    is_cue: bool = False  # and so made to be found within a sentence, unlike an exact phrase
    matched: int = 1
    clause: int = 0
    values: tuple[str, ...] = ()  # of the lists in its template
    skipped: tuple[Word, ...] = ()  # that its cue stepped over

    def __str__(self) -> str:
        labels = [str(self.command)] if self.command else sorted(k.value for k in self.kinds)
        return f"{' '.join(word.text for word in self.words)}={'/'.join(labels) or '?'}"

    @property
    def is_unknown(self) -> bool:
        return not self.command and not self.kinds

    def as_neutral(self) -> "Piece":
        return replace(self, command=None, kinds=frozenset({WordKind.NEUTRAL}))

    def is_only(self, kind: WordKind) -> bool:
        return not self.command and kind in self.kinds


def verb_of(piece: Piece) -> Verb | None:
    return piece.command.verb if piece.command else None


def pieces_of(words: Sequence[Word], cues: Cuebook, question: OpenQuestion) -> list[Piece]:
    after_breaks = {index for index, word in enumerate(words) if word.after_a_break}
    spans = list(cues.spans([word.text for word in words], question.scope, after_breaks))
    # A form that names a thing, as "the blue bee is under" does, holds only for what is sought.
    forms = [s for s in spans if s.label in FORM_KINDS and {question.sought}.issuperset(s.values)]
    words = [replace(word, forms=_forms_at(n, n + 1, forms)) for n, word in enumerate(words)]
    options = _options(words, [span for span in spans if span.label not in FORM_KINDS], question)
    # best[n] is the most valuable way to cut the first n words.
    best: list[tuple[float, list[Piece]]] = [(0, [])]
    best += [(-1, []) for _ in words]
    for start, word in enumerate(words):
        for worth, piece in [*options[start], (0, Piece((word,)))]:
            end, total = start + len(piece.words), best[start][0] + worth
            if total > best[end][0] + 1e-9:
                # Within a form, a word loses its own sense: "why not" denies nothing.
                is_alarming = not piece.command and piece.kinds <= SIGNS_OF_NO_ANSWER
                is_explained = is_alarming and _forms_at(start, end, forms)
                best[end] = (
                    total,
                    [*best[start][1], piece.as_neutral() if is_explained else piece],
                )
    pieces = best[-1][1]
    return _in_clauses(list(map(_denial_or_regret, pieces, [*pieces[1:], None])))


def _denial_or_regret(piece: Piece, following: Piece | None) -> Piece:
    """Spanish has one word for both. It denies if a verb follows: "no levanto la tres"."""
    if not {WordKind.NEGATION, WordKind.REGRET} <= piece.kinds:
        return piece
    word = following.words[0] if following else None
    if word and not word.after_a_break and word.forms == {WordKind.BEFORE}:
        return Piece(piece.words, kinds=frozenset({WordKind.NEGATION}))
    return replace(piece, kinds=piece.kinds - {WordKind.NEGATION})


def _forms_at(start: int, end: int, forms: Sequence[Span]) -> frozenset[WordKind]:
    around = (span.label for span in forms if span.start <= start and end <= span.end)
    return frozenset(label for label in around if isinstance(label, WordKind))


def _options(
    words: Sequence[Word], spans: Sequence[Span], question: OpenQuestion
) -> list[list[tuple[float, Piece]]]:
    """For each word, the pieces that can start there and what each is worth."""
    kinds: dict[tuple[int, int], set[WordKind]] = {}
    for span in spans:
        if isinstance(span.label, WordKind):
            kinds.setdefault((span.start, span.end), set()).add(span.label)
    options: list[list[tuple[float, Piece]]] = [[] for _ in words]
    for span in (span for span in spans if not _steps_over_a_verb(span, spans)):
        covered = tuple(words[span.start : span.end])
        breaks = sum(word.after_a_break for word in covered[1:])
        command = _command(span.label, question) if isinstance(span.label, Match) else None
        if command is None and (isinstance(span.label, Match) or breaks):
            continue
        own_kinds = frozenset(kinds.get((span.start, span.end), ()))
        is_weak = span.source is Source.WEAK_CUE or WordKind.REGRET in own_kinds
        piece = Piece(
            covered,
            command,
            own_kinds,
            is_weak=is_weak,
            is_cue=span.source is not Source.PHRASE,
            matched=span.matched,
            values=span.values,
            skipped=tuple(words[place] for place in span.skipped),
        )
        options[span.start].append(
            (_worth(span, command, question) + ACROSS_A_BREAK * breaks, piece)
        )
    return options


def _steps_over_a_verb(span: Span, spans: Sequence[Span]) -> bool:
    """As "roll the bees and … the honey" would, in "roll the bees and keep the honey"."""
    outer = span.label
    if not isinstance(outer, Match) or span.matched == span.end - span.start:
        return False
    return any(
        span.start < inner.start < span.end <= inner.end
        and inner.source is not Source.WEAK_CUE
        and isinstance(inner.label, Match)
        and inner.label.name != outer.name
        and 0 < len(inner.label.values) < len(outer.values)
        for inner in spans
    )


def _worth(span: Span, command: Command | None, question: OpenQuestion) -> float:
    names_without_a_verb = span.source is Source.WEAK_CUE and command and command.arguments()
    further = FOR_EACH_FURTHER_WEAK_WORD if names_without_a_verb else FOR_EACH_FURTHER_WORD
    worth = span.matched + further * (span.matched - 1)
    worth += FOR_BEING_LONGEST * span.matched**2
    worth += FOR_A_SKIPPED_WORD * (span.end - span.start - span.matched)
    if command is None:
        return worth
    return worth + (FOR_AN_ANSWER if command.verb in question.expects else FOR_A_COMMAND)


def _command(match: Match, question: OpenQuestion) -> Command | None:
    last = str(max(question.numbers, default=""))
    values = [last if value == LAST else value for value in match.values]
    try:
        return verbs_by_name(question.game)[match.name].read(values)
    except (KeyError, ValueError):
        return None


def _in_clauses(pieces: list[Piece]) -> list[Piece]:
    numbered, clause = [], 0
    for piece in pieces:
        is_a_joint = not piece.kinds.isdisjoint(STARTS_A_CLAUSE)
        if piece.words[0].after_a_break or is_a_joint:
            clause += 1
        numbered.append(replace(piece, clause=clause))
    return numbered
