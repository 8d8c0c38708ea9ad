number-run = de la { WORDS($low) } a la { WORDS($high) }

language-name = { $tag ->
    [en] inglés
    [de] alemán
    [es] español
    [ko] coreano
   *[other] { $own }
}

line = { $parts }
line-part = { $label } { $value }
seat-cell = J{ $number }:

wins-in-tries = { $wins ->
    [1] una
   *[other] { WORDS($wins) }
} entre { WORDS($tries) }
odds = { $exact ->
    [yes] de { wins-in-tries }
   *[no] más o menos de { wins-in-tries }
}
    .full = del { $percent } por ciento, más o menos { wins-in-tries }
    .short = { $percent }%
odds-none = nula
odds-certain = del cien por cien
