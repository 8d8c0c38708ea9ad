## Coming and going

saved = The game is saved.
not-saved = The game could not be saved.
nothing-to-save = This game is over, so there is nothing to save.
nothing-to-resume = There is no unfinished game.
save-unavailable = That game is open in another window, or has been removed.
check-new-game = { $playing ->
    [yes] This game will stay saved. Start a new one?
   *[no] Start a new game?
}

## Questions at any time

game-is-over = The game is over.
no-game-yet = The game hasn't begun yet.
nothing-happened = Nothing has happened since your last move.
no-such-player = There is no player { WORDS($number) }.
nothing-to-undo = There is nothing to take back.
gist-taken-back = Taken back.
    .short = Undo
only-the-last-move = Only the last move can be taken back, until the next person moves.
check-take-back = { $you ->
    [yes] Take back your last move?
   *[no] Take back { $name }'s last move?
}
check-instead = { $you ->
    [yes] Instead of your last move:
   *[no] Instead of { $name }'s last move:
} { $move }
check-in-turn = { whose-turn } { $move }
already-so = Yes, that is the move I made.
nothing-fits = None of the choices fits that.
not-for-the-ladder = You have had an extra look, so this game won't count for the ladder.
words-heard = { $typed ->
    [yes] You typed "{ $text }".
   *[no] I heard "{ $text }".
}
taken-as = I took that as: { $meaning }.
taken-as-nothing = I made nothing of that.
heard-nothing-yet = I haven't had any words from you yet.
rules-choose-a-game = Choose a game first, and then ask for its rules.
nothing-to-cancel = Nothing to cancel.
all-commands = You can say: { $examples }.
still-paused = The game is paused. Say continue to go on.
    .alt1 = We're on a break. Say continue to play.
    .keys = Paused. Press C to continue.
nothing-to-stop = To take a break, say pause. To leave, say quit.

## Repair

check-meant = Did you mean "{ $text }"?
line-too-long = That line is longer than { $limit } characters.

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
output-text = Speech is off. Say speech on to hear me again.
output-screen-reader = I'll stay silent, and write plain lines for your screen reader.
effects-on = Sound effects are on.
effects-off = Sound effects are off.
stereo-on = Sound is in stereo.
stereo-off = Sound is in mono.
hints-on = Hints are allowed.
hints-off = No more hints.
hints-are-off = Hints are switched off. To allow them, say hints on.

## The first launch

ask-how-to-listen = I could mistake your screen reader for you. Shall I wait for the wake word, { $word }, use push to talk with the Enter key, or take the keyboard only?
    .prompt = Wake word, push to talk or keyboard?
    .again = Which do you prefer: wake word, push to talk, always listen, or keyboard only?
    .example = Type one of these. With headphones, always listen is safe too. Wake word, push to talk or keyboard?
    .help = With the wake word, start each command with { $word }. With push to talk, press Enter and then speak. With keyboard, the microphone stays shut. With headphones, you can choose always listen.
    .lead = I could mistake your screen reader for you. So I can listen only after the word { $word }, only after Enter, or never.
check-listening = { $way ->
    [wake-word] Use the wake word?
    [push-to-talk] Use push to talk?
    [keyboard] Use only the keyboard?
   *[always] Listen all the time?
}

## Learning

no-tutorial = This game has no practice round. Say rules to hear how it goes.
check-skip-tutorial = Leave the practice?
    .button = Leave the practice
microphone-works = I hear you well, so your microphone works.
check-more-rules = Hear more?
help-keys = Type a key, then Enter. T is the turn, S the score, and D the table. Comma and period step through what has happened, and a question mark is help.
history-start = That's as far back as it goes.
history-end = That's the latest.

## Saved games and statistics

saves-count = { $count ->
    [one] There is one unfinished game.
   *[other] There are { WORDS($count) } unfinished games, the latest first.
}
saves-entry-when = { $entry } Played { $when }.
saves-more = Say more for the other { WORDS($count) }.
saves-end = That was the last one.
saved-when = { $days_ago ->
    [0] today at { $time }
    [1] yesterday at { $time }
   *[other] on { $day } { month-name } { $year }
}
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
saves-entry = Game { WORDS($number) }: { $table }
ask-save = Which one?
    .full = Say a number to carry on, or delete game one, or go back. Which one?
    .prompt = Number, delete or back?
    .again = Which game do you mean?
    .example = Say game one to carry on with it, or go back. Which?
    .help = Say a game's number to carry on with it. Say delete and its number to remove it. Say go back to leave the list.
no-such-save = There is no game { WORDS($number) }.
check-open-save = { $table } Carry on with it?
check-delete-save = { $table } Delete it for good?
save-deleted = Deleted.
no-statistics = Nobody has finished a game yet.

## Natural answers and turn-taking

all-right = All right.
    .alt1 = Fine.
only-one = It can be only one.
you-can = You can do that.
offer-hint = Would you like a hint?
no-turn-yet = There has been no such turn yet.
# $score is what the best player holds, such as "two hives".
leader = { name-is } winning, with { $score }.
leaders = { CAP($names) } are level, with { $score } each.
offer-patience = I may be too quick for you. Shall I wait longer when you speak?
offer-patience-to = { $you ->
    [yes] I may be too quick for you. Shall I wait longer when you speak?
   *[no] I may be too quick for { $name }. Shall I wait longer when { $name } speaks?
}
patience-more = I'll wait longer before I take your answer. To undo that, say less time.
patience-less = I'll take your answers straight away.
