## Coming and going

welcome = Welcome to voicegame.
goodbye = Thanks for playing. Goodbye!
saved = The game is saved.
saved-for-later = The game is saved for next time.
not-saved = The game could not be saved.
nothing-to-save = This game is over, so there is nothing to save.
nothing-to-resume = There is no unfinished game.
save-unavailable = That game is open in another window, or has been removed.
unfinished-game = You have an unfinished game of { $game }, for { $players }.
resumed = Back to { $game }, for { $players }.
ask-resume = Carry on with it?
    .prompt = Carry on? Yes or no?
    .again = Shall we finish that game?
    .example = Say yes to carry on, or no for a new game. Carry on?
    .help = Say yes to carry on. Say no for a new game; the old one stays saved.
ask-rematch = Play again?
    .full = Say new game for a different game or other players. Play the same again?
    .prompt = Play again? Yes or no?
    .again = Would you like a rematch?
    .example = Say yes, no, or new game. Another round?
    .help = Say yes for a rematch, new game to choose afresh, or no to leave.
check-rematch = A rematch?
check-quit = Quit voicegame?
check-new-game = { $playing ->
    [yes] This game will stay saved. Start a new one?
   *[no] Start a new game?
}

## Questions at any time

whose-turn = { $you ->
    [yes] It's your turn.
   *[no] It's { $name }'s turn.
}
game-is-over = The game is over.
no-game-yet = The game hasn't begun yet.
nothing-happened = Nothing has happened since your last move.
no-such-player = There is no player { WORDS($number) }.
undone = Taken back.
nothing-to-undo = There is nothing to take back.
cannot-undo = It's too late to take that back: something has been shown since.
rules-choose-a-game = Choose a game first, and then ask for its rules.
help-anytime = { $playing ->
    [yes] At any time, you can say repeat, score, what happened, rules, pause or quit.
   *[no] At any time, you can say repeat, go back, faster, slower or quit.
} For the whole list, say all commands.
all-commands = You can say: { $examples }.
paused = Paused. Say continue when you're ready.
still-paused = The game is paused. Say continue to go on.
    .alt1 = We're on a break. Say continue to play.
prompt-paused = Paused. Continue?
nothing-to-stop = To take a break, say pause. To leave, say quit.

## Repair

not-understood = I don't know that one.
    .alt1 = Sorry, that's not a command I know.
    .alt2 = I still can't make that out.
not-heard = Sorry, I missed that.
    .alt1 = I didn't catch that.
    .alt2 = That didn't come through.
not-now = That doesn't fit just now.
    .alt1 = That isn't possible at the moment.
walk-through = Let's go through the choices. Just say yes or no.
yes-or-no = Please say yes or no.
    .alt1 = I need a yes or a no.
prompt-yes-no = Yes or no?
check-heard = Did you say "{ $text }"?
check-meant = Did you mean "{ $text }"?
reminder = Take your time.
    .alt1 = No hurry.
line-too-long = That line is longer than { $limit } characters.
heard = Heard: { $text }

## Settings

faster = Faster.
slower = Slower.
louder = Louder.
quieter = Quieter.
faster-limit = This is as fast as I go.
slower-limit = This is as slow as I go.
louder-limit = This is as loud as I go.
quieter-limit = This is as quiet as I go. To silence me, say speech off.
detail-set = { $level ->
    [brief] I'll keep it brief.
    [full] I'll give full detail.
   *[normal] Back to normal detail.
}
speech-on = Speech is on.
speech-off = Speech is off. Say speech on to hear me again.
check-speech-off = To bring my voice back, you would say speech on. Switch it off?
voice-set = This is { $voice }.
no-other-voice = I have no other voice for this language.
language-set = English it is.
settings-reset = All settings are back to normal.
stop-listening = I've stopped listening. Say start listening when you want me.
start-listening = I'm listening.
cannot-listen = Voice input isn't running, so please use the keyboard.
listening-always = I'll listen all the time.
listening-wake-word = From now on, start each command with the word { $word }.
listening-push-to-talk = From now on, press Enter and then speak.
check-push-to-talk = I would then listen only after you press Enter. Switch to push to talk?
no-wake-word = This language has no wake word.
talk-over-on = You can talk over me.
talk-over-off = I'll listen only when I've finished speaking.
default-device = the system's default
check-device = Switch to { $device }?
microphone-set = The microphone is now { $device }.
speaker-set = The speaker is now { $device }.
no-other-microphone = I can't find another microphone.
no-other-speaker = I can't find another speaker.
