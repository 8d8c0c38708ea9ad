bee-alert-keys = Bei Bee Alert meldet R dich bereit, und eine Ziffer wählt einen Korb.
statistics-bees = Bei Bee Alert war es in { $percent } Prozent der Fälle die richtige Biene.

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

## Erzählung

bee-lifted = { name-has } { $hive } gehoben und { $found ->
    [yes] die richtige Biene gefunden.
   *[no] danebengegriffen.
}

## Der Tisch

bee-cards-left = { $count ->
    [0] Der Stapel ist leer.
    [one] Im Stapel liegt noch eine Karte.
   *[other] Im Stapel liegen noch { WORDS($count) } Karten.
}

## Ablehnungen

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
bee-review = { $count ->
    [0] { name-has } keine Biene suchen müssen.
   *[other] { name-has } { $found } von { $count } gesuchten Bienen noch gewusst.
}
bee-review-flawless = { name-has } { $count ->
    [one] die einzige gesuchte Biene
   *[other] alle { $count } gesuchten Bienen
} noch gewusst.
bee-review-missed = { $count ->
    [one] Entwischt ist { $colours }.
   *[other] Entwischt sind { $colours }.
}
bee-alert-daily-score = { $found } von { $count } Bienen gefunden
rule-hives-in-short = wandernden Körben
rule-cards-in-short = lauter Bienenkarten
