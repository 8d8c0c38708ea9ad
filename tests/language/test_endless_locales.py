"""Messages, rules and lists that use themselves, or that double at every step."""

import shutil

import pytest

from tests.support.program import SILENT, run
from voicegame.core.messages import msg
from voicegame.language.checker import check_locale
from voicegame.language.locales import Locales
from voicegame.system.folders import shipped


@pytest.fixture
def german(tmp_path):
    return shutil.copytree(shipped("locales") / "de", tmp_path / "locales" / "de")


def rewrite(folder, message_id, text):
    """Puts `text` at the end of the message's file, in its place."""
    for path in folder.glob("*.ftl"):
        old = f"\n{path.read_text('utf-8')}"
        if f"\n{message_id} =" in old:
            path.write_text(old.replace(f"\n{message_id} =", "\nunused =") + text, "utf-8")


def faults_in(folder):
    """Each fault's kind, with the line that it points to."""
    locales = Locales()
    return [
        (fault.message.id, fault.path.read_text("utf-8").split("\n")[fault.line - 1])
        for fault in check_locale(locales.at(folder), locales.english)
    ]


def chain(line):
    return "".join(line.replace("NEW", str(n + 1)).replace("OLD", str(n)) for n in range(30))


START = "hello-name = { m30 }\nm0 = x\n"
ENDLESS = {
    "itself": ("hello-name = { hello-name }\n", "hello-name"),
    "a term": ("hello-name = { -t }\n-t = { -t }\n", "-t"),
    "a term with arguments": ("hello-name = { -t(a: 1) }\n-t = { -t(a: 1) }\n", "hello-name"),
    "an attribute": ("hello-name = { m.a }\nm = x\n    .a = { m.a }\n", "m"),
    "doubling": (START + chain("mNEW = { mOLD }{ mOLD }\n"), "m9"),
    "doubling in selectors": (START + chain("mNEW = { CAP(mOLD) ->\n *[x] { mOLD }\n}\n"), "m9"),
}


@pytest.mark.parametrize(("text", "culprit"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_message_is_located_and_told_in_english(german, text, culprit):
    rewrite(german, "hello-name", text)
    kind, line = faults_in(german)[0]
    assert (kind, line.partition(" =")[0]) == ("check-endless-message", culprit)
    assert Locales().at(german).text(msg("hello-name", name="Ana")) == "Hello, Ana."


def test_a_number_that_spells_itself_is_located_and_play_goes_on_in_english(german):
    rewrite(german, "number", "number = { WORDS($n) }{ WORDS($n) }\n")
    assert faults_in(german) == [("check-endless-message", "number = { WORDS($n) }{ WORDS($n) }")]
    arguments = ("play", "zombee", "--players", "Ana,bot", "--lang", "de", *SILENT)
    done = run(*arguments, variables={"VOICEGAME_LOCALES": str(german.parent)})
    assert (done.returncode, done.stderr) == (0, "")
    assert "fourteen" in done.stdout
    assert "Sag würfeln" in done.stdout


def test_recursion_that_ends_is_allowed(german):
    variants = "[1] ein\n [20] zwanzig\n [21] { WORDS(1) }und{ WORDS(20) }\n *[other] { $n }"
    rewrite(german, "number", f"number = {{ $n ->\n {variants}\n}}\n")
    assert faults_in(german) == []
    assert Locales().at(german).text(msg("number", n=21)) == "einundzwanzig"


def test_braces_nested_past_the_parser_are_located(german):
    line = f"hello-name = {'{' * 2000} 1 {'}' * 2000}"
    rewrite(german, "hello-name", f"{line}\n")
    assert faults_in(german) == [("file-too-deep", line)]


RULES = '[rules]\nr0 = "x"\n'
LISTS = '[rules]\nr30 = "{l30}"\n[lists.l0]\na = "x"\n'
PHRASES = {
    "a rule in itself": ('[rules]\nr30 = "x <r30>"\n', "circular", "r30"),
    "a list in itself": ('[rules]\nr30 = "{l}"\n[lists.l]\na = "x|y {l}"\n', "circular", "a"),
    "sequences": (RULES + chain('rNEW = "<rOLD> <rOLD>"\n'), "too-complex", "r10"),
    "choices": (RULES + chain('rNEW = "(<rOLD>|<rOLD>)"\n'), "too-complex", "r1"),
    "options": (RULES + chain('rNEW = "[<rOLD>] [<rOLD>]"\n'), "too-complex", "r5"),
    "lists": (LISTS + chain('[lists.lNEW]\na = "{lOLD} {lOLD}"\n'), "too-complex", "a"),
}


@pytest.mark.parametrize("kind", ["say", "also"])
@pytest.mark.parametrize(("text", "fault", "culprit"), PHRASES.values(), ids=PHRASES)
def test_an_endless_rule_or_list_is_located(german, kind, text, fault, culprit):
    (german / "phrases/extra.toml").write_text(f'[commands.extra]\n{kind} = ["<r30>"]\n{text}')
    ((found, line),) = faults_in(german)
    assert found == f"template-{fault}"
    assert line.startswith(culprit)


HUGE = {
    "long": "(a|b) " * 1100,
    "longer than can be read": "(a|b) " * 100_000,
    "empty in many ways": "([a]|[b]) " * 30,
    "the same before a word": "([a]|[b]) " * 30 + "x",
    "the same after a word": "x " + "([a]|[b]) " * 30,
    "one text in many ways": "(a|a) " * 24,
    "optional words that are alike": "x " + "[a] " * 40,
    "in any order": "(x;" + ";".join(f"[{letter}]" for letter in "abcdefghijkl") + ")",
}


@pytest.mark.parametrize("template", HUGE.values(), ids=HUGE)
def test_a_huge_phrase_is_located(german, template):
    (german / "phrases/a.toml").write_text(f'[commands.extra]\nalso = ["{template}"]\n')
    assert faults_in(german) == [("template-too-complex", f'also = ["{template}"]')]


@pytest.mark.parametrize(("folder", "kind"), [("phrases", "say"), ("sentences", "cues")])
def test_play_names_the_line_of_a_huge_phrase_and_goes_on_in_english(german, folder, kind):
    path = german / folder / "a.toml"
    path.write_text(f'\n[commands.extra]\n{kind} = ["{HUGE["long"]}"]\n')
    arguments = ("play", "zombee", "--players", "Ana,bot", "--lang", "de", *SILENT)
    done = run(*arguments, typed=["roll"], variables={"VOICEGAME_LOCALES": str(german.parent)})
    assert f"{path}:3 " in done.stdout
    assert "Ana rolls" in done.stdout
