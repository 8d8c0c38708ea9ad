## Beside a screen reader

offer-screen-reader = A screen reader is running, and I can write plain lines for it. Switch to that?
tip-single-keys = For one key an answer, with no Enter, type: single keys.
tip-effects = For the game's sounds, type: effects on.
    .keys = For the game's sounds, press slash and type: effects on.
microphone-is-shut = The microphone is shut. To play by voice, type: push to talk.
listening-keyboard = The microphone stays shut. To open it, type: push to talk.
check-keyboard = I would then not hear you at all. Keyboard only?
heard-nothing = I heard no command.
no-speaker-for-effects = I can't play sounds just now. Check that a speaker is connected.
announcer-finds-no-reader = No screen reader here takes announcements, so I'll print, and yours can read that.
announcer-has-no-braille = Announcements to { $reader } would not reach a braille display, so I'll print.
announcer-not-with-speech = While I do the talking, I announce nothing to a screen reader.

## Keys

keys-single = Keys now act at once. Slash lets you type words, and M is the menu.
keys-line = Keys now need Enter.
help-single-keys = Keys act at once. T is the turn, S the score, and D the table. Comma and period step through what has happened, and a question mark is help.
help-more-keys = Y is yes, N no, M the menu, P pause, C continue, U undo, X skip and Q quit. Space does what R does. Enter asks the question again. Slash lets you type words.
help-control-keys = F1 is help, Control S saves, Control Q quits, and Escape cancels.
key-unknown = That key does nothing now. Question mark is help.
    .short = Unknown key
more-digits = { $digits }, then Enter or a second digit.
    .short = { $digits }, Enter?
ask-words = Your words?
ask-key = The key for: { $command }. Which new key?
key-not-free = Give one letter or sign. Digits, Space and slash keep their work.
key-moved = { $key } is now: { $command }.
key-name = { $kind ->
    [comma] Comma
    [period] Period
    [question] Question mark
   *[other] { $key }
}
usual-keys = All keys do their usual work.

## Braille

braille-on = Braille mode, { $n } cells.
braille-off = Braille mode is off.
braille-widths = A braille line can have { $low } to { $high } cells.
gist-wins = { $you ->
    [yes] You win!
   *[no] { $name } wins!
}
    .short = { gist-name }!
gist-refused = Not now.
    .short = No!
gist-draw = Draw.
gist-score = { gist-name } { $count }
    .short = { $count }
gist-name = { $you ->
    [yes] you
   *[no] { $name }
}

## Menus

menu-heading = { $title }.
menu-entry = { $number }: { CAP($label) }.
ask-menu = { $more ->
    [yes] Which number, or skip for more?
   *[no] Which number?
}
    .prompt = { $more ->
        [yes] Choose { $low } to { $high }, or skip for more?
       *[no] { $high ->
            [1] Choose 1?
           *[other] Choose { $low } to { $high }?
        }
    }
    .short = { $low }-{ $high }?
menu-how = Give a number, or move with the arrows and press Enter. Go back leaves this list, and Escape or no leaves the menu.
commands-section = { $title }: { $examples }.
menu-name = { $item ->
    [answers] Your choices
    [position] The position
    [learning] Help and advice
    [games] Pausing and leaving
    [people] People
    [profiles] Profiles
    [natural-voice] Natural voice
    [settings] Settings
    [voice] Voice
    [sounds] Sounds
    [listening] Listening
    [keyboard] Keys and braille
    [other] Other
    [output] Who speaks
    [speed] Speed
    [volume] Volume
    [speaking-voice] Speaking voice
    [language] Language
    [detail] Detail
    [effects] Effects
    [stereo] Stereo
    [speaker] Speaker
    [when] When to listen
    [interruptions] Interruptions
    [patience] Patience
    [microphone] Microphone
    [single-keys] Single keys
    [change-key] Change a key
    [usual-keys] Reset the keys
    [braille] Braille
    [hints] Hints
    [reset] Reset settings
   *[menu] Menu
}
setting = { CAP($setting) }: { $value }
setting-rate = { $n } words a minute
setting-percent = { $n } per cent
setting-cells = { $n } cells
setting-value = { $value ->
    [on] on
    [speech] the game
    [screen-reader] screen reader
    [text] nobody
    [brief] brief detail
    [normal] normal detail
    [full] full detail
    [always] always listen
    [wake-word] wake word
    [push-to-talk] push to talk
    [keyboard] keyboard only
    [more] more time
    [less] less time
    [faster] faster
    [slower] slower
    [louder] louder
    [quieter] quieter
    [effects-louder] effects louder
    [effects-quieter] effects quieter
   *[off] off
}
