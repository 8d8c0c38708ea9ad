ask-game = { $games }?
    .full = { $described } Was wollen wir spielen?
    .prompt = { $games }?
    .again = Welches Spiel: { $games }?
    .example = Sag Gedächtnisspiel oder Würfelspiel. Welches soll es sein?
    .help = { $described } Sag Gedächtnisspiel oder Würfelspiel.
    .keys = { $described } Eine Ziffer wählt, in dieser Reihenfolge. Was wollen wir spielen?
    .short = 1 { $example }?
check-game = { $game }?
    .button = { $game }
game-chosen = Also { $game }.

ask-people = Wer spielt mit?
    .prompt = Wer spielt, oder wie viele Personen?
    .again = Wie viele seid ihr?
    .example = Sag eine Zahl von eins bis { WORDS($high) }, zum Beispiel zwei. Wie viele Personen?
    .help = Sag, wie viele Personen mitspielen, von eins bis { WORDS($high) }. Oder nenne ihre Namen, auch mit Sprache, etwa: Mia, und Tom auf Englisch.
    .short = Personen?
    .full = Nennt eure Namen, oder wie viele Personen ihr seid. Wer spielt mit?
    .lead = { "" }
people-count = Es ist Platz für eine bis { WORDS($high) } Personen.
check-people = { $count ->
    [1] Nur du?
   *[other] Seid ihr { WORDS($count) } Personen?
}
    .button = { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }

ask-bots = { $people ->
    [1] Gegen wie viele Computer willst du spielen, { WORDS($low) } bis { WORDS($high) }?
   *[other] Wie viele Computer sollen mitspielen, null bis { WORDS($high) }?
}
    .prompt = Wie viele Computer, { $low } bis { $high }?
    .again = Wie viele Computer sollen es sein?
    .example = Sag eine Zahl, zum Beispiel { WORDS($high) }. Wie viele Computer?
    .help = Der Computer kann freie Plätze übernehmen. Sag eine Zahl von { WORDS($low) } bis { WORDS($high) }, oder los, um gleich zu beginnen.
    .short = Bots { $low }-{ $high }?
    .full = { $people ->
        [1] Gegen wie viele Computer willst du spielen, { WORDS($low) } bis { WORDS($high) }?
       *[other] Sagt los, oder nehmt bis zu { WORDS($high) } Computer dazu. Wie viele?
    }
bot-count = Das passt nicht an diesen Tisch. Nenne eine Zahl von { WORDS($low) } bis { WORDS($high) }.
check-bots = { $count ->
    [0] Ohne Computer?
    [1] Ein Computer?
   *[other] Sollen { WORDS($count) } Computer mitspielen?
}
    .button = { $count } Computer
bots-level = { $level ->
    [easy] Der Computer spielt auf leichter Stufe.
   *[hard] Der Computer spielt auf starker Stufe.
}
bots-have-no-language = Auf diesem Platz spielt der Computer, er braucht keine Sprache.

ask-first = Wer fängt an: { $choices }?
    .full = { $custom } Wer fängt an: { $choices }?
    .prompt = Wer fängt an, 1 bis { $count }?
    .again = Welcher Spieler beginnt?
    .example = Sag einen Namen oder einen Platz, etwa Spieler zwei. Wer fängt an?
    .help = Sag einen Namen oder einen Platz, von Spieler eins bis Spieler { WORDS($count) }.
    .lead = { $custom } { $seats }.
    .short = Zuerst 1-{ $count }?
check-first = { $you ->
    [yes] Willst du anfangen?
   *[no] Soll { $name } anfangen?
}
    .button = { CAP($name) }

ask-name = Spieler { WORDS($number) }, wie heißt du?
    .full = Sag oder tippe deinen Namen, oder sag: ohne Namen. Spieler { WORDS($number) }, wie heißt du?
    .prompt = Name von Spieler { $number }?
    .again = Wie soll ich Spieler { WORDS($number) } nennen?
    .example = Wenn ich dich falsch verstehe, sag: buchstabieren. Wie heißt du?
    .help = Sag oder tippe einen beliebigen Namen. Du kannst auch sagen: buchstabieren, oder: ohne Namen.
check-name = Heißt du { $name }?
check-party = Es spielen also { $names }?
party-is = Also { $names }.
not-at-the-table = { $name } sitzt nicht an diesem Tisch.
ask-spelling = Buchstabiere deinen Namen. Wie schreibt man ihn?
    .prompt = Buchstaben?
    .again = Mit welchem Buchstaben fängt er an?
    .example = Sag Buchstaben wie K, O, oder Wörter wie Kaufmann, Otto. Welche Buchstaben?
    .help = Sag die Buchstaben, oder Wörter dafür, etwa Anton und Berta. Sag am Ende: fertig.
ask-more-letters = { $letters }. Noch mehr, oder fertig?
    .prompt = { $letters }. Noch mehr, oder fertig?
    .again = Bisher habe ich { $letters }. Welcher Buchstabe kommt jetzt?
    .example = Sag einen Buchstaben, oder fertig. Mit zurück streichst du den letzten. Bisher: { $letters }.
    .help = Sag weitere Buchstaben, oder fertig. Mit zurück streichst du den letzten Buchstaben.
check-skip-name = Ohne Namen weitermachen?
    .button = Ohne Namen
hello-name = Hallo, { $name }.
name-empty = Ein Name darf nicht leer sein.
name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-taken = Es können nicht zwei Spieler { $name } heißen.
seat-count = Ein Spiel braucht { WORDS($low) } bis { WORDS($high) } Spieler, nicht { WORDS($count) }.

table-summary = { $game }, für { $players }.
seat-speaks = { $you ->
    [yes] Du spielst auf { $language }.
   *[no] { $name } spielt auf { $language }.
}
seat-begins = { $you ->
    [yes] Du fängst an.
   *[no] { $name } fängt an.
}
ask-start = Kann es losgehen?
    .full = Zum Ändern sag: Hausregeln, Namen, oder wer fängt an. Kann es losgehen?
    .prompt = Anfangen? Ja oder nein?
    .again = Bereit zum Spielen?
    .example = Sag ja zum Spielen, oder Hausregeln zum Ändern. Geht es los?
    .help = Sag Hausregeln, Namen, wer fängt an, leichte Gegner, starke Gegner, Spieler zwei ist klein, oder Spieler zwei spricht Englisch. Mit zurück änderst du die Spielerzahl.
check-start = Das Spiel beginnen?
    .button = Spiel beginnen
check-house-rules = Die Hausregeln ändern?
    .button = Hausregeln
check-names = Namen vergeben?
    .button = Namen angeben
check-who-starts = Wählen, wer anfängt?
    .button = Wählen, wer anfängt

no-house-rules = Dieses Spiel hat keine Hausregeln.
rule-left-out = { $game } hat keine Hausregel namens { $rule }, also lasse ich sie weg.
ask-rule = { $question }
    .prompt = { $short }
    .again = Ja oder nein: { $short }
    .example = Mit nein bleibt es bei der üblichen Regel. { $short }
    .help = Sag ja für diese Hausregel oder nein für die übliche Regel.
ask-number = Wähle { $choices }. { $question }
    .prompt = { $question }
    .again = Möglich ist { $choices }. Welche Zahl?
    .example = Sag eine Zahl, zum Beispiel { WORDS($example) }. { $question }
    .help = Möglich ist { $choices }. Mit zurück kommst du zur vorigen Frage.
number-choices = { $choices }
number-range = eine Zahl von { WORDS($low) } bis { WORDS($high) }
check-number = Meinst du { WORDS($n) }?
    .button = { $n }
mix-impossible = Das geht nicht. Die Regel verlangt { $limits }.
