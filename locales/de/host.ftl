## Der letzte Tisch

ask-last-table = Wieder { $names }?
    .full = Zuletzt war es { $game }. Sag: wie letztes Mal. Oder wähle { $games }. Wieder { $names }?
    .prompt = Wie letztes Mal, oder welches Spiel?
    .lead = Zuletzt war es { $game }. Zur Wahl stehen auch { $games }. Wieder { $names }?
    .again = Soll dieselbe Runde wieder { $game } spielen?
    .example = Sag: wie letztes Mal. Oder nenne ein Spiel: { $games }. Was soll es sein?
    .help = Mit „wie letztes Mal“ beginnt { $game } sofort, in derselben Runde. Nenne ein Spiel, um den Tisch neu zu besetzen. Mit „Profile“ kannst du jemanden umbenennen oder löschen.
    .short = Wieder? j/n
check-same-again = Alles wie letztes Mal?
    .button = Wie letztes Mal
no-last-table = Ich kenne noch keine frühere Runde.

## Profile

no-profiles = Ich kenne noch niemanden mit Namen.
no-profile = Ohne Namen gibt es kein Profil.
profile-title = { $name }
profile-record = Bilanz
profile-little = Hilfe für ein kleines Kind: { $little ->
    [yes] an
   *[no] aus
}
profile-rename = Umbenennen
profile-forget = Vergessen
check-forget = Alle Ergebnisse von { $name } wären für immer weg. { $name } vergessen?
forgotten = Ich habe { $name } vergessen.
plain-yes-needed = Das lässt sich nicht rückgängig machen. Ich brauche ein klares Ja oder Nein.
change-is-pending = Ich konnte die Änderung nicht speichern, sie gilt nur vorläufig. Ich versuche es weiter.
profiles-not-stored = Die letzten Änderungen an den Profilen konnten nicht gespeichert werden.
profiles-out-of-reach = Ich komme nicht an die Profile. { $reason }
profile-is-gone = Dieses Profil gibt es nicht mehr.
which-person = Das kann { $names } sein. Bitte gib den Namen genau an, oder sag: Profile.
some-others = noch andere
check-without-others = Ohne die anderen anfangen?
check-more-people = { $count ->
    [0] Sonst niemand?
    [1] Noch eine Person?
   *[other] Noch { WORDS($count) } Personen?
}
    .button = { $count ->
        [0] Sonst niemand
       *[other] Noch { $count }
    }
ask-more-people = Wer spielt noch mit?
    .prompt = Wer noch, oder wie viele noch?
    .again = Wie viele Personen kommen noch dazu?
    .example = Sag eine Zahl bis { WORDS($high) }, oder sag: keine. Wie viele kommen dazu?
    .help = Nenne die Namen der anderen, oder sag, wie viele noch dazukommen. Wenn das schon alle sind, sag: keine.
    .short = Wer noch?
    .full = Nennt die Namen, oder wie viele noch dazukommen. Wer spielt noch mit?
    .lead = { "" }
ask-same-person = Ich kenne schon { $known }. Ist { $name } dieselbe Person?
ask-new-name = Wie soll { $name } ab jetzt heißen?
    .prompt = Neuer Name?
    .again = Wie lautet der neue Name?
    .example = Wenn ich dich falsch verstehe, sag: buchstabieren. Welcher Name?
    .help = Sag, buchstabiere oder tippe einen Namen. Mit zurück bleibt alles, wie es ist.
check-rename = Aus { $old } wird { $name }?
renamed = { $old } heißt ab jetzt { $name }.
check-give-up = Alles so lassen?
    .button = Abbrechen

## Kleine Kinder

little-on = { $you ->
    [yes] Du bekommst
   *[no] { $name } bekommt
} mehr Hilfe: Ich spreche langsamer und mache die Wahl leichter.
little-off = { $you ->
    [yes] Du spielst
   *[no] { $name } spielt
} jetzt ohne besondere Hilfe.
check-little-on = Mehr Hilfe für { seat-in-list }?
check-little-off = Keine besondere Hilfe mehr für { seat-in-list }?

## Kommen und Gehen am Tisch

seat-left = { $you ->
    [yes] { $bot } übernimmt deinen Platz. Wenn du zurückkommst, sag: Ich bin wieder da.
   *[no] { $bot } übernimmt den Platz von { $name }. Wenn { $name } zurückkommt, sagt: { $name } ist wieder da.
}
check-leave = { $last ->
    [yes] Dann spielen nur noch Computer, und zwar ohne Pause.
   *[no] {""}
} Soll der Computer für { seat-in-list } weiterspielen?
seat-taken-back = { $you ->
    [yes] Willkommen zurück!
   *[no] Willkommen zurück, { $name }!
} Du übernimmst von { $bot }.
check-come-back = { $you ->
    [yes] Bist du
   *[no] Ist { $name }
} wieder da?
nobody-has-left = Für niemanden wird ein Platz freigehalten. Um einen Computer abzulösen, sag: Ich spiele mit.
ask-newcomer = Willkommen! Wie heißt du?
    .prompt = Dein Name?
    .again = Wie soll ich dich nennen?
    .example = Wenn ich dich falsch verstehe, sag: buchstabieren. Welcher Name?
    .help = Sag, buchstabiere oder tippe einen Namen. Mit zurück bleibt alles, wie es ist.
check-join = Soll { $name } für { $bot } weiterspielen?
seat-is-kept = Der Platz wird für { $name } freigehalten.
seat-joined = Hallo, { $name }! Du übernimmst von { $bot }.
already-playing = { $name } spielt schon mit.
no-bot-to-replace = Mitten im Spiel lässt sich nur ein Computer ablösen. Für eine größere Runde sag: neues Spiel.
that-is-a-bot = { $name } ist ein Computer.
nobody-is-seated = Gerade sitzt niemand am Tisch.
only-bots-left = Jetzt spielen nur noch Computer. Sag überspringen, dann hörst du das Ende.
    .keys = Jetzt spielen nur noch Computer. Mit X hörst du gleich das Ende.
check-all-owed = Alle auf einmal?

## Nach der Partie. Jeweils ein Satz.

evening-score = Nach { WORDS($games) } Partien steht es so: { $wins }.
evening-wins = { $count ->
    [one] ein Sieg
   *[other] { WORDS($count) } Siege
} für { seat-in-list }
milestone-first-win = Das ist der erste Sieg für { seat-in-list }!
milestone-streak = Das sind { WORDS($count) } Siege in Folge für { seat-in-list }!
milestone-games = { name-has } jetzt { WORDS($count) } Partien mit mir gespielt.

## Bilanzen

statistics = { name-has } { $games ->
    [one] eine Partie gespielt{ $share ->
        [none] , der erste Sieg kommt noch.
       *[all] {" "}und sie gewonnen.
    }
   *[other] { WORDS($games) } Partien gespielt{ $share ->
        [none] , der erste Sieg kommt noch.
        [all] {" "}und alle gewonnen.
       *[some] {" "}und { $wins ->
            [one] eine
           *[other] { WORDS($wins) }
        } davon gewonnen. { winning-run }
    }
}
winning-run = { $streak ->
    [0] { $best ->
        [0] {""}
        [1] {""}
       *[other] Die beste Serie waren { WORDS($best) } Siege in Folge.
    }
    [1] { $best ->
        [1] {""}
       *[other] Die beste Serie waren { WORDS($best) } Siege in Folge.
    }
   *[other] Die letzten { WORDS($streak) } waren Siege.
}
record-none = { $name } hat noch keine Partie beendet.
record-of-game = Bei { $game } gab es { $parts }.
record-part = { $share ->
    [none] noch keinen Sieg
   *[other] { $wins ->
        [one] einen Sieg
       *[other] { WORDS($wins) } Siege
    } in { $games ->
        [one] einer Partie
       *[other] { WORDS($games) } Partien
    }
} { $level ->
    [people] in Gesellschaft
    [easy] gegen leichte Gegner
    [hard] gegen starke Gegner
   *[normal] gegen normale Gegner
}

## Die Stufen

ladder-opponents = { $names }, { $count ->
    [one] { $level ->
        [easy] einen leichten Gegner
        [hard] einen starken Gegner
       *[normal] einen normalen Gegner
    }
   *[other] { WORDS($count) } starke Gegner
}
ladder-up = Du steigst auf: Sag nächste Stufe, dann triffst du auf { $opponents }.
ladder-next = Sag nächste Stufe in { $game }, dann triffst du auf { $opponents }.
ladder-top = Du hast die höchste Stufe geschafft! Sag Spiel des Tages für etwas Neues, oder nächste Stufe, dann triffst du wieder auf { $opponents }.
ladder-climbed = Alle Stufen sind geschafft.
check-climber = Spielt { $name } allein die nächste Stufe?
tip-alone = Du kannst fragen: Wie habe ich gespielt? Oder sag Spiel des Tages, das ist heute für alle gleich.
review-comes-after = Frag mich das gleich nach dem Ende eines Spiels.
date = { $day }. { month-name } { $year }
daily-begins = Das ist das Spiel vom { $day }. { $counts ->
    [yes] Nur dieser erste Versuch zählt.
   *[no] Dieser Versuch ist nur zum Spaß.
}
daily-result = { $game } vom { $day }: { $won ->
    [yes] ein Sieg
   *[no] kein Sieg
}{ $you ->
    [yes] {""}
   *[no] {" "}für { $name }
}, { $score }{ $run ->
    [1] .
   *[other] , { $run } Tage in Folge.
}
check-daily-again = Noch einmal, nur zum Spaß?
who-plays-first = Ich muss wissen, wer mitspielt. Stell erst die Runde zusammen, und frag dann noch einmal.
daily-is-under-way = Genau dieses Spiel läuft gerade.
not-for-the-day = Nach einem zurückgenommenen Zug zählt ein Sieg nicht mehr für das Spiel des Tages.
daily-win-does-not-count = Ein Zug wurde zurückgenommen, darum zählt der Sieg nicht für den Tag.
button-review = Wie habe ich gespielt?
button-daily = Spiel des Tages
button-ladder = Nächste Stufe
ladder-under-rules = { $opponents }, mit { $rules }

## Die natürliche Stimme

natural-voice-on = Ich nehme eine natürliche Stimme, wo es geht.
natural-voice-off = Ich nehme die Stimme des Systems.
natural-needs-extra = Für eine natürliche Stimme fehlt Piper. Führe im Ordner von voicegame aus: pipx install --force ".[natural-voice]"
natural-none = Für { $language } kenne ich keine frei lizenzierte natürliche Stimme, also spricht die des Systems.
natural-fetching = Ich lade eine natürliche Stimme für { $language }, { $megabytes } Megabyte. Wir können solange spielen.
natural-ready = Die natürliche Stimme für { $language } ist bereit.
natural-not-fetched = Die natürliche Stimme ließ sich nicht laden, ich bleibe bei dieser. { $reason }
natural-failed = Die natürliche Stimme streikt, ich nehme die des Systems. Für einen neuen Versuch sag: einfache Stimme, und dann: natürliche Stimme.
natural-checksum = { $part } in { $path } ist nicht die veröffentlichte Datei.
