## Kommen und Gehen

welcome = Willkommen bei voicegame.
goodbye = Danke fürs Spielen. Tschüss!
saved = Das Spiel ist gespeichert.
saved-for-later = Das Spiel ist fürs nächste Mal gespeichert.
not-saved = Das Spiel ließ sich nicht speichern.
nothing-to-save = Das Spiel ist vorbei, es gibt nichts zu speichern.
nothing-to-resume = Es gibt kein angefangenes Spiel.
save-unavailable = Dieses Spiel ist in einem anderen Fenster offen oder wurde entfernt.
unfinished-game = Es gibt noch eine angefangene Partie { $game }, für { $players }.
resumed = Weiter geht es mit { $game }, für { $players }.
ask-resume = Weiterspielen?
    .prompt = Weiterspielen? Ja oder nein?
    .again = Wollen wir die Partie zu Ende spielen?
    .example = Sag ja zum Weiterspielen oder nein für ein neues Spiel. Weiterspielen?
    .help = Sag ja zum Weiterspielen. Sag nein für ein neues Spiel; das alte bleibt gespeichert.
ask-rematch = Noch eine Partie?
    .full = Für ein anderes Spiel oder andere Mitspieler sag: neues Spiel. Noch einmal dasselbe?
    .prompt = Noch eine Partie? Ja oder nein?
    .again = Lust auf eine Revanche?
    .example = Sag ja, nein oder neues Spiel. Noch eine Runde?
    .help = Sag ja für eine Revanche, neues Spiel zum Neuwählen oder nein zum Aufhören.
check-rematch = Eine Revanche?
check-quit = voicegame beenden?
check-new-game = { $playing ->
    [yes] Diese Partie bleibt gespeichert. Ein neues Spiel beginnen?
   *[no] Ein neues Spiel beginnen?
}

## Fragen zu jeder Zeit

whose-turn = { name-is } dran.
game-is-over = Das Spiel ist vorbei.
no-game-yet = Das Spiel hat noch nicht begonnen.
nothing-happened = Seit deinem letzten Zug ist nichts passiert.
no-such-player = Spieler { WORDS($number) } gibt es nicht.
undone = Zurückgenommen.
nothing-to-undo = Es gibt nichts zurückzunehmen.
cannot-undo = Dafür ist es zu spät: Seitdem wurde schon etwas aufgedeckt.
rules-choose-a-game = Wähle zuerst ein Spiel, und frag dann nach den Regeln.
help-anytime = { $playing ->
    [yes] Du kannst jederzeit sagen: wiederholen, Spielstand, was ist passiert, Regeln, Pause oder beenden.
   *[no] Du kannst jederzeit sagen: wiederholen, zurück, schneller, langsamer oder beenden.
} Für die ganze Liste sag: alle Befehle.
all-commands = Du kannst sagen: { $examples }.
paused = Pause. Sag weiter, wenn du so weit bist.
still-paused = Wir machen gerade Pause. Sag weiter, dann geht es los.
    .alt1 = Das Spiel ruht. Sag weiter, um zu spielen.
prompt-paused = Pause. Weiter?
nothing-to-stop = Zum Unterbrechen sag Pause. Zum Aufhören sag beenden.

## Nachfragen

not-understood = Das kenne ich nicht.
    .alt1 = Tut mir leid, diesen Befehl gibt es nicht.
    .alt2 = Daraus werde ich noch nicht schlau.
not-heard = Entschuldigung, das habe ich nicht verstanden.
    .alt1 = Das ist mir entgangen.
    .alt2 = Das kam nicht richtig an.
not-now = Das passt gerade nicht.
    .alt1 = Das geht im Moment nicht.
walk-through = Gehen wir die Möglichkeiten durch. Sag einfach ja oder nein.
yes-or-no = Bitte sag ja oder nein.
    .alt1 = Ich brauche ein Ja oder ein Nein.
prompt-yes-no = Ja oder nein?
check-heard = Hast du „{ $text }“ gesagt?
check-meant = Meinst du „{ $text }“?
reminder = Lass dir Zeit.
    .alt1 = Nur keine Eile.
line-too-long = Diese Zeile ist länger als { $limit } Zeichen.
heard = Gehört: { $text }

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
speech-on = Meine Stimme ist an.
speech-off = Meine Stimme ist aus. Um mich wieder zu hören, sag: Stimme an.
check-speech-off = Mit „Stimme an“ holst du mich zurück. Soll ich meine Stimme ausschalten?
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
