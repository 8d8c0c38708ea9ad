"""Makes moves on the table, and has each of them recorded, saved and told."""

from functools import partial

from voicegame.core.messages import msg
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.running_game import RunningGame
from voicegame.dialogue.model.stages import Playing
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.table_words import changed_rules, table_summary, who_is_little
from voicegame.dialogue.play import daily
from voicegame.dialogue.play.commentary import comment
from voicegame.dialogue.play.finale import tell_finale
from voicegame.dialogue.play.narrating import narrate
from voicegame.games.base import Decision, Event
from voicegame.games.talk import Manner, Move, blind_choice
from voicegame.profile.profile import results_of, results_of_leavers
from voicegame.profile.saved_game import SavedGame
from voicegame.table import record
from voicegame.table.seats import Setup, name_bots
from voicegame.table.table import Table

CHECKED_MOVES_AFTER_A_MISHEARING = 3


def start(exchange: Exchange, setup: Setup, *, says_who_plays: bool = False) -> None:
    world, state = exchange.world, exchange.state
    setup = name_bots(state.family.as_known(setup), state.locales.english.manifest.bots)
    world.remember(setup)
    setup = daily.entered(world, setup) if setup.day else setup
    seed = f"day/{setup.day}" if setup.day else next(world.seeds)
    table = Table(world.state.family.up_to_date(setup), seed)
    world.play(RunningGame(table, world.store.new_id()))
    exchange = _first_told(exchange)
    exchange.reply.record.append(record.start_entry(setup))
    if says_who_plays:
        summary = table_summary("table-summary", setup)
        exchange.tell_everyone(summary, *changed_rules(setup), *who_is_little(setup))
    exchange.tell_everyone(*daily.opening(setup))
    _report(exchange, list(table.log))


def resume(exchange: Exchange, saved: SavedGame) -> None:
    world, table = exchange.world, Table.restore(saved.table)
    game = RunningGame(table, saved.id)
    if saved.id not in world.played:  # or it was no real break
        game.allow_another_look()
    world.play(game)
    exchange, talk, scene = _first_told(exchange), table.game.talk, seen(exchange).scene
    save(exchange)
    told = talk.narrate(scene, scene.log[-1:]) if table.winners else talk.catch_up(scene)
    exchange.tell_everyone(
        table_summary("resumed", table.setup), *changed_rules(table.setup), *told
    )


def play(exchange: Exchange, move: Move) -> None:
    """A person's move. All the moves of one input are taken back together."""
    game, table = exchange.world.game, exchange.world.game.table
    decision = table.decision
    assert decision is not None
    if exchange.reply.mover is None:
        events = table.play(move.choice, was_spoken=exchange.was_spoken)
    else:
        events = table.play_on(move.choice)
    exchange.reply.mover = decision.seat
    is_for_all = move.manner is Manner.FOR_EVERYONE and exchange.sender.is_the_host
    while is_for_all and _is_next(table, decision.kind):
        events += table.play_on(move.choice)
    if move.manner is Manner.ALL_THAT_ARE_OWED:
        events += _do_chores(table, decision)
    for choice in move.then:
        if _is_next(table, decision.kind, decision.seat):
            events += table.play_on(choice)
    game.moves += 1
    game.moves_to_check[decision.seat] -= 1
    game.comments.has_spoken = False
    game.comments.questions_since_remark += 1
    _report(_turning_to(exchange, decision.seat), events)
    exchange.reply.wipe = table.game.talk.hides_the_past(seen(exchange).scene)


def take_back(exchange: Exchange, *, is_replaced: bool) -> None:
    """The last move of a person, with all that bots and the game itself have done since."""
    world, game, table = exchange.world, exchange.world.game, exchange.world.game.table
    move = table.last_move
    assert move is not None
    ends_the_first_try = table.taking_back_is_a_second_try and not table.had_a_second_try
    undone = table.take_back()
    if move.was_spoken:
        # One more, since the move that replaces this one counts it down.
        game.moves_to_check[move.seat] = CHECKED_MOVES_AFTER_A_MISHEARING + 1
    game.comments.told_up_to = len(table.log)
    for held in game.held_back.values():
        held[:] = (event for event in held if any(event is kept for kept in table.log))
    world.evening.winners.pop(game.save_id, None)
    world.change(is_paused=False)
    world.look_at_the_game()
    exchange.reply.record.append(record.undo_entry(undone.seat, len(undone.entries)))
    exchange.reply.hush = True
    save(exchange)
    exchange, scene = _turning_to(exchange, move.seat), seen(exchange).scene
    exchange.tell_everyone(
        scene.players.about(move.seat, "move-replaced" if is_replaced else "move-taken-back")
    )
    if ends_the_first_try and len(scene.players.humans) == 1:
        exchange.tell(msg("not-for-the-ladder"))
    if not is_replaced:
        exchange.narrate(scene, table.game.reminder)
        exchange.sum_up(msg("gist-taken-back"))


def settle_ahead(exchange: Exchange, seat: int) -> None:
    exchange.world.game.settled_ahead.add(seat)
    exchange.world.look_at_the_game()


def proceed(exchange: Exchange) -> None:
    """A bot's turn, or a person's chores."""
    table = exchange.world.game.table
    if table.bot_is_next:
        _report(exchange, table.play_bot(), by_a_bot=True)
    elif decision := table.decision:
        exchange = _turning_to(exchange, decision.seat)
        exchange.tell(*table.game.lead_in(seen(exchange).scene, decision))
        _report(exchange, _do_chores(table, decision))


def skip_the_bots(exchange: Exchange) -> None:
    """Let them play until it is a person's game again, and tell only how that ends."""
    table, events = exchange.world.game.table, list[Event]()
    while seen(exchange).only_bots_are_left:
        events += table.play_bot()
        exchange.world.look_at_the_game()
    _keep(exchange, events)
    landmarks = [n for n, event in enumerate(events) if isinstance(event, table.game.landmarks)]
    # A bot that begins a tournament's next game is playing against people again.
    since = max(landmarks, default=len(events)) + 1
    narrate(exchange, [*(events[n] for n in landmarks), *events[since:]])
    exchange.sum_up(*table.game.gist(seen(exchange).scene, events[-1:]))


def offer_to_skip(exchange: Exchange) -> None:
    """A pipe has its bots' turns at once, before any answer could come."""
    if exchange.state.devices.can_speak or exchange.state.launch.on_terminal:
        exchange.tell_everyone(msg("only-bots-left"))


def save(exchange: Exchange) -> None:
    table, reply = exchange.world.game.table, exchange.reply
    reply.save = saved_game(exchange.world)
    if table.decision is None:
        reply.results = [*results_of(table).values(), *results_of_leavers(table)]
        reply.discard.append(reply.save.id)


def saved_game(world: World) -> SavedGame:
    return SavedGame(world.game.save_id, world.state.language, world.game.table.snapshot())


def seen(exchange: Exchange) -> Playing:
    assert exchange.state.playing is not None
    return exchange.state.playing


def _report(exchange: Exchange, events: list[Event], *, by_a_bot: bool = False) -> None:
    """Record, save and tell what has just happened."""
    table, settled = exchange.world.game.table, exchange.world.game.settled_ahead
    while (due := table.decision) and due.kind in table.game.formalities:
        if not (table.bot_is_next or due.seat in settled):
            break
        settled.discard(due.seat)
        events += _play_blindly(table)
    exchange.world.look_at_the_game()
    _keep(exchange, events)
    narrate(exchange, events, by_a_bot=by_a_bot)
    scene, decision = seen(exchange).scene, table.decision
    has_a_person = any(getattr(event, "seat", None) in scene.players.humans for event in events)
    if decision and not table.bot_is_next:
        next_up = _turning_to(exchange, decision.seat)
        comment(next_up, scene)
        if scene.decision:
            next_up.narrate(scene, lambda s: table.game.lead_in(s, decision))
    elif decision is None and events:
        tell_finale(exchange, scene)
    elif seen(exchange).only_bots_are_left and has_a_person:
        offer_to_skip(exchange)
    # While bots play, a braille line follows them; then it sums up all since a person moved.
    latest = table.log[scene.last_human_move :] if scene.decision else events
    exchange.sum_up(*table.game.gist(scene, latest))


def _keep(exchange: Exchange, events: list[Event]) -> None:
    game = exchange.world.game
    exchange.reply.record += record.event_entries(events)
    save(exchange)
    if events and game.table.decision is None:
        exchange.world.evening.count(game.save_id, game.table.setup, game.table.winners)


def _first_told(exchange: Exchange) -> Exchange:
    table = exchange.world.game.table
    if any(seat.bot == "hard" for seat in table.setup.seats):
        exchange.reply.think_ahead = partial(table.game.prepare, table.view)
    return exchange.in_language(exchange.state.languages[0])


def _turning_to(exchange: Exchange, seat: int) -> Exchange:
    return exchange.in_language(exchange.state.language_of(seat))


def _do_chores(table: Table, decision: Decision) -> list[Event]:
    events = []
    while _is_next(table, decision.kind, decision.seat):
        events += _play_blindly(table)
    return events


def _play_blindly(table: Table) -> list[Event]:
    assert table.decision is not None
    return table.play_on(blind_choice(table.log, table.decision.options))


def _is_next(table: Table, kind: str, seat: int | None = None) -> bool:
    decision = table.decision
    return decision is not None and decision.kind == kind and seat in (None, decision.seat)
