bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert es un juego de memoria.
bee-alert-keys = En Bee Alert, R tapa las abejas y una cifra elige colmena.
statistics-bees = En Bee Alert, el { $percent } por ciento de los intentos ha dado con la abeja.
bee-alert-custom = La costumbre es que empiece quien haya comido miel más recientemente.

bee-alert-rules-goal = Seis abejas de colores se esconden bajo seis colmenas numeradas. Recuerda dónde están. Gana quien reúna primero cuatro colmenas.
bee-alert-rules-turn = Casi todas las cartas piden un color, y levantas una colmena cualquiera. Si encuentras esa abeja, la colmena es tuya, aunque la tuviera otra persona. Si ya era tuya, repites turno.
bee-alert-rules-more = Una carta de colmena te regala una del centro, o de otro jugador si el centro está vacío. El oso te hace devolver una.
bee-alert-rules-end = Si antes se acaban las treinta y seis cartas, gana quien tenga más colmenas.

## Reglas de la casa

rule-cards = En el mazo, abejas: { $n1 }; colmenas: { $n2 }; osos: { $n3 }.
rule-cards-ask = El mazo suele tener 24 abejas, seis colmenas y seis osos. ¿Cambiamos la mezcla?
    .prompt = ¿Cambiar las cartas?
rule-cards-part = { $part ->
    [1] ¿Cuántas cartas de abeja?
   *[2] ¿Cuántas cartas de colmena?
}
rule-cards-limits = cartas de abeja, colmena y oso que sumen 36, con un múltiplo de seis abejas, como 24,6,6
rule-hives = Las colmenas se mueven: solo se conocen por el sitio que ocupan.
rule-hives-ask = Para hacerlo más difícil, las colmenas pueden perder su número al moverse, como en una mesa de verdad. ¿Jugamos con colmenas móviles?
    .prompt = ¿Con colmenas móviles?
rule-history = Se puede preguntar el color de cualquier abeja en todo momento.
rule-history-ask = Como ayuda para la memoria, puedo decir el color de cualquier abeja si me lo preguntas. ¿Lo permitimos?
    .prompt = ¿Con ayuda de memoria?

## Colores, en femenino como la abeja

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

## Narración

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
bee-lifted = { $you ->
    [yes] Levantaste
   *[no] { $name } levantó
} { $hive }, { $found ->
    [yes] y era la abeja buscada.
   *[no] sin suerte.
}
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

## La mesa

bee-score = { has-hives }
bee-row = { name-has } { hive-list }.
bee-middle = { $count ->
    [0] El centro está vacío.
    [6] Las seis colmenas están en el centro.
   *[other] En el centro: { hive-list }.
}
bee-cards-left = { $count ->
    [0] No quedan cartas en el mazo.
    [one] Queda una carta en el mazo.
   *[other] Quedan { WORDS($count) } cartas en el mazo.
}

## Preguntas

bee-ask-ready = { to-name } ¿Todo listo?
    .full = { $people ->
        [1] Di una colmena para oírla otra vez, o di ya está.
       *[other] { $name }, di una colmena para oírla otra vez, o di ya está.
    }
    .prompt = { to-name } ¿Ya está?
    .again = Di ya está cuando te sepas las abejas.
    .example = Di colmena tres para oír esa abeja, repite para oírlas todas, o ya está.
    .help = Aprende con calma qué abeja hay en cada colmena. Di colmena tres para oír una, o repite para oírlas todas. Luego di ya está, o ya estamos si vale para toda la mesa.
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

## Negativas

bee-no-such-hive = No hay colmena { WORDS($n) }. Van del uno al seis.
    .alt1 = Las colmenas van del uno al seis, así que { WORDS($n) } no vale.
bee-still-memorising = La partida no ha empezado: las abejas siguen a la vista.
bee-no-peeking = ¡No vale mirar! Las abejas ya están tapadas.
bee-not-by-colour = Buen intento, ¡pero eso delataría a una abeja! Dime el número de la colmena.
bee-why-missed = { $you ->
    [yes] Has
   *[no] { $name } ha
} levantado una colmena que no tenía la abeja de la carta, así que no se ha movido nada.
bee-why-own = La abeja de la carta estaba en { $you ->
    [yes] tu propia colmena
   *[no] una colmena de { $name }
}, y eso da otro turno.
bee-why-moved-for-bee = { $you ->
    [yes] Has
   *[no] { $name } ha
} encontrado la abeja de la carta, y quien la encuentra se lleva su colmena.
bee-why-moved-for-hive = { $you ->
    [yes] Has
   *[no] { $name } ha
} sacado una carta de colmena. Con ella se toma una del centro, o de otro jugador si el centro está vacío.
bee-why-moved-for-bear = { $you ->
    [yes] Has
   *[no] { $name } ha
} sacado el oso, que devuelve al centro una colmena propia, si la hay.
bee-not-your-hive = { CAP($hive) } no es tuya.
bee-already-yours = { CAP($hive) } ya es tuya.
bee-middle-first = { CAP($hive) } es de otro jugador. Solo se roba cuando el centro está vacío.
bee-card-means-lift = Con una carta de abeja, levantas una colmena.
bee-card-means-take = Con una carta de colmena, tomas una sin mirar.
bee-card-means-return = Con el oso, devuelves una colmena.
bee-empty-place = No hay nada en centro { WORDS($n) }.

## Cómo se llama una colmena

hive-numbered = la colmena { WORDS($n) }
hive-in-middle = centro { WORDS($n) }
nth = { $n ->
    [1] primera
    [2] segunda
    [3] tercera
   *[4] cuarta
}
hive-in-row = { $you ->
    [yes] tu { nth } colmena
   *[no] la { nth } colmena de { $name }
}
hive-as-said = { $mine ->
    [yes] mi { nth } colmena
   *[no] la { nth } colmena del jugador { WORDS($number) }
}
bee-moved-for-bee = Pasa a ser { $place }.
bee-moved-for-hive = Carta de colmena: { $hive } pasa a ser { $place }.
bee-moved-for-bear = El oso lleva { $hive } a { $place }.

## Consejos

bee-hint = { $you ->
    [yes] Usas
   *[no] { $name } usa
} una pista. Es { $choices }.
bee-odds = A ciegas, aciertas una de cada seis veces. Para mejorar, pide una pista.
bee-advice-ready = Une cada color a su número: imagina un uno rojo, o un dos azul.
bee-advice-take = Toma una colmena cuya abeja recuerdes, mejor si ya han salido casi todas sus cartas.
bee-advice-return = Devuelve una colmena cuya abeja recuerdes, para poder ganarla otra vez.

## La línea braille y el dibujo

line-middle = Centro
board-hives = Colmenas
board-hive = Colmena { $n }
board-no-hive = Lugar { $n }, vacío
board-card = Carta: { $face }
picture-middle = Centro
picture-card = Carta
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] colmena
    [bear] oso
   *[other] { colour }
}
picture-cards-left = quedan { $count }

## La práctica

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

## Preguntas infantiles, con respuestas de una frase

bee-alert-goal = Gana quien consiga primero cuatro colmenas.
bee-alert-explain-bear = El oso manda una de tus colmenas de vuelta al centro.
bee-alert-explain-hive-card = Una carta de colmena te regala una colmena, sin mirar debajo.
bee-alert-explain-bee-card = Una carta de abeja pide un color, y si encuentras esa abeja te llevas su colmena.
bee-hives-held = { hive-count }
bee-no-card-yet = Todavía no hay carta: primero apréndete dónde están las abejas.
bee-looking-for = La carta pide la abeja { colour }.
bee-holds = { name-has } { $hive }.
bee-nobody-holds = Nadie tiene { $hive }: está en el centro.

## Resultados en una línea braille. ! marca un acierto.

colour-cell = { $colour ->
    [red] r
    [orange] n
    [yellow] am
    [green] v
    [blue] az
   *[purple] m
}
found-cell = { $found ->
    [yes] !
   *[no] {""}
}
bee-gist-bee = { $n } { colour }{ found-cell }
    .short = { $n }{ colour-cell }{ found-cell }
gains-cell = { $gains ->
    [yes] +
   *[no] -
}
bee-gist-hive = { gist-name } { gains-cell }{ $n }
    .short = { gains-cell }{ $n }
bee-gist-moved = { $was } a { $now }
    .short = { $was }={ $now }

## Otro vistazo, y emoción

bee-one-more-look = Para repasar las abejas antes de la próxima jugada, di: otro vistazo.
bee-looking-again = Otro vistazo, para toda la mesa.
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
bee-recap-comeback = { $you ->
    [yes] Y eso que llegaste
   *[no] Y eso que { $name } llegó
} a perder por { WORDS($count) } colmenas.
