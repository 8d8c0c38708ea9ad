zombee-keys = Bei ZomBee würfelt R, B hört auf, F nennt die Blumen, A deckt irgendeine auf, E alle fälligen, und O nennt die Chancen. Ziffern wählen eine Blume oder die Würfel, die liegen bleiben. In einer Zeile gehen auch ihre Buchstaben, etwa BBT.
zombee-custom = Nach altem Brauch beginnt, wer am jüngsten ist.

zombee-rules-goal = Vierzehn Blumen liegen verdeckt, und unter einer lauert der ZomBee. Wer ihn aufdeckt, verliert einen Honigtropfen. Wer als Letzter noch Honig hat, gewinnt.
zombee-rules-turn = Du wirfst fünf Würfel und darfst beliebige davon noch zweimal neu werfen. Einen ZomBee darfst du nur zusammen mit einem Schläfer neu werfen.
zombee-rules-more = Drei gewürfelte Tropfen bringen dir Honig, bis dein Vorrat voll ist. Für jeden ZomBee deckst du eine Blume auf. Für jede Biene muss ein Gegner eine aufdecken.
zombee-rules-end = Unter zwei Blumen steckt ein Fragezeichen: Wer eines aufdeckt, bestimmt jemand anderen, der eine Blume aufdecken muss. Nach dem ZomBee werden alle Blumen neu gemischt.

## Hausregeln

rule-tournament = Es ist ein Turnier: Jeder hat höchstens zwei Tropfen, und zwei Siege entscheiden.
rule-tournament-ask = Ein Turnier besteht aus kurzen Partien, bis jemand zwei gewonnen hat. Ein Turnier spielen?
    .prompt = Ein Turnier spielen?
rule-yellow = Bienen zählen für alle, zuerst für den, der gewürfelt hat.
rule-yellow-ask = Üblicherweise decken für Bienen nur die Gegner Blumen auf. Sollen sie auch für dich zählen?
    .prompt = Bienen für alle?
rule-die = Die Seiten jedes Würfels: Bienen { WORDS($n1) }, ZomBees { WORDS($n2) }, Schläfer { WORDS($n3) }, Tropfen { WORDS($n4) }.
rule-die-ask = Ein Würfel hat üblicherweise zwei Bienen, zwei ZomBees, einen Schläfer und einen Tropfen. Die Seiten ändern?
    .prompt = Die Würfel ändern?
rule-die-part = { $part ->
    [1] Wie viele Seiten mit Biene?
    [2] Wie viele Seiten mit ZomBee?
   *[3] Wie viele Seiten mit Schläfer?
}
rule-die-limits = zusammen sechs Seiten mit Biene, ZomBee, Schläfer und Tropfen, von jeder mindestens eine, etwa 2,2,1,1

## Würfel und Blumen. Die Würfel stehen immer im Akkusativ.

zombee-face-bee = { $count ->
    [0] keine Biene
    [one] eine Biene
   *[other] { WORDS($count) } Bienen
}
zombee-face-zombee = { $count ->
    [0] keinen ZomBee
    [one] einen ZomBee
   *[other] { WORDS($count) } ZomBees
}
zombee-face-sleep = { $count ->
    [0] keinen Schläfer
    [one] einen Schläfer
   *[other] { WORDS($count) } Schläfer
}
zombee-face-drop = { $count ->
    [0] keinen Tropfen
    [one] einen Tropfen
   *[other] { WORDS($count) } Tropfen
}
zombee-cell = { $face ->
    [bee] B
    [zombee] Z
    [sleep] S
   *[drop] T
}
the-faces = { $face ->
    [bee] die Bienen
    [sleep] die Schläfer
   *[drop] die Tropfen
}
honey-count = { $count ->
    [one] einen Honigtropfen
   *[other] { WORDS($count) } Honigtropfen
}
flower-count = { $count ->
    [one] eine Blume
   *[other] { WORDS($count) } Blumen
}
rolls-left = { $left ->
    [one] Noch ein Wurf.
   *[other] Noch zwei Würfe.
}
name-turns = { $you ->
    [yes] Du deckst
   *[no] { $name } deckt
}

## Erzählung

zombee-deal-game = Jeder hat { honey-count }. Unter einer von vierzehn Blumen lauert der ZomBee.
zombee-deal-tournament = Partie { WORDS($number) }. Jeder hat { honey-count }, und alle Blumen sind verdeckt.
zombee-roll = { $you ->
    [yes] Du würfelst { $dice }.
   *[no] { $name } würfelt { $dice }.
}
zombee-reroll = Die Würfel zeigen jetzt { $dice }.
    .alt1 = Das ergibt { $dice }.
    .aside = { $name } hat jetzt { $dice }.
zombee-rolled = { $you ->
    [yes] Du hast am Ende { $dice }.
   *[no] { $name } würfelt { $rolls ->
        [1] einmal und behält
        [2] zweimal und hat am Ende
       *[3] dreimal und hat am Ende
    } { $dice }.
}
    .alt1 = { $you ->
        [yes] Du hast am Ende { $dice }.
       *[no] { $name } greift zu den Würfeln und bekommt { $dice }.
    }
    .brief = { name-has } { $dice }.
zombee-stops = { $you ->
    [yes] Du bleibst dabei.
   *[no] { $name } bleibt dabei.
}
zombee-all-stuck = Ohne Schläfer lässt sich nichts neu werfen.
zombee-nothing-owed = Niemand muss eine Blume aufdecken.
zombee-owes = { flower-count } für { seat-in-list }
zombee-owed = Aufzudecken: { $owed }.
zombee-honey-won = Dafür gibt es Honig! { name-has } { honey-count }.
zombee-honey-full = Dafür gäbe es Honig, aber mehr als { WORDS($count) } Tropfen darf niemand haben.
zombee-honey-lost = { $count ->
    [0] { name-has } keinen Honig mehr und { $you ->
        [yes] scheidest
       *[no] scheidet
    } aus.
   *[other] { name-has } nur noch { honey-count }.
}
zombee-flower-bee = Blume { $flowers }: eine Biene. Glück gehabt.
    .alt1 = Blume { $flowers }: nur eine Biene.
    .alt2 = Blume { $flowers }: eine Biene. Puh.
    .brief = Blume { $flowers }: Biene.
    .suspense = Blume { $flowers }... eine Biene.
zombee-other-flower-bee = { $count ->
    [one] { name-turns } Blume { $flowers } auf: eine Biene.
   *[other] { name-turns } die Blumen { $flowers } auf: lauter Bienen.
}
zombee-flower-question = Blume { WORDS($flower) }: ein Fragezeichen!
    .suspense = Blume { WORDS($flower) }... ein Fragezeichen!
zombee-other-flower-question = { name-turns } Blume { WORDS($flower) } auf: ein Fragezeichen!
zombee-flower-zombee = Blume { WORDS($flower) }: der ZomBee!
    .suspense = Blume { WORDS($flower) }... der ZomBee!
zombee-other-flower-zombee = { name-turns } Blume { WORDS($flower) } auf: der ZomBee!
zombee-passed-on = Damit geht eine Blume an { seat-in-list }.
zombee-names = { $you ->
    [yes] Du wählst
   *[no] { $name } wählt
} { $target_you ->
    [yes] dich.
   *[no] { $target }.
}
zombee-shuffled = Alle Blumen werden verdeckt und gemischt.
    .alt1 = Die Blumen sind gemischt, alle vierzehn liegen wieder verdeckt.
    .brief = Neue Blumen.
zombee-green = { $you ->
    [yes] Du gewinnst diese Partie und bekommst
   *[no] { $name } gewinnt diese Partie und bekommt
} { $count ->
    [1] einen grünen Tropfen.
   *[other] den zweiten grünen Tropfen.
}
zombee-win = { $you ->
    [yes] Nur du hast noch Honig. Du gewinnst!
   *[no] Nur { $name } hat noch Honig. { $name } gewinnt!
}
zombee-win-tournament = { $you ->
    [yes] Du gewinnst das Turnier!
   *[no] { $name } gewinnt das Turnier!
}

## Der Tisch

zombee-score = { $count ->
    [0] { name-is } ausgeschieden.
   *[other] { name-has } { honey-count }.
}
zombee-score-green = { name-has } { $count ->
    [one] einen grünen Tropfen.
   *[other] { WORDS($count) } grüne Tropfen.
}
zombee-no-dice-yet = Es wurde noch nicht gewürfelt.
zombee-dice-show = Die Würfel zeigen { $dice }.
zombee-all-hidden = Alle vierzehn Blumen sind verdeckt.
    .short = 1-14
zombee-hidden = { $count ->
    [one] Nur Blume { $flowers } ist noch verdeckt.
   *[other] Noch verdeckt: die Blumen { $flowers }.
}
    .short = { $cells }
zombee-questions-hidden = { $count ->
    [0] Beide Fragezeichen sind aufgedeckt.
    [one] Ein Fragezeichen ist noch darunter.
   *[other] Beide Fragezeichen sind noch darunter.
}
zombee-no-cards = Bei ZomBee gibt es keine Karten. { $count ->
    [one] Eine Blume ist noch verdeckt.
   *[other] Es sind noch { WORDS($count) } Blumen verdeckt.
}

## Fragen

zombee-ask-roll = { $you ->
    [yes] Dein Wurf.
   *[no] { $name }, dein Wurf.
}
    .alt1 = { $you ->
        [yes] Du hast die Würfel.
       *[no] { $name }, du hast die Würfel.
    }
    .full = { $you ->
        [yes] Du bist dran. Sag würfeln.
       *[no] { $name }, du bist dran. Sag würfeln.
    }
    .prompt = { $you ->
        [yes] Würfeln?
       *[no] { $name }, würfeln?
    }
    .again = Bereit zum Würfeln?
    .example = Sag einfach würfeln, dann werfe ich für dich.
    .help = Sag würfeln, um alle fünf Würfel zu werfen. Für Bienen decken die anderen Blumen auf, für ZomBees du selbst, und drei Tropfen bringen Honig.
    .short = { to-name } Wurf?
    .little = { $you ->
        [yes] Du bist dran.
       *[no] { $name }, du bist dran.
    } Wollen wir würfeln?
zombee-ask-reroll = { rolls-left } Was behältst du?
    .alt1 = { rolls-left } Und jetzt?
    .brief = { rolls-left }
    .full = { rolls-left } Du kannst Würfel behalten, neu würfeln oder stopp sagen. Was tust du?
    .prompt = { to-name } { $cells }, noch { $left }. Behalten?
    .again = Welche Würfel willst du behalten?
    .example = Sag: Behalte { the-faces }. Oder: alle würfeln. Oder: stopp. Was soll es sein?
    .help = Nenne die Würfel, die du behältst, etwa: behalte { the-faces }. Oder sag stopp. Bienen sind gut für dich, ZomBees schlecht.
    .short = { to-name } { $letters } { $left }?
    .keys = { rolls-left } Ziffern behalten Würfel, die Leertaste wirft den Rest, B hört auf. Was tust du?
    .little = { $count ->
        [0] Ich glaube, das reicht. Hören wir auf?
       *[other] Wir könnten { $dice } neu werfen. Sollen wir?
    }
zombee-ask-flower = { $more ->
    [yes] Noch { flower-count }. Welche?
   *[no] { $you ->
        [yes] Deck
       *[no] { $name }, deck
    } { $hidden ->
        [one] die letzte Blume auf, Nummer { WORDS($flower) }.
       *[other] { $count ->
            [one] eine
           *[other] { WORDS($count) }
        } der { WORDS($hidden) } verdeckten Blumen auf.
    }
}
    .full = { $more ->
        [yes] Noch { flower-count }.
       *[no] { $you ->
            [yes] Du musst { flower-count } aufdecken.
           *[no] { $name }, du musst { flower-count } aufdecken.
        }
    } { $count ->
        [one] Sag eine Nummer, oder: irgendeine Blume.
       *[other] Sag eine Nummer, irgendeine Blume, oder: alle aufdecken.
    }
    .brief = { to-name } Deck { flower-count } auf.
    .prompt = { to-name } { $count ->
        [1] Welche Blume?
       *[other] Noch { $count }. Welche Blume?
    }
    .again = Welche Blume deckst du auf?
    .example = Sag Blume { WORDS($flower) }, oder: irgendeine Blume. Welche?
    .help = Wähle eine verdeckte Blume, hoffentlich ohne ZomBee. Sag Blume { WORDS($flower) }, oder: irgendeine Blume.
    .short = { to-name } Blume?
    .keys = { to-name } Deck { flower-count } auf. Drück eine Nummer, A für irgendeine, oder E für alle.
    .little = { $you ->
        [yes] Such
       *[no] { $name }, such
    } dir eine Blume aus. Sag eine Zahl, etwa { WORDS($flower) }, oder: irgendeine.
zombee-ask-player = { to-name } Wer muss eine Blume aufdecken: { $choices }?
    .full = { to-name } Wähle, wer eine Blume aufdeckt, mit Namen oder etwa als Spieler { WORDS($number) }. { $choices }?
    .prompt = { to-name } Spieler { $digits }?
    .again = Wen wählst du: { $choices }?
    .example = Für { $first } kannst du auch Spieler { WORDS($number) } sagen. Wer soll es sein?
    .help = Mit dem Fragezeichen lässt du jemand anderen eine Blume aufdecken. Sag einen Namen oder einen Platz, etwa Spieler { WORDS($number) }.
    .lead = Jemand anders muss eine Blume aufdecken. { $seats }.
    .short = { to-name } { $digits }?
zombee-check-roll = Alle Würfel werfen?
    .button = Würfeln
zombee-check-stop = Aufhören und alles behalten?
    .short = Stopp? j/n
    .button = Stopp
zombee-check-reroll = Soll ich { $dice } neu werfen?
zombee-check-flower = Blume { WORDS($flower) }?
zombee-check-player = { $name }?
    .button = { CAP($name) }

## Ablehnungen

zombee-now-roll = Zuerst muss gewürfelt werden.
zombee-now-reroll = Erst sind die Würfel dran: Behalte welche, oder sag stopp.
zombee-now-flower = Jetzt ist eine Blume dran.
zombee-now-player = Wähle zuerst jemanden für das Fragezeichen.
zombee-too-few = { $count ->
    [0] Du hast { $have }.
   *[other] Du hast nur { $have }.
} Die Würfel zeigen { $dice }.
zombee-no-such-die = Die Würfel haben die Nummern eins bis fünf.
zombee-stuck = { $count ->
    [one] Ein ZomBee hat keinen Schläfer und bleibt liegen.
   *[other] Ohne Schläfer bleiben { WORDS($count) } ZomBees liegen.
}
    .alt1 = { $count ->
        [one] Ein ZomBee sitzt fest.
       *[other] Es sitzen { WORDS($count) } ZomBees fest.
    }
zombee-no-snooze = Ein ZomBee lässt sich nur mit einem Schläfer neu werfen, und du hast keinen.
zombee-needs-snooze = Jeder ZomBee braucht einen Schläfer, der mitgeworfen wird.
zombee-too-few-snoozes = { $count ->
    [one] Ein Schläfer befreit nur einen ZomBee.
   *[other] Zwei Schläfer befreien nur zwei ZomBees.
}
zombee-no-such-flower = Blume { WORDS($flower) } gibt es nicht. Die Blumen gehen von eins bis vierzehn.
zombee-flower-open = Blume { WORDS($flower) } ist schon offen.
zombee-not-yourself = Du musst jemand anderen wählen.
zombee-is-out = { name-is } schon ausgeschieden.

## Der Ratgeber

zombee-odds-flower = Die Gefahr, dass die nächste Blume der ZomBee ist, liegt bei { $odds }.
    .short = Z { $odds }
zombee-odds-turn = Die Gefahr, in diesem Zug den ZomBee zu treffen, liegt bei { $odds }.
    .short = Z { $odds }
zombee-odds-stopping = Wenn du jetzt aufhörst, liegt deine Gefahr bei { $odds }.
    .short = Z { $odds }
zombee-odds-best-play = Bei bestem Spiel liegt deine Gefahr in diesem Zug bei { $odds }.
    .short = Z { $odds }
zombee-odds-honey = Wenn du ganz auf Tropfen setzt, liegt die Chance auf Honig bei { $odds }.
zombee-odds-honey-full = Mehr Honig kannst du nicht haben.
zombee-why-roll = Zu entscheiden gibt es erst etwas, wenn die Würfel liegen.
zombee-why-flower = Jede verdeckte Blume ist gleich gefährlich.
zombee-why-player = { $last ->
    [yes] Ich würde { $name } wählen: Dort ist nur noch ein Tropfen übrig.
   *[no] Ich würde { $name } wählen: So stehst du am besten da.
}
zombee-why-stop = Ich würde aufhören: Ein weiterer Wurf schadet eher, als er nützt.
zombee-why-bank = Ich würde aufhören und den Honig mitnehmen.
zombee-why-honey = Ich würde auf Honig spielen: Die Chance liegt bei { $odds }.
zombee-why-safer = Ich würde neu würfeln: Das senkt deine Gefahr auf { $odds }.
zombee-why-pressure = Ich würde neu würfeln: Das dürfte die anderen mehr gefährden als dich.

## Braillezeile und Bild

line-flowers = { $count } zu
line-honey = Honig { $drops }
board-die = Würfel { $n }, { $face }
board-keep-die = Würfel { $n } behalten, { $face }
board-no-die = Würfel, noch nicht geworfen
board-flower = Blume { $n }
board-flower-shows = { $shows ->
    [bee] eine Biene
    [question] ein Fragezeichen
   *[zombee] der ZomBee
}
board-green-drops = Grüne Tropfen: { $count }
button-roll-the-rest = Den Rest werfen
    .none = Alle werfen
button-keep-bees = Die Bienen behalten
button-any-flower = Irgendeine Blume
button-all-flowers = Für mich umdrehen
picture-dice = Würfel
picture-flowers = Blumen
picture-die = { $face ->
    [bee] Biene
    [zombee] ZomBee
    [sleep] Schläfer
   *[drop] Tropfen
}
picture-honey = Honig
picture-green = grün
picture-out = raus

## Die Übung

zombee-lesson-roll = Sag würfeln.
    .intro = Unter einer von vierzehn Blumen lauert der ZomBee und stiehlt Honig. Die Würfel bestimmen, wer Blumen aufdeckt.
    .right = Du würfelst zwei Bienen, einen ZomBee, einen Schläfer und einen Tropfen.
    .wrong = Zuerst muss gewürfelt werden.
    .keys = Würfle mit der Leertaste.
zombee-lesson-keep = Den Rest werfe ich neu. Sag: Behalte die Bienen.
    .intro = Für jede Biene deckt ein Gegner eine Blume auf, für jeden ZomBee du selbst.
    .right = Jetzt hast du drei Bienen, einen ZomBee und einen Tropfen.
    .wrong = Behalte diesmal die Bienen.
    .keys = Würfel eins und zwei sind die Bienen. Drück 1, 2 und die Leertaste.
zombee-lesson-stop = Sag stopp.
    .intro = Ein ZomBee lässt sich nur mit einem Schläfer neu werfen, dieser sitzt also fest. Drei Tropfen brächten Honig, aber du hast nur einen.
    .right = Du deckst eine Blume auf, ich drei.
    .wrong = Diese Würfel sind gut, wie sie sind.
    .keys = Hör mit B auf.
zombee-lesson-flower = Sag eine Zahl von eins bis vierzehn.
    .intro = Du fängst an.
    .right = Eine Biene, Glück gehabt! Wer als Letzter noch Honig hat, gewinnt.
    .wrong = Wähle eine Blume.
    .keys = Drück eine Zahl von 1 bis 14.

## Kinderfragen, jede mit einem Satz beantwortet

zombee-goal = Wer als Letzter noch Honig hat, gewinnt, also würfle Bienen, damit die anderen Blumen aufdecken müssen.
zombee-explain-bee = Für jede gewürfelte Biene muss jemand anderes eine Blume aufdecken.
zombee-explain-zombee = Für jeden gewürfelten ZomBee deckst du selbst eine Blume auf, und die ZomBee-Blume kostet einen Honigtropfen.
zombee-explain-sleep = Mit einem Schläfer darfst du einen ZomBee noch einmal würfeln.
zombee-explain-drop = Drei gewürfelte Tropfen bringen dir einen Honigtropfen, und wer als Letzter noch Honig hat, gewinnt.
zombee-explain-question = Wer ein Fragezeichen aufdeckt, bestimmt, wer von den anderen eine Blume aufdecken muss.
zombee-explain-flower = Unter einer Blume steckt der ZomBee, und wer sie aufdeckt, verliert einen Honigtropfen.
zombee-drops-held = { honey-count }

## Würfel per Taste, und Ergebnisse auf der Braillezeile

zombee-keeping = { $count ->
    [0] Nichts bleibt liegen.
   *[other] Liegen bleibt: { $dice }.
}
    .short = { $count ->
        [0] Nichts
       *[other] Halte { $cells }
    }
zombee-lone-b = B allein beendet den Zug; einen Würfel behältst du mit seiner Ziffer.
zombee-gist-roll = Wurf { $number }
    .short = {""}
zombee-gist-flower = { $flower } { $shows ->
    [bee] Biene
    [question] Frage
   *[zombee] ZomBee!
}
    .short = { $flower }{ $shows ->
        [bee] B
        [question] F
       *[zombee] Z!
    }
zombee-gist-honey = { gist-name } { $change } Honig
    .short = { gist-name }{ $change }
zombee-gist-dice = { gist-name } { $cells }
    .short = { $cells }

## Wofür Blumen aufgedeckt werden

zombee-because = Für { $why }:
zombee-why-zombee = Für jede gewürfelte ZomBee { $you ->
    [yes] drehst du
   *[no] dreht { $name }
} selbst eine Blume um.
zombee-why-bee = Für jede Biene, die { $you ->
    [yes] du gewürfelt hast
   *[no] { $name } gewürfelt hat
}, dreht reihum jemand eine Blume um.
zombee-why-question = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} ein Fragezeichen aufgedeckt, und damit gibt man eine Blume weiter.
zombee-why-lost = Unter der Blume war die ZomBee, und die kostet { $you ->
    [yes] dich
   *[no] { $name }
} einen Honigtropfen.
zombee-why-earned = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} drei Tropfen gewürfelt. Dafür gibt es einen Honigtropfen, bis man { WORDS($most) } hat.
zombee-turning = Für { $why } { $you ->
    [yes] deckst du
   *[no] deckt { $name }
} { flower-count } auf.
zombee-for-question = das Fragezeichen
zombee-for-bee = { $count ->
    [one] eine Biene
   *[other] { WORDS($count) } Bienen
} von { $you ->
    [yes] dir
   *[no] { $name }
}
zombee-for-zombee = { $you ->
    [yes] { $count ->
        [one] deinen ZomBee
       *[other] deine { WORDS($count) } ZomBees
    }
   *[no] { $count ->
        [one] einen ZomBee
       *[other] { WORDS($count) } ZomBees
    }
}

## Tempo

zombee-automatic-flower = Blumen automatisch
    .on = Ich decke die Blumen für alle auf. Zum Ausschalten sag: Blumen von Hand.
    .off = Die Blumen werden wieder selbst gewählt.
zombee-automatic-roll = Erster Wurf automatisch
    .on = Den ersten Wurf mache ich für alle. Zum Ausschalten sag: von Hand würfeln.
    .off = Der erste Wurf wird wieder selbst gemacht.
zombee-tip-flower = Schneller geht es mit „Blumen automatisch“, dann decke ich sie auf.
    .keys = Schneller geht es mit „Blumen automatisch“ in den Einstellungen des Menüs.
zombee-tip-roll = Mit „automatisch würfeln“ mache ich jeden ersten Wurf, ohne zu fragen.
    .keys = In den Einstellungen des Menüs kannst du mir jeden ersten Wurf überlassen.

## Spannung

zombee-last-flowers = { $count ->
    [one] Eine Blume ist übrig, und alle wissen, wer darunter lauert!
   *[other] Nur noch { WORDS($count) } Blumen, und unter einer lauert der ZomBee!
}
zombee-match-point = Matchball für { seat-in-list }!
zombee-sudden-death = Je ein Tropfen: Der nächste ZomBee kann alles entscheiden!
zombee-comeback = { name-is } vom letzten Tropfen zurück im Rennen!
zombee-streak = Das sind { WORDS($count) } Blumen in Folge ohne ZomBee für { seat-in-list }!
zombee-recap = { name-has } { WORDS($count) } Blumen aufgedeckt und den ZomBee { $met ->
    [0] nie
    [1] nur einmal
   *[other] { WORDS($met) }mal
} erwischt.
zombee-review = Die teuerste Wahl { $you ->
    [yes] von dir
   *[no] von { $name }
}: Die Würfel zeigten { $dice }. Gewählt war: { $chosen }. Die Gewinnchance sank so von { $before } auf { $after } Prozent. Am besten wäre gewesen: { $best }.
zombee-review-choice = { $count ->
    [0] aufhören
    [5] alle würfeln
   *[other] { $dice } neu würfeln
}
zombee-review-flawless = { name-has } beim Würfeln nichts verschenkt.
zombee-daily-score = { $count ->
    [one] eine Blume
   *[other] { $count } Blumen
} aufgedeckt
rule-tournament-in-short = Turnierregeln
rule-yellow-in-short = Bienenwürfeln für alle
