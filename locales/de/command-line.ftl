## Hilfe. Jedes Attribut ist eine Zeile.

usage-of-main = voicegame spielt Bee Alert und ZomBee, mit Stimme oder Tastatur.
    .start = voicegame: ein Spiel im Gespräch einrichten.
    .play = voicegame play SPIEL: bee-alert oder zombee spielen.
    .resume = voicegame resume: die letzte angefangene Partie fortsetzen.
    .simulate = voicegame simulate SPIEL: Computer spielen lassen und die Siegquoten ausgeben.
    .hear = voicegame hear DATEI: sagen, was das Spiel aus einer Aufnahme machen würde.
    .teach = voicegame teach NAME: das Spiel die Stimme einer Person lernen lassen.
    .doctor = voicegame doctor: Lautsprecher, Mikrofon, Stimmen, Modelle und Sprachen prüfen.
    .locales = voicegame locales: Sprachen auflisten, prüfen oder anlegen.
    .models = voicegame models: Sprachmodelle auflisten oder installieren.
    .options = Die wichtigsten Optionen sind --players, --lang, --input, --output, --rule, --seed und --record.
    .more = Mehr erfährst du mit --help nach einem Befehl, etwa: voicegame play --help
usage-of-play = voicegame play SPIEL: bee-alert oder zombee spielen.
    .players = --players Ana,Ben:en,bot:hard: zwei bis fünf Plätze, und es geht sofort los. Ein bot ist easy, normal oder hard.
    .lang = --lang KÜRZEL: die Sprache am Tisch, etwa de oder en.
    .input = --input: auto, voice oder keyboard.
    .output = --output: auto, speech, screen-reader oder text.
    .announce = --announce: den Text direkt an einen laufenden Screenreader schicken.
    .keys = --keys: line, oder single für Tasten ohne Eingabe.
    .braille = --braille MODULE: Ergebnis und Frage auf einer Braillezeile von 14 bis 80 Modulen, oder off.
    .devices = --microphone NAME und --speaker NAME: ein Gerät über einen Teil seines Namens wählen und merken.
    .rule = --rule NAME=WERT: eine Hausregel. Für mehrere die Option wiederholen.
    .bee-alert = Regeln für Bee Alert: cards=24,6,6, hives=numbered oder moving, und history=fair oder open.
    .zombee = Regeln für ZomBee: tournament=no oder yes, yellow=opponents oder everyone, und die=2,2,1,1.
    .seed = --seed ZAHL: Gleiche Zahl und gleiche Züge ergeben das gleiche Spiel.
    .record = --record DATEI: das Spielprotokoll an eine Datei anhängen.
    .share = --share oder --share HOST:PORT: Handys im Heimnetz spielen mit oder schauen zu.
    .daily = --daily oder --daily DATUM: das Spiel des Tages, mit demselben Zufall auf jedem Computer.
usage-of-resume = voicegame resume: die letzte angefangene Partie fortsetzen.
    .options = Wie bei play gibt es --input, --output und --record.
usage-of-simulate = voicegame simulate SPIEL --players bot,bot:easy: Computer spielen lassen und die Siegquoten ausgeben.
    .games = --games ZAHL: wie viele Partien. Ohne Angabe sind es tausend.
    .options = Wie bei play gibt es --rule, --seed und --record.
usage-of-hear = voicegame hear DATEI --game SPIEL: sagen, was das Spiel aus Aufnahmen in WAV, AIFF oder FLAC machen würde.
    .lang = --lang KÜRZEL: die gesprochene Sprache.
    .player = --player NAME: zuhören wie im Zug dieser Person, mit dem, was sie dem Spiel beigebracht hat.
    .rule = --rule NAME=WERT: zuhören wie unter einer Hausregel, etwa hives=moving.
    .json = --json: eine Zeile JSON je Datei.
usage-of-models = voicegame models list: zeigen, welche Sprachmodelle installiert sind.
    .install = voicegame models install KÜRZEL: das Modell einer Sprache herunterladen.
    .second = voicegame models install second: das zweite Modell herunterladen, das bei jeder Sprache hilft.
    .from = --from PFAD: stattdessen aus einem Zip oder Ordner installieren.
usage-of-doctor = voicegame doctor: Lautsprecher, Mikrofon, Stimmen, Modelle und Sprachen prüfen, mit Abhilfe für jeden Fehler.
    .output = --output text: den Bericht nur ausgeben, nicht sprechen.
    .listen = --listen: ein Wort sagen und erfahren, was verstanden wurde, wie laut es war und ob der Lautsprecher ins Mikrofon dringt.
usage-of-locales = voicegame locales list: die Sprachen zeigen.
    .check = voicegame locales check ORDNER: finden, was fehlt oder kaputt ist. Ohne Ordner werden alle geprüft.
    .new = voicegame locales new KÜRZEL ORDNER: eine neue Sprache anlegen.
help-log = --log DATEI: ein Diagnoseprotokoll an eine Datei anhängen. Es enthält nie Tonaufnahmen.

## Falsche Aufrufe: je ein Satz

usage-unknown-command = Den Befehl „{ $given }“ gibt es nicht; wähle { $choices }.
usage-unknown-option = Die Option { $option } gibt es nicht; voicegame --help nennt alle.
usage-option-not-here = Dieser Befehl kennt { $option } nicht.
usage-needs-value = Die Option { $option } braucht einen Wert.
usage-needs-option = Dieser Befehl braucht die Option { $option }.
usage-needs-word = Nach „{ $after }“ fehlt noch { $choices }.
usage-needs-number = Die Option { $option } braucht eine ganze Zahl, nicht „{ $given }“.
usage-needs-recording = Nenne mindestens eine Aufnahme in WAV, AIFF oder FLAC.
usage-extra-word = Mit „{ $given }“ kann dieser Befehl nichts anfangen.
usage-bad-choice = Die Option { $option } erlaubt { $choices }, nicht „{ $given }“.
usage-unknown-game = Das Spiel „{ $given }“ gibt es nicht; wähle { $choices }.
usage-unknown-language = Die Sprache „{ $given }“ gibt es nicht; wähle { $choices }.
usage-unknown-level = Die Spielstärke „{ $given }“ gibt es nicht; wähle { $choices }.
usage-unknown-rule = Die Hausregel „{ $given }“ gibt es hier nicht; es gibt { $choices }.
usage-bad-rule = Die Hausregel { $rule } kann nicht „{ $given }“ sein; sie verlangt { $allowed }.
usage-rule-form = Schreib eine Hausregel als NAME=WERT, nicht als „{ $given }“.
usage-share = Die Option --share nimmt eine Adresse wie 192.168.1.20:8642 oder gar nichts, nicht „{ $given }“.
usage-record = Das Protokoll { $path } lässt sich nicht öffnen: { $reason }.
usage-log = Das Diagnoseprotokoll { $path } lässt sich nicht öffnen: { $reason }.
usage-no-such-file = Die Datei „{ $path }“ gibt es nicht.
usage-not-a-locale = In „{ $path }“ und den Unterordnern gibt es keine manifest.toml.
usage-new-locale = Nenne ein Sprachkürzel und einen Ordner, etwa: voicegame locales new fr meine-sprachen
usage-bad-tag = Ein Sprachkürzel sieht aus wie fr oder pt-BR, nicht wie „{ $given }“.
usage-folder-in-use = Der Ordner { $path } ist nicht leer, es wurde nichts geschrieben.
usage-bots-only = Simulieren lassen sich nur Computer, etwa mit --players bot,bot:easy.
usage-games = Die Option --games braucht eine Zahl ab eins.

## Eine Sprache, die sich nicht lesen lässt

english-instead = Die Sprache { $tag } lässt sich nicht lesen, deshalb geht es auf Englisch weiter.

## Nach einem unerwarteten Fehler

log-how-to-get = Um die Einzelheiten für einen Fehlerbericht festzuhalten, starte denselben Befehl noch einmal und ergänze: --log voicegame.log
output-fails = Die Ausgabe lässt sich nicht schreiben: { $reason }.
enter-closes-the-window = Drück die Eingabetaste, um dieses Fenster zu schließen.
log-is-in = Die Einzelheiten für einen Fehlerbericht stehen im Diagnoseprotokoll { $path }

## Ergebnisse

simulate-heading = { $game }, { $games ->
    [one] eine Partie.
   *[other] { $games } Partien.
} In Klammern: das 95-Prozent-Konfidenzintervall.
simulate-seat = Platz { $seat }, bot:{ $level }, gewinnt { $share }% ({ $low } bis { $high })
simulate-draws = Unentschieden: { $share }% ({ $low } bis { $high })
simulate-progress = { $played } von { $games } Partien gespielt.
hear-acts = { $file }, bei { $at } Sekunden: „{ $text }“. Das Spiel würde ausführen: { $command }
hear-asks = { $file }, bei { $at } Sekunden: „{ $text }“. Das Spiel würde erst nachfragen: { $command }
hear-refuses = { $file }, bei { $at } Sekunden: „{ $text }“. Das Spiel würde ablehnen: { $command }
hear-nothing = { $file }: Das Spiel würde nichts tun.
model-status-installed = { $tag }, { $language }: { $model } ist installiert, in { $path }
model-status-missing = { $tag }, { $language }: { $model } ist nicht installiert.
model-status-none = { $tag }, { $language }: Diese Sprache nennt kein Modell.
second-status-installed = second, alle Sprachen: { $model } ist installiert, in { $path }
second-status-missing = second, alle Sprachen: { $model } ist nicht installiert.
model-status-faulty = { $tag }: { $problem }

## Für Übersetzer

# Same as English
locale-entry = { $tag }, { $own }, in { $path }
locale-created = Übersetze die Dateien in { $path }. Zum Spielen setze VOICEGAME_LOCALES auf { $parent }
locale-not-written = Der Ordner { $path } ließ sich nicht schreiben: { $reason }.
new-manifest = Das Manifest von { $tag }.
    .name = Der Name der Sprache in der Sprache selbst.
    .model = Der Name eines kleinen Vosk-Modells. Leer lassen, um mit der Tastatur zu spielen.
    .voices = Sprachkürzel passender Systemstimmen, die beste zuerst.
    .wake-word = Ein Wort, das das Modell kennt und das selten fällt.
check-finding = { $path }:{ $line }: { $fault }
check-summary = { $tag }: { $count ->
    [0] keine Fehler.
    [one] ein Fehler.
   *[other] { $count } Fehler.
}
check-broken-message = Diese Meldung ist kaputt: { $reason }
check-twice = Die Meldung { $id } ist doppelt definiert.
check-unknown-reference = Die Meldung { $id } verwendet { $unknown }, das es nicht gibt.
check-wrong-variable = Die Meldung { $id } verwendet die Variable { $variable }, die sie nicht bekommt.
check-no-example = Der Befehl { $command } hat kein Beispiel.
check-two-meanings = Die Phrase „{ $text }“ bedeutet sowohl { $one } als auch { $other }.
check-wrong-example = Das Beispiel „{ $text }“ soll „{ $wanted }“ ergeben, ergibt aber „{ $got }“.
check-unknown-word = Das Sprachmodell kennt das Wort „{ $word }“ nicht.
