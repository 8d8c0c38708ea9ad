## Kommen und Gehen

saved = Das Spiel ist gespeichert.
not-saved = Das Spiel ließ sich nicht speichern.
nothing-to-save = Das Spiel ist vorbei, es gibt nichts zu speichern.
nothing-to-resume = Es gibt kein angefangenes Spiel.
save-unavailable = Dieses Spiel ist in einem anderen Fenster offen oder wurde entfernt.
check-new-game = { $playing ->
    [yes] Diese Partie bleibt gespeichert. Ein neues Spiel beginnen?
   *[no] Ein neues Spiel beginnen?
}

## Fragen zu jeder Zeit

game-is-over = Das Spiel ist vorbei.
no-game-yet = Das Spiel hat noch nicht begonnen.
nothing-happened = Seit deinem letzten Zug ist nichts passiert.
no-such-player = Spieler { WORDS($number) } gibt es nicht.
nothing-to-undo = Es gibt nichts zurückzunehmen.
gist-taken-back = Zurückgenommen.
    .short = Zurück
only-the-last-move = Nur der letzte Zug lässt sich zurücknehmen, bis die nächste Person zieht.
check-take-back = { $you ->
    [yes] Deinen letzten Zug zurücknehmen?
   *[no] Den letzten Zug von { $name } zurücknehmen?
}
check-instead = { $you ->
    [yes] Statt deines letzten Zugs:
   *[no] Statt des letzten Zugs von { $name }:
} { $move }
check-in-turn = { whose-turn } { $move }
already-so = Ja, genau diesen Zug habe ich gemacht.
nothing-fits = Darauf passt nichts, was zur Wahl steht.
not-for-the-ladder = Du hattest einen Blick extra, darum zählt dieses Spiel nicht für die Leiter.
words-heard = { $typed ->
    [yes] Du hast „{ $text }“ getippt.
   *[no] Ich habe „{ $text }“ gehört.
}
taken-as = Das habe ich so verstanden: { $meaning }.
taken-as-nothing = Damit konnte ich nichts anfangen.
heard-nothing-yet = Ich habe noch nichts von dir gehört.
rules-choose-a-game = Wähle zuerst ein Spiel, und frag dann nach den Regeln.
nothing-to-cancel = Es gibt nichts abzubrechen.
all-commands = Du kannst sagen: { $examples }.
still-paused = Wir machen gerade Pause. Sag weiter, dann geht es los.
    .alt1 = Das Spiel ruht. Sag weiter, um zu spielen.
    .keys = Pause. Mit C geht es weiter.
nothing-to-stop = Zum Unterbrechen sag Pause. Zum Aufhören sag beenden.

## Nachfragen

check-meant = Meinst du „{ $text }“?
line-too-long = Diese Zeile ist länger als { $limit } Zeichen.

## Einstellungen

faster = Schneller.
slower = Langsamer.
louder = Lauter.
quieter = Leiser.
faster-limit = Schneller kann ich nicht.
slower-limit = Langsamer kann ich nicht.
louder-limit = Lauter kann ich nicht.
quieter-limit = Leiser kann ich nicht. Wenn ich schweigen soll, sag: Stimme aus.
detail-set = { $level ->
    [brief] Ich fasse mich kurz.
    [full] Ich erzähle alles ausführlich.
   *[normal] Ich erzähle wieder normal.
}
voice-set = Das ist { $voice }.
no-other-voice = Für diese Sprache habe ich keine andere Stimme.
language-set = Gut, dann auf Deutsch.
settings-reset = Alle Einstellungen sind zurückgesetzt.
stop-listening = Ich höre nicht mehr zu. Wenn du mich brauchst, sag: hör wieder zu.
start-listening = Ich höre zu.
cannot-listen = Die Spracheingabe läuft nicht, bitte nimm die Tastatur.
listening-always = Ich höre immer zu.
listening-wake-word = Beginne ab jetzt jeden Befehl mit dem Wort { $word }.
listening-push-to-talk = Drück ab jetzt die Eingabetaste und sprich dann.
check-push-to-talk = Ich höre dann nur noch nach der Eingabetaste zu. Soll ich umschalten?
no-wake-word = Diese Sprache hat kein Weckwort.
talk-over-on = Du darfst mich unterbrechen.
talk-over-off = Ich höre erst zu, wenn ich ausgeredet habe.
default-device = das Standardgerät
check-device = Umschalten auf { $device }?
microphone-set = Das Mikrofon ist jetzt { $device }.
speaker-set = Der Lautsprecher ist jetzt { $device }.
no-other-microphone = Ich finde kein anderes Mikrofon.
no-other-speaker = Ich finde keinen anderen Lautsprecher.
output-text = Meine Stimme ist aus. Um mich wieder zu hören, sag: Stimme an.
output-screen-reader = Ich bleibe still und schreibe einfache Zeilen für deinen Screenreader.
effects-on = Die Geräusche sind an.
effects-off = Die Geräusche sind aus.
stereo-on = Der Ton ist in Stereo.
stereo-off = Der Ton ist in Mono.
hints-on = Tipps sind erlaubt.
hints-off = Keine Tipps mehr.
hints-are-off = Tipps sind ausgeschaltet. Um sie zu erlauben, sag: Tipps an.

## Der erste Start

ask-how-to-listen = Ich könnte deinen Screenreader für dich halten. Soll ich auf das Weckwort { $word } warten, auf Tastendruck zuhören, oder nur die Tastatur nehmen?
    .prompt = Weckwort, Tastendruck oder Tastatur?
    .again = Was ist dir lieber: Weckwort, Tastendruck, immer zuhören oder nur Tastatur?
    .example = Tippe eins davon. Mit Kopfhörern geht auch: immer zuhören. Weckwort, Tastendruck oder Tastatur?
    .help = Mit Weckwort beginnst du jeden Befehl mit { $word }. Mit Tastendruck drückst du erst die Eingabetaste. Mit Tastatur bleibt das Mikrofon aus. Mit Kopfhörern geht auch: immer zuhören.
    .lead = Ich könnte deinen Screenreader für dich halten. Ich kann deshalb nur nach dem Wort { $word } zuhören, nur nach der Eingabetaste, oder nie.
check-listening = { $way ->
    [wake-word] Mit Weckwort?
    [push-to-talk] Auf Tastendruck?
    [keyboard] Nur mit Tastatur?
   *[always] Immer zuhören?
}

## Lernen

no-tutorial = Dieses Spiel hat keine Übungsrunde. Sag Regeln, dann erkläre ich es.
check-skip-tutorial = Die Übung verlassen?
    .button = Übung beenden
microphone-works = Ich höre dich gut, dein Mikrofon funktioniert.
check-more-rules = Mehr hören?
help-keys = Tippe eine Taste und dann Eingabe. T sagt, wer dran ist, S den Spielstand, D den Tisch. Komma und Punkt blättern im Verlauf, das Fragezeichen hilft.
history-start = Weiter zurück geht es nicht.
history-end = Das war das Neueste.

## Gespeicherte Partien und Statistik

saves-count = { $count ->
    [one] Es gibt eine angefangene Partie.
   *[other] Es gibt { WORDS($count) } angefangene Partien, die neueste zuerst.
}
saves-entry-when = { $entry } Gespielt { $when }.
saves-more = Sag mehr, um die übrigen zu hören. Es sind noch { $count }.
saves-end = Das war die letzte.
saved-when = { $days_ago ->
    [0] heute um { $time } Uhr
    [1] gestern um { $time } Uhr
   *[other] am { $day }. { month-name } { $year }
}
month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
saves-entry = Spiel { WORDS($number) }: { $table }
ask-save = Welches?
    .full = Sag eine Nummer zum Weiterspielen, oder: Spiel eins löschen, oder zurück. Welches?
    .prompt = Nummer, löschen oder zurück?
    .again = Welches Spiel meinst du?
    .example = Sag Spiel eins, um es fortzusetzen, oder zurück. Welches?
    .help = Sag die Nummer eines Spiels, um es fortzusetzen. Mit Nummer und löschen entfernst du es. Mit zurück verlässt du die Liste.
no-such-save = Spiel { WORDS($number) } gibt es nicht.
check-open-save = { $table } Weiterspielen?
check-delete-save = { $table } Endgültig löschen?
save-deleted = Gelöscht.
no-statistics = Es hat noch niemand eine Partie beendet.

## Freie Antworten und Sprecherwechsel

all-right = In Ordnung.
    .alt1 = Alles klar.
only-one = Du musst dich für eins entscheiden.
you-can = Das darfst du.
offer-hint = Möchtest du einen Tipp?
no-turn-yet = So einen Zug gab es noch nicht.
# $score steht im Akkusativ, etwa „einen Korb“.
leader = { name-is } vorn und { $you ->
    [yes] hast
   *[no] hat
} { $score }.
leaders = Gleichstand: Für { $names } zähle ich jeweils { $score }.
offer-patience = Vielleicht bin ich dir zu schnell. Soll ich länger warten, wenn du sprichst?
offer-patience-to = { $you ->
    [yes] Vielleicht bin ich dir zu schnell. Soll ich länger warten, wenn du sprichst?
   *[no] Vielleicht bin ich für { $name } zu schnell. Soll ich länger warten, wenn { $name } spricht?
}
patience-more = Ich warte jetzt länger, bis deine Antwort gilt. Dauert dir das zu lange, sag: weniger Zeit.
patience-less = Deine Antworten gelten jetzt sofort.
