bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert ist ein Gedächtnisspiel.
bee-alert-keys = Bei Bee Alert meldet R dich bereit, und eine Ziffer wählt einen Korb.
statistics-bees = Bei Bee Alert war es in { $percent } Prozent der Fälle die richtige Biene.
bee-alert-custom = Nach altem Brauch beginnt, wer zuletzt Honig gegessen hat.

bee-alert-rules-goal = Sechs bunte Bienen verstecken sich unter sechs nummerierten Körben. Merk dir, wo sie sind. Wer zuerst vier Körbe hat, gewinnt.
bee-alert-rules-turn = Die meisten Karten nennen eine Farbe, und du hebst einen beliebigen Korb. Findest du die Biene, gehört der Korb dir, auch wenn ihn jemand anderes hatte. War es schon deiner, bist du noch einmal dran.
bee-alert-rules-more = Eine Korbkarte schenkt dir einen Korb aus der Mitte. Ist die Mitte leer, nimmst du jemandem einen weg. Beim Bären musst du einen zurückgeben.
bee-alert-rules-end = Sind vorher alle sechsunddreißig Karten gespielt, gewinnt, wer die meisten Körbe hat.

## Hausregeln

rule-cards = Im Stapel: Bienenkarten { WORDS($n1) }, Korbkarten { WORDS($n2) }, Bären { WORDS($n3) }.
rule-cards-ask = Üblich sind 24 Bienenkarten, sechs Korbkarten und sechs Bären. Die Mischung ändern?
    .prompt = Die Karten ändern?
rule-cards-part = { $part ->
    [1] Wie viele Bienenkarten?
   *[2] Wie viele Korbkarten?
}
rule-cards-limits = zusammen 36 Bienen-, Korb- und Bärenkarten, die Bienen durch sechs teilbar, etwa 24,6,6
rule-hives = Die Körbe wandern: Jeder ist nur an seinem Platz zu erkennen.
rule-hives-ask = Schwerer wird es, wenn die Körbe beim Umstellen ihre Nummer verlieren, wie am echten Tisch. Mit wandernden Körben spielen?
    .prompt = Mit wandernden Körben spielen?
rule-history = Nach jeder Farbe darf jederzeit gefragt werden.
rule-history-ask = Als Gedächtnisstütze kann ich auf Nachfrage jede Farbe verraten. Soll das erlaubt sein?
    .prompt = Gedächtnisstütze erlauben?

## Farben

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

## Erzählung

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
bee-lifted = { name-has } { $hive } gehoben und { $found ->
    [yes] die richtige Biene gefunden.
   *[no] danebengegriffen.
}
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

## Der Tisch

bee-score = { name-has } { hive-count }.
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] Die Mitte ist leer.
    [6] Alle sechs Körbe stehen in der Mitte.
   *[other] In der Mitte: { hive-list }.
}
bee-cards-left = { $count ->
    [0] Der Stapel ist leer.
    [one] Im Stapel liegt noch eine Karte.
   *[other] Im Stapel liegen noch { WORDS($count) } Karten.
}

## Fragen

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
    .help = Merk dir in aller Ruhe, welche Biene unter welchem Korb sitzt. Sag Korb drei, um eine zu hören, oder wiederholen für alle. Sag dann bereit, oder alle sind bereit.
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

## Ablehnungen

bee-no-such-hive = Korb { WORDS($n) } gibt es nicht. Die Körbe gehen von eins bis sechs.
    .alt1 = Die Körbe gehen von eins bis sechs, { WORDS($n) } ist nicht dabei.
bee-still-memorising = Das Spiel hat noch nicht begonnen: Die Bienen sind noch zu sehen.
bee-no-peeking = Nicht spicken! Die Bienen sind jetzt zugedeckt.
bee-not-by-colour = Netter Versuch, aber das würde eine Biene verraten! Sag mir die Nummer des Korbs.
bee-why-missed = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} einen Korb gehoben, unter dem nicht die Biene der Karte saß. Darum bleibt alles stehen.
bee-why-own = Die Biene der Karte saß unter { $you ->
    [yes] deinem eigenen Korb
   *[no] dem eigenen Korb von { $name }
}, und dafür gibt es noch einen Zug.
bee-why-moved-for-bee = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} die Biene der Karte gefunden, und wer sie findet, bekommt ihren Korb.
bee-why-moved-for-hive = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} eine Korbkarte gezogen. Damit nimmt man einen Korb aus der Mitte, oder von jemand anderem, wenn die Mitte leer ist.
bee-why-moved-for-bear = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} den Bären gezogen. Der stellt einen eigenen Korb zurück in die Mitte, wenn man einen hat.
bee-not-your-hive = { CAP($hive) } gehört dir nicht.
bee-already-yours = { CAP($hive) } gehört dir schon.
bee-middle-first = { CAP($hive) } gehört jemand anderem. Klauen darfst du erst, wenn die Mitte leer ist.
bee-card-means-lift = Bei einer Bienenkarte hebst du einen Korb.
bee-card-means-take = Bei einer Korbkarte nimmst du einen Korb, ohne nachzusehen.
bee-card-means-return = Beim Bären gibst du einen Korb zurück.
bee-empty-place = Auf Mitte { WORDS($n) } steht nichts.

## Wie ein Korb heißt. Die Formen passen in jeden Fall.

hive-numbered = Korb { WORDS($n) }
hive-in-middle = Mitte { WORDS($n) }
hive-in-row = { $you ->
    [yes] Korb { WORDS($n) } bei dir
   *[no] Korb { WORDS($n) } bei { $name }
}
hive-as-said = { $mine ->
    [yes] meinen Korb { WORDS($n) }
   *[no] Korb { WORDS($n) } von Spieler { WORDS($number) }
}

## Wandernde Körbe

bee-moved-for-bee = Der Korb wandert, sein neuer Platz: { $place }.
bee-moved-for-hive = Korbkarte: { $hive } wandert, sein neuer Platz: { $place }.
bee-moved-for-bear = Der Bär stellt { $hive } auf { $place }.

## Der Ratgeber

bee-hint = { $you ->
    [yes] Du bekommst
   *[no] { $name } bekommt
} einen Tipp. Es ist { $choices }.
bee-odds = Blind geraten triffst du in einem von sechs Fällen. Besser wird es mit einem Tipp.
bee-advice-ready = Verbinde jede Farbe mit ihrer Zahl: Stell dir eine rote Eins vor, oder eine blaue Zwei.
bee-advice-take = Nimm einen Korb, dessen Biene du kennst, am besten einen, dessen Karten schon fast alle gezogen sind.
bee-advice-return = Gib einen Korb zurück, dessen Biene du kennst. Dann kannst du ihn wieder gewinnen.

## Braillezeile und Bild

line-middle = Mitte
board-hives = Körbe
board-hive = Korb { $n }
board-no-hive = Platz { $n }, leer
board-card = Karte: { $face }
picture-middle = Mitte
picture-card = Karte
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] Korb
    [bear] Bär
   *[other] { colour }
}
picture-cards-left = noch { $count }

## Die Übung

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

## Kinderfragen, jede mit einem Satz beantwortet

bee-alert-goal = Wer zuerst vier Körbe hat, gewinnt.
bee-alert-explain-bear = Der Bär schickt einen deiner Körbe zurück in die Mitte.
bee-alert-explain-hive-card = Mit einer Korbkarte bekommst du einen Korb geschenkt, ohne darunter zu schauen.
bee-alert-explain-bee-card = Eine Bienenkarte zeigt eine Farbe, und findest du diese Biene, gehört ihr Korb dir.
bee-hives-held = { hive-count }
bee-no-card-yet = Es gibt noch keine Karte: Merk dir erst, wo die Bienen sind.
bee-looking-for = Die Karte zeigt { the-colour-bee }.
bee-holds = { name-has } { $hive }.
bee-nobody-holds = Niemand hat { $hive }, der steht in der Mitte.

## Ergebnisse auf der Braillezeile. ! heißt gefunden.

colour-cell = { $colour ->
    [red] r
    [orange] o
    [yellow] ge
    [green] gr
    [blue] b
   *[purple] l
}
found-cell = { $found ->
    [yes] !
   *[no] {""}
}
bee-gist-bee = { $n } { colour }{ found-cell }
    .short = { $n }{ colour-cell }{ found-cell }
gains-cell = { $gains ->
    [yes] +
   *[no] -
}
bee-gist-hive = { gist-name } { gains-cell }{ $n }
    .short = { gains-cell }{ $n }
bee-gist-moved = { $was } nach { $now }
    .short = { $was }={ $now }

## Noch ein Blick, und Spannung

bee-one-more-look = Wer die Bienen vor dem nächsten Zug noch einmal hören will, sagt: noch ein Blick.
bee-looking-again = Noch ein Blick, für alle.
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
bee-recap-comeback = Dabei { $you ->
    [yes] lagst du
   *[no] lag { $name }
} zwischendurch { WORDS($count) } Körbe zurück.
