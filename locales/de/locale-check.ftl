## voicegame locales check

check-endless-message = Die Meldung { $id } verwendet sich selbst oder mehr als { $limit } Mal andere Meldungen.
check-note = { $path }: Hinweis: { $note }
check-note-messages = { $count ->
    [one] Eine neuere Meldung fehlt und erscheint
   *[other] { $count } neuere Meldungen fehlen und erscheinen
} auf Englisch: { $names }
check-note-commands = { $count ->
    [one] Ein neuerer Befehl hat keine Phrase und lässt
   *[other] { $count } neuere Befehle haben keine Phrase und lassen
} sich in dieser Sprache nicht sagen: { $names }
check-model-missing = { $tag }: Der Wortschatz wurde nicht geprüft, weil das Sprachmodell nicht installiert ist. Führe aus: voicegame models install { $tag }
check-model-unnamed = { $tag }: Der Wortschatz wurde nicht geprüft, weil das Manifest kein Sprachmodell nennt.
check-unusable-value = Der Satz "{ $text }" ergibt "{ $command }", womit das Spiel nichts anfangen kann. Übersetze in einer Liste die Wörter nach dem Gleichheitszeichen, nicht den Schlüssel.
