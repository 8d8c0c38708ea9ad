"""A game at a named moment, such as the question about the dice."""

from functools import cache

from tests.support.chat import Chat

SET_UP = ("choose-game", "how-many-people", "how-many-bots", "confirm-start")


def chat_for(situation: str, language: str) -> Chat:
    if situation in SET_UP:
        chat = Chat(lang=language)
        answers = ["1", "1", "1"] if situation == "confirm-start" else ["1", "2"]
        for answer in answers[: SET_UP.index(situation)]:
            chat.type(answer)
        return chat
    game, players, seed, moves = _way_to(situation)
    chat = Chat(game, players, seed=seed, lang=language)
    for move in moves:
        chat.type(move)
    return chat


@cache
def _way_to(situation: str) -> tuple[str, str, int, list[str]]:
    def offers(*wanted: int) -> object:
        return lambda chat: chat.table.decision.options == wanted

    def has_the_dice(chat: Chat) -> bool:
        return chat.table.view.dice == ("bee", "bee", "zombee", "zombee", "drop")

    game, kind, is_right = {
        "memorise": ("bee-alert", "ready", None),
        "take": ("bee-alert", "take", offers(2, 3, 4, 5)),
        "return": ("bee-alert", "return", offers(1, 3, 5)),
        "rematch": ("bee-alert", None, None),
        "roll": ("zombee", "roll", None),
        "reroll": ("zombee", "reroll", has_the_dice),
        "flower": ("zombee", "flower", lambda chat: chat.table.view.owed[:2] == (0, 0)),
        "name-player": ("zombee", "player", offers(1, 2)),
    }.get(situation, ("bee-alert", "lift", None))
    players = "Ana,Ben,Oma" if game == "zombee" else "Ana,Ben"
    for seed in range(5000):
        chat, moves = Chat(game, players, seed=seed), []
        while True:
            decision = chat.table.decision
            if (decision and decision.kind) == kind and (is_right is None or is_right(chat)):
                return game, players, seed, moves
            if decision is None or (situation in ("reroll", "flower") and len(moves) > 1):
                break
            moves.append(chat.simple_move())
            chat.type(moves[-1])
    raise AssertionError(f"no game reaches {situation}")
