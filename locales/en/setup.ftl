# A question's forms: the value once a player knows it; .full the first time; .brief at brief
# detail; .prompt within 40 cells; .again and .example after one and two failures; .help.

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
people-count = There is room for one to { WORDS($high) } people.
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
   *[other] How many computer players shall join you, from none to { WORDS($high) }?
}
    .prompt = How many bots, { $low } to { $high }?
    .again = How many bots shall play?
    .example = Say a number, such as { WORDS($high) }. How many bots?
    .help = Bots are computer players. Say a number from { WORDS($low) } to { WORDS($high) }, or say start to begin at once.
    .short = Bots { $low }-{ $high }?
    .full = { $people ->
        [1] How many computer players will you take on, from { WORDS($low) } to { WORDS($high) }?
       *[other] Say start, or add up to { WORDS($high) } computer players. How many?
    }
bot-count = At this table, you can have { WORDS($low) } to { WORDS($high) } bots.
check-bots = { $count ->
    [0] No bots?
    [1] One bot?
   *[other] Shall { WORDS($count) } bots play?
}
    .button = { $count ->
        [one] 1 bot
       *[other] { $count } bots
    }
bots-level = { $level ->
    [easy] The bots will go easy on you.
   *[hard] The bots will play hard.
}
bots-have-no-language = That seat is a bot, and needs no language.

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
check-name = Is it { $name }?
check-party = Is it { $names }?
party-is = So it's { $names }.
not-at-the-table = { $name } is not at this table.
ask-spelling = Spell it for me. Which letters?
    .prompt = Letters?
    .again = Which letter comes first?
    .example = Say letters such as K, O, or words such as kilo, oscar. Which letters?
    .help = Say the letters, or words for them such as alpha and bravo. Then say done.
ask-more-letters = { $letters }. More, or done?
    .prompt = { $letters }. More, or done?
    .again = So far I have { $letters }. Which letter is next?
    .example = Say a letter, or done, or go back to remove the last one. So far: { $letters }.
    .help = Say more letters, or done. Go back removes the last letter.
check-skip-name = Go on without a name?
    .button = No name
hello-name = Hello, { $name }.
name-empty = A player's name cannot be empty.
name-too-long = A name can have at most { $limit } characters.
name-taken = Two players cannot both be called { $name }.
seat-count = A game needs { WORDS($low) } to { WORDS($high) } players, not { $count }.

table-summary = { $game }, for { $players }.
seat-speaks = { $you ->
    [yes] You play in { $language }.
   *[no] { $name } plays in { $language }.
}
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
check-house-rules = Change the house rules?
    .button = House rules
check-names = Give your names?
    .button = Give names
check-who-starts = Choose who starts?
    .button = Choose who starts

no-house-rules = There are none: this game has no house rules.
rule-left-out = { $game } has no house rule called { $rule }, so I've left that out.
ask-rule = { $question }
    .prompt = { $short }
    .again = Yes or no: { $short }
    .example = Say no to keep the usual rule. { $short }
    .help = Say yes to use this house rule, or no for the usual rule.
ask-number = Choose { $choices }. { $question }
    .prompt = { $question }
    .again = It can be { $choices }. Which number?
    .example = Say a number, such as { WORDS($example) }. { $question }
    .help = It can be { $choices }. Say go back for the question before.
number-choices = { $choices }
number-range = any number from { WORDS($low) } to { WORDS($high) }
check-number = Is it { WORDS($n) }?
    .button = { $n }
mix-impossible = That won't work: the rule takes { $limits }.
