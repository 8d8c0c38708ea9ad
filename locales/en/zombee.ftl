zombee-keys = In ZomBee, R rolls, B stops rolling, F lists the flowers, A turns any flower, E every flower that you owe, and O gives the odds. Digits choose a flower, or the dice to keep. On a line, so do the dice's letters, as in BBD.
zombee-custom = By custom, the youngest begins.

zombee-rules-goal = Fourteen flowers lie face down, and one hides the ZomBee. Whoever turns it loses a honey drop. The last player with honey wins.
zombee-rules-turn = Roll five dice, then roll any of them again, up to twice. A ZomBee die can be rolled again only together with a snooze die.
zombee-rules-more = Three drops on the dice earn you honey, up to your limit. Each ZomBee die makes you turn a flower. Each bee die makes an opponent turn one.
zombee-rules-end = Two flowers hide a question mark: whoever turns one picks another player to turn a flower. After the ZomBee shows, all the flowers are shuffled.

## House rules

rule-tournament = It's a tournament: you hold two drops at most, and two wins take it.
rule-tournament-ask = A tournament is a run of short games, until someone has won two. Play a tournament?
    .prompt = Play a tournament?
rule-yellow = Bee dice count for everyone, starting with whoever rolled.
rule-yellow-ask = Usually, bee dice make only your opponents turn flowers. Should they count for you too?
    .prompt = Bee dice for everyone?
rule-die = Each die has { WORDS($n1) } bee, { WORDS($n2) } ZomBee, { WORDS($n3) } snooze and { WORDS($n4) } drop faces.
rule-die-ask = A die usually has two bees, two ZomBees, a snooze and a drop. Change the faces?
    .prompt = Change the dice?
rule-die-part = { $part ->
    [1] How many bee faces?
    [2] How many ZomBee faces?
   *[3] How many snooze faces?
}
rule-die-limits = bee, ZomBee, snooze and drop faces that add up to six, with at least one of each, such as 2,2,1,1

## Dice and flowers

zombee-face-bee = { $count ->
    [0] no bees
    [one] a bee
   *[other] { WORDS($count) } bees
}
zombee-face-zombee = { $count ->
    [0] no ZomBees
    [one] a ZomBee
   *[other] { WORDS($count) } ZomBees
}
zombee-face-sleep = { $count ->
    [0] no snoozes
    [one] a snooze
   *[other] { WORDS($count) } snoozes
}
zombee-face-drop = { $count ->
    [0] no drops
    [one] a drop
   *[other] { WORDS($count) } drops
}
# One die on a braille line.
zombee-cell = { $face ->
    [bee] B
    [zombee] Z
    [sleep] S
   *[drop] D
}
the-faces = { $face ->
    [bee] the bees
    [sleep] the snoozes
   *[drop] the drops
}
honey-count = { $count ->
    [one] one honey drop
   *[other] { WORDS($count) } honey drops
}
flower-count = { $count ->
    [one] a flower
   *[other] { WORDS($count) } flowers
}
rolls-left = { $left ->
    [one] One roll left.
   *[other] Two rolls left.
}
name-turns = { $you ->
    [yes] You turn
   *[no] { $name } turns
}

## Narration

zombee-deal-game = Everyone has { honey-count }. One of fourteen flowers hides the ZomBee.
zombee-deal-tournament = Game { WORDS($number) }. Everyone has { honey-count }, and all the flowers are hidden.
zombee-roll = { $you ->
    [yes] You roll { $dice }.
   *[no] { $name } rolls { $dice }.
}
zombee-reroll = Now it's { $dice }.
    .alt1 = That makes { $dice }.
    .aside = { $name } now has { $dice }.
zombee-rolled = { $you ->
    [yes] You end with { $dice }.
   *[no] { $name } rolls { $rolls ->
        [1] once, and keeps
        [2] twice, and ends with
       *[3] three times, and ends with
    } { $dice }.
}
    .alt1 = { $you ->
        [yes] You end with { $dice }.
       *[no] { $name } takes the dice, and ends up with { $dice }.
    }
    .brief = { $name }: { $dice }.
zombee-stops = { $you ->
    [yes] You stop there.
   *[no] { $name } stops there.
}
zombee-all-stuck = With no snooze, nothing can be rolled again.
zombee-nothing-owed = Nobody turns a flower.
zombee-owes = { WORDS($count) } for { seat-in-list }
zombee-owed = Flowers to turn: { $owed }.
zombee-honey-won = That earns honey! { name-has } { honey-count }.
zombee-honey-full = That would earn honey, but { WORDS($count) } drops is the limit.
zombee-honey-lost = { $count ->
    [0] { name-is } out of honey, and out of the game.
   *[other] { name-is } down to { honey-count }.
}
zombee-flower-bee = Flower { $flowers }: a bee. Safe.
    .alt1 = Flower { $flowers }: just a bee.
    .alt2 = Flower { $flowers }: a bee. Phew.
    .brief = Flower { $flowers }: bee.
    .suspense = Flower { $flowers }... a bee.
zombee-other-flower-bee = { $count ->
    [one] { name-turns } flower { $flowers }: a bee.
    [2] { name-turns } flowers { $flowers }: both bees.
   *[other] { name-turns } flowers { $flowers }: all bees.
}
zombee-flower-question = Flower { WORDS($flower) }: a question mark!
    .suspense = Flower { WORDS($flower) }... a question mark!
zombee-other-flower-question = { name-turns } flower { WORDS($flower) }: a question mark!
zombee-flower-zombee = Flower { WORDS($flower) }: the ZomBee!
    .suspense = Flower { WORDS($flower) }... the ZomBee!
zombee-other-flower-zombee = { name-turns } flower { WORDS($flower) }: the ZomBee!
zombee-passed-on = That passes a flower to { seat-in-list }.
zombee-names = { $you ->
    [yes] You pick
   *[no] { $name } picks
} { $target_you ->
    [yes] you.
   *[no] { $target }.
}
zombee-shuffled = All the flowers are hidden and shuffled.
    .alt1 = The flowers are shuffled, and all fourteen are hidden again.
    .brief = New flowers.
zombee-green = { $you ->
    [yes] You win this game, and get
   *[no] { $name } wins this game, and gets
} { $count ->
    [1] a green drop.
   *[other] a second green drop.
}
zombee-win = { $you ->
    [yes] You have the last honey. You win!
   *[no] { $name } has the last honey. { $name } wins!
}
zombee-win-tournament = { $you ->
    [yes] You win the tournament!
   *[no] { $name } wins the tournament!
}

## The table

zombee-score = { $count ->
    [0] { name-is } out.
   *[other] { name-has } { honey-count }.
}
zombee-score-green = { name-has } { $count ->
    [one] a green drop.
   *[other] { WORDS($count) } green drops.
}
zombee-no-dice-yet = The dice haven't been rolled yet.
zombee-dice-show = The dice show { $dice }.
zombee-all-hidden = All fourteen flowers are hidden.
    .short = 1-14
zombee-hidden = { $count ->
    [one] Only flower { $flowers } is still hidden.
   *[other] Still hidden: flowers { $flowers }.
}
    .short = { $cells }
zombee-questions-hidden = { $count ->
    [0] Both question marks have shown.
    [one] One question mark is among them.
   *[other] Both question marks are among them.
}
zombee-no-cards = ZomBee has no cards. { $count ->
    [one] One flower is still hidden.
   *[other] There are { WORDS($count) } flowers still hidden.
}

## Questions

zombee-ask-roll = { $you ->
    [yes] Your roll.
   *[no] { $name }, your roll.
}
    .alt1 = { $you ->
        [yes] The dice are yours.
       *[no] { $name }, the dice are yours.
    }
    .full = { $you ->
        [yes] It's your turn. Say roll.
       *[no] { $name }, it's your turn. Say roll.
    }
    .prompt = { $you ->
        [yes] Roll?
       *[no] { $name }, roll?
    }
    .again = Are you ready to roll?
    .example = Just say roll, and I'll throw the dice.
    .help = Say roll to throw all five dice. Bees make others turn flowers, ZomBees make you turn them, and three drops earn honey.
    .short = { to-name } Roll?
    .little = { $you ->
        [yes] It's your turn.
       *[no] { $name }, it's your turn.
    } Shall we roll the dice?
zombee-ask-reroll = { rolls-left } Keep what?
    .alt1 = { rolls-left } What now?
    .brief = { rolls-left }
    .full = { rolls-left } You can keep some dice, roll again, or stop. What will it be?
    .prompt = { to-name } { $cells }, { $left } left. Keep?
    .again = Which dice will you keep?
    .example = Say keep { the-faces }, or roll everything, or stop. Which is it?
    .help = Name the dice to keep, as in keep { the-faces }, or say stop. Bees are good for you, and ZomBees are bad.
    .short = { to-name } { $letters } { $left }?
    .keys = { rolls-left } Digits keep dice, Space rolls the rest, and B stops. What will it be?
    .little = { $count ->
        [0] I think that's enough rolling. Shall we stop here?
       *[other] We could roll { $dice } again. Shall we?
    }
zombee-ask-flower = { $more ->
    [yes] { $count ->
        [one] One more. Which?
       *[other] That leaves { WORDS($count) } to turn. Which next?
    }
   *[no] { $you ->
        [yes] Turn
       *[no] { $name }, turn
    } { $hidden ->
        [one] the last flower, number { WORDS($flower) }.
       *[other] { WORDS($count) } of the { WORDS($hidden) } hidden flowers.
    }
}
    .full = { $more ->
        [yes] That leaves { WORDS($count) } to turn.
       *[no] { $you ->
            [yes] You must turn { flower-count }.
           *[no] { $name }, you must turn { flower-count }.
        }
    } { $count ->
        [one] Say a flower's number, or any flower.
       *[other] Say a flower's number, any flower, or turn them all.
    }
    .brief = { $you ->
        [yes] Turn { flower-count }.
       *[no] { $name }, turn { flower-count }.
    }
    .prompt = { to-name } { $count ->
        [1] Which flower?
       *[other] { $count } to turn. Which flower?
    }
    .again = Which flower will you turn?
    .example = Say flower { WORDS($flower) }, or say any flower. Which one?
    .help = Pick a hidden flower, and hope it isn't the ZomBee. Say flower { WORDS($flower) }, or any flower.
    .short = { to-name } Flower?
    .keys = { to-name } Turn { flower-count }. Press a flower's number, A for any, or E for every one.
    .little = { $you ->
        [yes] Pick
       *[no] { $name }, pick
    } a flower. Say a number, like { WORDS($flower) }, or say any flower.
zombee-ask-player = { to-name } Who must turn a flower: { $choices }?
    .full = { to-name } Pick someone to turn a flower, by name or as in player { WORDS($number) }. { $choices }?
    .prompt = { to-name } Pick player { $digits }?
    .again = Which player do you pick: { $choices }?
    .example = For { $first }, you can also say player { WORDS($number) }. Who is it?
    .help = The question mark lets you make another player turn a flower. Say a name, or a seat such as player { WORDS($number) }.
    .lead = Someone else must turn a flower. { $seats }.
    .short = { to-name } { $digits }?
zombee-check-roll = Roll all the dice?
    .button = Roll
zombee-check-stop = Stop, and keep everything?
    .short = Stop? y/n
    .button = Stop
zombee-check-reroll = Roll { $dice }?
zombee-check-flower = Flower { WORDS($flower) }?
zombee-check-player = { $name }?
    .button = { CAP($name) }

## Refusals

zombee-now-roll = The dice have to be rolled first.
zombee-now-reroll = First finish with the dice: keep some, or stop.
zombee-now-flower = It's time to turn a flower.
zombee-now-player = First pick a player for the question mark.
zombee-too-few = { $count ->
    [0] You have { $have }.
   *[other] You have only { $have }.
} The dice show { $dice }.
zombee-no-such-die = The dice are numbered from one to five.
zombee-stuck = { $count ->
    [one] One ZomBee has no snooze, and stays.
   *[other] With no snooze for them, { WORDS($count) } ZomBees stay.
}
    .alt1 = { $count ->
        [one] One ZomBee is stuck.
       *[other] There are { WORDS($count) } ZomBees stuck.
    }
zombee-no-snooze = A ZomBee can be rolled only along with a snooze, and you have none.
zombee-needs-snooze = Each ZomBee needs a snooze to roll with it.
zombee-too-few-snoozes = { $count ->
    [one] One snooze frees only one ZomBee.
   *[other] Two snoozes free only two ZomBees.
}
zombee-no-such-flower = There is no flower { WORDS($flower) }. They go from one to fourteen.
zombee-flower-open = Flower { WORDS($flower) } is open already.
zombee-not-yourself = You have to pick someone else.
zombee-is-out = { name-is } out of the game.

## The coach

zombee-odds-flower = The chance that the next flower is the ZomBee is { $odds }.
    .short = Z { $odds }
zombee-odds-turn = Your chance of meeting the ZomBee this turn is { $odds }.
    .short = Z { $odds }
zombee-odds-stopping = If you stop now, your chance of meeting the ZomBee is { $odds }.
    .short = Z { $odds }
zombee-odds-best-play = With the best play, your chance of meeting the ZomBee this turn is { $odds }.
    .short = Z { $odds }
zombee-odds-honey = If you go all out for drops, your chance of honey is { $odds }.
zombee-odds-honey-full = You can't hold any more honey.
zombee-why-roll = There's nothing to decide until the dice are down.
zombee-why-flower = Every hidden flower is as risky as the next.
zombee-why-player = { $last ->
    [yes] I'd pick { $name }, who is down to the last drop.
   *[no] I'd pick { $name }: that leaves you best placed.
}
zombee-why-stop = I'd stop: another roll is more likely to hurt than to help.
zombee-why-bank = I'd stop, and take the honey.
zombee-why-honey = I'd go for honey: the chance is { $odds }.
zombee-why-safer = I'd roll again: that brings your chance of meeting the ZomBee down to { $odds }.
zombee-why-pressure = I'd roll again: it should leave the others in more danger than you.

## The braille line and the picture

line-flowers = { $count } hidden
line-honey = honey { $drops }
board-die = Die { $n }, { $face }
board-keep-die = Keep die { $n }, { $face }
board-no-die = Die, not rolled yet
board-flower = Flower { $n }
board-flower-shows = { $shows ->
    [bee] a bee
    [question] a question mark
   *[zombee] the ZomBee
}
board-green-drops = Green drops: { $count }
button-roll-the-rest = Roll the rest
    .none = Roll them all
button-keep-bees = Keep the bees
button-any-flower = Any flower
button-all-flowers = Turn them for me
picture-dice = Dice
picture-flowers = Flowers
picture-die = { $face ->
    [bee] bee
    [zombee] ZomBee
    [sleep] snooze
   *[drop] drop
}
picture-honey = honey
picture-green = green
picture-out = out

## The tutorial

zombee-lesson-roll = Say roll.
    .intro = One of fourteen flowers hides the ZomBee, who steals your honey. The dice decide who turns flowers.
    .right = You roll two bees, a ZomBee, a snooze and a drop.
    .wrong = First the dice must be rolled.
    .keys = Press Space to roll.
zombee-lesson-keep = I'll roll whatever you don't keep. Say keep the bees.
    .intro = Each bee makes an opponent turn a flower. Each ZomBee makes you turn one.
    .right = Now it's three bees, a ZomBee and a drop.
    .wrong = This time, hold on to the bees.
    .keys = Dice one and two are the bees. Press 1, 2 and then Space.
zombee-lesson-stop = Say stop.
    .intro = A ZomBee rolls again only with a snooze, so this one is stuck. Three drops would earn honey, but you have just one.
    .right = You turn one flower, and I turn three.
    .wrong = These dice are good as they are.
    .keys = Press B to stop.
zombee-lesson-flower = Say a number from one to fourteen.
    .intro = You go first.
    .right = A bee: safe! The last player with honey wins.
    .wrong = Pick a flower.
    .keys = Press a number from 1 to 14.

## A child's questions, each answered in one sentence

zombee-goal = The last player with honey wins, so roll bees to make the others turn flowers.
zombee-explain-bee = Each bee die makes another player turn a flower.
zombee-explain-zombee = Each ZomBee die makes you turn a flower, and the ZomBee flower costs a honey drop.
zombee-explain-sleep = A snooze lets you roll one ZomBee die again.
zombee-explain-drop = Three drops on the dice earn you a honey drop, and the last player with honey wins.
zombee-explain-question = Whoever turns a question mark picks another player to turn a flower.
zombee-explain-flower = One flower hides the ZomBee, who takes a honey drop from whoever turns it.
zombee-drops-held = { honey-count }

## Dice by key, and results on a braille line

zombee-keeping = { $count ->
    [0] Keeping nothing.
   *[other] Keeping { $dice }.
}
    .short = { $count ->
        [0] Keep none
       *[other] Keep { $cells }
    }
zombee-lone-b = B alone ends your turn; a die's digit keeps it.
zombee-gist-roll = Roll { $number }
    .short = {""}
zombee-gist-flower = { $flower } { $shows ->
    [bee] bee
    [question] question
   *[zombee] ZomBee!
}
    .short = { $flower }{ $shows ->
        [bee] B
        [question] Q
       *[zombee] Z!
    }
zombee-gist-honey = { gist-name } { $change } honey
    .short = { gist-name }{ $change }
zombee-gist-dice = { gist-name } { $cells }
    .short = { $cells }

## Why flowers are owed. $all is "yes" if they are for all the dice with that face.

zombee-because = For { $why }:
zombee-why-zombee = Each ZomBee on { $you ->
    [yes] your
   *[no] { $name }'s
} dice makes the roller turn a flower.
zombee-why-bee = Each bee on { $you ->
    [yes] your
   *[no] { $name }'s
} dice makes the next player round the table turn a flower.
zombee-why-question = { $you ->
    [yes] You
   *[no] { $name }
} turned a question mark, which passes a flower on to another player.
zombee-why-lost = That flower hid the ZomBee, which costs { $you ->
    [yes] you
   *[no] { $name }
} a honey drop.
zombee-why-earned = { $you ->
    [yes] You
   *[no] { $name }
} rolled three drops, which earns a honey drop, up to { WORDS($most) } in all.
zombee-turning = For { $why }, { seat-as-subject } { $you ->
    [yes] turn
   *[no] turns
} { flower-count }.
zombee-for-question = the question mark
zombee-for-bee = { $all ->
    [yes] { $you ->
        [yes] your
       *[no] { $name }'s
    } { $count ->
        [one] bee
       *[other] { WORDS($count) } bees
    }
   *[no] { WORDS($count) } of { $you ->
        [yes] your
       *[no] { $name }'s
    } bees
}
zombee-for-zombee = { $you ->
    [yes] { $count ->
        [one] your ZomBee
       *[other] your { WORDS($count) } ZomBees
    }
   *[no] { $count ->
        [one] a ZomBee die
       *[other] { WORDS($count) } ZomBee dice
    }
}

## Pace

zombee-automatic-flower = Automatic flowers
    .on = I'll turn the flowers for everyone. To stop that, say automatic flowers off.
    .off = You'll pick your own flowers.
zombee-automatic-roll = Automatic first rolls
    .on = I'll make everyone's first roll. To stop that, say automatic rolls off.
    .off = You'll make your own first roll.
zombee-tip-flower = For a quicker game, say automatic flowers, and I'll turn them for you.
    .keys = For a quicker game, choose automatic flowers in the menu's settings.
zombee-tip-roll = Say automatic rolls, and I'll make each first roll without asking.
    .keys = With automatic first rolls, in the menu's settings, I roll without asking.

## Drama

zombee-last-flowers = { $count ->
    [one] One flower is left, and we all know who is under it!
   *[other] Only { WORDS($count) } flowers are left, and one is the ZomBee!
}
zombee-match-point = Match point for { seat-in-list }!
zombee-sudden-death = One drop each: the next ZomBee could settle it!
zombee-comeback = { name-is } no longer on the last drop!
zombee-streak = That's { WORDS($count) } safe flowers in a row for { seat-in-list }!
zombee-recap = { $you ->
    [yes] You
   *[no] { $name }
} turned { WORDS($count) } flowers, and { $met ->
    [0] never met the ZomBee.
    [1] met the ZomBee only once.
    [2] met the ZomBee twice.
   *[other] met the ZomBee { WORDS($met) } times.
}
zombee-review = { $you ->
    [yes] Your
   *[no] { $name }'s
} costliest choice came with { $dice }. Choosing to { $chosen } cut the chance of winning from { $before } to { $after } per cent. The best choice was to { $best }.
zombee-review-choice = { $count ->
    [0] stop
    [5] roll everything
   *[other] roll { $dice } again
}
zombee-review-flawless = No choice of dice cost { seat-in-list } anything worth telling.
zombee-daily-score = with { $count ->
    [one] one flower
   *[other] { $count } flowers
} turned
rule-tournament-in-short = a tournament
rule-yellow-in-short = bee dice for everyone
