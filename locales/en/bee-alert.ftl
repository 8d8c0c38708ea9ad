bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert is a memory game.
bee-alert-keys = In Bee Alert, R is ready, and a digit chooses a hive.
statistics-bees = In Bee Alert, { $percent } per cent of the lifts found the right bee.
bee-alert-custom = By custom, whoever ate honey last begins.

bee-alert-rules-goal = Six coloured bees hide under six numbered hives. Remember where they are. The first player to hold four hives wins.
bee-alert-rules-turn = Most cards name a colour, and you lift any one hive. Find that bee and the hive is yours, even if someone else had it. If it was yours already, you go again.
bee-alert-rules-more = A hive card gives you a hive from the middle, or from another player when the middle is empty. The bear makes you give one back.
bee-alert-rules-end = If all thirty-six cards run out first, whoever holds the most hives wins.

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

## Colours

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

## Narration. The form .aside is what the table's other languages hear.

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
bee-lifted = { $you ->
    [yes] You
   *[no] { $name }
} lifted { $hive }, { $found ->
    [yes] and found the right bee.
   *[no] and missed.
}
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

## The table

bee-score = { name-has } { hive-count }.
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] The middle is empty.
    [6] All six hives are in the middle.
   *[other] In the middle: { hive-list }.
}
bee-cards-left = { $count ->
    [0] There are no more cards in the pile.
    [one] There is one card left in the pile.
   *[other] There are { WORDS($count) } cards left in the pile.
}

## Questions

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
    .help = Learn which bee is under which hive, and take all the time you like. Say hive three to hear one, or repeat to hear them all. Then say ready, or everyone is ready.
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

## Refusals

bee-no-such-hive = There is no hive { WORDS($n) }. They go from one to six.
    .alt1 = The hives go from one to six, so { WORDS($n) } won't do.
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

hive-numbered = hive { WORDS($n) }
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
picture-middle = Middle
picture-card = Card
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] hive
    [bear] bear
   *[other] { colour } bee
}
picture-cards-left = { $count } left

## The tutorial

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

colour-cell = { $colour ->
    [red] r
    [orange] o
    [yellow] y
    [green] g
    [blue] b
   *[purple] p
}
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
bee-recap-comeback = { $you ->
    [yes] You were
   *[no] { $name } was
} once { WORDS($count) } hives behind.
