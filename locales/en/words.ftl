# Building blocks for other messages.

number-run = { WORDS($low) } to { WORDS($high) }

# $own is the language's name for itself.
language-name = { $tag ->
    [en] English
    [de] German
    [es] Spanish
    [ko] Korean
   *[other] { $own }
}

name-is = { $you ->
    [yes] You are
   *[no] { $name } is
}

## A braille line

line = { $parts }
line-part = { $label } { $value }
seat-cell = P{ $number }:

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
