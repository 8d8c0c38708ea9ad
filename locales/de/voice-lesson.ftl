# Eine Stimme lernen.

offer-lesson = { $you ->
    [yes] Ich verstehe dich oft falsch. Eine Minute Training würde helfen. Soll ich deine Stimme lernen?
   *[no] Ich verstehe { $name } oft falsch. Eine Minute Training würde helfen. Soll ich diese Stimme lernen?
}
cannot-learn = Um eine Stimme zu lernen, brauche ich das zweite Sprachmodell, und es ist nicht bereit. Es kommt von selbst, oder mit dem Befehl: voicegame models install second
check-learn-voice = Die Stimme von { $name } lernen?
profile-learn-voice = Stimme lernen
profile-forget-voice = Stimme vergessen
lesson-ask-name = Ich merke mir eine Stimme unter einem Namen. Wie heißt du?
    .prompt = Dein Name?
    .help = Sag, buchstabiere oder tippe deinen Namen. Mit zurück verlässt du das Training.
lesson-begins = { $name }, ich sage ein Wort, und dann sagst du es. Jeder Laut ist recht, wenn du im Spiel denselben nimmst. Zum Aufhören sag: Training abbrechen.
lesson-help = Sag das Wort, oder deinen eigenen Laut dafür. Zum Aufhören sag: Training abbrechen. Auf der Tastatur lässt überspringen ein Wort aus, und nein oder N beendet das Training.
lesson-say = Sag: { $word }.
    .prompt = Sag { $word }:
    .help = { lesson-help }
lesson-say-again = Noch einmal: { $word }.
    .prompt = Noch einmal { $word }:
    .help = { lesson-help }
lesson-bad-take = Das habe ich nicht gut gehört. Warte, bis ich still bin, und sprich dann deutlich.
lesson-skipped = Das lassen wir aus.
lesson-alike = { CAP($one) } und { $other } klingen für mich ähnlich. Ein anderer Laut für eines davon würde helfen. Machen wir { $other } noch einmal?
    .prompt = Noch einmal { $other }?
    .help = { yes-or-no }
lesson-keep = Gut gemacht! Ich speichere keine Aufnahme, nur Zahlen, die deine Wörter beschreiben. Soll ich sie behalten?
    .prompt = Behalten?
    .help = { yes-or-no }
lesson-go-on-learning = Ich kann auch aus Zügen lernen, die du bestätigst oder verbesserst. Darf ich beim Spielen weiterlernen?
    .prompt = Weiterlernen?
    .help = { yes-or-no }
lesson-done = Jetzt kenne ich deine Stimme, { $name }. Zum Löschen sag: vergiss meine Stimme.
lesson-left = Das Training ist zu Ende. Ich habe nichts davon behalten.
check-forget-voice = Nur ein neues Training brächte sie zurück. Die Stimme von { $name } vergessen?
voice-forgotten = Ich habe die Stimme von { $name } vergessen.
no-voice-known = Diese Stimme habe ich nicht gelernt.
voice-lost = Was ich über die Stimme von { $name } gelernt habe, kann ich nicht mehr nutzen. Für ein neues Training sag: lerne meine Stimme.
voice-not-stored = Ich konnte die Stimme nicht speichern. { $reason }
voice-is-full = Für weitere Beispiele von { $name } ist kein Platz. Für einen neuen Anfang sag im Spiel: vergiss meine Stimme.

usage-of-teach = voicegame teach NAME: ein gesprochenes Training, in dem das Spiel die Stimme dieser Person lernt.
    .says = --says WÖRTER DATEI…: stattdessen aus Aufnahmen lernen. In jeder sagt die Person diese Wörter, etwa 3 oder stopp.
    .game = --game SPIEL: im Training nur nach den Wörtern dieses Spiels fragen.
    .lang = --lang KÜRZEL: die Sprache, in der die Person spielt.
teach-needs-name = Wessen Stimme? Gib einen Namen an, etwa: voicegame teach Ana
teach-unknown-words = „{ $words }“ bedeutet in keinem Spiel etwas. Gib bei --says etwas an, das man tippen könnte, etwa 3 oder stopp.
teach-needs-model = Für eine eigene Stimme ist das zweite Sprachmodell nötig. Führe aus: voicegame models install second
teach-bad-take = { $file } wird ausgelassen. Die Datei muss eine kurze Antwort enthalten, weder zu leise noch verzerrt.
teach-done = „{ $words }“ von { $name } gelernt. Verwendete Aufnahmen: { $count }.
teach-unknown-player = Kein Profil heißt { $name }.
teach-nothing-taught = { $name } hat dem Spiel in dieser Sprache nichts beigebracht.
