"""Puts a question into a reply: whole for a voice, and as a lead and a prompt for a terminal.

A screen reader speaks the prompt too, so the lead holds only what the prompt leaves unsaid.
"""

from dataclasses import replace

from wcwidth import wcswidth

from voicegame.core.messages import Msg
from voicegame.dialogue.output.reply import Line, Reply
from voicegame.dialogue.output.wording import Wording
from voicegame.language.spelling import plain_words, sentences_of
from voicegame.profile.settings import USUAL_BRAILLE_WIDTH


def put_with_prompt(reply: Reply, wording: Wording, line: Line, message: Msg) -> None:
    """For a message that has the form `prompt`."""
    reply.question, reply.lead, reply.short_prompts = [line], "", ()
    reply.prompt = wording.text(message.as_form("prompt"), line.language)
    if wording.has_form(message, "short", line.language):
        nameless = replace(message, args=message.args | {"you": "yes"})
        forms = (message.as_form("short"), nameless.as_form("short"))
        reply.short_prompts = tuple(wording.text(form, line.language) for form in forms)


def add_lead(reply: Reply, wording: Wording, message: Msg, *, is_a_move: bool) -> None:
    (line,) = reply.question
    if message.form in ("", "full") and wording.has_form(message, "lead", line.language):
        reply.lead = wording.text(message.as_form("lead"), line.language)
    elif message.form or not is_a_move:
        told = sentences_of(line.text)
        reply.lead = " ".join(sentence for sentence in told if _adds_to(reply.prompt, sentence))


def put_as_it_is(reply: Reply, wording: Wording, line: Line, hint: str = "") -> None:
    """The last sentence is the prompt, with the `hint` at the answers if that fits beside it."""
    *before, last = sentences_of(line.text) or [""]
    if hint and not _fits(last):
        before, last, hint = [*before, last], hint, ""
    reply.question, reply.lead, reply.short_prompts = [line], " ".join(before), (last,)
    if line.message and wording.has_form(line.message, "short", line.language):
        reply.short_prompts = (wording.text(line.message.as_form("short"), line.language),)
    reply.prompt = f"{last} {hint}" if hint and _fits(f"{last} {hint}") else last


def _fits(prompt: str) -> bool:
    return wcswidth(prompt) < USUAL_BRAILLE_WIDTH


def _adds_to(prompt: str, sentence: str) -> bool:
    words, said = plain_words(sentence), set(plain_words(prompt))
    return not sentence.endswith("?") and 2 * sum(word in said for word in words) < len(words)
