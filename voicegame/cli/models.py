"""`voicegame models list` and `voicegame models install`."""

from pathlib import Path

from voicegame.cli.invocation import Invocation
from voicegame.core.messages import Listing, Msg, Problem, UsageProblem, msg
from voicegame.language.locales import Locale
from voicegame.models import catalogue
from voicegame.models.install import install_model, install_second

ACTIONS = ("list", "install")
SECOND = "second"  # stands where a language tag would


def run(call: Invocation) -> int:
    action = call.options.word(1, ACTIONS)
    if action not in ACTIONS:
        raise UsageProblem("usage-unknown-command", given=action, choices=Listing(ACTIONS, "or"))
    if action == "install":
        _install(call)
        return 0
    call.options.allow(words=2)
    for tag in call.locales.tags:
        try:
            call.say(_status(call.locales[tag]))
        except Problem as problem:
            call.say(msg("model-status-faulty", tag=tag, problem=problem.message))
    call.say(_second_status())
    return 0


def _second_status() -> Msg:
    try:
        folder = catalogue.find_second()
    except Problem as problem:
        return msg("model-status-faulty", tag=SECOND, problem=problem.message)
    state, name = "installed" if folder else "missing", catalogue.read_catalogue().second.name
    return msg(f"second-status-{state}", model=name, path=str(folder))


def _status(locale: Locale) -> Msg:
    folder, name = catalogue.find_model(locale), locale.manifest.model
    state = "installed" if folder else "missing" if name else "none"
    return msg(
        f"model-status-{state}", tag=locale.tag, language=locale.name, model=name, path=str(folder)
    )


def _install(call: Invocation) -> None:
    call.options.allow("from", words=3)
    wanted = call.options.word(2, [*call.locales.tags, SECOND])
    locale = None if wanted == SECOND else call.locales[call.locales.require(wanted)]
    given = call.options.get("from")
    if given is not None and not (given and Path(given).exists()):
        raise UsageProblem("usage-no-such-file", path=given)
    source = Path(given) if given else None
    if locale is None:
        install_second(call.say, source)
        call.say(msg("second-installed"))
    else:
        install_model(locale, call.say, source)
        call.say(msg("model-installed", language=locale.name))
