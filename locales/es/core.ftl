# El núcleo: todo lo que dice una partida de Bee Alert.
# Traducción escrita por un modelo, sin revisión de hablantes nativos.

## Palabras pequeñas

number = { $n ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
    [13] trece
    [14] catorce
    [15] quince
    [16] dieciséis
    [17] diecisiete
    [18] dieciocho
    [19] diecinueve
    [20] veinte
   *[other] { $n }
}
list-and = { $before } y { $after }
list-or = { $before } o { $after }
list-comma = { $before }, { $after }
seat-unnamed = Jugador { WORDS($number) }
    .button = N.º { $number }
# Tras una preposición: «para ti y Buzz».
seat-in-list = { $you ->
    [yes] ti
   *[no] { $name }
}
name-has = { $you ->
    [yes] Tienes
   *[no] { $name } tiene
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name }:
}
seat-numbered = { $number } es { $name }

## La mesa

ask-game = ¿{ $games }?
    .full = { $described } ¿A cuál jugamos?
    .prompt = ¿{ $games }?
    .again = ¿Qué juego: { $games }?
    .example = Di memoria o dados. ¿Cuál prefieres?
    .help = { $described } Di memoria o dados.
    .keys = { $described } Elige con una cifra, en ese orden. ¿A cuál jugamos?
    .short = 1 { $example }?
check-game = ¿{ $game }?
    .button = { $game }
game-chosen = Pues { $game }.
ask-people = ¿Quién juega?
    .prompt = ¿Quién juega, o cuántas personas?
    .again = ¿Cuántas personas hay en la mesa?
    .example = Di un número del uno al { WORDS($high) }, por ejemplo dos. ¿Cuántas personas?
    .help = Di cuántas personas juegan, de una a { WORDS($high) }. O di sus nombres, con su idioma si es otro: Mia, y Tom en inglés.
    .short = ¿Personas?
    .full = Di los nombres, o cuántas personas hay. ¿Quién juega?
    .lead = { "" }
check-people = { $count ->
    [1] ¿Juegas solo tú?
   *[other] ¿Juegan { WORDS($count) } personas?
}
    .button = { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }
ask-bots = { $people ->
    [1] ¿Contra cuántos robots quieres jugar, de { WORDS($low) } a { WORDS($high) }?
   *[other] { $high ->
        [1] ¿Juega también un robot?
       *[other] ¿Cuántos robots se unen, de cero a { WORDS($high) }?
    }
}
    .prompt = ¿Cuántos robots, de { $low } a { $high }?
    .again = ¿Cuántos robots deben jugar?
    .example = Di un número, por ejemplo { WORDS($high) }. ¿Cuántos robots?
    .help = Los robots son rivales que maneja el juego. Di un número de { WORDS($low) } a { WORDS($high) }, o empezar para jugar ya.
    .short = ¿Bots { $low }-{ $high }?
    .full = { $people ->
        [1] ¿Contra cuántos robots quieres jugar, de { WORDS($low) } a { WORDS($high) }?
       *[other] { $high ->
            [1] ¿Juega también un robot?
           *[other] Di empezar, o añade hasta { WORDS($high) } robots. ¿Cuántos?
        }
    }
check-bots = { $count ->
    [0] ¿Sin robots?
    [1] ¿Un robot?
   *[other] ¿Juegan { WORDS($count) } robots?
}
    .button = { $count ->
        [one] 1 robot
       *[other] { $count } robots
    }
ask-first = ¿Quién empieza: { $choices }?
    .full = { $custom } ¿Quién empieza: { $choices }?
    .prompt = ¿Quién empieza, del 1 al { $count }?
    .again = ¿Qué jugador va primero?
    .example = Di un nombre, o un puesto como jugador dos. ¿Quién empieza?
    .help = Di un nombre, o un puesto del jugador uno al jugador { WORDS($count) }.
    .lead = { $custom } { $seats }.
    .short = ¿Empieza 1-{ $count }?
check-first = { $you ->
    [yes] ¿Empiezas tú?
   *[no] ¿Empieza { $name }?
}
    .button = { CAP($name) }
ask-name = Jugador { WORDS($number) }, ¿cómo te llamas?
    .full = Dilo, escríbelo o di saltar. Jugador { WORDS($number) }, ¿cómo te llamas?
    .prompt = ¿Nombre del jugador { $number }?
    .again = ¿Cómo llamo al jugador { WORDS($number) }?
    .example = Si no te entiendo bien, di letra por letra. ¿Tu nombre, o saltar?
    .help = Di o escribe cualquier nombre. Para deletrearlo, di letra por letra. Para seguir sin nombre, di saltar.
check-party = ¿Entonces, { $names }?
party-is = Entonces, { $names }.
hello-name = Hola, { $name }.
table-summary = { $game }, para { $players }.
seat-begins = { $you ->
    [yes] Empiezas tú.
   *[no] Empieza { $name }.
}
ask-start = ¿Empezamos?
    .full = Para cambiar algo, di reglas de la casa, nombres, o quién empieza. ¿Empezamos?
    .prompt = ¿Empezamos? ¿Sí o no?
    .again = ¿Todo listo para jugar?
    .example = Di sí para jugar, o reglas de la casa para cambiarlas. ¿Vamos?
    .help = Di reglas de la casa, nombres, quién empieza, rivales fáciles, rivales difíciles, el jugador dos es peque, o el jugador dos habla inglés. Di atrás para cambiar los jugadores.
check-start = ¿Empezamos la partida?
    .button = Empezar la partida

## Bee Alert

# Same as English
bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert es un juego de memoria.
bee-alert-custom = La costumbre es que empiece quien haya comido miel más recientemente.
bee-alert-rules-goal = Seis abejas de colores se esconden bajo seis colmenas numeradas. Recuerda dónde están. Gana quien reúna primero cuatro colmenas.
bee-alert-rules-turn = Casi todas las cartas piden un color, y levantas una colmena cualquiera. Si encuentras esa abeja, la colmena es tuya, aunque la tuviera otra persona. Si ya era tuya, repites turno.
bee-alert-rules-more = Una carta de colmena te regala una del centro, o de otro jugador si el centro está vacío. El oso te hace devolver una.
bee-alert-rules-end = Si antes se acaban las treinta y seis cartas, gana quien tenga más colmenas.
colour = { $colour ->
    [red] roja
    [orange] naranja
    [yellow] amarilla
    [green] verde
    [blue] azul
   *[purple] morada
}
wanted-colour = { $wanted ->
    [red] roja
    [orange] naranja
    [yellow] amarilla
    [green] verde
    [blue] azul
   *[purple] morada
}
hive-count = { $count ->
    [0] ninguna colmena
    [one] una colmena
   *[other] { WORDS($count) } colmenas
}
hive-list = { $count ->
    [one] la colmena { $hives }
   *[other] las colmenas { $hives }
}
takes-it = { $source ->
    [middle] se la lleva del centro
    [you] te la quita
   *[player] se la quita a { $owner }
}
takes-hive = { $source ->
    [middle] toma { $hive } del centro
    [you] te quita { $hive }
   *[player] le quita { $hive } a { $owner }
}
you-take-hive = { $source ->
    [middle] tomas { $hive } del centro
   *[player] le quitas { $hive } a { $owner }
}
has-hives = { $count ->
    [0] { $you ->
        [yes] No tienes
       *[no] { $name } no tiene
    } ninguna colmena.
   *[other] { name-has } { hive-count }.
}
you-have-left = { $count ->
    [0] Te quedas sin colmenas.
   *[other] Tienes { hive-count }.
}
bee-under-hive = En { $hive }, la { colour }.
    .short = { $n }{ colour-cell }
    .little = La abeja { colour } está en { $hive }.
bee-shown = Seis abejas.
bee-covered = Las abejas ya están tapadas.
bee-cards-to-go = Solo quedan { WORDS($count) } cartas.
bee-last-card = ¡Última carta!
bee-found = En { $hive }: ¡la { colour }!
bee-missed = En { $hive }: la { colour }. Mala suerte.
    .alt1 = En { $hive }: la { colour }. Esta vez no.
    .alt2 = En { $hive } está la { colour }, no la { wanted-colour }.
    .brief = En { $hive }: la { colour }.
    .little = En { $hive } está la abeja { colour }. ¡Buen intento!
bee-other-found = { $you ->
    [yes] Encontraste la { colour } en { $hive }.
   *[no] { $name } busca la { colour } y la encuentra en { $hive }.
}
    .brief = { $name }, en { $hive }: ¡la { colour }!
    .aside = { $name } encuentra la { colour } en { $hive }.
bee-other-missed = { $you ->
    [yes] Probaste { $hive }, y estaba la { colour }.
   *[no] { $name } busca la { wanted-colour }, pero en { $hive } está la { colour }.
}
    .alt1 = { $you ->
        [yes] Probaste { $hive }, y estaba la { colour }.
       *[no] { $name } necesita la { wanted-colour } y levanta { $hive }, pero sale la { colour }.
    }
    .brief = { $name } falla. En { $hive }: la { colour }.
    .aside = { $name } falla: { $hive } esconde la { colour }.
bee-won-hive = { $you ->
    [yes] { $source ->
        [middle] Es tuya.
       *[player] Se la quitas a { $owner }.
    } Tienes { hive-count }.
   *[no] { $name } { takes-it }, y tiene { hive-count }.
}
    .alt1 = { $you ->
        [yes] { $source ->
            [middle] Buena memoria.
           *[player] Se la ganas a { $owner }.
        } Ya tienes { hive-count }.
       *[no] { $name } { takes-it }. Ya tiene { hive-count }.
    }
    .brief = { name-has } { hive-count }.
    .aside = { $name } { takes-it }, y tiene { hive-count }.
bee-another-turn = { $you ->
    [yes] Ya era tuya, así que repites turno.
   *[no] Ya era de { $name }, que repite turno.
}
    .brief = Otro turno.
bee-chose-for-hive = { CAP(you-take-hive) }. Tienes { hive-count }.
    .brief = Tienes { hive-count }.
bee-chose-for-bear = { CAP($hive) } vuelve al centro. { you-have-left }
    .brief = { you-have-left }
bee-drew-hive = { $you ->
    [yes] Sacas una carta de colmena y { you-take-hive }. Tienes { hive-count }.
   *[no] { $name } saca una carta de colmena y { takes-hive }. Ya tiene { hive-count }.
}
    .brief = { CAP($hive) }, gratis para { seat-in-list }.
    .aside = Carta de colmena: { $name } { takes-hive }, y tiene { hive-count }.
bee-drew-bear = { $you ->
    [yes] Sacas el oso y devuelves { $hive }.
   *[no] { $name } saca el oso y devuelve { $hive }.
}
    .alt1 = ¡Llega el oso para { seat-in-list }! { CAP($hive) } vuelve al centro.
    .brief = Oso para { seat-in-list }. Vuelve { $hive }.
    .aside = El oso: { $name } devuelve { $hive }, y { $count ->
        [0] se queda sin colmenas.
       *[other] tiene { hive-count }.
    }
bee-bear-finds-nothing = { $you ->
    [yes] Sacas el oso, pero no tienes colmenas que perder.
   *[no] { $name } saca el oso, pero no tiene colmenas que perder.
}
    .brief = Oso para { seat-in-list }. No pierde nada.
bee-win = { $you ->
    [yes] ¡Has ganado!
   *[no] ¡Gana { $name }!
}
bee-win-on-cards = Se han acabado las cartas. { $you ->
    [yes] ¡Ganas tú,
   *[no] ¡Gana { $name },
} con { hive-count }!
bee-draw = Se han acabado las cartas. Hay empate para { $names }, con { hive-count } por cabeza.
bee-score = { has-hives }
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] El centro está vacío.
    [6] Las seis colmenas están en el centro.
   *[other] En el centro: { hive-list }.
}
bee-ask-ready = { to-name } ¿Todo listo?
    .full = { $people ->
        [1] Di una colmena para oírla otra vez, o di ya está.
       *[other] { $name }, di una colmena para oírla otra vez, o di ya está.
    }
    .prompt = { to-name } ¿Ya está?
    .again = Di ya está cuando te sepas las abejas.
    .example = Di colmena tres para oír esa abeja, repite para oírlas todas, o ya está.
    .help = Aprende qué abeja hay bajo cada colmena. Di repite para oírlas otra vez, y luego listo.
    .short = { to-name } ¿Ya?
    .keys = { to-name } Una cifra repite una colmena, y el espacio tapa las abejas.
bee-ask-lift = { $you ->
    [yes] Busca la { colour }.
   *[no] { $name }, busca la { colour }.
}
    .alt1 = { $you ->
        [yes] ¿Dónde está la { colour }?
       *[no] { $name }, ¿dónde está la { colour }?
    }
    .brief = { to-name } ¿La { colour }?
    .full = { $you ->
        [yes] Busca la abeja { colour }. ¿Qué colmena?
       *[no] { $name }, busca la abeja { colour }. ¿Qué colmena?
    }
    .prompt = { to-name } La { colour }. { $little ->
        [yes] ¿{ $digits }?
       *[no] ¿Colmena?
    }
    .again = ¿Qué colmena esconde la { colour }?
    .example = Nombra una colmena, por ejemplo: levanta { $hive }. ¿Dónde está la abeja { colour }?
    .help = Levanta la colmena donde creas que está la abeja { colour }. { $moving ->
        [yes] Di centro tres, mi segunda colmena, o la primera colmena del jugador dos.
       *[no] Di colmena tres, o solo tres.
    } Para saber quién tiene qué, pregunta: ¿dónde están las colmenas?
    .short = { to-name } { colour }?
    .little = { $you ->
        [yes] Vamos
       *[no] { $name }, vamos
    } a buscar la abeja { colour }. Se esconde en { $choices }. ¿En cuál?
bee-ask-take = { to-name } ¡Carta de colmena! { $everything ->
    [yes] ¿Cuál tomas?
   *[no] ¿Tomas { $choices }?
}
    .full = { to-name } ¡Carta de colmena! Te llevas gratis una del centro. { $everything ->
        [yes] ¿Cuál?
       *[no] ¿{ CAP($choices) }?
    }
    .brief = { to-name } Colmena gratis. ¿Cuál?
    .prompt = { to-name } Gratis. ¿{ $digits }?
    .again = ¿Cuál tomas: { $choices }?
    .example = Nombra una colmena, por ejemplo: toma { $hive }. ¿Cuál?
    .help = Toma una colmena del centro, sin mirar debajo. Di toma { $hive }.
    .short = { to-name } ¿Toma?
bee-ask-steal = { to-name } Carta de colmena, y el centro está vacío. ¿Robas { $choices }?
    .brief = { to-name } Roba una. ¿Cuál?
    .prompt = { to-name } ¿Robas { $digits }?
    .again = ¿Cuál robas: { $choices }?
    .example = Nombra una colmena, por ejemplo: roba { $hive }. ¿Cuál?
    .help = Quítale una colmena a otro jugador. Di roba { $hive }.
    .short = { to-name } ¿Roba?
bee-ask-return = { to-name } ¡El oso! ¿Devuelves { $choices }?
    .full = { to-name } ¡El oso! Tienes que devolver una colmena. ¿{ CAP($choices) }?
    .brief = { to-name } Oso. ¿Cuál devuelves?
    .prompt = { to-name } Oso. ¿Devuelves { $digits }?
    .again = ¿Cuál devuelves: { $choices }?
    .example = Nombra una colmena, por ejemplo: devuelve { $hive }. ¿Cuál?
    .help = El oso manda una de tus colmenas al centro. Di devuelve { $hive }.
    .short = { to-name } ¿Oso?
bee-check-ready = ¿Tapo las abejas?
    .button = Listo
bee-check-lift = ¿{ CAP($hive) }?
bee-check-take = ¿Tomas { $hive }?
bee-check-return = ¿Devuelves { $hive }?
bee-no-such-hive = No hay colmena { WORDS($n) }. Van del uno al seis.
    .alt1 = Las colmenas van del uno al seis, así que { WORDS($n) } no vale.
hive-numbered = la colmena { WORDS($n) }
picture-middle = Centro
picture-card = Carta
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] colmena
    [bear] oso
   *[other] { colour }
}
picture-cards-left = quedan { $count }
bee-lesson-ready = Di ya está cuando lo tengas.
    .intro = Practiquemos con solo dos abejas. La roja está en la colmena uno. La azul, en la dos.
    .right = Las abejas ya están tapadas.
    .wrong = Todavía no.
    .keys = Pulsa el espacio cuando lo tengas.
bee-lesson-lift = Di colmena y su número. ¿Dónde está la azul?
    .intro = En cada turno saco una carta por ti. Esta pide la azul.
    .right = En la dos: ¡la azul! Es tuya. Con cuatro colmenas se gana.
    .wrong = Esa no es. La azul estaba en la colmena dos.
    .keys = Pulsa la cifra de la colmena. ¿Dónde está la azul?
bee-lesson-steal = Basta con el número. ¿Dónde está la roja?
    .intro = He ganado la colmena de la abeja roja, pero también puedes levantar las de los demás. Tu carta pide la roja.
    .right = En la uno: ¡la roja! Me la quitas.
    .wrong = Esa no es. La roja estaba en la colmena uno.
bee-lesson-bear = Di devuelve la colmena uno.
    .intro = Algunas cartas te regalan una colmena. Pero esta es el oso, que quiere una de vuelta.
    .right = Vuelve al centro, así que recuerda su abeja.
    .wrong = Solo tienes las colmenas uno y dos.
    .keys = Devuelve una con su cifra. ¿La uno o la dos?
colour-cell = { $colour ->
    [red] r
    [orange] n
    [yellow] am
    [green] v
    [blue] az
   *[purple] m
}
bee-match-point = Punto de partido para { seat-in-list }: falta una colmena.
    .alt1 = { $you ->
        [yes] ¡Solo te falta una colmena!
       *[no] ¡A { $name } solo le falta una colmena!
    }
bee-comeback = ¡Qué remontada: ahora { $you ->
    [yes] vas tú
   *[no] va { $name }
} en cabeza!
bee-steal-returned = { $other_you ->
    [yes] ¡{ $name } te devuelve el robo!
   *[no] { $you ->
        [yes] ¡Le devuelves
       *[no] ¡{ $name } le devuelve
    } el robo a { $other }!
}
bee-streak = { $you ->
    [yes] ¡Llevas
   *[no] ¡{ $name } lleva
} { WORDS($count) } aciertos seguidos!
bee-recap = { $you ->
    [yes] Has
   *[no] { $name } ha
} encontrado { $found ->
    [one] una abeja
   *[other] { WORDS($found) } abejas
} en { $count ->
    [one] un intento.
   *[other] { WORDS($count) } intentos.
}
bee-found-and-taken = { $name } toma { $hive }: era la abeja { colour }.
bee-recap-comeback = { $you ->
    [yes] Y eso que llegaste
   *[no] Y eso que { $name } llegó
} a perder por { WORDS($count) } colmenas.

## Alrededor del juego

welcome = Te damos la bienvenida a voicegame.
goodbye = Gracias por jugar. ¡Hasta luego!
saved-for-later = La partida queda guardada para la próxima vez.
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
whose-turn = { $you ->
    [yes] Te toca a ti.
   *[no] Le toca a { $name }.
}
not-your-turn = No es tu turno.
move-taken-back = { $you ->
    [yes] He deshecho tu jugada.
   *[no] He deshecho la jugada de { $name }.
}
move-replaced = { $you ->
    [yes] Perdona. Lo deshago.
   *[no] Perdona, { $name }. Lo deshago.
}
tip-take-back = Si entiendo mal una jugada, di deshacer, o dime lo que has dicho.
    .keys = Si una jugada sale mal, pulsa U para deshacerla.
help-anytime = Siempre puedes decir { $commands }. Para saber más, di menú.
    .keys = Siempre puedes pulsar la barra y escribir { $commands }. Para saber más, pulsa M.
paused = En pausa. Di continuar cuando quieras.
    .keys = En pausa. Pulsa C para continuar.
prompt-paused = En pausa. ¿Continuar?
not-understood = Eso no lo conozco.
    .alt1 = Lo siento, esa orden no existe.
    .alt2 = No consigo entenderlo.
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
reminder = Tómate tu tiempo.
    .alt1 = No hay prisa.
heard = Oído: { $text }
output-speech = Yo me encargo de hablar.
check-output = { $output ->
    [speech] ¿Hablo yo?
    [text] Para recuperar mi voz, dirías activar voz. ¿Jugamos sin voz?
   *[screen-reader] ¿Me callo y dejo hablar a tu lector de pantalla?
}
ask-who-speaks = ¿Quién debe hablar: el juego, tu lector de pantalla o nadie?
    .prompt = ¿Juego, lector o nadie?
    .again = ¿Qué voz quieres: la del juego, la de tu lector de pantalla o ninguna?
    .example = Di o escribe juego, lector o nadie. ¿Cuál?
    .help = Con juego, hablo yo. Con lector, escribo líneas sencillas. Con nadie, solo hay texto. Lo recordaré.
    .lead = ¿Quién debe hablar?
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
tutorial-done = Y eso es todo. Di ayuda siempre que la necesites.
practice-together = Practicáis como un solo equipo contra mí, y respondéis por turnos.
seat-as-subject = { $you ->
    [yes] tú
   *[no] { $name }
}
kind-word = { $you ->
    [yes] Bien jugado, de todos modos.
   *[no] Bien jugado, { $name }.
}
    .alt1 = { $you ->
        [yes] La próxima puede ser tuya.
       *[no] { $name }, la próxima puede ser tuya.
    }
    .alt2 = { $you ->
        [yes] Ha sido un buen intento.
       *[no] Buen intento, { $name }.
    }
kind-word-to-several = Bien jugado, { $names }.
    .alt1 = Más suerte en la próxima, { $names }.
    .alt2 = Buena partida también de { $names }.
# Same as English
zombee-name = ZomBee
zombee-blurb = ZomBee es un juego de dados.
bot-remark-glad = { $name } dice: ¡qué dulce!
    .alt1 = { $name } baila de alegría.
    .alt2 = { $name } zumba feliz.
bot-remark-sad = { $name } dice: ¡vaya!
    .alt1 = { $name } dice: eso pica.
    .alt2 = { $name } suspira.
bot-proud-glad = { $name } dice: por supuesto.
    .alt1 = { $name } hace una reverencia.
    .alt2 = { $name } dice: justo lo que planeaba.
bot-proud-sad = { $name } dice: lo he hecho adrede.
    .alt1 = { $name } hace como si nada.
    .alt2 = { $name } dice: qué raro en mí.
bot-grumpy-glad = { $name } gruñe: ya era hora.
    .alt1 = { $name } casi sonríe.
    .alt2 = { $name } gruñe: no durará.
bot-grumpy-sad = { $name } gruñe: lo de siempre.
    .alt1 = { $name } refunfuña por lo bajo.
    .alt2 = { $name } le echa la culpa al tiempo.
bot-gentle-glad = { $name } dice: ¿es para mí?
    .alt1 = { $name } se sonroja.
    .alt2 = { $name } dice: qué grata sorpresa.
bot-gentle-sad = { $name } estaba mirando una mariposa.
    .alt1 = { $name } dice: no pasa nada, me divierto igual.
    .alt2 = { $name } suelta una risita.
