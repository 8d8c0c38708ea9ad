"""Nothing that a player types or says breaks the dialogue, at any stage, in any language."""

from functools import cache

from hypothesis import strategies as st

from tests.support.chat import Chat, shared_locales
from tests.support.sweeps import for_examples
from voicegame.profile.settings import Settings
from voicegame.table.seats import printable

TAGS = shared_locales().tags
AWKWARD = [
    "{ $x }",
    "\x1b[2J",
    "<silence msec='9000'/>",
    "[[rate 900]]",
    "a,b",
    "x=y",
    "²",
    "9" * 30,
]


@cache
def examples(tag):
    commands = shared_locales()[tag].phrases.templates.commands()
    return [example for _, _, phrases in commands for example in phrases.examples]


def is_answered(text, said, replies):
    """Only a request for quiet gets no words, and an empty line may get just the prompt again."""
    return said or any(reply.hush or (reply.prompt and not text.strip()) for reply in replies)


@for_examples(
    st.sampled_from([None, None, "bee-alert", "zombee"]),
    st.sampled_from(TAGS),
    st.sampled_from(["brief", "normal", "full"]),
    st.data(),
    quick=25,
    slow=125,
)
def test_any_input_gets_a_printable_reply(game, tag, detail, data):
    rules = {"hives": "moving"} if game == "bee-alert" and data.draw(st.booleans()) else {}
    chat = Chat(game, "Ana,bot,Ben", lang=tag, settings=Settings(detail=detail), **rules)
    for _ in range(30):
        phrases = shared_locales()[chat.listening_for.language].phrases
        known = phrases.examples(chat.listening_for.scope)
        likely = [known[verb.value] for verb in chat.listening_for.expects if verb.value in known]
        choices = [st.text(max_size=20), st.sampled_from(AWKWARD), st.sampled_from(examples(tag))]
        text = data.draw(st.one_of(*choices, *[st.sampled_from([*likely, "1", "2"])] * 2))
        chat.bots_wait = data.draw(st.booleans())
        is_typed, is_sure = data.draw(st.booleans()), data.draw(st.booleans())
        before = len(chat.replies)
        said = chat.type(text) if is_typed else chat.say(text, sure=is_sure)
        assert printable(said) == said
        # Speech that does not answer the question may be talk at the table, and may be ignored.
        if is_typed or (is_sure and text in likely[:1]):
            assert is_answered(text, said, chat.replies[before:]), text
        if any(reply.leave for reply in chat.replies[before:]):
            break
