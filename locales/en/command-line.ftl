## Help. Each attribute is one line.

usage-of-main = voicegame plays Bee Alert and ZomBee, by voice or keyboard.
    .start = voicegame: set up a game in dialogue.
    .play = voicegame play GAME: play bee-alert or zombee.
    .resume = voicegame resume: continue the latest unfinished game.
    .simulate = voicegame simulate GAME: let bots play, and print win shares.
    .hear = voicegame hear FILE: say what the game would make of a recording.
    .teach = voicegame teach NAME: let the game learn a player's voice.
    .doctor = voicegame doctor: check the speaker, microphone, voices, models and locales.
    .locales = voicegame locales: list, check or start a language.
    .models = voicegame models: list or install speech models.
    .options = The main options are --players, --lang, --input, --output, --rule, --seed and --record.
    .more = For details, add --help to a command, as in: voicegame play --help
usage-of-play = voicegame play GAME: play bee-alert or zombee.
    .players = --players Ana,Ben:de,bot:hard: two to five seats, and start at once. A bot is easy, normal or hard.
    .lang = --lang TAG: the table's language, such as en or de.
    .input = --input: auto, voice or keyboard.
    .output = --output: auto, speech, screen-reader or text.
    .announce = --announce: send the words straight to a running screen reader.
    .keys = --keys: line, or single for keys that need no Enter.
    .braille = --braille CELLS: keep result and question on one braille line of 14 to 80 cells, or off.
    .devices = --microphone NAME and --speaker NAME: choose a device by part of its name, and remember it.
    .rule = --rule NAME=VALUE: a house rule. Repeat it for several.
    .bee-alert = Bee Alert's rules: cards=24,6,6, hives=numbered or moving, and history=fair or open.
    .zombee = ZomBee's rules: tournament=no or yes, yellow=opponents or everyone, and die=2,2,1,1.
    .seed = --seed NUMBER: the same seed and moves give the same game.
    .record = --record FILE: append the game record to a file.
    .share = --share, or --share HOST:PORT: let phones on the home network take a seat or watch.
    .daily = --daily, or --daily DATE: the game of the day, with the same luck on every computer.
usage-of-resume = voicegame resume: continue the latest unfinished game.
    .options = It takes --input, --output and --record, as play does.
usage-of-simulate = voicegame simulate GAME --players bot,bot:easy: let bots play, and print win shares.
    .games = --games NUMBER: how many games. The default is 1000.
    .options = It takes --rule, --seed and --record, as play does.
usage-of-hear = voicegame hear FILE --game GAME: say what the game would make of WAV, AIFF or FLAC recordings.
    .lang = --lang TAG: the language that is spoken.
    .player = --player NAME: listen as on that player's turn, with what they have taught.
    .rule = --rule NAME=VALUE: listen as under a house rule, such as hives=moving.
    .json = --json: one line of JSON for each file.
usage-of-models = voicegame models list: show which speech models are installed.
    .install = voicegame models install TAG: download the model of a language.
    .second = voicegame models install second: download the second model, which helps to hear every language.
    .from = --from PATH: install from a zip or a folder instead.
usage-of-doctor = voicegame doctor: check the speaker, microphone, voices, models and locales, and say how to mend each fault.
    .output = --output text: print the report without speaking it.
    .listen = --listen: say a word, and learn what was understood, how loud it was and whether the speaker leaks.
usage-of-locales = voicegame locales list: show the languages.
    .check = voicegame locales check FOLDER: find what is missing or broken. With no folder, check them all.
    .new = voicegame locales new TAG FOLDER: start a new language.
help-log = --log FILE: append a diagnostic log to a file. It never holds audio.

## Wrong usage: one sentence each

usage-unknown-command = There is no command "{ $given }"; choose { $choices }.
usage-unknown-option = There is no option { $option }; voicegame --help lists them.
usage-option-not-here = This command does not take { $option }.
usage-needs-value = The option { $option } needs a value.
usage-needs-option = This command needs the option { $option }.
usage-needs-word = After "{ $after }", add { $choices }.
usage-needs-number = The option { $option } needs a whole number, not "{ $given }".
usage-needs-recording = Name at least one WAV, AIFF or FLAC recording to hear.
usage-extra-word = This command does not take "{ $given }".
usage-bad-choice = The option { $option } takes { $choices }, not "{ $given }".
usage-unknown-game = There is no game "{ $given }"; choose { $choices }.
usage-unknown-language = There is no language "{ $given }"; choose { $choices }.
usage-unknown-level = There is no bot level "{ $given }"; choose { $choices }.
usage-unknown-rule = There is no house rule "{ $given }" here; the rules are { $choices }.
usage-bad-rule = The house rule { $rule } cannot be "{ $given }"; it takes { $allowed }.
usage-rule-form = Write a house rule as NAME=VALUE, not as "{ $given }".
usage-share = The option --share takes an address such as 192.168.1.20:8642, or nothing, not "{ $given }".
usage-record = The record { $path } cannot be opened: { $reason }.
usage-log = The log { $path } cannot be opened: { $reason }.
usage-no-such-file = There is no file "{ $path }".
usage-not-a-locale = There is no manifest.toml in "{ $path }" or its subfolders.
usage-new-locale = Give a language tag and a folder, as in: voicegame locales new fr my-locales
usage-bad-tag = A language tag looks like fr or pt-BR, not like "{ $given }".
usage-folder-in-use = The folder { $path } is not empty, so nothing was written.
usage-bots-only = Only bots can be simulated, as in --players bot,bot:easy.
usage-games = The option --games needs a number from 1 up.

## A language that cannot be read

english-instead = The language { $tag } can't be read, so I'll go on in English.

## After an unexpected fault

log-how-to-get = To record the details for a report, run the same command again and add: --log voicegame.log
output-fails = The output can't be written: { $reason }.
enter-closes-the-window = Press Enter to close this window.
log-is-in = The details for a report are in the log { $path }

## Results

simulate-heading = { $game }, { $games ->
    [one] one game.
   *[other] { $games } games.
} In brackets: the 95% confidence interval.
simulate-seat = Seat { $seat }, bot:{ $level }, wins { $share }% ({ $low } to { $high })
simulate-draws = Draws: { $share }% ({ $low } to { $high })
simulate-progress = Played { $played } of { $games } games.
hear-acts = { $file }, at { $at } seconds: "{ $text }". The game would act on: { $command }
hear-asks = { $file }, at { $at } seconds: "{ $text }". The game would first ask about: { $command }
hear-refuses = { $file }, at { $at } seconds: "{ $text }". The game would refuse: { $command }
hear-nothing = { $file }: the game would do nothing.
model-status-installed = { $tag }, { $language }: { $model } is installed, in { $path }
model-status-missing = { $tag }, { $language }: { $model } is not installed.
model-status-none = { $tag }, { $language }: this language names no model.
second-status-installed = second, all languages: { $model } is installed, in { $path }
second-status-missing = second, all languages: { $model } is not installed.
model-status-faulty = { $tag }: { $problem }

## For translators

locale-entry = { $tag }, { $own }, in { $path }
locale-created = Translate the files in { $path }. To play with them, set VOICEGAME_LOCALES to { $parent }
locale-not-written = The folder { $path } couldn't be written: { $reason }.
new-manifest = The manifest of { $tag }.
    .name = The language's name for itself.
    .model = The published name of a small Vosk model. Leave it empty to play by keyboard.
    .voices = Language tags of suitable system voices, best first.
    .wake-word = A word that the model knows and that people rarely say.
check-finding = { $path }:{ $line }: { $fault }
check-summary = { $tag }: { $count ->
    [0] no faults.
    [one] one fault.
   *[other] { $count } faults.
}
check-broken-message = This message is broken: { $reason }
check-twice = The message { $id } is defined twice.
check-unknown-reference = The message { $id } uses { $unknown }, which doesn't exist.
check-wrong-variable = The message { $id } uses the variable { $variable }, which it isn't given.
check-no-example = The command { $command } has no example.
check-two-meanings = The phrase "{ $text }" means both { $one } and { $other }.
check-wrong-example = The example "{ $text }" should give "{ $wanted }", but gives "{ $got }".
check-unknown-word = The speech model doesn't know the word "{ $word }".
