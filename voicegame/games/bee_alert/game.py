from voicegame.core.commands import Command
from voicegame.core.messages import msg
from voicegame.games.base import End
from voicegame.games.bee_alert import (
    board,
    bot,
    drama,
    gist,
    narration,
    public,
    review,
    rules,
    steps,
    talk,
    why,
)
from voicegame.games.bee_alert.hive_names import described
from voicegame.games.bee_alert.verbs import BeeVerb
from voicegame.games.game import Game
from voicegame.games.talk import Lesson, Shortcut

# The practice's buttons.
READY = Shortcut(msg("bee-check-ready").as_form("button"), Command(BeeVerb.READY), "ready")
HIVES = (board.hive_shortcut(1), board.hive_shortcut(2))

GAME: Game[rules.State, public.View] = Game(
    id="bee-alert",
    menu_position=1,
    seats=range(2, 6),
    verbs=BeeVerb,
    questions={
        BeeVerb.CARDS: "position",
        BeeVerb.ODDS: "learning",
        **dict.fromkeys((BeeVerb.CARD, BeeVerb.OWNER, BeeVerb.COLOURS, BeeVerb.PEEK), ""),
    },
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
    described=described,
    sought=lambda view: view.card or "",
    talk=talk,
    typical_decision="lift",
    typical_numbers=public.HIVES,
    everyday_answers=(*map(str, public.HIVES), "ready", "yes", "no"),
    rule_sections=("goal", "turn", "more", "end"),
    formalities=("ready",),
    drama=drama.moments,
    recap=drama.recap,
    summary=narration.summary,
    review=review.review,
    daily_score=review.score,
    harder_rules=({"hives": "moving"}, {"hives": "moving", "cards": "36,0,0"}),
    why=why.last_thing,
    revealing=(public.Lift, public.Card),
    reminder=talk.reminder,
    board=board.board,
    steps=steps.steps,
    gist=gist.of_events,
    score_gist=gist.of_score,
    tutorial=(
        Lesson("bee-lesson-ready", "ready", lambda said: said.number is None, shortcuts=(READY,)),
        Lesson("bee-lesson-lift", "lift", lambda said: said.number == 2, shortcuts=HIVES),
        Lesson("bee-lesson-steal", "lift", lambda said: said.number == 1, shortcuts=HIVES),
        Lesson("bee-lesson-bear", "return", lambda said: said.number in (1, 2), shortcuts=HIVES),
    ),
)
