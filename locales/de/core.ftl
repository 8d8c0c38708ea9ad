# Der Kern: alles, was eine Partie Bee Alert sagt.
# Modellgeschriebene Übersetzung, ohne muttersprachliche Prüfung.
# Zahlen stehen als Wörter, denn Stimmen lesen „3.“ als „dritte“.

## Kleine Wörter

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
list-and = { $before } und { $after }
list-or = { $before } oder { $after }
list-comma = { $before }, { $after }
seat-unnamed = Spieler { WORDS($number) }
    .button = Spieler { $number }
# Im Akkusativ: „für dich und Buzz“.
seat-in-list = { $you ->
    [yes] dich
   *[no] { $name }
}
name-has = { $you ->
    [yes] Du hast
   *[no] { $name } hat
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}
seat-numbered = { $number } ist { $name }

## Der Tisch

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
   *[other] { $high ->
        [1] Soll ein Computer mitspielen?
       *[other] Wie viele Computer sollen mitspielen, null bis { WORDS($high) }?
    }
}
    .prompt = Wie viele Computer, { $low } bis { $high }?
    .again = Wie viele Computer sollen es sein?
    .example = Sag eine Zahl, zum Beispiel { WORDS($high) }. Wie viele Computer?
    .help = Der Computer kann freie Plätze übernehmen. Sag eine Zahl von { WORDS($low) } bis { WORDS($high) }, oder los, um gleich zu beginnen.
    .short = Bots { $low }-{ $high }?
    .full = { $people ->
        [1] Gegen wie viele Computer willst du spielen, { WORDS($low) } bis { WORDS($high) }?
       *[other] { $high ->
            [1] Soll ein Computer mitspielen?
           *[other] Sagt los, oder nehmt bis zu { WORDS($high) } Computer dazu. Wie viele?
        }
    }
check-bots = { $count ->
    [0] Ohne Computer?
    [1] Ein Computer?
   *[other] Sollen { WORDS($count) } Computer mitspielen?
}
    .button = { $count } Computer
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
check-party = Es spielen also { $names }?
party-is = Also { $names }.
hello-name = Hallo, { $name }.
table-summary = { $game }, für { $players }.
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

## Bee Alert

# Same as English
bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert ist ein Gedächtnisspiel.
bee-alert-custom = Nach altem Brauch beginnt, wer zuletzt Honig gegessen hat.
bee-alert-rules-goal = Sechs bunte Bienen verstecken sich unter sechs nummerierten Körben. Merk dir, wo sie sind. Wer zuerst vier Körbe hat, gewinnt.
bee-alert-rules-turn = Die meisten Karten nennen eine Farbe, und du hebst einen beliebigen Korb. Findest du die Biene, gehört der Korb dir, auch wenn ihn jemand anderes hatte. War es schon deiner, bist du noch einmal dran.
bee-alert-rules-more = Eine Korbkarte schenkt dir einen Korb aus der Mitte. Ist die Mitte leer, nimmst du jemandem einen weg. Beim Bären musst du einen zurückgeben.
bee-alert-rules-end = Sind vorher alle sechsunddreißig Karten gespielt, gewinnt, wer die meisten Körbe hat.
colour = { $colour ->
    [red] Rot
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [blue] Blau
   *[purple] Lila
}
wanted-colour = { $wanted ->
    [red] Rot
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [blue] Blau
   *[purple] Lila
}
the-colour-bee = { $colour ->
    [red] die rote Biene
    [orange] die orange Biene
    [yellow] die gelbe Biene
    [green] die grüne Biene
    [blue] die blaue Biene
   *[purple] die lila Biene
}
# Im Akkusativ.
hive-count = { $count ->
    [0] keinen Korb
    [one] einen Korb
   *[other] { WORDS($count) } Körbe
}
hive-list = { $count ->
    [one] Korb { $hives }
   *[other] die Körbe { $hives }
}
from-source = { $source ->
    [middle] aus der Mitte
    [you] von dir
   *[player] von { $owner }
}
bee-under-hive = { CAP($hive) }, { colour }.
    .short = { $n }{ colour-cell }
    .little = Unter { $hive } sitzt { the-colour-bee }.
bee-shown = Sechs Bienen.
bee-covered = Die Körbe sind zu.
bee-cards-to-go = Nur noch { WORDS($count) } Karten.
bee-last-card = Die letzte Karte!
bee-found = { CAP($hive) }: { colour }!
bee-missed = { CAP($hive) }: { colour }. Pech gehabt.
    .alt1 = { CAP($hive) }: { colour }. Diesmal nicht.
    .alt2 = { CAP($hive) }: { colour }, nicht { wanted-colour }.
    .alt3 = { CAP($hive) }: { colour }. Die falsche Biene.
    .brief = { CAP($hive) }: { colour }.
    .little = Unter { $hive } sitzt { the-colour-bee }. Guter Versuch!
bee-other-found = { $you ->
    [yes] Du hast { colour } unter { $hive } gefunden.
   *[no] { $name } sucht { colour } und findet die Biene unter { $hive }.
}
    .alt1 = { $you ->
        [yes] Du hast { colour } unter { $hive } gefunden.
       *[no] { $name } braucht { colour } und hebt { $hive } hoch: { colour }!
    }
    .brief = { $name }, { $hive }: { colour }!
    .aside = { $name } findet { colour } unter { $hive }.
bee-other-missed = { $you ->
    [yes] Du hast { $hive } gehoben, darunter war { colour }.
   *[no] { $name } sucht { wanted-colour }, aber unter { $hive } ist { colour }.
}
    .alt1 = { $you ->
        [yes] Du hast { $hive } gehoben, darunter war { colour }.
       *[no] { $name } braucht { wanted-colour } und hebt { $hive } hoch: { colour }. Daneben.
    }
    .brief = { $name } greift daneben. { CAP($hive) }: { colour }.
    .aside = { $name } greift daneben: Unter { $hive } ist { colour }.
bee-won-hive = { $you ->
    [yes] { $source ->
        [middle] Er gehört dir.
       *[player] Du bekommst ihn { from-source }.
    } Du hast { hive-count }.
   *[no] { $name } nimmt den Korb { from-source } und hat { hive-count }.
}
    .alt1 = { $you ->
        [yes] { $source ->
            [middle] Gut gemerkt.
           *[player] Du schnappst ihn { $owner } weg.
        } Jetzt hast du { hive-count }.
       *[no] { $name } holt sich den Korb { from-source } und hat jetzt { hive-count }.
    }
    .brief = { name-has } { hive-count }.
    .aside = { $name } nimmt den Korb { from-source } und hat { hive-count }.
bee-another-turn = { $you ->
    [yes] Der gehört dir schon, also bist du noch einmal dran.
   *[no] { $name } hat ihn schon und ist noch einmal dran.
}
    .brief = Noch einmal.
bee-chose-for-hive = Du nimmst { $hive } { from-source }. Du hast { hive-count }.
    .brief = Du hast { hive-count }.
bee-chose-for-bear = { CAP($hive) } geht zurück. { $count ->
    [0] Jetzt hast du keinen mehr.
   *[other] Du hast noch { hive-count }.
}
    .brief = Du hast { hive-count }.
bee-drew-hive = { $you ->
    [yes] Du ziehst eine Korbkarte und nimmst { $hive } { from-source }. Du hast { hive-count }.
   *[no] { $name } zieht eine Korbkarte, nimmt { $hive } { from-source } und hat jetzt { hive-count }.
}
    .brief = Korbkarte. { $you ->
        [yes] Du nimmst
       *[no] { $name } nimmt
    } { $hive }.
    .aside = Korbkarte: { $name } nimmt { $hive } { from-source } und hat { hive-count }.
bee-drew-bear = { $you ->
    [yes] Du ziehst den Bären und gibst { $hive } zurück.
   *[no] { $name } zieht den Bären und gibt { $hive } zurück.
}
    .alt1 = Der Bär erwischt { seat-in-list }! { CAP($hive) } geht zurück in die Mitte.
    .brief = Bär. { $you ->
        [yes] Du verlierst
       *[no] { $name } verliert
    } { $hive }.
    .aside = Der Bär: { $name } gibt { $hive } zurück und hat { hive-count }.
bee-bear-finds-nothing = { $you ->
    [yes] Du ziehst den Bären, hast aber keinen Korb zu verlieren.
   *[no] { $name } zieht den Bären, hat aber keinen Korb zu verlieren.
}
    .alt1 = Der Bär besucht { seat-in-list }, findet aber keinen Korb.
    .brief = Bär für { seat-in-list }. Kein Verlust.
bee-win = { $you ->
    [yes] Du gewinnst!
   *[no] { $name } gewinnt!
}
bee-win-on-cards = Die Karten sind aufgebraucht. { name-has } { hive-count } und damit gewonnen!
bee-draw = Die Karten sind aufgebraucht. Unentschieden! Ich zähle für { $names } jeweils { hive-count }.
bee-score = { name-has } { hive-count }.
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] Die Mitte ist leer.
    [6] Alle sechs Körbe stehen in der Mitte.
   *[other] In der Mitte: { hive-list }.
}
bee-ask-ready = { $you ->
    [yes] Bist du bereit?
   *[no] { $name }, bist du bereit?
}
    .full = { $people ->
        [1] Nenne einen Korb, um ihn noch einmal zu hören, oder sag bereit.
       *[other] { $name }, nenne einen Korb, um ihn noch einmal zu hören, oder sag bereit.
    }
    .prompt = { $you ->
        [yes] Bereit?
       *[no] { $name }, bereit?
    }
    .again = Sag bereit, wenn du dir die Bienen gemerkt hast.
    .example = Sag Korb drei für diese Biene, wiederholen für alle, oder bereit.
    .help = Merk dir, welche Biene unter welchem Korb ist. Sag wiederholen, um sie noch einmal zu hören, und dann bereit.
    .short = { to-name } Bereit?
    .keys = { to-name } Eine Ziffer wiederholt einen Korb, die Leertaste deckt die Bienen zu.
bee-ask-lift = { $you ->
    [yes] Finde { colour }.
   *[no] { $name }, finde { colour }.
}
    .alt1 = { $you ->
        [yes] Wo ist { colour }?
       *[no] { $name }, wo ist { colour }?
    }
    .alt2 = { $you ->
        [yes] Deine Karte ist { colour }. Welcher Korb?
       *[no] { $name }, deine Karte ist { colour }. Welcher Korb?
    }
    .brief = { to-name } { colour }?
    .full = { $you ->
        [yes] Finde { the-colour-bee }. Welcher Korb?
       *[no] { $name }, finde { the-colour-bee }. Welcher Korb?
    }
    .prompt = { $you ->
        [yes] Finde
       *[no] { $name }, finde
    } { colour }. { $little ->
        [yes] { $digits }?
       *[no] Korb?
    }
    .again = Unter welchem Korb ist { colour }?
    .example = Nenne einen Korb, zum Beispiel: { $hive }. Wo ist { the-colour-bee }?
    .help = Heb den Korb, unter dem du { the-colour-bee } vermutest. { $moving ->
        [yes] Sag Mitte drei, oder meinen zweiten Korb, oder Korb eins von Spieler zwei.
       *[no] Sag Korb drei, oder nur drei.
    } Wer was hat, erfährst du mit: Wo sind die Körbe?
    .short = { to-name } { colour }?
    .little = { $you ->
        [yes] Wir
       *[no] { $name }, wir
    } suchen { the-colour-bee }. Sie versteckt sich unter { $choices }. Welchen hebst du?
bee-ask-take = { to-name } Eine Korbkarte! { $everything ->
    [yes] Welchen Korb nimmst du?
   *[no] Nimmst du { $choices }?
}
    .full = { to-name } Eine Korbkarte! Du bekommst einen Korb aus der Mitte geschenkt. { $everything ->
        [yes] Welchen?
       *[no] { CAP($choices) }?
    }
    .brief = { to-name } Korbkarte. Welchen nimmst du?
    .prompt = { to-name } Nimm Korb { $digits }?
    .again = Welchen nimmst du: { $choices }?
    .example = Nenne einen Korb, zum Beispiel: Nimm { $hive }. Welcher Korb?
    .help = Nimm einen Korb aus der Mitte, ohne darunter zu schauen. Sag: Nimm { $hive }.
    .short = { to-name } Nimm?
bee-ask-steal = { to-name } Eine Korbkarte, und die Mitte ist leer. Klaust du { $choices }?
    .brief = { to-name } Korbkarte. Welchen klaust du?
    .prompt = { to-name } Klau { $digits }?
    .again = Welchen klaust du: { $choices }?
    .example = Nenne einen Korb, zum Beispiel: Nimm { $hive }. Welcher Korb?
    .help = Nimm jemand anderem einen Korb weg. Sag: Nimm { $hive }. Wer was hat, erfährst du mit: Wo sind die Körbe?
    .short = { to-name } Klau?
bee-ask-return = { to-name } Der Bär! Was gibst du zurück: { $choices }?
    .full = { to-name } Der Bär! Einer deiner Körbe muss zurück. { CAP($choices) }?
    .brief = { to-name } Bär. Welcher geht zurück?
    .prompt = { to-name } Bär. Zurück: { $digits }?
    .again = Welchen gibst du zurück: { $choices }?
    .example = Nenne einen Korb, zum Beispiel: Gib { $hive } zurück. Welcher Korb?
    .help = Der Bär schickt einen deiner Körbe in die Mitte. Sag: Gib { $hive } zurück.
    .short = { to-name } Bär?
bee-check-ready = Die Bienen zudecken?
    .button = Bereit
bee-check-lift = { CAP($hive) }?
bee-check-take = { CAP($hive) } nehmen?
bee-check-return = { CAP($hive) } zurückgeben?
bee-no-such-hive = Korb { WORDS($n) } gibt es nicht. Die Körbe gehen von eins bis sechs.
    .alt1 = Die Körbe gehen von eins bis sechs, { WORDS($n) } ist nicht dabei.
hive-numbered = Korb { WORDS($n) }
picture-middle = Mitte
picture-card = Karte
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] Korb
    [bear] Bär
   *[other] { colour }
}
picture-cards-left = noch { $count }
bee-lesson-ready = Sag bereit, wenn du dir das gemerkt hast.
    .intro = Wir üben mit nur zwei Bienen. Unter Korb eins sitzt die rote, unter Korb zwei die blaue.
    .right = Die Körbe sind zu, die Bienen versteckt.
    .wrong = Noch nicht.
    .keys = Gemerkt? Dann drück die Leertaste.
bee-lesson-lift = Sag Korb und seine Nummer. Wo ist Blau?
    .intro = In jedem Zug ziehe ich eine Karte für dich. Diese ist blau.
    .right = Korb zwei: Blau! Er gehört dir. Mit vier Körben gewinnst du.
    .wrong = Das ist nicht Blau. Blau war unter Korb zwei.
    .keys = Drück die Ziffer des Korbs. Wo ist Blau?
bee-lesson-steal = Die Zahl allein genügt. Wo ist Rot?
    .intro = Den Korb mit der roten Biene habe ich gewonnen, aber du darfst auch fremde Körbe heben. Deine Karte ist rot.
    .right = Korb eins: Rot! Du nimmst ihn mir weg.
    .wrong = Das ist nicht Rot. Rot war unter Korb eins.
bee-lesson-bear = Sag: Gib Korb eins zurück.
    .intro = Manche Karten schenken dir einen Korb. Das hier aber ist der Bär, und er will einen zurück.
    .right = Er kommt wieder in die Mitte. Merk dir seine Biene.
    .wrong = Du hast nur die Körbe eins und zwei.
    .keys = Gib einen mit seiner Ziffer zurück. Korb eins oder zwei?
colour-cell = { $colour ->
    [red] r
    [orange] o
    [yellow] ge
    [green] gr
    [blue] b
   *[purple] l
}
bee-match-point = Matchball für { seat-in-list }: Ein Korb fehlt noch.
    .alt1 = { $you ->
        [yes] Du brauchst
       *[no] { $name } braucht
    } nur noch einen Korb!
bee-comeback = Was für eine Aufholjagd: Jetzt { $you ->
    [yes] führst du!
   *[no] führt { $name }!
}
bee-steal-returned = Damit { $you ->
    [yes] hast du es
   *[no] hat { $name } es
} { $other_you ->
    [yes] dir
   *[no] { $other }
} heimgezahlt!
bee-streak = Das sind { WORDS($count) } Bienen in Folge für { seat-in-list }!
bee-recap = { name-has } mit { $count ->
    [one] einem Versuch
   *[other] { WORDS($count) } Versuchen
} { $found ->
    [one] eine Biene
   *[other] { WORDS($found) } Bienen
} gefunden.
bee-found-and-taken = { $name } nimmt { $hive }: Darunter war { colour }.
bee-recap-comeback = Dabei { $you ->
    [yes] lagst du
   *[no] lag { $name }
} zwischendurch { WORDS($count) } Körbe zurück.

## Rund um das Spiel

name-is = { $you ->
    [yes] Du bist
   *[no] { $name } ist
}
welcome = Willkommen bei voicegame.
goodbye = Danke fürs Spielen. Tschüss!
saved-for-later = Das Spiel ist fürs nächste Mal gespeichert.
unfinished-game = Es gibt noch eine angefangene Partie { $game }, für { $players }.
resumed = Weiter geht es mit { $game }, für { $players }.
ask-resume = Weiterspielen?
    .prompt = Weiterspielen? Ja oder nein?
    .again = Wollen wir die Partie zu Ende spielen?
    .example = Sag ja zum Weiterspielen oder nein für ein neues Spiel. Weiterspielen?
    .help = Sag ja zum Weiterspielen. Sag nein für ein neues Spiel; das alte bleibt gespeichert.
    .short = Weiter?
ask-rematch = Noch eine Partie?
    .full = Für ein anderes Spiel oder andere Mitspieler sag: neues Spiel. Noch einmal dasselbe?
    .prompt = Noch eine Partie? Ja oder nein?
    .again = Lust auf eine Revanche?
    .example = Sag ja, nein oder neues Spiel. Noch eine Runde?
    .help = Sag ja für eine Revanche, neues Spiel zum Neuwählen oder nein zum Aufhören.
    .short = Nochmal?
check-rematch = Eine Revanche?
    .button = Noch einmal
check-quit = voicegame beenden?
whose-turn = { name-is } dran.
not-your-turn = Du bist nicht dran.
move-taken-back = { $you ->
    [yes] Dein Zug ist zurückgenommen.
   *[no] Der Zug von { $name } ist zurückgenommen.
}
move-replaced = { $you ->
    [yes] Entschuldige. Ich nehme das zurück.
   *[no] Entschuldige, { $name }. Ich nehme das zurück.
}
tip-take-back = Wenn ich einen Zug falsch verstehe, sag rückgängig, oder sag mir, was du gemeint hast.
    .keys = Wenn ein Zug falsch war, nimmt U ihn zurück.
help-anytime = Du kannst jederzeit sagen: { $commands }. Mehr gibt es mit: Menü.
    .keys = Du kannst jederzeit den Schrägstrich drücken und tippen: { $commands }. Mehr gibt es mit M.
paused = Pause. Sag weiter, wenn du so weit bist.
    .keys = Pause. Mit C geht es weiter.
prompt-paused = Pause. Weiter?
not-understood = Das kenne ich nicht.
    .alt1 = Tut mir leid, diesen Befehl gibt es nicht.
    .alt2 = Daraus werde ich nicht schlau.
not-heard = Entschuldigung, das habe ich nicht verstanden.
    .alt1 = Das ist mir entgangen.
    .alt2 = Das kam nicht richtig an.
not-now = Das passt gerade nicht.
    .alt1 = Das geht im Moment nicht.
walk-through = Gehen wir die Möglichkeiten durch. Sag einfach ja oder nein.
yes-or-no = Bitte sag ja oder nein.
    .alt1 = Ich brauche ein Ja oder ein Nein.
prompt-yes-no = Ja oder nein?
check-heard = Hast du „{ $text }“ gesagt?
reminder = Lass dir Zeit.
    .alt1 = Nur keine Eile.
heard = Gehört: { $text }
output-speech = Ich übernehme das Sprechen.
check-output = { $output ->
    [speech] Soll ich sprechen?
    [text] Mit „Stimme an“ holst du mich zurück. Ohne Stimme spielen?
   *[screen-reader] Soll ich still bleiben und deinen Screenreader sprechen lassen?
}
ask-who-speaks = Wer soll sprechen: das Spiel, dein Screenreader oder niemand?
    .prompt = Spiel, Screenreader oder niemand?
    .again = Welche Stimme möchtest du: die des Spiels, deinen Screenreader oder keine?
    .example = Sag oder tippe: Spiel, Screenreader oder niemand. Was soll es sein?
    .help = Bei Spiel spreche ich selbst. Bei Screenreader schreibe ich einfache Zeilen. Bei niemand gibt es nur Text. Ich merke es mir.
    .lead = Wer soll sprechen?
ask-tutorial = Ist { $game } neu für dich? Möchtest du erst eine Minute üben?
    .prompt = Erst üben? Ja oder nein?
    .again = Wollen wir vor dem richtigen Spiel üben?
    .example = Sag ja zum Üben oder nein zum Spielen. Üben?
    .help = Die Übung erklärt das Spiel in etwa einer Minute. Später bekommst du sie mit dem Wort Übung.
    .short = Üben?
ask-lesson = { $question }
    .again = Versuch es noch einmal. { $question }
    .example = Mit überspringen kommst du hier heraus. { $question }
    .help = Das ist nur eine Übung. Mit überspringen verlässt du sie.
tutorial-done = Das ist schon alles. Sag Hilfe, wann immer du sie brauchst.
practice-together = Ihr übt als ein Team gegen mich und antwortet abwechselnd.
seat-as-subject = { $you ->
    [yes] du
   *[no] { $name }
}
kind-word = { $you ->
    [yes] Trotzdem gut gespielt.
   *[no] Gut gespielt, { $name }.
}
    .alt1 = { $you ->
        [yes] Vielleicht klappt es beim nächsten Mal.
       *[no] { $name }, vielleicht klappt es beim nächsten Mal.
    }
    .alt2 = { $you ->
        [yes] Du hast dich gut geschlagen.
       *[no] { $name }, du hast dich gut geschlagen.
    }
kind-word-to-several = Gut gespielt, { $names }.
    .alt1 = { $names }, vielleicht klappt es beim nächsten Mal.
    .alt2 = Auch { $names } haben sich gut geschlagen.
# Same as English
zombee-name = ZomBee
zombee-blurb = ZomBee ist ein Würfelspiel.
bot-remark-glad = { $name } sagt: Zuckersüß!
    .alt1 = { $name } tanzt einen kleinen Schwänzeltanz.
    .alt2 = { $name } summt zufrieden.
bot-remark-sad = { $name } sagt: Ach, wie schade.
    .alt1 = { $name } sagt: Das sticht.
    .alt2 = { $name } seufzt.
bot-proud-glad = { $name } sagt: Wie erwartet.
    .alt1 = { $name } verbeugt sich.
    .alt2 = { $name } sagt: Alles nach Plan.
bot-proud-sad = { $name } sagt: Das war Absicht.
    .alt1 = { $name } tut, als wäre nichts gewesen.
    .alt2 = { $name } sagt: Das sieht mir gar nicht ähnlich.
bot-grumpy-glad = { $name } brummt: Wurde auch Zeit.
    .alt1 = { $name } lächelt beinahe.
    .alt2 = { $name } brummt: Das hält nicht lange.
bot-grumpy-sad = { $name } brummt: Typisch.
    .alt1 = { $name } grummelt in die Teetasse.
    .alt2 = { $name } gibt dem Wetter die Schuld.
bot-gentle-glad = { $name } sagt: Oh, für mich?
    .alt1 = { $name } wird ein bisschen verlegen.
    .alt2 = { $name } sagt: Was für eine Überraschung.
bot-gentle-sad = { $name } hat gerade einem Schmetterling nachgeschaut.
    .alt1 = { $name } sagt: Macht nichts, es ist trotzdem schön.
    .alt2 = { $name } kichert.
