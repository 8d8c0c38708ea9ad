# Traducción escrita por un modelo, sin revisión de hablantes nativos.

number = { $n ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
    [13] trece
    [14] catorce
    [15] quince
    [16] dieciséis
    [17] diecisiete
    [18] dieciocho
    [19] diecinueve
    [20] veinte
   *[other] { $n }
}
number-run = de la { WORDS($low) } a la { WORDS($high) }
list-and = { $before } y { $after }
list-or = { $before } o { $after }
list-comma = { $before }, { $after }

language-name = { $tag ->
    [en] inglés
    [de] alemán
    [es] español
    [ko] coreano
   *[other] { $own }
}

seat-unnamed = Jugador { WORDS($number) }
# Tras una preposición: «para ti y Buzz».
seat-in-list = { $you ->
    [yes] ti
   *[no] { $name }
}
name-has = { $you ->
    [yes] Tienes
   *[no] { $name } tiene
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}

line = { $parts }
line-part = { $label } { $value }
seat-cell = J{ $number }:
seat-numbered = { $number } es { $name }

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
