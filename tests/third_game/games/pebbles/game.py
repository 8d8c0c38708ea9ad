from voicegame.games.pebbles import rules, talk

from voicegame.games.base import End
from voicegame.games.game import Game

GAME = Game(
    id="pebbles",
    menu_position=3,
    seats=range(2, 4),
    verbs=talk.PebbleVerb,
    rules=rules,
    state_type=rules.State,
    log_type=list[rules.Took | rules.Heap | End],
    bot=lambda level, view, decision, log, chance: 1,
    talk=talk,
    typical_decision="grab",
    rule_sections=("all",),
)
