bee-alert-keys = En Bee Alert, R tapa las abejas y una cifra elige colmena.
statistics-bees = En Bee Alert, el { $percent } por ciento de los intentos ha dado con la abeja.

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

## Narración

bee-lifted = { $you ->
    [yes] Levantaste
   *[no] { $name } levantó
} { $hive }, { $found ->
    [yes] y era la abeja buscada.
   *[no] sin suerte.
}

## La mesa

bee-cards-left = { $count ->
    [0] No quedan cartas en el mazo.
    [one] Queda una carta en el mazo.
   *[other] Quedan { WORDS($count) } cartas en el mazo.
}

## Negativas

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
bee-review = { $you ->
    [yes] Has
   *[no] { $name } ha
} { $count ->
    [0] jugado sin tener que buscar ninguna abeja.
   *[other] recordado { $found } de { $count } abejas buscadas.
}
bee-review-flawless = { $you ->
    [yes] Has
   *[no] { $name } ha
} recordado { $count ->
    [one] la única abeja buscada.
   *[other] las { $count } abejas buscadas.
}
bee-review-missed = { $count ->
    [one] Se escapó la abeja { $colours }.
   *[other] Se escaparon las abejas { $colours }.
}
bee-alert-daily-score = { $found } de { $count } abejas encontradas
rule-hives-in-short = colmenas móviles
rule-cards-in-short = solo cartas de abeja
