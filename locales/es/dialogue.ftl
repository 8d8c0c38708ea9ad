## Llegar y marcharse

welcome = Te damos la bienvenida a voicegame.
goodbye = Gracias por jugar. ¡Hasta luego!
saved = La partida está guardada.
saved-for-later = La partida queda guardada para la próxima vez.
not-saved = No se ha podido guardar la partida.
nothing-to-save = La partida ha terminado, no hay nada que guardar.
nothing-to-resume = No hay ninguna partida sin terminar.
save-unavailable = Esa partida está abierta en otra ventana, o se ha borrado.
unfinished-game = Hay una partida de { $game } sin terminar, para { $players }.
resumed = Volvemos a { $game }, para { $players }.
ask-resume = ¿Seguimos con ella?
    .prompt = ¿Seguimos? ¿Sí o no?
    .again = ¿Terminamos esa partida?
    .example = Di sí para seguir, o no para empezar otra. ¿Seguimos?
    .help = Di sí para seguir. Di no para empezar otra; la anterior queda guardada.
    .short = ¿Seguir?
ask-rematch = ¿Otra partida?
    .full = Para cambiar de juego o de jugadores, di nuevo juego. ¿Jugamos otra igual?
    .prompt = ¿Otra partida? ¿Sí o no?
    .again = ¿Quieres la revancha?
    .example = Di sí, no, o nuevo juego. ¿Otra ronda?
    .help = Di sí para la revancha, nuevo juego para elegir de nuevo, o no para salir.
    .short = ¿Otra?
check-rematch = ¿La revancha?
    .button = Jugar otra vez
check-quit = ¿Salir de voicegame?
check-new-game = { $playing ->
    [yes] Esta partida quedará guardada. ¿Empezamos otra?
   *[no] ¿Empezamos un juego nuevo?
}

## Preguntas en cualquier momento

whose-turn = { $you ->
    [yes] Te toca a ti.
   *[no] Le toca a { $name }.
}
not-your-turn = No es tu turno.
game-is-over = La partida ha terminado.
no-game-yet = La partida aún no ha empezado.
nothing-happened = No ha pasado nada desde tu última jugada.
no-such-player = No hay jugador { WORDS($number) }.
nothing-to-undo = No hay nada que deshacer.
move-taken-back = { $you ->
    [yes] He deshecho tu jugada.
   *[no] He deshecho la jugada de { $name }.
}
move-replaced = { $you ->
    [yes] Perdona. Lo deshago.
   *[no] Perdona, { $name }. Lo deshago.
}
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
tip-take-back = Si entiendo mal una jugada, di deshacer, o dime lo que has dicho.
    .keys = Si una jugada sale mal, pulsa U para deshacerla.
help-take-back = Para anular la última jugada, di deshacer, o he dicho, y la jugada correcta.
words-heard = { $typed ->
    [yes] Has escrito «{ $text }».
   *[no] He oído «{ $text }».
}
taken-as = Lo he entendido como: { $meaning }.
taken-as-nothing = No he sabido qué hacer con eso.
heard-nothing-yet = Todavía no me has dicho nada.
rules-choose-a-game = Elige primero un juego, y luego pide sus reglas.
help-anytime = { $playing ->
    [yes] Siempre puedes decir: repite, marcador, qué ha pasado, qué hago, reglas, pausa o salir.
   *[no] Siempre puedes decir: repite, atrás, más rápido, más despacio o salir.
} Para saber más, di menú, ajustes, todas las órdenes, o teclas.
all-commands = Puedes decir: { $examples }.
paused = En pausa. Di continuar cuando quieras.
    .keys = En pausa. Pulsa C para continuar.
still-paused = El juego está en pausa. Di continuar para seguir.
    .alt1 = Estamos descansando. Di continuar para jugar.
    .keys = En pausa. Pulsa C para continuar.
prompt-paused = En pausa. ¿Continuar?
nothing-to-stop = Para descansar, di pausa. Para irte, di salir.

## Aclaraciones

not-understood = Eso no lo conozco.
    .alt1 = Lo siento, esa orden no existe.
    .alt2 = Sigo sin entenderlo.
not-heard = Perdona, no te he entendido.
    .alt1 = Se me ha escapado.
    .alt2 = No me ha llegado bien.
not-now = Eso no encaja ahora.
    .alt1 = Ahora mismo no se puede.
walk-through = Vamos a repasar las opciones. Di solo sí o no.
yes-or-no = Di sí o no, por favor.
    .alt1 = Necesito un sí o un no.
prompt-yes-no = ¿Sí o no?
check-heard = ¿Has dicho «{ $text }»?
check-meant = ¿Querías decir «{ $text }»?
reminder = Tómate tu tiempo.
    .alt1 = No hay prisa.
line-too-long = Esa línea tiene más de { $limit } caracteres.
heard = Oído: { $text }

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
output-speech = Yo me encargo de hablar.
output-text = Mi voz está apagada. Para oírme otra vez, di activar voz.
output-screen-reader = Me quedaré en silencio y escribiré líneas sencillas para tu lector de pantalla.
check-output = { $output ->
    [speech] ¿Hablo yo?
    [text] Para recuperar mi voz, dirías activar voz. ¿Jugamos sin voz?
   *[screen-reader] ¿Me callo y dejo hablar a tu lector de pantalla?
}
effects-on = Los efectos de sonido están activados.
effects-off = Los efectos de sonido están desactivados.
stereo-on = El sonido es estéreo.
stereo-off = El sonido es mono.
hints-on = Se permiten las pistas.
hints-off = Se acabaron las pistas.
hints-are-off = Las pistas están desactivadas. Para permitirlas, di activar pistas.

## La primera vez

ask-who-speaks = ¿Quién debe hablar: el juego, tu lector de pantalla o nadie?
    .prompt = ¿Juego, lector o nadie?
    .again = ¿Qué voz quieres: la del juego, la de tu lector de pantalla o ninguna?
    .example = Di o escribe juego, lector o nadie. ¿Cuál?
    .help = Con juego, hablo yo. Con lector, escribo líneas sencillas. Con nadie, solo hay texto. Lo recordaré.
    .lead = ¿Quién debe hablar?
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

ask-tutorial = ¿Es tu primera vez con { $game }? ¿Quieres practicar un minuto?
    .prompt = ¿Practicar antes? ¿Sí o no?
    .again = ¿Practicamos antes de la partida de verdad?
    .example = Di sí para practicar, o no para jugar. ¿Practicamos?
    .help = La práctica enseña el juego en un minuto. Puedes pedirla más tarde diciendo practicar.
    .short = ¿Practicar?
ask-lesson = { $question }
    .again = Prueba otra vez. { $question }
    .example = Puedes dejarlo diciendo saltar. { $question }
    .help = Esto es solo una práctica. Di saltar para dejarla.
no-tutorial = Este juego no tiene ronda de práctica. Di reglas y te lo explico.
check-skip-tutorial = ¿Dejamos la práctica?
    .button = Dejar la práctica
microphone-works = Te oigo bien: tu micrófono funciona.
tutorial-done = Y eso es todo. Di ayuda siempre que la necesites.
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

## Comentarios de los robots

bot-remark-glad = { $name } dice: ¡qué dulce!
    .alt1 = { $name } baila de alegría.
    .alt2 = { $name } zumba feliz.
bot-remark-sad = { $name } dice: ¡vaya!
    .alt1 = { $name } dice: eso pica.
    .alt2 = { $name } suspira.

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
