"""What Whisper is told to expect."""

from voicegame.core.commands import Common
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

MOST_NUMBERS = 6
MOST_ANSWERS = 3
SENTENCE_FROM_SECONDS = 1.4  # of speech
ALWAYS_LIKELY = (Common.UNDO, Common.STOP, Common.HELP, Common.REPEAT)


def prompt_for(question: OpenQuestion, locale: Locale, seconds: float) -> str:
    """Whisper writes in the manner of its prompt: after short answers, it chops a sentence up."""
    if Common.FIRST_NAME in question.expects[:1]:
        return ""  # an example would put its name in the player's mouth
    samples = [file.sample for file in locale.cues.in_scope(question.scope) if file.sample]
    if samples and seconds >= SENTENCE_FROM_SECONDS:
        return f"{', '.join(filter(None, question.scope.names))}. {samples[0]}".lstrip(". ")
    return _short_answers(question, locale)


def _short_answers(question: OpenQuestion, locale: Locale) -> str:
    """As if somebody had just given them."""
    examples = locale.phrases.examples(question.scope)
    verbs = [verb for verb in question.expects if verb is not Common.NUMBER]
    answers = [examples[verb.value] for verb in verbs if verb.value in examples][:MOST_ANSWERS]
    if Common.PLAYER in question.expects:
        answers += filter(None, question.scope.names)
    numbers = question.numbers if len(question.numbers) <= MOST_NUMBERS else ()
    # Out of order, or it would go on counting.
    spoken = locale.phrases.sentences(question.scope).get(Common.NUMBER.value, ())
    words = {
        match.values[0]: phrase
        for phrase in reversed([*filter(str.isalpha, spoken)])  # so that the first wording stays
        for match in locale.phrases.parse(phrase, question.scope)
        if match.name == Common.NUMBER.value
    }
    answers += (words.get(str(n), str(n)) for n in (*numbers[1::2], *numbers[::2][::-1]))
    answers += (examples[verb.value] for verb in ALWAYS_LIKELY if verb.value in examples)
    if question.wake_word:
        answers.append(locale.manifest.wake_word)
    return " ".join(f"{answer[:1].upper()}{answer[1:]}." for answer in dict.fromkeys(answers))
