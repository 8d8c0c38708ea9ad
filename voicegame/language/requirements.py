"""What English asks of other locales, now and at the first release.

Only what the first release required can be a fault, so that a locale written for it goes on
passing. `locales/required.json` is `requirements_of` that release's English, and never changes.
"""

from functools import cache
from typing import Literal

import msgspec

from voicegame import folders
from voicegame.language.fluent_files import Entries
from voicegame.language.messages import OPTIONAL_FORMS
from voicegame.language.templates import Templates
from voicegame.textfile import read_text

# Given to every message about a player, whether or not English uses them.
ABOUT_A_PLAYER = {"name", "you"}
# Building blocks that the program also uses directly.
USED_DIRECTLY = {"seat-in-list", "number"}
Phrasing = Literal["say", "also"]  # "also" if it is enough that the command can be typed


class MessageNeeds(msgspec.Struct, frozen=True, omit_defaults=True):
    role: Literal["message", "building-block", "both"] = "message"
    forms: tuple[str, ...] = ()  # the attributes that it must have
    variables: tuple[str, ...] = ()  # those that it may use


class Requirements(msgspec.Struct, frozen=True):
    messages: dict[str, MessageNeeds]
    commands: dict[str, dict[str, Phrasing]]  # by topic


@cache
def released_requirements() -> Requirements:
    text = read_text(folders.shipped("locales") / "required.json")
    return msgspec.json.decode(text, type=Requirements)


def requirements_of(entries: Entries, templates: Templates) -> Requirements:
    return Requirements(message_needs(entries), command_needs(templates))


def message_needs(english: Entries) -> dict[str, MessageNeeds]:
    building_blocks = english.building_blocks()
    needs = {}
    for name, entry in english.messages.items():
        variables = english.variables(name)
        if variables & ABOUT_A_PLAYER:
            variables |= ABOUT_A_PLAYER
        forms = sorted(form for form in entry.forms if not form.startswith(OPTIONAL_FORMS))
        need = MessageNeeds(forms=tuple(forms), variables=tuple(sorted(variables)))
        if name in building_blocks:
            role = "both" if name in USED_DIRECTLY else "building-block"
            need = msgspec.structs.replace(need, role=role)
        needs[name] = need
    return needs


def command_needs(english: Templates) -> dict[str, dict[str, Phrasing]]:
    needs: dict[str, dict[str, Phrasing]] = {}
    for topic, name, phrases in english.commands():
        needs.setdefault(topic, {})[name] = "say" if phrases.say else "also"
    return needs
