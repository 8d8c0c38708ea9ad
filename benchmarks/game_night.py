"""How many answers and words a game takes, and how often a forgetful child wins."""

import random
from itertools import cycle
from statistics import median

from msgspec.structs import replace

from benchmarks.measures import run_measures
from tests.support.chat import REGULAR, Chat
from voicegame.core.messages import msg
from voicegame.games.zombee.habits import sensible_reroll
from voicegame.games.zombee.narration import faces

GAMES = 200
LONGEST_TURN = 90  # words
CHILD_REMEMBERS, ADULT_REMEMBERS = 0.4, 0.7


def _zombee_answers(seed: int, automatic: tuple[str, ...]) -> int:
    """Three people with the normal bot's habits."""
    chat = Chat("zombee", "Mia,Tom,Oma", seed=seed, settings=replace(REGULAR, automatic=automatic))
    answers = 0
    while decision := chat.table.decision:
        view, words = chat.table.view, chat.simple_move()
        room = view.drops[view.active] < view.most_drops
        if decision.kind == "reroll" and (again := sensible_reroll(view.dice, room_for_honey=room)):
            words = "roll " + chat.state.locales["en"].text(msg("line", parts=faces(again)))
        before = len(chat.table.log)
        chat.type(words)
        assert len(chat.table.log) > before, words
        answers += 1
    return answers


def _spread(automatic: tuple[str, ...]) -> str:
    counts = sorted(_zombee_answers(seed, automatic) for seed in range(GAMES))
    within = sum(count <= 35 for count in counts) / GAMES
    return f"median {median(counts):g}, {counts[0]} to {counts[-1]}; {within:.1%} within 35"


def zombee_answers_by_hand() -> str:
    return _spread(())


def zombee_answers_automatic() -> str:
    return _spread(("flower", "roll"))


def _child_wins(seed: int, *, little: bool) -> bool:
    """Each knows a bee by their own chance, and else guesses among the hives that are offered."""
    chat, chance = Chat("bee-alert", "Mia,Tom", seed=seed, first=seed % 2), random.Random(seed)
    if little:
        chat.type("Mia is little")
    while decision := chat.table.decision:
        words = chat.simple_move()
        if decision.kind == "lift":
            knows = chance.random() < (ADULT_REMEMBERS if decision.seat else CHILD_REMEMBERS)
            offered = [sign for sign in chat.prompt if sign.isdigit()] or list("123456")
            right = str(chat.table.log[0].hives.index(chat.table.view.card) + 1)
            words = right if knows else chance.choice(offered)
        chat.type(words)
    return chat.table.winners == (0,)


def child_wins() -> str:
    without, helped = (
        sum(_child_wins(seed, little=little) for seed in range(2 * GAMES)) / (2 * GAMES)
        for little in (False, True)
    )
    return f"{without:.0%} without help, {helped:.0%} with it"


def _words_a_turn(game: str) -> str:
    """In both languages: all of one person's answers in a row, or all that the bots then do.

    The questions count too. The game's last move, with the words after it, does not.
    """
    counts = []
    for seed, other in zip(range(GAMES), cycle(("de", "es", "ko")), strict=False):
        chat = Chat(game, f"Mia:en,Oma:{other}" + ",bot" * (seed % 2), seed=seed)
        turns: list[int] = []
        mover = None
        while decision := chat.table.decision:
            told = len(chat.replies)
            chat.type(chat.simple_move())
            for reply in chat.replies[told:] if chat.table.decision else ():
                if reply.mover is None or reply.mover != mover or decision.kind == "roll":
                    turns.append(0)
                mover = reply.mover
                turns[-1] += sum(len(line.text.split()) for line in reply.lines)
        counts += filter(None, turns)
    over = sum(count > LONGEST_TURN for count in counts)
    return f"median {median(counts):g}, at most {max(counts)}; {over} of {len(counts)} too long"


def bee_alert_words_a_turn() -> str:
    return _words_a_turn("bee-alert")


def zombee_words_a_turn() -> str:
    return _words_a_turn("zombee")


if __name__ == "__main__":
    run_measures(
        *(zombee_answers_by_hand, zombee_answers_automatic, child_wins),
        *(bee_alert_words_a_turn, zombee_words_a_turn),
    )
