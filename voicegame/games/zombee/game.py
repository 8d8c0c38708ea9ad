from voicegame.games.base import End
from voicegame.games.game import Game
from voicegame.games.talk import Lesson
from voicegame.games.zombee import bot, foresight, public, rules, talk

ZOMBEE: Game[rules.State, public.View] = Game(
    id="zombee",
    house_rules=rules.HOUSE_RULES,
    rules=rules,
    state_type=rules.State,
    log_type=list[
        public.Deal
        | public.Roll
        | public.Scored
        | public.Honey
        | public.HoneyFull
        | public.Flower
        | public.Named
        | public.Shuffled
        | public.Green
        | End
    ],
    bot=bot.choose,
    talk=talk,
    typical_decision="reroll",
    tutorial=(
        Lesson("zombee-lesson-roll", "roll", "roll"),
        Lesson("zombee-lesson-keep", "reroll", "keep bee"),
        Lesson("zombee-lesson-stop", "reroll", "stop"),
        Lesson("zombee-lesson-flower", "flower", "flower"),
    ),
    prepare=foresight.prepare,
)
