"""Puts a question into a reply: whole for a voice, and as a lead and a prompt for a terminal.

A screen reader speaks the prompt too, so the lead holds only what the prompt leaves unsaid.
"""

from dataclasses import replace

from wcwidth import wcswidth

from voicegame.core.messages import Msg
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stage import Question
from voicegame.language.spelling import plain_words, sentences_of
from voicegame.profile.settings import USUAL_BRAILLE_WIDTH


def put_question(exchange: Exchange, question: Question, message: Msg) -> None:
    """`message` is the question's, in the form that is due."""
    if question.is_its_own_prompt:
        put_as_it_is(exchange, message)
        return
    wording, language, reply = exchange.wording, exchange.language, exchange.reply
    put_with_prompt(exchange, message)
    if message.form in ("", "full") and wording.has_form(message, "lead", language):
        reply.lead = wording.text(message.as_form("lead"), language)
    elif message.form or question.seat is None:
        told = sentences_of(reply.question[0].text)
        reply.lead = " ".join(sentence for sentence in told if _adds_to(reply.prompt, sentence))


def put_with_prompt(exchange: Exchange, message: Msg) -> None:
    wording, language, reply = exchange.wording, exchange.language, exchange.reply
    reply.question = [wording.line(message, exchange.audience)]
    reply.lead, reply.prompt = "", wording.text(message.as_form("prompt"), language)
    reply.short_prompts = ()
    if wording.has_form(message, "short", language):
        nameless = replace(message, args=message.args | {"you": "yes"})
        forms = (message.as_form("short"), nameless.as_form("short"))
        reply.short_prompts = tuple(wording.text(form, language) for form in forms)


def put_as_it_is(exchange: Exchange, message: Msg, answers: Msg | None = None) -> None:
    """The last sentence is the prompt, with the `answers` to give if they fit beside it."""
    reply = exchange.reply
    reply.question = [exchange.wording.line(message, exchange.audience)]
    *before, last = sentences_of(reply.question[0].text) or [""]
    hint = exchange.wording.text(answers, exchange.language) if answers else ""
    if hint and not _fits(last):
        before, last, hint = [*before, last], hint, ""
    reply.lead, reply.short_prompts = " ".join(before), (last,)
    if exchange.wording.has_form(message, "short", exchange.language):
        short = exchange.wording.text(message.as_form("short"), exchange.language)
        reply.short_prompts = (short,)
    reply.prompt = f"{last} {hint}" if hint and _fits(f"{last} {hint}") else last


def _fits(prompt: str) -> bool:
    return wcswidth(prompt) < USUAL_BRAILLE_WIDTH


def _adds_to(prompt: str, sentence: str) -> bool:
    words, said = plain_words(sentence), set(plain_words(prompt))
    return not sentence.endswith("?") and 2 * sum(word in said for word in words) < len(words)
