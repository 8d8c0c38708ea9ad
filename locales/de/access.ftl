## Neben einem Screenreader

offer-screen-reader = Ein Screenreader läuft, und ich kann einfache Zeilen für ihn schreiben. Umschalten?
tip-single-keys = Für eine Taste pro Antwort, ohne Eingabe, tippe: einzelne Tasten.
tip-effects = Für die Geräusche des Spiels tippe: Geräusche an.
    .keys = Für die Geräusche des Spiels drück den Schrägstrich und tippe: Geräusche an.
microphone-is-shut = Das Mikrofon ist aus. Um mit der Stimme zu spielen, tippe: auf Tastendruck.
listening-keyboard = Das Mikrofon bleibt aus. Zum Einschalten tippe: auf Tastendruck.
check-keyboard = Dann höre ich dich gar nicht mehr. Nur Tastatur?
heard-nothing = Ich habe keinen Befehl gehört.
no-speaker-for-effects = Ich kann gerade keine Geräusche abspielen. Prüfe, ob ein Lautsprecher angeschlossen ist.
announcer-finds-no-reader = Kein Screenreader nimmt hier Ansagen an. Ich schreibe deshalb, und deiner kann es vorlesen.
announcer-has-no-braille = Ansagen an { $reader } kämen nicht auf der Braillezeile an, deshalb schreibe ich.
announcer-not-with-speech = Solange ich selbst spreche, sage ich keinem Screenreader etwas an.

## Tasten

keys-single = Tasten wirken jetzt sofort. Mit dem Schrägstrich tippst du Wörter, und M ist das Menü.
keys-line = Tasten brauchen jetzt die Eingabetaste.
help-single-keys = Tasten wirken sofort. T sagt, wer dran ist, S den Spielstand, D den Tisch. Komma und Punkt blättern im Verlauf, das Fragezeichen hilft.
help-more-keys = J ist ja, N nein, M das Menü, P Pause, C weiter, U zurück, X überspringen und Q beenden. Die Leertaste wirkt wie R. Eingabe stellt die Frage noch einmal. Mit dem Schrägstrich tippst du Wörter.
help-control-keys = F1 hilft, Steuerung S speichert, Steuerung Q beendet, und Escape bricht ab.
key-unknown = Diese Taste tut gerade nichts. Das Fragezeichen hilft.
    .short = Unbekannt
more-digits = { $digits }, dann Eingabe oder noch eine Ziffer.
    .short = { $digits }, Eingabe?
ask-words = Dein Text?
ask-key = Die Taste für: { $command }. Welche neue Taste?
key-not-free = Nenne einen Buchstaben oder ein Zeichen. Ziffern, Leertaste und Schrägstrich bleiben, wie sie sind.
key-moved = { $key } ist jetzt: { $command }.
key-name = { $kind ->
    [comma] Komma
    [period] Punkt
    [question] Fragezeichen
   *[other] { $key }
}
usual-keys = Alle Tasten sind wieder wie gewohnt.

## Braille

braille-on = Braille-Modus, { $n } Module.
braille-off = Der Braille-Modus ist aus.
braille-widths = Eine Braillezeile kann { $low } bis { $high } Module haben.
gist-wins = { $you ->
    [yes] Gewonnen!
   *[no] { $name } gewinnt!
}
    .short = { gist-name }!
gist-refused = Geht nicht.
    .short = Nein!
gist-draw = Remis.
gist-score = { gist-name } { $count }
    .short = { $count }
gist-name = { $you ->
    [yes] du
   *[no] { $name }
}

## Menüs

menu-heading = { $title }.
menu-entry = { $number }: { CAP($label) }.
ask-menu = { $more ->
    [yes] Welche Nummer, oder überspringen für mehr?
   *[no] Welche Nummer?
}
    .prompt = { $more ->
        [yes] { $low } bis { $high }, oder überspringen?
       *[no] { $high ->
            [1] 1 wählen?
           *[other] Nummer { $low } bis { $high }?
        }
    }
    .short = { $low }-{ $high }?
menu-how = Nenne eine Nummer, oder geh mit den Pfeilen und drück Eingabe. Zurück verlässt diese Liste, Escape oder nein das Menü.
commands-section = { $title }: { $examples }.
menu-name = { $item ->
    [answers] Deine Wahl
    [position] Die Lage
    [learning] Hilfe und Rat
    [games] Anhalten und gehen
    [people] Mitspieler
    [profiles] Profile
    [natural-voice] Natürliche Stimme
    [settings] Einstellungen
    [voice] Stimme
    [sounds] Klang
    [listening] Hören
    [keyboard] Tasten und Braille
    [other] Sonstiges
    [output] Wer spricht
    [speed] Tempo
    [volume] Lautstärke
    [speaking-voice] Sprecher
    [language] Sprache
    [detail] Ausführlichkeit
    [effects] Geräusche
    [stereo] Stereo
    [speaker] Lautsprecher
    [when] Wann zuhören
    [interruptions] Unterbrechen
    [patience] Geduld
    [microphone] Mikrofon
    [single-keys] Einzelne Tasten
    [change-key] Taste ändern
    [usual-keys] Tasten zurücksetzen
    [braille] Braille
    [hints] Tipps
    [reset] Einstellungen zurücksetzen
   *[menu] Menü
}
setting = { CAP($setting) }: { $value }
setting-rate = { $n } Wörter pro Minute
setting-percent = { $n } Prozent
setting-cells = { $n } Module
setting-value = { $value ->
    [on] an
    [speech] das Spiel
    [screen-reader] Screenreader
    [text] niemand
    [brief] kurz
    [normal] normal
    [full] ausführlich
    [always] immer zuhören
    [wake-word] Weckwort
    [push-to-talk] auf Tastendruck
    [keyboard] nur Tastatur
    [more] mehr Zeit
    [less] weniger Zeit
    [faster] schneller
    [slower] langsamer
    [louder] lauter
    [quieter] leiser
    [effects-louder] Geräusche lauter
    [effects-quieter] Geräusche leiser
   *[off] aus
}
