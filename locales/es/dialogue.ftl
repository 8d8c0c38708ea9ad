## Llegar y marcharse

saved = La partida está guardada.
not-saved = No se ha podido guardar la partida.
nothing-to-save = La partida ha terminado, no hay nada que guardar.
nothing-to-resume = No hay ninguna partida sin terminar.
save-unavailable = Esa partida está abierta en otra ventana, o se ha borrado.
check-new-game = { $playing ->
    [yes] Esta partida quedará guardada. ¿Empezamos otra?
   *[no] ¿Empezamos un juego nuevo?
}

## Preguntas en cualquier momento

game-is-over = La partida ha terminado.
no-game-yet = La partida aún no ha empezado.
nothing-happened = No ha pasado nada desde tu última jugada.
no-such-player = No hay jugador { WORDS($number) }.
nothing-to-undo = No hay nada que deshacer.
gist-taken-back = Deshecho.
    .short = Atrás
only-the-last-move = Solo se puede deshacer la última jugada, hasta que juegue otra persona.
check-take-back = { $you ->
    [yes] ¿Deshago tu última jugada?
   *[no] ¿Deshago la última jugada de { $name }?
}
check-instead = { $you ->
    [yes] En lugar de tu última jugada:
   *[no] En lugar de la última jugada de { $name }:
} { $move }
check-in-turn = { whose-turn } { $move }
already-so = Sí, esa es la jugada que he hecho.
nothing-fits = Ninguna de las opciones encaja con eso.
not-for-the-ladder = Has visto algo de más, así que esta partida no cuenta para la escalera.
words-heard = { $typed ->
    [yes] Has escrito «{ $text }».
   *[no] He oído «{ $text }».
}
taken-as = Lo he entendido como: { $meaning }.
taken-as-nothing = No he sabido qué hacer con eso.
heard-nothing-yet = Todavía no me has dicho nada.
rules-choose-a-game = Elige primero un juego, y luego pide sus reglas.
nothing-to-cancel = No hay nada que cancelar.
all-commands = Puedes decir: { $examples }.
still-paused = El juego está en pausa. Di continuar para seguir.
    .alt1 = Estamos descansando. Di continuar para jugar.
    .keys = En pausa. Pulsa C para continuar.
nothing-to-stop = Para descansar, di pausa. Para irte, di salir.

## Aclaraciones

check-meant = ¿Querías decir «{ $text }»?
line-too-long = Esa línea tiene más de { $limit } caracteres.

## Ajustes

faster = Más rápido.
slower = Más despacio.
louder = Más fuerte.
quieter = Más bajo.
faster-limit = No puedo ir más rápido.
slower-limit = No puedo ir más despacio.
louder-limit = No puedo sonar más fuerte.
quieter-limit = No puedo sonar más bajo. Para que me calle, di sin voz.
detail-set = { $level ->
    [brief] Seré breve.
    [full] Lo contaré con todo detalle.
   *[normal] Vuelvo al detalle normal.
}
voice-set = Esta voz es { $voice }.
no-other-voice = No tengo otra voz para este idioma.
language-set = Muy bien, en español.
settings-reset = Todos los ajustes vuelven a ser los normales.
stop-listening = He dejado de escuchar. Cuando me necesites, di vuelve a escuchar.
start-listening = Te escucho.
cannot-listen = La entrada por voz no está activa; usa el teclado, por favor.
listening-always = Escucharé todo el tiempo.
listening-wake-word = A partir de ahora, empieza cada orden con la palabra { $word }.
listening-push-to-talk = A partir de ahora, pulsa Intro y luego habla.
check-push-to-talk = Solo escucharía después de que pulses Intro. ¿Lo cambio?
no-wake-word = Este idioma no tiene palabra clave.
talk-over-on = Puedes interrumpirme.
talk-over-off = Solo escucharé cuando termine de hablar.
default-device = el predeterminado del sistema
check-device = ¿Uso { $device }?
microphone-set = El micrófono es ahora { $device }.
speaker-set = El altavoz es ahora { $device }.
no-other-microphone = No encuentro otro micrófono.
no-other-speaker = No encuentro otro altavoz.
output-text = Mi voz está apagada. Para oírme otra vez, di activar voz.
output-screen-reader = Me quedaré en silencio y escribiré líneas sencillas para tu lector de pantalla.
effects-on = Los efectos de sonido están activados.
effects-off = Los efectos de sonido están desactivados.
stereo-on = El sonido es estéreo.
stereo-off = El sonido es mono.
hints-on = Se permiten las pistas.
hints-off = Se acabaron las pistas.
hints-are-off = Las pistas están desactivadas. Para permitirlas, di activar pistas.

## La primera vez

ask-how-to-listen = Podría confundirte con tu lector de pantalla. ¿Espero a la palabra clave, { $word }, prefieres pulsar para hablar, o solo teclado?
    .prompt = ¿Palabra clave, pulsar o teclado?
    .again = ¿Qué prefieres: palabra clave, pulsar para hablar, escuchar siempre o solo teclado?
    .example = Escribe una opción. Con auriculares también vale escuchar siempre. ¿Palabra clave, pulsar para hablar o teclado?
    .help = Con la palabra clave, cada orden empieza por { $word }. Con pulsar para hablar, pulsas Intro y hablas. Con teclado, el micrófono queda cerrado. Con auriculares puedes elegir escuchar siempre.
    .lead = Podría confundirte con tu lector de pantalla. Por eso puedo escuchar solo tras la palabra { $word }, solo tras pulsar Intro, o nunca.
check-listening = { $way ->
    [wake-word] ¿Con palabra clave?
    [push-to-talk] ¿Pulsar para hablar?
    [keyboard] ¿Solo con teclado?
   *[always] ¿Escucho siempre?
}

## Aprender

no-tutorial = Este juego no tiene ronda de práctica. Di reglas y te lo explico.
check-skip-tutorial = ¿Dejamos la práctica?
    .button = Dejar la práctica
microphone-works = Te oigo bien: tu micrófono funciona.
check-more-rules = ¿Sigo?
help-keys = Pulsa una tecla y luego Intro. T es el turno, S el marcador y D la mesa. La coma y el punto recorren lo ocurrido, y la interrogación es la ayuda.
history-start = No hay nada anterior.
history-end = Eso es lo último.

## Partidas guardadas y estadísticas

saves-count = { $count ->
    [one] Hay una partida sin terminar.
   *[other] Hay { WORDS($count) } partidas sin terminar; empiezo por la más reciente.
}
saves-entry-when = { $entry } Jugada { $when }.
saves-more = Di más para oír el resto. Faltan { $count }.
saves-end = Esa era la última.
saved-when = { $days_ago ->
    [0] hoy a las { $time }
    [1] ayer a las { $time }
   *[other] el { $day } de { month-name } de { $year }
}
month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
saves-entry = Partida { WORDS($number) }: { $table }
ask-save = ¿Cuál?
    .full = Di un número para seguir, o borrar partida uno, o atrás. ¿Cuál?
    .prompt = ¿Número, borrar o atrás?
    .again = ¿A qué partida te refieres?
    .example = Di partida uno para seguir con ella, o atrás. ¿Cuál?
    .help = Di el número de una partida para seguirla. Di borrar y su número para eliminarla. Di atrás para dejar la lista.
no-such-save = No hay partida { WORDS($number) }.
check-open-save = { $table } ¿Seguimos con ella?
check-delete-save = { $table } ¿La borro para siempre?
save-deleted = Borrada.
no-statistics = Nadie ha terminado todavía una partida.

## Respuestas naturales y turnos de palabra

all-right = De acuerdo.
    .alt1 = Muy bien.
only-one = Solo puedes elegir una opción.
you-can = Sí que puedes.
offer-hint = ¿Quieres una pista?
no-turn-yet = Todavía no ha habido ese turno.
leader = { $you ->
    [yes] Vas ganando tú, con { $score }.
   *[no] Va ganando { $name }, con { $score }.
}
leaders = Hay empate para { $names }, con { $score } por cabeza.
offer-patience = Quizá no te dejo terminar. ¿Espero un poco más cuando hables?
offer-patience-to = { $you ->
    [yes] Quizá no te dejo terminar. ¿Espero un poco más cuando hables?
   *[no] Quizá no dejo terminar a { $name }. ¿Espero un poco más cuando hable?
}
patience-more = Esperaré un poco más a que termines. Para volver a lo de antes, di menos tiempo.
patience-less = Tomaré tus respuestas enseguida.
