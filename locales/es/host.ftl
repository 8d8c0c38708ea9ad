## La última mesa

ask-last-table = ¿Otra vez { $names }?
    .full = La última vez fue { $game }. Di «como la última vez», o elige { $games }. ¿Otra vez { $names }?
    .prompt = ¿Como la última vez, o qué juego?
    .lead = La última vez fue { $game }. También puedes elegir { $games }. ¿Otra vez { $names }?
    .again = ¿Vuelve a jugar a { $game } la misma mesa?
    .example = Di «como la última vez», o nombra un juego: { $games }. ¿Qué eliges?
    .help = Di «como la última vez» para empezar { $game } ya, con quienes jugaron la última vez. Nombra un juego para montar otra mesa. Di perfiles para cambiar un nombre u olvidar a alguien.
    .short = ¿Igual? y/n
check-same-again = ¿Igual que la última vez?
    .button = Como la última vez
no-last-table = Todavía no recuerdo ninguna mesa.

## Perfiles

no-profiles = Todavía no conozco a nadie por su nombre.
no-profile = Sin nombre no hay perfil.
profile-title = { $name }
profile-record = Resultados
profile-little = Ayuda para peques: { $little ->
    [yes] sí
   *[no] no
}
profile-rename = Cambiar el nombre
profile-forget = Olvidar
check-forget = Sus resultados se borrarían para siempre. ¿Olvido a { $name }?
forgotten = He olvidado a { $name }.
plain-yes-needed = Esto no se puede deshacer, así que necesito un sí o un no claro.
change-is-pending = No he podido guardar el cambio, así que es solo provisional. Seguiré intentándolo.
profiles-not-stored = No se han podido guardar los últimos cambios de los perfiles.
profiles-out-of-reach = No puedo acceder a los perfiles. { $reason }
profile-is-gone = Ese perfil ya no existe.
which-person = Puede ser { $names }. Di el nombre exacto, o di perfiles.
some-others = alguien más
check-without-others = ¿Empezamos sin los demás?
check-more-people = { $count ->
    [0] ¿Nadie más?
    [1] ¿Una persona más?
   *[other] ¿Juegan { WORDS($count) } personas más?
}
    .button = { $count ->
        [0] Nadie más
       *[other] { $count } más
    }
ask-more-people = ¿Quién más juega?
    .prompt = ¿Quién más, o cuántas personas más?
    .again = ¿Cuántas personas más juegan?
    .example = Di un número hasta el { WORDS($high) }, o di ninguna. ¿Cuántas personas más?
    .help = Di los nombres de los demás, o cuántas personas más juegan. Si no falta nadie, di ninguna.
    .short = ¿Quién más?
    .full = Di los nombres que faltan, o cuántas personas más. ¿Quién más juega?
    .lead = { "" }
ask-same-person = Ya conozco a { $known }. ¿{ $name } es la misma persona?
ask-new-name = ¿Cómo llamo a { $name } a partir de ahora?
    .prompt = ¿Nombre nuevo?
    .again = ¿Cuál es el nombre nuevo?
    .example = Si no te entiendo bien, di letra por letra. ¿Qué nombre?
    .help = Di, deletrea o escribe un nombre. Di atrás para dejarlo como está.
check-rename = ¿Cambio { $old } por { $name }?
renamed = { $old } se llama ahora { $name }.
check-give-up = ¿Lo dejamos como está?
    .button = Cancelar

## Peques

little-on = { $you ->
    [yes] Tendrás
   *[no] { $name } tendrá
} más ayuda: iré más despacio, y con opciones más fáciles.
little-off = { $you ->
    [yes] Ahora juegas
   *[no] Ahora { $name } juega
} sin ayuda especial.
check-little-on = ¿Más ayuda para { seat-in-list }?
check-little-off = ¿Sin ayuda especial para { seat-in-list }?

## Gente que viene y va

seat-left = { $you ->
    [yes] { $bot } ocupa tu sitio. Para recuperarlo, di: he vuelto.
   *[no] { $bot } ocupa el sitio de { $name }. Para recuperarlo, di: { $name } ha vuelto.
}
check-leave = { $last ->
    [yes] Solo quedarían robots, y seguirían jugando.
   *[no] {""}
} ¿Sigue un robot por { seat-in-list }?
seat-taken-back = { $you ->
    [yes] ¡Hola de nuevo!
   *[no] ¡Hola de nuevo, { $name }!
} Entras en lugar de { $bot }.
check-come-back = { $you ->
    [yes] ¿Has vuelto?
   *[no] ¿Ha vuelto { $name }?
}
nobody-has-left = No hay ningún sitio reservado. Para sustituir a un robot, di: me apunto.
ask-newcomer = ¡Hola! ¿Cómo te llamas?
    .prompt = ¿Tu nombre?
    .again = ¿Cómo te llamo?
    .example = Si no te entiendo bien, di letra por letra. ¿Qué nombre?
    .help = Di, deletrea o escribe un nombre. Di atrás para dejarlo como está.
check-join = ¿Juega { $name } en lugar de { $bot }?
seat-is-kept = Ese sitio está reservado para { $name }.
seat-joined = ¡Hola, { $name }! Entras en lugar de { $bot }.
already-playing = { $name } ya está jugando.
no-bot-to-replace = A media partida solo se puede sustituir a un robot. Para ampliar la mesa, di nuevo juego.
that-is-a-bot = { $name } es un robot.
nobody-is-seated = Ahora mismo no hay nadie en la mesa.
only-bots-left = Solo quedan robots. Di saltar para oír el final.
    .keys = Solo quedan robots. Pulsa X para oír el final.
check-all-owed = ¿Todas de una vez?

## Tras la partida. Una frase cada uno.

evening-score = Tras { WORDS($games) } partidas, { $wins }.
evening-wins = { $you ->
    [yes] llevas
   *[no] { $name } lleva
} { $count ->
    [one] una victoria
   *[other] { WORDS($count) } victorias
}
milestone-first-win = { $you ->
    [yes] ¡Es tu primera victoria!
   *[no] ¡Es la primera victoria de { $name }!
}
milestone-streak = { $you ->
    [yes] ¡Llevas
   *[no] ¡{ $name } lleva
} { WORDS($count) } victorias seguidas!
milestone-games = { $you ->
    [yes] Ya llevas
   *[no] { $name } ya lleva
} { WORDS($count) } partidas conmigo.

## Resultados

statistics = { $you ->
    [yes] Has
   *[no] { $name } ha
} jugado { $games ->
    [one] una partida, { $share ->
        [none] y la primera victoria está por llegar.
       *[all] con victoria.
    }
   *[other] { WORDS($games) } partidas, { $share ->
        [none] y la primera victoria está por llegar.
        [all] todas con victoria.
       *[some] con { $wins ->
            [one] una victoria.
           *[other] { WORDS($wins) } victorias.
        } { winning-run }
    }
}
winning-run = { $streak ->
    [0] { $best ->
        [0] {""}
        [1] {""}
       *[other] La mejor racha fue de { WORDS($best) } seguidas.
    }
    [1] { $best ->
        [1] {""}
       *[other] La mejor racha fue de { WORDS($best) } seguidas.
    }
   *[other] Las { WORDS($streak) } últimas han sido victorias.
}
record-none = { $name } aún no ha terminado ninguna partida.
record-of-game = En { $game }: { $parts }.
record-part = { $share ->
    [none] aún sin victorias
   *[other] { $wins ->
        [one] una victoria
       *[other] { WORDS($wins) } victorias
    } en { $games ->
        [one] una partida
       *[other] { WORDS($games) } partidas
    }
} { $level ->
    [people] en compañía
    [easy] contra rivales fáciles
    [hard] contra rivales difíciles
   *[normal] contra rivales normales
}

## Los niveles

ladder-opponents = { $names }, de nivel { $level ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
ladder-up = Subes de nivel: di siguiente nivel para medirte con { $opponents }.
ladder-next = Di siguiente nivel de { $game } para medirte con { $opponents }.
ladder-top = ¡Has llegado al nivel más alto! Di partida del día para un reto nuevo, o siguiente nivel para medirte otra vez con { $opponents }.
ladder-climbed = Todos sus niveles están superados.
check-climber = ¿Juega { $name } a solas el siguiente nivel?
tip-alone = Puedes preguntar cómo he jugado, o decir partida del día, que hoy es igual para todos.
review-comes-after = Pregúntamelo justo al acabar una partida.
date = { $day } de { month-name } de { $year }
daily-begins = Esta es la partida del { $day }. { $counts ->
    [yes] Solo cuenta este primer intento.
   *[no] Este intento es solo por diversión.
}
daily-result = { $game } del { $day }: { $won ->
    [yes] victoria
   *[no] sin victoria
}{ $you ->
    [yes] {""}
   *[no] {" "}para { $name }
}, { $score }{ $run ->
    [1] .
   *[other] , { $run } días seguidos.
}
check-daily-again = ¿La juegas otra vez, solo por diversión?
who-plays-first = Necesito saber quién juega. Prepara primero la mesa y vuelve a pedírmelo.
daily-is-under-way = Es la partida que está en juego.
not-for-the-day = Si se deshace la jugada, una victoria ya no contará para la partida del día.
daily-win-does-not-count = Se ha deshecho una jugada, así que esta victoria no cuenta para el día.
button-review = ¿Cómo he jugado?
button-daily = Partida del día
button-ladder = Siguiente nivel
ladder-under-rules = { $opponents }, con { $rules }

## La voz natural

natural-voice-on = Usaré una voz natural donde pueda.
natural-voice-off = Usaré la voz del sistema.
natural-needs-extra = Para la voz natural falta Piper. En la carpeta de voicegame, ejecuta: pipx install --force ".[natural-voice]"
natural-none = No conozco ninguna voz natural de licencia abierta en { $language }, así que usaré la del sistema.
natural-fetching = Estoy descargando una voz natural en { $language }, de { $megabytes } megas. Mientras, podemos jugar.
natural-ready = La voz natural en { $language } está lista.
natural-not-fetched = No he podido descargar la voz natural, así que sigo con esta. { $reason }
natural-failed = La voz natural ha fallado, así que uso la del sistema. Para reintentarlo, di voz del sistema y luego voz natural.
natural-checksum = { $part }, en { $path }, no es el archivo publicado.
