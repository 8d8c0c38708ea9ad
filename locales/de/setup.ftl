people-count = Es ist Platz für eine bis { WORDS($high) } Personen.

bot-count = Das passt nicht an diesen Tisch. Nenne eine Zahl von { WORDS($low) } bis { WORDS($high) }.
bots-level = { $level ->
    [easy] Der Computer spielt auf leichter Stufe.
   *[hard] Der Computer spielt auf starker Stufe.
}
bots-have-no-language = Auf diesem Platz spielt der Computer, er braucht keine Sprache.

check-name = Heißt du { $name }?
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
name-empty = Ein Name darf nicht leer sein.
name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-taken = Es können nicht zwei Spieler { $name } heißen.
seat-count = Ein Spiel braucht { WORDS($low) } bis { WORDS($high) } Spieler, nicht { WORDS($count) }.

seat-speaks = { $you ->
    [yes] Du spielst auf { $language }.
   *[no] { $name } spielt auf { $language }.
}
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
