number-run = { WORDS($low) } bis { WORDS($high) }

language-name = { $tag ->
    [en] Englisch
    [de] Deutsch
    [es] Spanisch
    [ko] Koreanisch
   *[other] { $own }
}

## Eine Braillezeile

line = { $parts }
line-part = { $label } { $value }
seat-cell = S{ $number }:

## Chancen

odds = { $exact ->
    [yes] { WORDS($wins) } von { WORDS($tries) }
   *[no] etwa { WORDS($wins) } von { WORDS($tries) }
}
    .full = { $exact ->
        [yes] { WORDS($wins) } von { WORDS($tries) }
       *[no] etwa { WORDS($wins) } von { WORDS($tries) }
    }, also { $percent } Prozent
    .short = { $percent }%
odds-none = null
odds-certain = hundert Prozent
