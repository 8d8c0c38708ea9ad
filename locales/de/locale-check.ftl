## voicegame locales check

check-endless-message = Die Meldung { $id } verwendet sich selbst oder mehr als { $limit } Mal andere Meldungen.
check-note = { $path }: Hinweis: { $note }
check-progress = { $tag }: { $percent }% sind übersetzt, und { $core }% des Kerns, den ein Spiel braucht.
check-next = Übersetze als Nächstes { $path }{ $count ->
    [0] {""}
   *[other] . Offene Meldungen darin: { $count }, zuerst { $names }
}
usage-daily = --daily braucht ein Datum wie 2027-03-01, und nicht „{ $given }“.
check-note-messages = { $count ->
    [one] Eine Meldung fehlt und erscheint
   *[other] { $count } Meldungen fehlen und erscheinen
} auf Englisch: { $names }
check-note-commands = { $count ->
    [one] Ein Befehl hat keine Phrase und wird
   *[other] { $count } Befehle haben keine Phrase und werden
} auf Englisch verstanden: { $names }
check-note-variables = Das Englische verwendet diese Variablen nicht. Eine Meldung, die ihre Variable nicht bekommt, erscheint auf Englisch: { $names }
check-note-unused = Das Spiel verwendet diese Schlüssel nicht: { $names }
check-model-missing = { $tag }: Der Wortschatz wurde nicht geprüft, weil das Sprachmodell nicht installiert ist. Führe aus: voicegame models install { $tag }
check-model-unnamed = { $tag }: Der Wortschatz wurde nicht geprüft, weil das Manifest kein Sprachmodell nennt.
check-unusable-value = Der Satz "{ $text }" ergibt "{ $command }", womit das Spiel nichts anfangen kann. Übersetze in einer Liste die Wörter nach dem Gleichheitszeichen, nicht den Schlüssel.
