## The last table

ask-last-table = { CAP($names) } again?
    .full = Last time it was { $game }. Say same again, or choose { $games }. { CAP($names) } again?
    .prompt = Same again, or which game?
    .lead = Last time it was { $game }. You can also choose { $games }. { CAP($names) } again?
    .again = Shall the same table play { $game } again?
    .example = Say same again, or name a game: { $games }. Which is it?
    .help = Say same again to start { $game } at once, with the players of last time. Name a game to set a new table. Say profiles to rename or forget somebody.
    .short = Again? y/n
check-same-again = The same as last time?
    .button = Same as last time
no-last-table = I don't remember a table yet.

## Profiles

no-profiles = I don't know anyone by name yet.
no-profile = That player gave no name, and so has no profile.
profile-title = { $name }
profile-record = Record
profile-little = Help for a small child: { $little ->
    [yes] on
   *[no] off
}
profile-rename = Rename
profile-forget = Forget
check-forget = All of { $name }'s records would go for good. Forget { $name }?
forgotten = I've forgotten { $name }.
plain-yes-needed = This cannot be undone, so I need a plain yes or no.
change-is-pending = I couldn't store that change, so it holds only for now. I'll keep trying.
profiles-not-stored = The latest changes to the profiles could not be stored.
profiles-out-of-reach = I can't get at the profiles. { $reason }
profile-is-gone = That profile no longer exists.
which-person = That could be { $names }. Please give the name exactly, or say list profiles.
some-others = some others
check-without-others = Start without the others?
check-more-people = { $count ->
    [0] Nobody else?
    [1] One more person?
   *[other] Are there { WORDS($count) } more people?
}
    .button = { $count ->
        [0] Nobody else
       *[other] { $count } more
    }
ask-more-people = Who else is playing?
    .prompt = Who else, or how many more?
    .again = How many more people are playing?
    .example = Say a number up to { WORDS($high) }, or say none. How many more people?
    .help = Give the names of the others, or say how many more there are. Say none if that is everyone.
    .short = Who else?
    .full = Name the others, or say how many more. Who else is playing?
    .lead = { "" }
ask-same-person = I know somebody called { $known }. Is { $name } the same person?
ask-new-name = What shall I call { $name } from now on?
    .prompt = New name?
    .again = What is the new name?
    .example = If I keep getting it wrong, say spell it. Which name?
    .help = Say, spell or type any name. Say go back to leave things as they are.
check-rename = Change { $old } to { $name }?
renamed = { $old } is { $name } from now on.
check-give-up = Leave things as they are?
    .button = Cancel

## Small children

little-on = { $you ->
    [yes] You get
   *[no] { $name } gets
} extra help: slower words, and easier choices.
little-off = { $you ->
    [yes] You play
   *[no] { $name } plays
} without extra help now.
check-little-on = Extra help for { seat-in-list }?
check-little-off = No more extra help for { seat-in-list }?

## People come and go

seat-left = { $you ->
    [yes] { $bot } takes your seat. To have it back, say: I'm back.
   *[no] { $bot } takes { $name }'s seat. To have it back, say: { $name } is back.
}
check-leave = { $last ->
    [yes] Only bots would be left, and they would play on.
   *[no] {""}
} Shall a bot take { $you ->
    [yes] your
   *[no] { $name }'s
} seat?
seat-taken-back = { $you ->
    [yes] Welcome back! You take over from { $bot }.
   *[no] Welcome back, { $name }! You take over from { $bot }.
}
check-come-back = { $you ->
    [yes] Are you
   *[no] Is { $name }
} back?
nobody-has-left = Nobody's seat is being kept. To take over from a bot, say: let me join.
ask-newcomer = Welcome! What's your name?
    .prompt = Your name?
    .again = What shall I call you?
    .example = If I keep getting it wrong, say spell it. Which name?
    .help = Say, spell or type any name. Say go back to leave things as they are.
check-join = Shall { $name } take over from { $bot }?
seat-is-kept = That seat is being kept for { $name }.
seat-joined = Hello, { $name }! You take over from { $bot }.
already-playing = { $name } is playing already.
no-bot-to-replace = A newcomer needs a bot's seat. For a bigger table, say new game.
that-is-a-bot = { $name } is a bot.
nobody-is-seated = Nobody is at the table just now.
only-bots-left = Only bots are left. Say skip to hear how it ends.
    .keys = Only bots are left. Press X to hear how it ends.
check-all-owed = All of them?

## After a game. Each is one sentence.

evening-score = After { WORDS($games) } games, { $wins }.
evening-wins = { $you ->
    [yes] you have
   *[no] { $name } has
} won { WORDS($count) }
milestone-first-win = That's { $you ->
    [yes] your
   *[no] { $name }'s
} first win!
milestone-streak = That's { WORDS($count) } wins in a row for { seat-in-list }!
milestone-games = { name-has } now played { WORDS($count) } games with me.

## Records. $share is none, some or all of the games.

statistics = { name-has } played { $games ->
    [one] one game, { $share ->
        [none] and a first win is still to come.
       *[all] and won it.
    }
   *[other] { WORDS($games) } games, { $share ->
        [none] and a first win is still to come.
        [all] and won every one.
       *[some] and won { WORDS($wins) }. { winning-run }
    }
}
winning-run = { $streak ->
    [0] { $best ->
        [0] {""}
        [1] {""}
       *[other] The best run was { WORDS($best) } wins in a row.
    }
    [1] { $best ->
        [1] {""}
       *[other] The best run was { WORDS($best) } wins in a row.
    }
   *[other] The last { WORDS($streak) } were all wins.
}
record-none = { $name } hasn't finished a game yet.
record-of-game = In { $game }: { $parts }.
record-part = { $share ->
    [none] no win yet
   *[other] { $wins ->
        [one] one win
       *[other] { WORDS($wins) } wins
    } in { $games ->
        [one] one game
       *[other] { WORDS($games) } games
    }
} { $level ->
    [people] in company
   *[other] against { $level } bots
}

## The ladder

ladder-opponents = { $names }, { $count ->
    [one] { $level ->
        [easy] an easy bot
       *[other] a { $level } bot
    }
   *[other] { WORDS($count) } hard bots
}
ladder-up = You've climbed a rung: say ladder to take on { $opponents }.
ladder-next = Say { $game } ladder to take on { $opponents }.
ladder-top = You've reached the top of the ladder! Say today's game for a new challenge, or ladder to defend your place against { $opponents }.
ladder-climbed = Its whole ladder has been climbed.
check-climber = Shall { $name } climb the ladder alone?
tip-alone = You can ask how did I play, or say today's game for the one that everybody gets today.
review-comes-after = Ask me that just after a game has ended.
date = { $day } { month-name } { $year }
daily-begins = This is the game of { $day }. { $counts ->
    [yes] Only this first try counts.
   *[no] This try is just for fun.
}
daily-result = { $game } of { $day }: { $won ->
    [yes] a win
   *[no] no win
}{ $you ->
    [yes] {""}
   *[no] {" "}for { $name }
}, { $score }{ $run ->
    [1] .
   *[other] , { $run } days in a row.
}
check-daily-again = Play it again, just for fun?
who-plays-first = I need to know who is playing. Set the table first, and then ask again.
daily-is-under-way = That is the game that you are playing.
not-for-the-day = After taking a move back, a win would not count for the game of the day.
daily-win-does-not-count = A move was taken back, so this win does not count for the day.
button-review = How did I play?
button-daily = Today's game
button-ladder = The ladder
ladder-under-rules = { $opponents }, with { $rules }

## The natural voice

natural-voice-on = I'll use a natural voice where I can.
natural-voice-off = I'll use the system's voice.
natural-needs-extra = A natural voice needs Piper, which is not installed. In the folder of voicegame, run: pipx install --force ".[natural-voice]"
natural-none = I know of no openly licensed natural voice for { $language }, so the system's voice speaks it.
natural-fetching = I'm fetching a natural voice for { $language }, of { $megabytes } megabytes. We can play meanwhile.
natural-ready = The natural voice for { $language } is ready.
natural-not-fetched = The natural voice could not be fetched, so I'll keep this one. { $reason }
natural-failed = The natural voice has stopped working, so I'll use the system's. To try again, say system voice and then natural voice.
natural-checksum = { $part } in { $path } is not the published file.
