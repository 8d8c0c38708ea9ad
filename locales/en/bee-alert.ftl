bee-alert-keys = In Bee Alert, R is ready, and a digit chooses a hive.
statistics-bees = In Bee Alert, { $percent } per cent of the lifts found the right bee.

## House rules

rule-cards = The pile has { $n1 } bee cards, { $n2 } hive cards and { $n3 } bears.
rule-cards-ask = The pile usually has 24 bee cards, six hive cards and six bears. Change the mix?
    .prompt = Change the cards?
rule-cards-part = { $part ->
    [1] How many bee cards?
   *[2] How many hive cards?
}
rule-cards-limits = bee, hive and bear cards that add up to 36, with the bees a multiple of six, such as 24,6,6
rule-hives = Hives move: each is known only by where it stands.
rule-hives-ask = For a harder game, hives can lose their numbers when they move, as on a real table. Play with moving hives?
    .prompt = Play with moving hives?
rule-history = You may ask for any bee's colour at any time.
rule-history-ask = As a memory aid, I can tell you any bee's colour whenever you ask. Allow that?
    .prompt = Allow the memory aid?

## Narration. The form .aside is what the table's other languages hear.

bee-lifted = { $you ->
    [yes] You
   *[no] { $name }
} lifted { $hive }, { $found ->
    [yes] and found the right bee.
   *[no] and missed.
}

## The table

bee-cards-left = { $count ->
    [0] There are no more cards in the pile.
    [one] There is one card left in the pile.
   *[other] There are { WORDS($count) } cards left in the pile.
}

## Refusals

bee-still-memorising = The game hasn't begun: the bees are still on show.
bee-no-peeking = No peeking! The bees are covered now.
bee-not-by-colour = Nice try, but that would give a bee away! Tell me the hive's number.
bee-why-missed = { $you ->
    [yes] You
   *[no] { $name }
} lifted a hive whose bee was not the one on the card, so nothing moved.
bee-why-own = The bee on the card was under { $you ->
    [yes] your
   *[no] { $name }'s
} own hive, and that earns another turn.
bee-why-moved-for-bee = { $you ->
    [yes] You
   *[no] { $name }
} found the bee on the card, and whoever finds it takes its hive.
bee-why-moved-for-hive = { $you ->
    [yes] You
   *[no] { $name }
} drew a hive card. That takes a hive from the middle, or from a player once the middle is empty.
bee-why-moved-for-bear = { $you ->
    [yes] You
   *[no] { $name }
} drew the bear, who sends one of that player's hives back to the middle, if there is one.
bee-not-your-hive = { CAP($hive) } isn't yours to give back.
bee-already-yours = { CAP($hive) } is yours already.
bee-middle-first = { CAP($hive) } belongs to another player. You can steal only when the middle is empty.
bee-card-means-lift = With a bee card, you lift a hive.
bee-card-means-take = With a hive card, you take a hive unseen.
bee-card-means-return = With the bear, you give a hive back.
bee-empty-place = Nothing stands at middle { WORDS($n) }.

## What a hive is called

hive-in-middle = middle { WORDS($n) }
nth = { $n ->
    [1] first
    [2] second
    [3] third
   *[4] fourth
}
hive-in-row = { $you ->
    [yes] your { nth } hive
   *[no] { $name }'s { nth } hive
}
# As a player would say it.
hive-as-said = { $mine ->
    [yes] my { nth } hive
   *[no] player { WORDS($number) }'s { nth } hive
}

## Moving hives: $hive is where it stood, and $place where it stands now

bee-moved-for-bee = It becomes { $place }.
bee-moved-for-hive = Hive card: { $hive } becomes { $place }.
bee-moved-for-bear = The bear moves { $hive } to { $place }.

## The coach

bee-hint = { $you ->
    [yes] You use
   *[no] { $name } uses
} a hint. It's { $choices }.
bee-odds = A blind guess finds it one time in six. For better odds, ask for a hint.
bee-advice-ready = Link each colour to its number: picture a red one, or a blue two.
bee-advice-take = Take a hive whose bee you remember, best of all one whose cards have mostly been drawn.
bee-advice-return = Give back a hive whose bee you remember, so that you can win it again.

## The braille line and the picture

line-middle = Middle
board-hives = Hives
board-hive = Hive { $n }
board-no-hive = Place { $n }, empty
board-card = Card: { $face }

## A child's questions, each answered in one sentence

bee-alert-goal = The first player to hold four hives wins.
bee-alert-explain-bear = The bear sends one of your hives back to the middle.
bee-alert-explain-hive-card = A hive card gives you a free hive, without looking under it.
bee-alert-explain-bee-card = A bee card names a colour, and finding that bee wins you its hive.
bee-hives-held = { hive-count }
bee-no-card-yet = There's no card yet: first learn where the bees are.
bee-looking-for = The card shows the { colour } bee.
bee-holds = { name-has } { $hive }.
bee-nobody-holds = Nobody has { $hive }: it's in the middle.

## Results on a braille line. ! marks a bee that was found.

found-cell = { $found ->
    [yes] !
   *[no] {""}
}
bee-gist-bee = { $n } { colour }{ found-cell }
    .short = { $n }{ colour-cell }{ found-cell }
gains-cell = { $gains ->
    [yes] +
   *[no] -
}
bee-gist-hive = { gist-name } { gains-cell }{ $n }
    .short = { gains-cell }{ $n }
bee-gist-moved = { $was } to { $now }
    .short = { $was }={ $now }

## Another look, and drama. No colour is named here.

bee-one-more-look = To see the bees again before anyone moves, say: one more look.
bee-looking-again = One more look, for everyone.
bee-review = { $count ->
    [0] { name-has } not had to look for a bee.
    [one] { CAP(seat-as-subject) } looked for only one bee, and missed it.
   *[other] { CAP(seat-as-subject) } remembered { WORDS($found) } of the { WORDS($count) } bees that the cards asked for.
}
bee-review-flawless = { CAP(seat-as-subject) } remembered { $count ->
    [one] the only bee
   *[other] all { WORDS($count) } bees
} that the cards asked for.
bee-review-missed = { $count ->
    [one] The colour that got away was { $colours }.
   *[other] The colours that got away were { $colours }.
}
bee-alert-daily-score = with a score of { $found } out of { $count }
rule-hives-in-short = moving hives
rule-cards-in-short = only bee cards
