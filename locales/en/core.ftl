# The core: all that a game of Bee Alert says. Translate this file first.
# WORDS($n) spells a number through the message "number". $you is "yes" when the message is
# about the one who hears it. The form .aside is what a table's other languages hear.
# A question's forms: the value once a player knows it; .full the first time; .brief at brief
# detail; .prompt within 40 cells; .again and .example after one and two failures; .help.

## Small words

number = { $n ->
    [0] zero
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
    [16] sixteen
    [17] seventeen
    [18] eighteen
    [19] nineteen
    [20] twenty
    [24] twenty-four
    [30] thirty
    [36] thirty-six
   *[other] { $n }
}
list-and = { $before } and { $after }
list-or = { $before } or { $after }
list-comma = { $before }, { $after }
seat-unnamed = Player { WORDS($number) }
    .button = Player { $number }
seat-in-list = { $you ->
    [yes] you
   *[no] { $name }
}
name-has = { $you ->
    [yes] You have
   *[no] { $name } has
}
# Starts a question to one player of several.
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}
seat-numbered = { $number } is { $name }

## Setting the table

ask-game = { $games }?
    .full = { $described } Which shall we play?
    .prompt = { $games }?
    .again = Which game: { $games }?
    .example = Say the game's name, such as { $example }. Which one?
    .help = { $described } Say the name of one.
    .keys = { $described } A digit chooses, in that order. Which shall we play?
    .short = 1 { $example }?
check-game = { $game }?
    .button = { $game }
game-chosen = { $game } it is.
ask-people = Who is playing?
    .prompt = Who is playing, or how many people?
    .again = How many of you are there?
    .example = Say a number from one to { WORDS($high) }, such as two. How many people?
    .help = Say how many people there are, from one to { WORDS($high) }. Or give their names, with any other language, as in: Mia, and Oma in German.
    .short = People?
    .full = Give your names, or say how many people you are. Who is playing?
    .lead = { "" }
check-people = { $count ->
    [1] Just you?
   *[other] Are there { WORDS($count) } of you?
}
    .button = { $count ->
        [one] 1 person
       *[other] { $count } people
    }
ask-bots = { $people ->
    [1] How many computer players will you take on, from { WORDS($low) } to { WORDS($high) }?
   *[other] { $high ->
        [1] Shall one computer player join you?
       *[other] How many computer players shall join you, from none to { WORDS($high) }?
    }
}
    .prompt = How many bots, { $low } to { $high }?
    .again = How many bots shall play?
    .example = Say a number, such as { WORDS($high) }. How many bots?
    .help = Bots are computer players. Say a number from { WORDS($low) } to { WORDS($high) }, or say start to begin at once.
    .short = Bots { $low }-{ $high }?
    .full = { $people ->
        [1] How many computer players will you take on, from { WORDS($low) } to { WORDS($high) }?
       *[other] { $high ->
            [1] Shall one computer player join you?
           *[other] Say start, or add up to { WORDS($high) } computer players. How many?
        }
    }
check-bots = { $count ->
    [0] No bots?
    [1] One bot?
   *[other] Shall { WORDS($count) } bots play?
}
    .button = { $count ->
        [one] 1 bot
       *[other] { $count } bots
    }
ask-first = Who starts: { $choices }?
    .full = { $custom } Who starts: { $choices }?
    .prompt = Who starts, 1 to { $count }?
    .again = Which player goes first?
    .example = Say a name, or a seat such as player two. Who starts?
    .help = Say a name, or a seat from player one to player { WORDS($count) }.
    .lead = { $custom } { $seats }.
    .short = First 1-{ $count }?
check-first = Shall { seat-in-list } start?
    .button = { CAP($name) }
ask-name = Player { WORDS($number) }, what's your name?
    .full = Say or type it, or say skip. Player { WORDS($number) }, what's your name?
    .prompt = Name of player { $number }?
    .again = What shall I call player { WORDS($number) }?
    .example = If I keep getting it wrong, say spell it. Your name, or skip?
    .help = Say or type any name. Say spell it to give it letter by letter, or skip to go without.
check-party = Is it { $names }?
party-is = So it's { $names }.
hello-name = Hello, { $name }.
table-summary = { $game }, for { $players }.
seat-begins = { $you ->
    [yes] You start.
   *[no] { $name } starts.
}
ask-start = Shall we begin?
    .full = To change something, say house rules, names, or who starts. Shall we begin?
    .prompt = Begin? Yes or no?
    .again = Are you ready to play?
    .example = Say yes to play, or house rules to change them. Begin?
    .help = Say house rules, names, who starts, easy bots, hard bots, player two is little, or player two speaks German. Say go back to change the players.
check-start = Begin the game?
    .button = Begin the game

## Bee Alert

bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert is a memory game.
bee-alert-custom = By custom, whoever ate honey last begins.
bee-alert-rules-goal = Six coloured bees hide under six numbered hives. Remember where they are. The first player to hold four hives wins.
bee-alert-rules-turn = Most cards name a colour, and you lift any one hive. Find that bee and the hive is yours, even if someone else had it. If it was yours already, you go again.
bee-alert-rules-more = A hive card gives you a hive from the middle, or from another player when the middle is empty. The bear makes you give one back.
bee-alert-rules-end = If all thirty-six cards run out first, whoever holds the most hives wins.
colour = { $colour ->
    [red] red
    [orange] orange
    [yellow] yellow
    [green] green
    [blue] blue
   *[purple] purple
}
wanted-colour = { $wanted ->
    [red] red
    [orange] orange
    [yellow] yellow
    [green] green
    [blue] blue
   *[purple] purple
}
hive-count = { $count ->
    [0] no hives
    [one] one hive
   *[other] { WORDS($count) } hives
}
hive-list = { $count ->
    [one] hive { $hives }
   *[other] hives { $hives }
}
# $source is "middle", "you" or "player"; $owner is that player.
from-source = { $source ->
    [middle] from the middle
    [you] from you
   *[player] from { $owner }
}
bee-under-hive = { CAP($hive) }, { colour }.
    .short = { $n }{ colour-cell }
    .little = The { colour } bee is under { $hive }.
bee-shown = Six bees.
bee-covered = The hives are down.
bee-cards-to-go = Only { WORDS($count) } cards to go.
bee-last-card = Last card!
bee-found = { CAP($hive) }: { colour }!
bee-missed = { CAP($hive) }: { colour }. No luck.
    .alt1 = { CAP($hive) }: { colour }. Not this time.
    .alt2 = { CAP($hive) }: { colour }, not { wanted-colour }.
    .alt3 = { CAP($hive) }: { colour }. Wrong bee.
    .brief = { CAP($hive) }: { colour }.
    .little = { CAP($hive) } has the { colour } bee. Good try!
bee-other-found = { $you ->
    [yes] You found { colour } under { $hive }.
   *[no] { $name } looks for { colour }, and finds it under { $hive }.
}
    .alt1 = { $you ->
        [yes] You found { colour } under { $hive }.
       *[no] { $name } needs { colour }, and lifts { $hive }: { colour }!
    }
    .brief = { $name }, { $hive }: { colour }!
    .aside = { $name } finds { colour } under { $hive }.
bee-other-missed = { $you ->
    [yes] You tried { $hive }, and it was { colour }.
   *[no] { $name } looks for { wanted-colour }, but { $hive } is { colour }.
}
    .alt1 = { $you ->
        [yes] You tried { $hive }, and it was { colour }.
       *[no] { $name } needs { wanted-colour }, and lifts { $hive }: { colour }. A miss.
    }
    .brief = { $name } misses. { CAP($hive) }: { colour }.
    .aside = { $name } misses: { $hive } hides { colour }.
bee-won-hive = { $you ->
    [yes] { $source ->
        [middle] It's yours.
       *[player] You take it { from-source }.
    } You have { hive-count }.
   *[no] { $name } takes it { from-source }, and has { hive-count }.
}
    .alt1 = { $you ->
        [yes] { $source ->
            [middle] Well remembered.
           *[player] You win it { from-source }.
        } That makes { hive-count }.
       *[no] { $name } wins it { from-source }. That makes { hive-count }.
    }
    .brief = { $you ->
        [yes] You have { WORDS($count) }.
       *[no] { $name } has { WORDS($count) }.
    }
    .aside = { $name } takes it { from-source }, and has { hive-count }.
bee-another-turn = { $you ->
    [yes] It's yours already, so you go again.
   *[no] { $name } has it already, and goes again.
}
    .brief = Another turn.
bee-chose-for-hive = You take { $hive } { from-source }. You have { hive-count }.
    .brief = You have { WORDS($count) }.
bee-chose-for-bear = { CAP($hive) } goes back. You have { hive-count } left.
    .brief = You have { WORDS($count) }.
bee-drew-hive = { $you ->
    [yes] You draw a hive card, and take { $hive } { from-source }. You have { hive-count }.
   *[no] { $name } draws a hive card, and takes { $hive } { from-source }. That makes { hive-count }.
}
    .brief = { $you ->
        [yes] Hive card. You take { $hive }.
       *[no] Hive card. { $name } takes { $hive }.
    }
    .aside = Hive card: { $name } takes { $hive } { from-source }, and has { hive-count }.
bee-drew-bear = { $you ->
    [yes] You draw the bear, and give back { $hive }.
   *[no] { $name } draws the bear, and gives back { $hive }.
}
    .alt1 = { $you ->
        [yes] The bear comes for you! { CAP($hive) } goes back to the middle.
       *[no] The bear comes for { $name }! { CAP($hive) } goes back to the middle.
    }
    .brief = { $you ->
        [yes] Bear. You lose { $hive }.
       *[no] Bear. { $name } loses { $hive }.
    }
    .aside = The bear: { $name } gives back { $hive }, and has { hive-count }.
bee-bear-finds-nothing = { $you ->
    [yes] You draw the bear, and have no hive to lose.
   *[no] { $name } draws the bear, and has no hive to lose.
}
    .alt1 = The bear visits { seat-in-list }, but finds no hive.
    .brief = Bear for { seat-in-list }. No loss.
bee-win = { $you ->
    [yes] You win!
   *[no] { $name } wins!
}
bee-win-on-cards = The cards have run out. { $you ->
    [yes] You win,
   *[no] { $name } wins,
} with { hive-count }!
bee-draw = The cards have run out. It's a draw between { $names }, with { hive-count } each.
bee-score = { name-has } { hive-count }.
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] The middle is empty.
    [6] All six hives are in the middle.
   *[other] In the middle: { hive-list }.
}
bee-ask-ready = { $you ->
    [yes] Are you ready?
   *[no] { $name }, are you ready?
}
    .full = { $people ->
        [1] Say a hive to hear it again, or say ready.
       *[other] { $name }, say a hive to hear it again, or say ready.
    }
    .prompt = { $you ->
        [yes] Ready?
       *[no] { $name }, ready?
    }
    .again = Say ready when you know the bees.
    .example = Say hive three to hear that bee, repeat to hear them all, or ready.
    .help = Learn which bee is under which hive. Say repeat to hear them again, and then ready.
    .short = { to-name } Ready?
    .keys = { to-name } A digit repeats a hive, and Space covers the bees.
bee-ask-lift = { $you ->
    [yes] Find { colour }.
   *[no] { $name }, find { colour }.
}
    .alt1 = { $you ->
        [yes] Where is { colour }?
       *[no] { $name }, where is { colour }?
    }
    .alt2 = { $you ->
        [yes] Your card is { colour }. Which hive?
       *[no] { $name }, your card is { colour }. Which hive?
    }
    .brief = { $you ->
        [yes] Find { colour }.
       *[no] { $name }, find { colour }.
    }
    .full = { $you ->
        [yes] Find the { colour } bee. Which hive?
       *[no] { $name }, find the { colour } bee. Which hive?
    }
    .prompt = { $you ->
        [yes] Find
       *[no] { $name }, find
    } { colour }. { $little ->
        [yes] { $digits }?
       *[no] Hive?
    }
    .again = Which hive hides { colour }?
    .example = Name a hive, as in: lift { $hive }. Where is the { colour } bee?
    .help = Lift the hive that you think hides the { colour } bee. { $moving ->
        [yes] Say lift middle three, lift my second hive, or lift player two's first hive.
       *[no] Say lift hive three, or just three.
    } To hear who holds what, ask: where are the hives?
    .short = { to-name } { colour }?
    .little = { $you ->
        [yes] Let's
       *[no] { $name }, let's
    } find the { colour } bee. It's hiding under { $choices }. Which one?
bee-ask-take = { to-name } A hive card! { $everything ->
    [yes] Which hive will you take?
   *[no] Take { $choices }?
}
    .full = { to-name } A hive card! You get a free hive from the middle. { $everything ->
        [yes] Which one?
       *[no] { CAP($choices) }?
    }
    .brief = { to-name } Hive card. Take which?
    .prompt = { to-name } Hive card. Take { $digits }?
    .again = Which will you take: { $choices }?
    .example = Name a hive, as in: take { $hive }. Which hive?
    .help = Take one hive from the middle, without looking under it. Say take { $hive }.
    .short = { to-name } Take?
bee-ask-steal = { to-name } A hive card, and the middle is empty. Steal { $choices }?
    .brief = { to-name } Hive card. Steal which?
    .prompt = { to-name } Steal { $digits }?
    .again = Which will you steal: { $choices }?
    .example = Name a hive, as in: steal { $hive }. Which hive?
    .help = Take one hive from another player. Say steal { $hive }. To hear who holds what, ask: where are the hives?
    .short = { to-name } Steal?
bee-ask-return = { to-name } The bear! Give back { $choices }?
    .full = { to-name } The bear! One of your hives must go back. { CAP($choices) }?
    .brief = { to-name } Bear. Give back which?
    .prompt = { to-name } Bear. Give back { $digits }?
    .again = Which will you give back: { $choices }?
    .example = Name a hive, as in: give back { $hive }. Which hive?
    .help = The bear sends one of your hives back to the middle. Say give back { $hive }.
    .short = { to-name } Bear?
bee-check-ready = Cover the bees?
    .button = Ready
bee-check-lift = { CAP($hive) }?
bee-check-take = Take { $hive }?
bee-check-return = Give back { $hive }?
bee-no-such-hive = There is no hive { WORDS($n) }. They go from one to six.
    .alt1 = The hives go from one to six, so { WORDS($n) } won't do.
hive-numbered = hive { WORDS($n) }
picture-middle = Middle
picture-card = Card
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] hive
    [bear] bear
   *[other] { colour } bee
}
picture-cards-left = { $count } left
bee-lesson-ready = Say ready when you have that.
    .intro = Let's practise with just two bees. Hive one is red. Hive two is blue.
    .right = The hives are down, and the bees are hidden.
    .wrong = Not yet.
    .keys = Press Space when you have that.
bee-lesson-lift = Say lift hive, and its number. Where is blue?
    .intro = Each turn, I draw a card for you. This one is blue.
    .right = Hive two: blue! The hive is yours. Four hives win the game.
    .wrong = That isn't blue. Blue was under hive two.
    .keys = Press a hive's digit. Where is blue?
bee-lesson-steal = The number alone will do. Where is red?
    .intro = I've won the red hive, but you can lift other players' hives too. Your card is red.
    .right = Hive one: red! You take it from me.
    .wrong = That isn't red. Red was under hive one.
bee-lesson-bear = Say give back, and a hive. Hive one or hive two?
    .intro = Some cards give you a free hive. But this one is the bear, who wants one back.
    .right = It goes back to the middle, so remember its bee.
    .wrong = You have only hives one and two.
    .keys = Give one back by its digit. Hive one or hive two?
colour-cell = { $colour ->
    [red] r
    [orange] o
    [yellow] y
    [green] g
    [blue] b
   *[purple] p
}
bee-match-point = Match point: one more hive would win it for { seat-in-list }.
    .alt1 = { $you ->
        [yes] You need
       *[no] { $name } needs
    } just one more hive!
bee-comeback = What a comeback: { seat-as-subject } { $you ->
    [yes] are
   *[no] is
} in the lead!
bee-steal-returned = { $you ->
    [yes] You have
   *[no] { $name } has
} paid { $other_you ->
    [yes] you
   *[no] { $other }
} back for that steal!
bee-streak = That's { WORDS($count) } bees in a row for { seat-in-list }!
bee-recap = { $you ->
    [yes] You
   *[no] { $name }
} found { $found ->
    [one] one bee
   *[other] { WORDS($found) } bees
} in { $count ->
    [one] one try.
   *[other] { WORDS($count) } tries.
}
bee-found-and-taken = { $name } takes { $hive }: it was { colour }.
bee-recap-comeback = { $you ->
    [yes] You were
   *[no] { $name } was
} once { WORDS($count) } hives behind.

## Around the game

welcome = Welcome to voicegame.
goodbye = Thanks for playing. Goodbye!
saved-for-later = The game is saved for next time.
unfinished-game = You have an unfinished game of { $game }, for { $players }.
resumed = Back to { $game }, for { $players }.
ask-resume = Carry on with it?
    .prompt = Carry on? Yes or no?
    .again = Shall we finish that game?
    .example = Say yes to carry on, or no for a new game. Carry on?
    .help = Say yes to carry on. Say no for a new game; the old one stays saved.
    .short = Carry on?
ask-rematch = Play again?
    .full = Say new game for a different game or other players. Play the same again?
    .prompt = Play again? Yes or no?
    .again = Would you like a rematch?
    .example = Say yes, no, or new game. Another round?
    .help = Say yes for a rematch, new game to choose afresh, or no to leave.
    .short = Again?
check-rematch = A rematch?
    .button = Play again
check-quit = Quit voicegame?
whose-turn = { $you ->
    [yes] It's your turn.
   *[no] It's { $name }'s turn.
}
not-your-turn = It isn't your turn.
move-taken-back = { $you ->
    [yes] Your move is taken back.
   *[no] { $name }'s move is taken back.
}
move-replaced = { $you ->
    [yes] Sorry. I'll take that back.
   *[no] Sorry, { $name }. I'll take that back.
}
tip-take-back = If I ever get a move wrong, say undo, or tell me what you said.
    .keys = If I ever get a move wrong, press U to take it back.
help-anytime = At any time, you can say { $commands }. For more, say menu.
    .keys = At any time, you can press slash and type { $commands }. For more, press M.
paused = Paused. Say continue when you're ready.
    .keys = Paused. Press C to continue.
prompt-paused = Paused. Continue?
not-understood = I don't know that one.
    .alt1 = Sorry, that's not a command I know.
    .alt2 = I can't make that out.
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
reminder = Take your time.
    .alt1 = No hurry.
heard = Heard: { $text }
output-speech = I'll do the talking.
check-output = { $output ->
    [speech] Shall I do the talking?
    [text] To bring my voice back, you would say speech on. Play without speech?
   *[screen-reader] Shall I stay silent, and leave the talking to your screen reader?
}
ask-who-speaks = Who should speak: the game, your screen reader, or nobody?
    .prompt = Game, screen reader or nobody?
    .again = Which voice do you want: the game's, your screen reader's, or none?
    .example = Say or type game, screen reader, or nobody. Which is it?
    .help = Say game, and I speak for myself. Say screen reader, and I write plain lines for it. Say nobody for text alone. I'll remember.
    .lead = Who should speak?
ask-tutorial = New to { $game }? Would you like a minute's practice first?
    .prompt = Practise first? Yes or no?
    .again = Shall we practise before the real game?
    .example = Say yes to practise, or no to play. Practise?
    .help = The practice teaches the game in about a minute. You can have it later by saying tutorial.
    .short = Practise?
ask-lesson = { $question }
    .again = Try again. { $question }
    .example = You can leave by saying skip. { $question }
    .help = This is only practice. Say skip to leave it.
tutorial-done = That's all there is to it. Say help whenever you need it.
practice-together = You practise as one team against me, and take turns to answer.
seat-as-subject = { $you ->
    [yes] you
   *[no] { $name }
}
kind-word = { $you ->
    [yes] Well played, all the same.
   *[no] Well played, { $name }.
}
    .alt1 = { $you ->
        [yes] The next one could be yours.
       *[no] { $name }, the next one could be yours.
    }
    .alt2 = { $you ->
        [yes] That was a good try.
       *[no] That was a good try, { $name }.
    }
kind-word-to-several = Well played, { $names }.
    .alt1 = { $names }, the next one could be yours.
    .alt2 = A good game from { $names } too.
zombee-name = ZomBee
zombee-blurb = ZomBee is a dice game.
bot-remark-glad = { $name } says: sweet!
    .alt1 = { $name } does a little waggle dance.
    .alt2 = { $name } says: I'm buzzing!
    .alt3 = { $name } hums happily.
bot-remark-sad = { $name } says: oh, bother.
    .alt1 = { $name } says: that stings.
    .alt2 = { $name } sighs.
    .alt3 = { $name } says: next time.
bot-proud-glad = { $name } says: naturally.
    .alt1 = { $name } takes a bow.
    .alt2 = { $name } says: just as I planned.
bot-proud-sad = { $name } says: I meant to do that.
    .alt1 = { $name } pretends not to have noticed.
    .alt2 = { $name } says: how very unlike me.
bot-grumpy-glad = { $name } says: about time.
    .alt1 = { $name } almost smiles.
    .alt2 = { $name } says: it won't last.
bot-grumpy-sad = { $name } says: typical.
    .alt1 = { $name } grumbles into a teacup.
    .alt2 = { $name } blames the weather.
bot-gentle-glad = { $name } says: oh, is that for me?
    .alt1 = { $name } blushes.
    .alt2 = { $name } says: what a nice surprise.
bot-gentle-sad = { $name } was watching a butterfly.
    .alt1 = { $name } says: never mind, it's still fun.
    .alt2 = { $name } giggles.
