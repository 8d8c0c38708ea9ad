# Building blocks for other messages. WORDS($n) spells a number through the message "number".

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
number-run = { WORDS($low) } to { WORDS($high) }
list-and = { $before } and { $after }
list-or = { $before } or { $after }
list-comma = { $before }, { $after }

# $own is the language's name for itself.
language-name = { $tag ->
    [en] English
    [de] German
    [es] Spanish
    [ko] Korean
   *[other] { $own }
}

# $you is "yes" for a lone person who gave no name.
seat-unnamed = Player { WORDS($number) }
seat-in-list = { $you ->
    [yes] you
   *[no] { $name }
}
name-has = { $you ->
    [yes] You have
   *[no] { $name } has
}
name-is = { $you ->
    [yes] You are
   *[no] { $name } is
}
# Starts a question to one player of several.
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}

## A braille line

line = { $parts }
line-part = { $label } { $value }
seat-cell = P{ $number }:
seat-numbered = { $number } is { $name }

## Odds

odds = { $exact ->
    [yes] { WORDS($wins) } in { WORDS($tries) }
   *[no] about { WORDS($wins) } in { WORDS($tries) }
}
    .full = { $exact ->
        [yes] { WORDS($wins) } in { WORDS($tries) }
       *[no] about { WORDS($wins) } in { WORDS($tries) }
    }, or { $percent } per cent
    .short = { $percent }%
odds-none = nil
odds-certain = certain
