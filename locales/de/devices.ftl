## Lautsprecher und Mikrofon

no-audio-library = Es gibt keinen Ton, weil die Bibliothek PortAudio fehlt. { $platform ->
    [linux] Installiere dafür das Paket libportaudio2.
   *[other] Installiere dafür voicegame neu.
}
no-speaker = Ich finde keinen Lautsprecher, deshalb spielen wir mit Text. Um mich zu hören, schließ einen an und mach ihn zur Standardausgabe.
no-synthesiser = Ich finde keine Sprachausgabe, deshalb spielen wir mit Text. { $platform ->
    [linux] Um mich zu hören, installiere das Paket espeak-ng.
    [win32] Um mich zu hören, füge in den Einstellungen unter Zeit und Sprache eine Stimme hinzu.
   *[other] Um mich zu hören, füge in den Systemeinstellungen unter Bedienungshilfen, Gesprochene Inhalte eine Stimme hinzu.
}
no-voice = Dieser Computer hat keine Stimme für { $language }, deshalb erscheint diese Sprache nur als Text. { $platform ->
    [linux] Um sie zu hören, installiere das Paket espeak-ng.
    [win32] Um sie zu hören, füge ihre Stimme in den Einstellungen unter Zeit und Sprache hinzu.
   *[other] Um sie zu hören, füge ihre Stimme in den Systemeinstellungen unter Bedienungshilfen, Gesprochene Inhalte hinzu.
}
speaker-lost = Der Lautsprecher ist ausgefallen. Ich mache mit Text weiter und versuche es erneut. Prüfe, ob er angeschlossen ist.
synthesiser-failed = Meine Stimme ist ausgefallen. Ich mache mit Text weiter und starte sie neu.
speech-is-back = Ich kann wieder sprechen.
no-microphone = Ich finde kein Mikrofon, bitte tippe. { $platform ->
    [linux] Um mit der Stimme zu spielen, schließ eines an und mach es zur Standardeingabe.
   *[other] Um mit der Stimme zu spielen, schließ eines an und erlaube diesem Terminal in den Datenschutzeinstellungen den Zugriff.
}
no-recogniser = Die Spracherkennung lässt sich nicht laden, bitte tippe. Installiere dafür voicegame neu.
microphone-lost = Das Mikrofon ist ausgefallen. Bitte tippe, während ich es weiter versuche. Prüfe, ob es eingesteckt ist.
microphone-silent = Das Mikrofon ist völlig still. Falls du gesprochen hast, prüfe, ob es stummgeschaltet ist.
microphone-too-loud = Das Mikrofon ist zu laut; geh etwas zurück oder stell es leiser.
microphone-not-found = Kein Mikrofon heißt „{ $given }“, ich nehme das Standardgerät. Gefunden habe ich: { $devices }.
speaker-not-found = Kein Lautsprecher heißt „{ $given }“, ich nehme das Standardgerät. Gefunden habe ich: { $devices }.
speaker-crashed = Meine Stimme ist beim Start abgestürzt, deshalb läuft dieses Spiel als Text. Um den Grund festzuhalten, starte neu mit: --log voicegame.log
microphone-crashed = Mein Gehör ist beim Start abgestürzt, bitte tippe. Um den Grund festzuhalten, starte neu mit: --log voicegame.log
recogniser-crashed = Die Spracherkennung ist abgestürzt, bevor sie das Modell gelesen hat. Um den Grund festzuhalten, starte neu mit: --log voicegame.log
speaker-will-not-open = Der Lautsprecher „{ $given }“ lässt sich nicht öffnen, ich nehme das Standardgerät.
microphone-will-not-open = Das Mikrofon „{ $given }“ lässt sich nicht öffnen, ich nehme das Standardgerät.
speaker-changed = Ich spreche jetzt über den neuen Lautsprecher.
microphone-changed = Ich höre jetzt über das neue Mikrofon.
microphone-refused = Das Mikrofon ist völlig still. Erlaube dieses Terminal in den Systemeinstellungen unter Datenschutz und Sicherheit, Mikrofon, und starte dann neu.
voice-broken = Die Stimme { $voice } funktioniert nicht, ich lasse sie weg.
gate-not-installed = Auf diesem Computer fehlt der Sprachdetektor. Ich achte deshalb nur auf die Lautstärke, und Lärm stört mich mehr.
gate-needs-avx2 = Der Sprachdetektor braucht einen Prozessor mit AVX2. Ich achte hier nur auf die Lautstärke, und Lärm stört mich mehr.
gate-will-not-load = Der Sprachdetektor lädt nicht. Ich achte deshalb nur auf die Lautstärke, und Lärm stört mich mehr. { $platform ->
    [win32] Er braucht Microsofts Visual C++ Redistributable, das im Windows-Zip von voicegame enthalten ist.
   *[other] Vielleicht fehlt ihm eine Bibliothek. Um festzuhalten, welche, starte neu mit: --log voicegame.log
}
no-echo-canceller = Hier fehlt die Echounterdrückung, deshalb höre ich dich nicht, während ich spreche. Warte, bis ich fertig bin, oder drück eine Taste.
recogniser-failed = Ich kann dich gerade nicht hören. Bitte tippe, während ich die Erkennung neu starte.
listening-is-back = Ich höre dich wieder.
keyboard-instead = Bitte tippe die Befehle auf { $language } vorerst. Um mit der Stimme zu spielen, führe aus: voicegame models install { $tag }. Hast du das Modell als Zip oder Ordner, ergänze --from und den Pfad.
unsayable = Dem Sprachmodell für { $language } fehlen die Wörter für diese Befehle, sie müssen getippt werden: { $commands }.

## Sprachmodelle

model-needed = Um gesprochenes { $language } zu verstehen, muss ich ein Sprachmodell herunterladen. Das ist nur einmal nötig.
download-from = { $megabytes ->
    [0] Ich lade von { $host }.
   *[other] Ich lade { $megabytes } Megabyte von { $host }.
}
download-progress = { $percent } Prozent.
model-installed = Das Sprachmodell für { $language } ist installiert.
download-unreachable = Ich konnte { $host } nicht erreichen. Prüfe die Internetverbindung.
model-not-fetched = Ich konnte das Sprachmodell für { $language } nicht herunterladen, bitte tippe; der Grund steht auf dem Bildschirm.
download-proxy = Ich konnte { $host } über den Proxy { $proxy } nicht erreichen. Prüfe den Proxy oder schalte ihn aus.
download-proxy-socks = Den SOCKS-Proxy { $proxy } kann ich für { $host } nicht benutzen. Stell einen HTTP-Proxy ein oder gar keinen.
model-too-many-files = Dieses Modell hat mehr als die erlaubten { $files } Dateien.
second-crashed = Das zweite Sprachmodell ist beim Laden abgestürzt, ich höre ohne es zu.
download-waiting = Der Server { $host } ist ausgelastet. Ich warte und versuche es noch einmal.
download-busy = Der Server { $host } ist überlastet, deshalb wurde nichts installiert. Versuche es später noch einmal.
download-certificate = Dieser Computer vertraut dem Zertifikat von { $host } nicht, deshalb wurde nichts installiert. Prüfe das Datum des Computers. Wenn das Netzwerk einen Filter hat, lass dessen Zertifikat installieren.
download-stalled = Der Download von { $host } ist stehen geblieben, es wurde nichts installiert.
download-broken = Die Verbindung zu { $host } brach immer wieder ab, es wurde nichts installiert.
download-refused = Der Server { $host } meldet den Fehler { $status }, es wurde nichts installiert.
download-not-a-zip = Der Server { $host } hat eine Seite statt des Modells geschickt, es wurde nichts installiert. Vielleicht verlangt dieses Netz eine Anmeldung.
download-checksum = Der Download von { $host } hat eine falsche Prüfsumme, es wurde nichts installiert.
model-unknown = Für { $language } kenne ich kein Sprachmodell zum Herunterladen.
model-missing = Das Sprachmodell für { $language } ist nicht installiert. Führe aus: voicegame models install { $tag }
model-being-installed = Ein anderes voicegame installiert dieses Modell gerade.
model-not-written = Das Modell ließ sich nicht in { $path } installieren: { $reason }.
model-too-large = Dieses Modell ist größer als die erlaubten { $megabytes } Megabyte.
model-incomplete = { $path } ist kein vollständiges Vosk-Modell: { $part } fehlt oder ist leer.
model-damaged = Das Sprachmodell { $path } ist beschädigt oder unvollständig und lässt sich nicht laden.
model-takes-no-grammar = Das Modell { $path } nimmt keine Grammatik an. Verwende eines der kleinen Vosk-Modelle.
second-fetching = Ich lade im Hintergrund ein zweites Sprachmodell herunter.
second-in-use = Das zweite Sprachmodell ist jetzt in Betrieb.
second-alone = Ich höre { $language } nur mit dem zweiten Sprachmodell, das dauert einen Moment länger.
second-not-fetched = Ich konnte das zweite Sprachmodell nicht herunterladen, aber wir können ohne es spielen.
second-installed = Das zweite Sprachmodell ist installiert.
second-too-slow = Dieser Computer ist für das zweite Sprachmodell zu langsam, deshalb spielen wir ohne es.
second-damaged = Das zweite Sprachmodell lässt sich nicht laden, ich höre ohne es zu. Zum Ersetzen führe aus: voicegame models install second
second-no-runtime = Das zweite Sprachmodell braucht ONNX Runtime, das sich nicht laden lässt; ich höre ohne es zu.
second-incomplete = { $path } ist nicht das vollständige zweite Sprachmodell: { $part } fehlt oder ist leer.
second-checksum = In { $path } hat { $part } die falsche Prüfsumme, deshalb wurde nichts installiert.
zip-damaged = { $path } ist keine Zip-Datei oder ist beschädigt.
zip-escapes = { $path } will außerhalb seines Ordners schreiben, es wurde nichts installiert.

## Dateien

file-unreadable = { $path } lässt sich nicht lesen: { $reason }.
file-too-large = { $path } ist größer als die erlaubten { $megabytes } MB.
file-encoding = { $path }, Zeile { $line }: Die Kodierung ist weder UTF-8 noch markiertes UTF-16. Speichere die Datei als UTF-8.
file-malformed = { $path } enthält einen Fehler: { $reason }
file-newer = { $path } stammt von einem neueren voicegame und bleibt unverändert. Aktualisiere, um die Datei zu nutzen.
file-damaged = { $path } ist beschädigt, ich habe die Datei als { $aside } beiseitegelegt. Gibt es eine frühere heile Fassung, nehme ich die.
file-damaged-in-place = { $path } ist beschädigt und bleibt unverändert.
disk-fails = Ich kann nicht speichern: { $reason }. Du kannst weiterspielen, aber die Partie und die Einstellungen gehen vielleicht verloren.
record-fails = Ich kann das Spielprotokoll nicht schreiben: { $reason }. Du kannst weiterspielen.
file-too-deep = { $path }, Zeile { $line }: Die Klammern sind zu tief verschachtelt.
setting-invalid = In { $path } darf { $key } nicht { $value } sein, ich nehme den Standardwert.
setting-unknown = In { $path } kenne ich die Einstellung { $key } nicht und übergehe sie.
save-not-deleted = Ich konnte das Spiel nicht löschen: { $reason }.
save-open-elsewhere = Es ist in einem anderen Fenster offen
template-circular = { $path } enthält eine Regel oder Liste, die sich selbst verwendet: { $template }
template-too-complex = { $path } enthält eine Phrase, die mit ausgeschriebenen Regeln und Listen zu groß wird: { $template }
template-malformed = { $path } enthält eine Phrase, deren Klammern nicht zusammenpassen: { $template }
template-unknown-part = { $path } enthält eine Phrase mit der unbekannten Liste oder Regel { $part }: { $template }
template-too-large = { $path } enthält eine Phrase, die mehr als { $limit } Sätze ergibt: { $template }
not-a-recording = { $path } ist keine lesbare Aufnahme in WAV, AIFF oder FLAC.
recording-too-long = { $path } ist länger als die erlaubten { $hours } Stunden.
unexpected-fault = Leider ist in voicegame ein Fehler aufgetreten. Eine laufende Partie wurde nach dem letzten Zug gespeichert. Der Fehler: { $error }
no-announcer = Ich erreiche keinen Screenreader und schreibe deshalb. Prüfe, ob er läuft und ob voicegame mit dem Extra screen-reader installiert ist.

## voicegame doctor

doctor-speaker = Lautsprecher und Sprachausgabe funktionieren. Lautsprecher: { $devices }.
doctor-microphone = Das Mikrofon funktioniert. Mikrofone: { $devices }.
doctor-voice = Es gibt eine Stimme für { $language }.
doctor-model = Das Sprachmodell für { $language } funktioniert.
doctor-model-faulty = { $problem } Zum Ersetzen führe aus: voicegame models install { $tag }
doctor-second = Das zweite Sprachmodell funktioniert.
doctor-model-unused = Nur falls jemand { $language } sprechen möchte, führe aus: voicegame models install { $tag }
doctor-second-missing = Das optionale zweite Sprachmodell ist nicht installiert. Damit ich dich besser verstehe, führe aus: voicegame models install second
language-unknown = Auch das zweite Sprachmodell kennt diese Sprache nicht.
doctor-locale-faulty = Die Sprache { $tag } hat { $count ->
    [one] einen Fehler
   *[other] { $count } Fehler
}. Wo, zeigt: voicegame locales check
doctor-microphone-zeros = Das Mikrofon liefert nur Stille. { $platform ->
    [darwin] Erlaube dieses Terminal in den Systemeinstellungen unter Datenschutz und Sicherheit, Mikrofon.
    [win32] Prüfe, ob es stummgeschaltet ist und ob Einstellungen, Datenschutz, Mikrofon es für Desktop-Apps erlaubt.
   *[other] Prüfe, ob es stummgeschaltet ist und ob es die Standardeingabe ist.
}
doctor-loading = Ich lade das Sprachmodell für { $language }.
doctor-loading-second = Ich lade das zweite Sprachmodell.
doctor-offers-a-word = Das Zuhören läuft. Um es mit deiner Stimme auszuprobieren, führe aus: voicegame doctor --listen
doctor-say-a-word = Jetzt bist du dran. Sag von deinem Platz am Tisch aus die Nummer irgendeines Korbs.
doctor-understood = Ich habe „{ $text }“ verstanden.
doctor-unsure = Ich glaube, du hast „{ $text }“ gesagt. Im Spiel würde ich nachfragen.
doctor-not-understood = Ich habe eine Stimme gehört, aber keine Zahl von eins bis sechs. Versuch es noch einmal, näher am Mikrofon.
doctor-heard-nothing = Ich habe keine Zahl von eins bis sechs gehört. Komm näher, stell das Mikrofon lauter oder wähle ein anderes.
doctor-level-good = Das war laut genug: { $decibels } Dezibel unter der Grenze des Mikrofons.
doctor-level-soft = Das war leise: { $decibels } Dezibel unter der Grenze des Mikrofons. Komm näher oder stell es lauter.
doctor-no-leak = Der Lautsprecher dringt nicht ins Mikrofon.
doctor-leak = Der Lautsprecher dringt ins Mikrofon, { $milliseconds } Millisekunden verspätet. Das gleiche ich aus, aber mit Kopfhörern kannst du mich leichter unterbrechen.
doctor-leak-not-tried = Ich habe nicht gesprochen und weiß deshalb nicht, ob der Lautsprecher ins Mikrofon dringt.
doctor-summary = { $count ->
    [0] Alles ist bereit für ein Spiel mit der Stimme.
    [one] Eine Sache ist zu beheben.
   *[other] Es sind { WORDS($count) } Dinge zu beheben.
}
