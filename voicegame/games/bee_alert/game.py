from voicegame.games.base import End
from voicegame.games.bee_alert import bot, public, rules, talk
from voicegame.games.game import Game
from voicegame.games.talk import Lesson

BEE_ALERT: Game[rules.State, public.View] = Game(
    id="bee-alert",
    house_rules=rules.HOUSE_RULES,
    rules=rules,
    state_type=rules.State,
    log_type=list[
        public.Bees
        | public.Covered
        | public.Card
        | public.Lift
        | public.HiveMove
        | public.NothingToLose
        | public.AnotherTurn
        | End
    ],
    bot=bot.choose,
    talk=talk,
    typical_decision="lift",
    tutorial=(
        Lesson("bee-lesson-ready", "ready", "ready"),
        Lesson("bee-lesson-lift", "lift", "lift 2"),
        Lesson("bee-lesson-steal", "lift", "lift 1"),
        Lesson("bee-lesson-bear", "return", "return"),
    ),
)
