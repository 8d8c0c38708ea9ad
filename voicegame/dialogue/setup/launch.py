"""How a launch begins: the first-run questions, the tips, and the offer to resume."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common, Party
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Question, Run, Situation
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft, FirstLaunch, ResumeOffer, Seated
from voicegame.dialogue.model.state import Microphone, State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.model.yes_or_no import offer
from voicegame.dialogue.output.table_words import table_summary
from voicegame.dialogue.play import moves
from voicegame.dialogue.setup import draft as drafts
from voicegame.dialogue.setup import questions
from voicegame.dialogue.setup.next_game import open_save
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup

READER_OFFER = "screen-reader"  # among the things that are mentioned once
OUTPUTS = ("speech", "screen-reader", "text")
WAYS_TO_LISTEN = ("wake-word", "push-to-talk", "always", "keyboard")

# Each of these three sets the stage, so that the devices can get ready for its languages, and
# gives what is to be run once they are.


def welcome(world: World, setup: Setup) -> Run:
    """`setup` is as much of the table as the command line has set."""

    def run(exchange: Exchange) -> Question | None:
        exchange.tell(msg("welcome"))
        _go_on(exchange, setup)
        return _offer_for_a_reader(world)

    return run


def start_at_once(world: World, setup: Setup) -> Run:
    world.go_to(Seated(world.state.family.as_known(setup)))
    return _after_tips(partial(moves.start, setup=setup, says_who_plays=True))


def resume(world: World, save_id: str, language: str | None = None) -> Run:
    """Raises a Problem. `language` replaces the one that the game was left in."""
    saved = world.store.take(save_id)
    world.go_to(Seated(saved.table.setup))
    world.change(language=world.state.locales[language or saved.language].tag)
    return _after_tips(partial(moves.resume, saved=saved))


def first_launch_question(state: State, stage: FirstLaunch) -> Question:
    """It takes an option by name or number. Naming a game, or "skip", leaves it out."""
    verb = Common.LISTENING if stage.asks_how_to_listen else Common.OUTPUT
    options = WAYS_TO_LISTEN if stage.asks_how_to_listen else OUTPUTS

    def choose(option: str) -> Action:
        def run(exchange: Exchange) -> None:
            (choose_listening if stage.asks_how_to_listen else choose_output)(exchange, option)
            _go_on(exchange, stage.setup)

        return Action(run, msg(f"check-{verb.value}", way=option, output=option), option)

    def answer(_: Situation, command: Command) -> Action | None:
        match command:
            case Command(Common.SKIP):
                return Action(lambda exchange: _resume_or_set_up(exchange.world, stage.setup))
            case Command(Common.NUMBER, number=int(number)) if 1 <= number <= len(options):
                return choose(options[number - 1])
            case Command(Common.YES):
                return choose(options[0])
        return choose(command.option) if command.verb is verb else None

    how = msg("ask-how-to-listen", word=state.locales[state.language].manifest.wake_word)
    return Question(
        how if stage.asks_how_to_listen else msg("ask-who-speaks"),
        (verb, Common.NUMBER),
        answer,
        lambda _: list(map(choose, options)),
        topics=("first-run", "setup"),
        # Guests need not wait for that. It is asked again at the next launch.
        for_a_guest=lambda _: questions.question(state, _first_draft(stage.setup)),
    )


def resume_question(stage: ResumeOffer) -> Question:
    def answer(situation: Situation, command: Command) -> Action | None:
        if command.verb in (Common.YES, Common.CONTINUE):
            return Action(partial(open_save, save_id=stage.saved.id))
        if command.verb is Common.NO:
            return Action(lambda exchange: _set_up(exchange.world, stage.setup))
        action = drafts.plan(situation, command)
        if isinstance(command, Party) and not command.is_whole:  # "yes, but without Tom"
            return replace(action, check=msg("check-new-game", playing="yes"), must_ask=True)
        return action

    return Question(
        msg("ask-resume"),
        (Common.YES, Common.NO, Common.CONTINUE, Common.REMATCH, Common.PARTY),
        answer,
        topics=("setup",),
        introduction=(table_summary("unfinished-game", stage.saved.table.setup),),
    )


def choose_output(exchange: Exchange, output: str) -> None:
    exchange.world.change_settings(output=output)
    if exchange.state.launch.beside_a_reader:
        exchange.world.mention(READER_OFFER)  # whoever chooses for themselves needs no offer
    exchange.tell_the_room(msg(f"output-{output}"))


def choose_listening(exchange: Exchange, way: str) -> None:
    wake_word = exchange.state.locales[exchange.language].manifest.wake_word
    if way == "wake-word" and not wake_word:
        raise Refusal(msg("no-wake-word"))
    exchange.world.change_settings(listening=way)
    exchange.world.change(microphone=Microphone.ON)
    exchange.tell_the_room(msg(f"listening-{way}", word=wake_word))


def _go_on(exchange: Exchange, setup: Setup) -> None:
    state = exchange.state
    # A screen reader's speech cannot be cancelled from what the microphone hears.
    has_a_reader = state.output == "screen-reader" or state.launch.holds_microphone
    must_ask_how = has_a_reader and state.launch.may_listen and not state.settings.listening
    if state.output is None or must_ask_how:
        exchange.world.go_to(FirstLaunch(setup, asks_how_to_listen=state.output is not None))
        return
    if state.launch.on_terminal or state.output == "screen-reader":  # a script has no use for tips
        _tell_tips(exchange)
    _resume_or_set_up(exchange.world, setup)


def _resume_or_set_up(world: World, setup: Setup) -> None:
    if not setup.game and (saves := world.store.games()):
        world.go_to(ResumeOffer(setup, saves[0]))
    else:
        _set_up(world, setup)


def _set_up(world: World, setup: Setup) -> None:
    world.go_to(_first_draft(setup))


def _first_draft(setup: Setup) -> Draft:
    return replace(drafts.draft_for(setup), offers_last_table=not setup.seats)


def _after_tips(begin: Run) -> Run:
    """They come before the game's opening, so that its bees are the last thing read."""

    def run(exchange: Exchange) -> Question | None:
        state, launch = exchange.state, exchange.state.launch
        if state.is_read_aloud and launch.on_terminal:
            _tell_tips(exchange)
        is_held = launch.may_listen and launch.holds_microphone and not state.settings.listening
        if state.is_read_aloud and is_held and exchange.world.mention("shut-microphone"):
            exchange.tell_the_room(msg("microphone-is-shut"))
        begin(exchange)
        return _offer_for_a_reader(exchange.world)

    return run


def _tell_tips(exchange: Exchange) -> None:
    if exchange.world.mention("keys-and-sounds"):
        if exchange.state.keys == "line":
            exchange.tell_the_room(msg("tip-single-keys"))
        if not exchange.state.wanted.effects:
            exchange.tell_the_room(msg("tip-effects"))


def _offer_for_a_reader(world: World) -> Question | None:
    is_unsuited = world.state.launch.beside_a_reader and world.state.output in ("speech", "text")
    if not (is_unsuited and world.mention(READER_OFFER)):
        return None
    return offer(msg("offer-screen-reader"), Action(partial(choose_output, output="screen-reader")))
