# Modellgeschriebene Übersetzung, ohne muttersprachliche Prüfung.
# Zahlen stehen als Wörter, denn Stimmen lesen „3.“ als „dritte“.

number = { $n ->
    [0] null
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
    [13] dreizehn
    [14] vierzehn
    [15] fünfzehn
    [16] sechzehn
    [17] siebzehn
    [18] achtzehn
    [19] neunzehn
    [20] zwanzig
    [21] einundzwanzig
    [22] zweiundzwanzig
    [23] dreiundzwanzig
    [24] vierundzwanzig
    [25] fünfundzwanzig
    [26] sechsundzwanzig
    [27] siebenundzwanzig
    [28] achtundzwanzig
    [29] neunundzwanzig
    [30] dreißig
    [31] einunddreißig
    [32] zweiunddreißig
    [33] dreiunddreißig
    [34] vierunddreißig
    [35] fünfunddreißig
    [36] sechsunddreißig
   *[other] { $n }
}
number-run = { WORDS($low) } bis { WORDS($high) }
list-and = { $before } und { $after }
list-or = { $before } oder { $after }
list-comma = { $before }, { $after }

language-name = { $tag ->
    [en] Englisch
    [de] Deutsch
    [es] Spanisch
    [ko] Koreanisch
   *[other] { $own }
}

seat-unnamed = Spieler { WORDS($number) }
# Im Akkusativ: „für dich und Buzz“.
seat-in-list = { $you ->
    [yes] dich
   *[no] { $name }
}
name-has = { $you ->
    [yes] Du hast
   *[no] { $name } hat
}
name-is = { $you ->
    [yes] Du bist
   *[no] { $name } ist
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}

## Eine Braillezeile

line = { $parts }
line-part = { $label } { $value }
seat-cell = S{ $number }:
seat-numbered = { $number } ist { $name }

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
