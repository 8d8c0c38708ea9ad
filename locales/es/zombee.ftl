zombee-keys = En ZomBee, R tira, B se planta, F dice las flores, A gira una cualquiera, E todas las que debes y O da las probabilidades. Las cifras eligen flor o los dados que guardas. En una línea también valen sus letras, como AAG.
zombee-custom = La costumbre es que empiece la persona más joven.

zombee-rules-goal = Hay catorce flores boca abajo, y una esconde al ZomBee. Quien la gira pierde una gota de miel. Gana la última persona que conserve miel.
zombee-rules-turn = Tira cinco dados, y repite los que quieras hasta dos veces. Un ZomBee solo se puede volver a tirar junto con una siesta.
zombee-rules-more = Tres gotas en los dados te dan miel, hasta tu límite. Por cada ZomBee giras una flor. Por cada abeja, la gira un rival.
zombee-rules-end = Dos flores esconden una interrogación: quien la saca elige a otra persona para girar una flor. Cuando sale el ZomBee, se mezclan todas las flores.

## Reglas de la casa

rule-tournament = Es un torneo: se tienen como mucho dos gotas, y se gana con dos victorias.
rule-tournament-ask = Un torneo es una serie de partidas cortas, hasta que alguien gane dos. ¿Jugamos un torneo?
    .prompt = ¿Jugar un torneo?
rule-yellow = Las abejas cuentan para todos, empezando por quien ha tirado.
rule-yellow-ask = Normalmente, las abejas solo hacen girar flores a tus rivales. ¿Deben contar también para ti?
    .prompt = ¿Abejas para todos?
rule-die = Caras de cada dado. Abejas: { $n1 }; ZomBees: { $n2 }; siestas: { $n3 }; gotas: { $n4 }.
rule-die-ask = Un dado suele tener dos abejas, dos ZomBees, una siesta y una gota. ¿Cambiamos las caras?
    .prompt = ¿Cambiar los dados?
rule-die-part = { $part ->
    [1] ¿Cuántas caras de abeja?
    [2] ¿Cuántas caras de ZomBee?
   *[3] ¿Cuántas caras de siesta?
}
rule-die-limits = caras de abeja, ZomBee, siesta y gota que sumen seis, con al menos una de cada, como 2,2,1,1

## Dados y flores

zombee-face-bee = { $count ->
    [0] ninguna abeja
    [one] una abeja
   *[other] { WORDS($count) } abejas
}
zombee-face-zombee = { $count ->
    [0] ningún ZomBee
    [one] un ZomBee
   *[other] { WORDS($count) } ZomBees
}
zombee-face-sleep = { $count ->
    [0] ninguna siesta
    [one] una siesta
   *[other] { WORDS($count) } siestas
}
zombee-face-drop = { $count ->
    [0] ninguna gota
    [one] una gota
   *[other] { WORDS($count) } gotas
}
zombee-cell = { $face ->
    [bee] A
    [zombee] Z
    [sleep] S
   *[drop] G
}
the-faces = { $face ->
    [bee] las abejas
    [sleep] las siestas
   *[drop] las gotas
}
honey-count = { $count ->
    [one] una gota de miel
   *[other] { WORDS($count) } gotas de miel
}
flower-count = { $count ->
    [one] una flor
   *[other] { WORDS($count) } flores
}
rolls-left = { $left ->
    [one] Queda una tirada.
   *[other] Quedan dos tiradas.
}
name-turns = { $you ->
    [yes] Giras
   *[no] { $name } gira
}
name-is-out = { $you ->
    [yes] Estás
   *[no] { $name } está
} fuera de la partida.

## Narración

zombee-deal-game = Cada cual tiene { honey-count }. Una de las catorce flores esconde al ZomBee.
zombee-deal-tournament = Partida { WORDS($number) }. Cada cual tiene { honey-count }, y todas las flores están ocultas.
zombee-roll = { $you ->
    [yes] Sacas { $dice }.
   *[no] { $name } saca { $dice }.
}
zombee-reroll = Ahora hay { $dice }.
    .alt1 = La cosa queda en { $dice }.
    .aside = { $name } tiene ahora { $dice }.
zombee-rolled = { $you ->
    [yes] Acabas con { $dice }.
   *[no] { $name } tira { $rolls ->
        [1] una vez y se queda con
        [2] dos veces y acaba con
       *[3] tres veces y acaba con
    } { $dice }.
}
    .brief = { $name }: { $dice }.
zombee-stops = { $you ->
    [yes] Te plantas.
   *[no] { $name } se planta.
}
zombee-all-stuck = Sin siestas, no se puede volver a tirar nada.
zombee-nothing-owed = Nadie gira flores.
zombee-owes = { flower-count } para { seat-in-list }
zombee-owed = Hay que girar { $owed }.
zombee-honey-won = ¡Premio de miel! { name-has } { honey-count }.
zombee-honey-full = Tocaría miel, pero no caben más de { WORDS($count) } gotas.
zombee-honey-lost = { $count ->
    [0] Se acabó la miel. { name-is-out }
   *[other] { $you ->
        [yes] Te
       *[no] A { $name } le
    } { $count ->
        [one] queda
       *[other] quedan
    } { honey-count }.
}
zombee-flower-bee = Flor { $flowers }: una abeja. A salvo.
    .alt1 = Flor { $flowers }: solo una abeja.
    .alt2 = Flor { $flowers }: una abeja. Menos mal.
    .brief = Flor { $flowers }: abeja.
    .suspense = Flor { $flowers }... una abeja.
zombee-other-flower-bee = { $count ->
    [one] { name-turns } la flor { $flowers }: una abeja.
   *[other] { name-turns } las flores { $flowers }: solo abejas.
}
zombee-flower-question = Flor { WORDS($flower) }: ¡una interrogación!
    .suspense = Flor { WORDS($flower) }... ¡una interrogación!
zombee-other-flower-question = { name-turns } la flor { WORDS($flower) }: ¡una interrogación!
zombee-flower-zombee = Flor { WORDS($flower) }: ¡el ZomBee!
    .suspense = Flor { WORDS($flower) }... ¡el ZomBee!
zombee-other-flower-zombee = { name-turns } la flor { WORDS($flower) }: ¡el ZomBee!
zombee-passed-on = La flor pasa a { seat-in-list }.
zombee-names = { $target_you ->
    [yes] { $name } te elige a ti.
   *[no] { $you ->
        [yes] Eliges
       *[no] { $name } elige
    } a { $target }.
}
zombee-shuffled = Todas las flores se ocultan y se mezclan.
    .alt1 = Las flores se mezclan, y las catorce vuelven a estar ocultas.
    .brief = Flores nuevas.
zombee-green = { $you ->
    [yes] Ganas esta partida y recibes
   *[no] { $name } gana esta partida y recibe
} { $count ->
    [1] una gota verde.
   *[other] la segunda gota verde.
}
zombee-win = { $you ->
    [yes] Solo tú conservas miel. ¡Has ganado!
   *[no] Solo { $name } conserva miel. ¡Gana { $name }!
}
zombee-win-tournament = { $you ->
    [yes] ¡Has ganado el torneo!
   *[no] ¡{ $name } gana el torneo!
}

## La mesa

zombee-score = { $count ->
    [0] { name-is-out }
   *[other] { name-has } { honey-count }.
}
zombee-score-green = { name-has } { $count ->
    [one] una gota verde.
   *[other] { WORDS($count) } gotas verdes.
}
zombee-no-dice-yet = Aún no se han tirado los dados.
zombee-dice-show = En los dados hay { $dice }.
zombee-all-hidden = Las catorce flores están ocultas.
    .short = 1-14
zombee-hidden = { $count ->
    [one] Solo sigue oculta la flor { $flowers }.
   *[other] Flores ocultas: { $flowers }.
}
    .short = { $cells }
zombee-questions-hidden = { $count ->
    [0] Ya han salido las dos interrogaciones.
    [one] Entre ellas hay una interrogación.
   *[other] Entre ellas están las dos interrogaciones.
}
zombee-no-cards = En ZomBee no hay cartas. { $count ->
    [one] Queda una flor oculta.
   *[other] Quedan { WORDS($count) } flores ocultas.
}

## Preguntas

zombee-ask-roll = { $you ->
    [yes] Te toca tirar.
   *[no] { $name }, te toca tirar.
}
    .alt1 = { $you ->
        [yes] Los dados son tuyos.
       *[no] { $name }, los dados son tuyos.
    }
    .full = { $you ->
        [yes] Es tu turno. Di tira.
       *[no] { $name }, es tu turno. Di tira.
    }
    .prompt = { to-name } ¿Tiras?
    .again = ¿Tiramos ya?
    .example = Basta con decir tira, y yo lanzo los dados.
    .help = Di tira para lanzar los cinco dados. Con las abejas giran flores los demás, con los ZomBees las giras tú, y tres gotas dan miel.
    .short = { to-name } ¿Tira?
    .little = { $you ->
        [yes] Te toca.
       *[no] { $name }, te toca.
    } ¿Tiramos los dados?
zombee-ask-reroll = { rolls-left } ¿Qué guardas?
    .alt1 = { rolls-left } ¿Y ahora?
    .brief = { rolls-left }
    .full = { rolls-left } Puedes guardar dados, tirar otra vez o plantarte. ¿Qué haces?
    .prompt = { to-name } { $cells }, { $left } más. ¿Guardas?
    .again = ¿Con qué dados te quedas?
    .example = Di guardo { the-faces }, o tira todo, o me planto. ¿Qué eliges?
    .help = Di qué dados guardas, como guardo { the-faces }, o di alto. Las abejas te convienen, y los ZomBees no.
    .short = { to-name } { $letters } { $left }?
    .keys = { rolls-left } Las cifras guardan dados, el espacio tira el resto y con B te plantas. ¿Qué haces?
    .little = { $count ->
        [0] Creo que ya es bastante. ¿Nos plantamos?
       *[other] Podríamos volver a tirar { $dice }. ¿Lo hacemos?
    }
zombee-ask-flower = { $more ->
    [yes] Te toca girar { flower-count } más. ¿Cuál?
   *[no] { $you ->
        [yes] Gira
       *[no] { $name }, gira
    } { $hidden ->
        [one] la última flor, la { WORDS($flower) }.
       *[other] { flower-count } de las { WORDS($hidden) } ocultas.
    }
}
    .full = { to-name } Tienes que girar { flower-count }. { $count ->
        [one] Di su número, o cualquier flor.
       *[other] Di su número, cualquier flor, o gira todas.
    }
    .brief = { to-name } Gira { flower-count }.
    .prompt = { to-name } { $count ->
        [1] ¿Qué flor?
       *[other] Quedan { $count }. ¿Qué flor?
    }
    .again = ¿Qué flor giras?
    .example = Di flor { WORDS($flower) }, o cualquier flor. ¿Cuál?
    .help = Elige una flor oculta, y ojalá no sea el ZomBee. Di flor { WORDS($flower) }, o cualquier flor.
    .short = { to-name } ¿Flor?
    .keys = { to-name } Gira { flower-count }. Pulsa su número, A para cualquiera, o E para todas.
    .little = { $you ->
        [yes] Elige
       *[no] { $name }, elige
    } una flor. Di un número, como el { WORDS($flower) }, o di cualquiera.
zombee-ask-player = { to-name } ¿Quién gira una flor: { $choices }?
    .full = { to-name } Elige quién gira una flor, por su nombre o como jugador { WORDS($number) }. ¿{ $choices }?
    .prompt = { to-name } ¿Jugador { $digits }?
    .again = ¿A quién eliges: { $choices }?
    .example = Para { $first }, también puedes decir jugador { WORDS($number) }. ¿Quién?
    .help = La interrogación te deja elegir a otra persona para girar una flor. Di un nombre, o un puesto como jugador { WORDS($number) }.
    .lead = Otra persona debe girar una flor. { $seats }.
    .short = { to-name } { $digits }?
zombee-check-roll = ¿Tiro todos los dados?
    .button = Tirar
zombee-check-stop = ¿Te plantas con todo?
    .short = ¿Parar? s/n
    .button = Plantarse
zombee-check-reroll = ¿Tiro { $dice }?
zombee-check-flower = ¿Flor { WORDS($flower) }?
zombee-check-player = ¿{ $name }?
    .button = { CAP($name) }

## Negativas

zombee-now-roll = Primero hay que tirar los dados.
zombee-now-reroll = Termina antes con los dados: guarda algunos o plántate.
zombee-now-flower = Ahora toca girar una flor.
zombee-now-player = Elige primero a alguien por la interrogación.
zombee-too-few = { $count ->
    [0] No tienes { $have }.
   *[other] Solo tienes { $have }.
} En los dados hay { $dice }.
zombee-no-such-die = Los dados van del uno al cinco.
zombee-stuck = { $count ->
    [one] Un ZomBee no tiene siesta, y se queda.
   *[other] Sin siestas, se quedan { WORDS($count) } ZomBees.
}
zombee-no-snooze = Un ZomBee solo se tira junto con una siesta, y no tienes ninguna.
zombee-needs-snooze = Cada ZomBee necesita una siesta que se tire con él.
zombee-too-few-snoozes = { $count ->
    [one] Una siesta solo libera a un ZomBee.
   *[other] Dos siestas solo liberan a dos ZomBees.
}
zombee-no-such-flower = No hay flor { WORDS($flower) }. Van del uno al catorce.
zombee-flower-open = La flor { WORDS($flower) } ya está girada.
zombee-not-yourself = Tienes que elegir a otra persona.
zombee-is-out = { name-is-out }

## Consejos

zombee-odds-flower = La probabilidad de que la próxima flor sea el ZomBee es { $odds }.
    .short = Z { $odds }
zombee-odds-turn = Tu probabilidad de dar con el ZomBee en este turno es { $odds }.
    .short = Z { $odds }
zombee-odds-stopping = Si te plantas ahora, tu probabilidad de dar con el ZomBee es { $odds }.
    .short = Z { $odds }
zombee-odds-best-play = Jugando lo mejor posible, tu probabilidad de dar con el ZomBee en este turno es { $odds }.
    .short = Z { $odds }
zombee-odds-honey = Si lo apuestas todo a las gotas, tu probabilidad de miel es { $odds }.
zombee-odds-honey-full = No te cabe más miel.
zombee-why-roll = No hay nada que decidir hasta que caigan los dados.
zombee-why-flower = Todas las flores ocultas son igual de peligrosas.
zombee-why-player = { $last ->
    [yes] Yo elegiría a { $name }, que va por su última gota.
   *[no] Yo elegiría a { $name }: es lo que más te conviene.
}
zombee-why-stop = Yo me plantaría: otra tirada tiene más riesgo que ventaja.
zombee-why-bank = Yo me plantaría y me llevaría la miel.
zombee-why-honey = Yo iría por la miel: la probabilidad es { $odds }.
zombee-why-safer = Yo tiraría otra vez: tu probabilidad de dar con el ZomBee pasaría a ser { $odds }.
zombee-why-pressure = Yo tiraría otra vez: debería poner a los demás en más peligro que a ti.

## La línea braille y el dibujo

line-flowers = { $count } flores
line-honey = miel { $drops }
board-die = Dado { $n }, { $face }
board-keep-die = Guardar el dado { $n }, { $face }
board-no-die = Dado, sin tirar
board-flower = Flor { $n }
board-flower-shows = { $shows ->
    [bee] una abeja
    [question] un interrogante
   *[zombee] la ZomBee
}
board-green-drops = Gotas verdes: { $count }
button-roll-the-rest = Tirar el resto
    .none = Tirarlos todos
button-keep-bees = Guardar las abejas
button-any-flower = Cualquier flor
button-all-flowers = Gíralas por mí
picture-dice = Dados
picture-flowers = Flores
picture-die = { $face ->
    [bee] abeja
    [zombee] ZomBee
    [sleep] siesta
   *[drop] gota
}
picture-honey = miel
picture-green = verde
picture-out = fuera

## La práctica

zombee-lesson-roll = Di tira.
    .intro = Una de las catorce flores esconde al ZomBee, que te roba la miel. Los dados deciden quién gira flores.
    .right = Sacas dos abejas, un ZomBee, una siesta y una gota.
    .wrong = Primero hay que tirar los dados.
    .keys = Pulsa el espacio para tirar.
zombee-lesson-keep = Yo tiro lo que no guardes. Di guardo las abejas.
    .intro = Por cada abeja, un rival gira una flor. Por cada ZomBee, la giras tú.
    .right = Ahora hay tres abejas, un ZomBee y una gota.
    .wrong = Esta vez, quédate con las abejas.
    .keys = Los dados uno y dos son las abejas. Pulsa 1, 2 y el espacio.
zombee-lesson-stop = Di me planto.
    .intro = Un ZomBee solo se tira con una siesta, así que este se queda. Tres gotas darían miel, pero solo tienes una.
    .right = Tú giras una flor, y yo tres.
    .wrong = Estos dados están bien así.
    .keys = Pulsa B para plantarte.
zombee-lesson-flower = Di un número del uno al catorce.
    .intro = Empiezas tú.
    .right = Una abeja: ¡a salvo! Gana la última persona que conserve miel.
    .wrong = Elige una flor.
    .keys = Pulsa un número del 1 al 14.

## Preguntas infantiles, con respuestas de una frase

zombee-goal = Gana la última persona con miel, así que saca abejas para que los demás giren flores.
zombee-explain-bee = Cada abeja en los dados obliga a otra persona a girar una flor.
zombee-explain-zombee = Cada ZomBee en los dados te obliga a girar una flor, y la flor del ZomBee cuesta una gota de miel.
zombee-explain-sleep = Una siesta te deja volver a tirar un dado de ZomBee.
zombee-explain-drop = Con tres gotas en los dados te llevas una gota de miel, y gana la última persona con miel.
zombee-explain-question = Quien encuentra una interrogación elige a otra persona para que gire una flor.
zombee-explain-flower = Una flor esconde al ZomBee, que le quita una gota de miel a quien la gire.
zombee-drops-held = { honey-count }

## Dados con teclas, y resultados en una línea braille

zombee-keeping = { $count ->
    [0] No guardas nada.
   *[other] Guardas { $dice }.
}
    .short = { $count ->
        [0] Nada
       *[other] Guarda { $cells }
    }
zombee-lone-b = La B sola termina tu turno; un dado se guarda con su cifra.
zombee-gist-roll = Tirada { $number }
    .short = {""}
zombee-gist-flower = { $flower } { $shows ->
    [bee] abeja
    [question] pregunta
   *[zombee] ZomBee!
}
    .short = { $flower }{ $shows ->
        [bee] A
        [question] P
       *[zombee] Z!
    }
zombee-gist-honey = { gist-name } { $change } miel
    .short = { gist-name }{ $change }
zombee-gist-dice = { gist-name } { $cells }
    .short = { $cells }

## Por qué se giran flores

zombee-because = Por { $why }:
zombee-why-zombee = Por cada ZomBee que { $you ->
    [yes] has sacado, giras
   *[no] ha sacado, { $name } gira
} una flor.
zombee-why-bee = Por cada abeja que { $you ->
    [yes] has sacado
   *[no] ha sacado { $name }
}, gira una flor el siguiente de la mesa.
zombee-why-question = { $you ->
    [yes] Has
   *[no] { $name } ha
} girado una interrogación, que le pasa una flor a otro jugador.
zombee-why-lost = Esa flor escondía la ZomBee, que { $you ->
    [yes] te cuesta
   *[no] le cuesta a { $name }
} una gota de miel.
zombee-why-earned = { $you ->
    [yes] Has
   *[no] { $name } ha
} sacado tres gotas, y eso da una gota de miel, hasta tener { WORDS($most) }.
zombee-turning = Por { $why }, { $you ->
    [yes] giras
   *[no] { $name } gira
} { flower-count }.
zombee-for-question = la interrogación
zombee-for-bee = { $you ->
    [yes] { $count ->
        [one] una
       *[other] { WORDS($count) }
    } de tus abejas
   *[no] { $count ->
        [one] una abeja
       *[other] { WORDS($count) } abejas
    } de { $name }
}
zombee-for-zombee = { $you ->
    [yes] { $count ->
        [one] tu ZomBee
       *[other] tus { WORDS($count) } ZomBees
    }
   *[no] { $count ->
        [one] un ZomBee
       *[other] { WORDS($count) } ZomBees
    }
}

## Ritmo

zombee-automatic-flower = Flores automáticas
    .on = Giraré yo las flores de toda la mesa. Para dejarlo, di flores a mano.
    .off = Cada cual elegirá sus flores.
zombee-automatic-roll = Primera tirada automática
    .on = Haré yo la primera tirada de cada turno. Para dejarlo, di dados a mano.
    .off = Cada cual hará su primera tirada.
zombee-tip-flower = Para ir más rápido, di flores automáticas, y las giraré yo.
    .keys = Para ir más rápido, elige flores automáticas en los ajustes del menú.
zombee-tip-roll = Di dados automáticos, y haré cada primera tirada sin preguntar.
    .keys = En los ajustes del menú puedes dejarme a mí cada primera tirada.

## Emoción

zombee-last-flowers = { $count ->
    [one] ¡Queda una flor, y ya sabemos quién hay debajo!
   *[other] ¡Solo quedan { WORDS($count) } flores, y una es el ZomBee!
}
zombee-match-point = ¡Punto de partido para { seat-in-list }!
zombee-sudden-death = Queda una gota por cabeza: ¡el próximo ZomBee puede decidirlo todo!
zombee-comeback = { $you ->
    [yes] ¡Remontas
   *[no] ¡{ $name } remonta
} desde la última gota!
zombee-streak = { $you ->
    [yes] ¡Llevas
   *[no] ¡{ $name } lleva
} { WORDS($count) } flores seguidas sin ZomBee!
zombee-recap = { $you ->
    [yes] Has
   *[no] { $name } ha
} girado { WORDS($count) } flores, { $met ->
    [0] sin dar nunca con el ZomBee.
    [1] con un solo ZomBee.
   *[other] con { WORDS($met) } ZomBees.
}
zombee-review = { $you ->
    [yes] Tu elección más cara
   *[no] La elección más cara de { $name }
} llegó con { $dice }. Fue { $chosen }, y bajó la probabilidad de ganar del { $before } al { $after } por ciento. Lo mejor era { $best }.
zombee-review-choice = { $count ->
    [0] plantarse
    [5] tirar todo
   *[other] volver a tirar { $dice }
}
zombee-review-flawless = { $you ->
    [yes] No has
   *[no] { $name } no ha
} perdido nada con los dados.
zombee-daily-score = con { $count ->
    [one] una flor girada
   *[other] { $count } flores giradas
}
rule-tournament-in-short = un torneo
rule-yellow-in-short = dados de abeja para todos
