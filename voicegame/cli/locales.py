"""`voicegame locales list`, `check` and `new`."""

import re
import shutil
from contextlib import suppress
from itertools import chain
from pathlib import Path

from voicegame.cli.invocation import Invocation
from voicegame.core.messages import Listing, Msg, Problem, UsageProblem, msg
from voicegame.language.checker import NAMES_IN_A_NOTE, Finding, notes_on
from voicegame.language.expectation import Scope
from voicegame.language.files import line_of
from voicegame.language.locales import MANIFEST, Locale, normal_tag
from voicegame.language.progress import CORE, parts_of, percent_done
from voicegame.models import catalogue
from voicegame.models.check import check_model
from voicegame.system.textfile import reason_of
from voicegame.understanding.check import faults_in

ACTIONS = ("list", "check", "new")
TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")


def run(call: Invocation) -> int:
    action = call.options.word(1, ACTIONS)
    if action not in ACTIONS:
        raise UsageProblem("usage-unknown-command", given=action, choices=Listing(ACTIONS, "or"))
    return {"list": _list, "check": _check, "new": _new}[action](call)


def _check_vocabulary(locale: Locale) -> tuple[list[Finding], Msg | None]:
    """The faults found with the speech model, and a remark if there is no model to ask."""
    try:
        locale.load()
    except Problem:
        return [], None  # `faults_in` reports it
    try:
        folder = catalogue.find_model(locale)
        if folder is None:
            remark = "check-model-missing" if locale.manifest.model else "check-model-unnamed"
            return [], msg(remark, tag=locale.tag)
        loaded = check_model(locale, folder)
    except Problem as problem:
        return [Finding(locale.folder / MANIFEST, 1, problem.message)], None
    faults = []
    paths = list(locale.phrases.templates.paths.values())
    own = locale.phrases.own_sentences(Scope(tuple(locale.phrases.templates.files)))
    texts = [locale.phrases.wake_word, *locale.phrases.lead_ins, *chain(*own.values())]
    # The model need not know the words that come from English.
    for word in sorted(set(loaded.unknown_words) & set(" ".join(texts).split())):
        path = next((p for p in paths if line_of(p, word) > 1), locale.folder / MANIFEST)
        faults.append(Finding(path, line_of(path, word), msg("check-unknown-word", word=word)))
    return faults, None


def _list(call: Invocation) -> int:
    call.options.allow(words=2)
    for tag in call.locales.tags:
        name, folder = call.locales.own_names.get(tag, "?"), call.locales[tag].folder
        call.say(msg("locale-entry", tag=tag, own=name, path=str(folder)))
    return 0


def _check(call: Invocation) -> int:
    call.options.allow(words=3)
    locales = [call.locales[tag] for tag in call.locales.tags]
    for given in call.options.words[2:]:
        root = Path(given)
        manifests = [*root.glob(MANIFEST)] or sorted(root.glob(f"*/{MANIFEST}"))
        if not manifests:
            raise UsageProblem("usage-not-a-locale", path=given)
        locales = [call.locales.at(manifest.parent) for manifest in manifests]
    status = 0
    for locale in locales:
        word_faults, remark = _check_vocabulary(locale)
        faults = faults_in(locale, call.locales.english) + word_faults
        for fault in faults:
            path, line = str(fault.path), str(fault.line)
            call.say(msg("check-finding", path=path, line=line, fault=fault.message))
        for note in notes_on(locale, call.locales.english):
            call.say(msg("check-note", path=str(note.path), note=note.message))
        if remark:
            call.say(remark)
        with suppress(Problem):  # a file that cannot be read is among the faults
            _tell_progress(call, locale)
        call.say(msg("check-summary", tag=locale.tag, count=len(faults)))
        if faults:
            status = 1
    return status


def _tell_progress(call: Invocation, locale: Locale) -> None:
    parts = parts_of(locale, call.locales.english)
    core = percent_done([part for part in parts if part.file in CORE])
    call.say(msg("check-progress", tag=locale.tag, core=core, percent=percent_done(parts)))
    if to_do := [part for part in parts if not part.is_done]:
        names = [part.message for part in to_do if part.file == to_do[0].file and part.message]
        path, first = str(locale.folder / to_do[0].file), Listing(names[:NAMES_IN_A_NOTE], "comma")
        call.say(msg("check-next", path=path, count=len(names), names=first))


def _new(call: Invocation) -> int:
    """A copy of English, in a subfolder named by the tag, where VOICEGAME_LOCALES looks for it."""
    call.options.allow(words=4)
    if len(call.options.words) < 4:
        raise UsageProblem("usage-new-locale")
    tag, folder = normal_tag(call.options.words[2]), Path(call.options.words[3])
    if not TAG.fullmatch(tag):
        raise UsageProblem("usage-bad-tag", given=call.options.words[2])
    target = folder if normal_tag(folder.name) == tag else folder / tag
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UsageProblem("usage-folder-in-use", path=str(target))
    english = call.locales.english
    try:
        shutil.copytree(english.folder, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
        page = msg("new-manifest", tag=tag)
        lines = (call.locale.text(page.as_form(form)) for form in english.messages.forms(page.id))
        values = (f'name = "{tag}"', 'model = ""', f'voices = ["{tag}"]', 'wake_word = ""')
        text = "".join(f"# {line}\n{value}\n\n" for line, value in zip(lines, values, strict=True))
        (target / MANIFEST).write_text(text, "utf-8")
    except OSError as error:
        raise Problem("locale-not-written", path=str(target), reason=reason_of(error)) from error
    call.say(msg("locale-created", path=str(target), parent=str(target.absolute().parent)))
    _tell_progress(call, call.locales.at(target))
    return 0
