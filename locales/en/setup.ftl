people-count = There is room for one to { WORDS($high) } people.

bot-count = At this table, you can have { WORDS($low) } to { WORDS($high) } bots.
bots-level = { $level ->
    [easy] The bots will go easy on you.
   *[hard] The bots will play hard.
}
bots-have-no-language = That seat is a bot, and needs no language.

check-name = Is it { $name }?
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
name-empty = A player's name cannot be empty.
name-too-long = A name can have at most { $limit } characters.
name-taken = Two players cannot both be called { $name }.
seat-count = A game needs { WORDS($low) } to { WORDS($high) } players, not { $count }.

seat-speaks = { $you ->
    [yes] You play in { $language }.
   *[no] { $name } plays in { $language }.
}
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
