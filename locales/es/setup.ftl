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
people-count = Caben de una a { WORDS($high) } personas.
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
   *[other] ¿Cuántos robots se unen, de cero a { WORDS($high) }?
}
    .prompt = ¿Cuántos robots, de { $low } a { $high }?
    .again = ¿Cuántos robots deben jugar?
    .example = Di un número, por ejemplo { WORDS($high) }. ¿Cuántos robots?
    .help = Los robots son rivales que maneja el juego. Di un número de { WORDS($low) } a { WORDS($high) }, o empezar para jugar ya.
    .short = ¿Bots { $low }-{ $high }?
    .full = { $people ->
        [1] ¿Contra cuántos robots quieres jugar, de { WORDS($low) } a { WORDS($high) }?
       *[other] Di empezar, o añade hasta { WORDS($high) } robots. ¿Cuántos?
    }
bot-count = En esta mesa no puede ser. Di un número de { WORDS($low) } a { WORDS($high) }.
check-bots = { $count ->
    [0] ¿Sin robots?
    [1] ¿Un robot?
   *[other] ¿Juegan { WORDS($count) } robots?
}
    .button = { $count ->
        [one] 1 robot
       *[other] { $count } robots
    }
bots-level = { $level ->
    [easy] Los robots lo pondrán fácil.
   *[hard] Los robots jugarán en serio.
}
bots-have-no-language = Ahí juega un robot, y no necesita idioma.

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
check-name = ¿Te llamas { $name }?
check-party = ¿Entonces, { $names }?
party-is = Entonces, { $names }.
not-at-the-table = { $name } no está en esta mesa.
ask-spelling = Deletréamelo. ¿Qué letras tiene?
    .prompt = ¿Letras?
    .again = ¿Cuál es la primera letra?
    .example = Di letras, como ele, u, o palabras, como Lima, Uruguay. ¿Qué letras tiene?
    .help = Di las letras, o palabras como Argentina para la a y Barcelona para la be. Al acabar, di ya está.
ask-more-letters = { $letters }. ¿Otra letra, o ya está?
    .prompt = { $letters }. ¿Otra, o ya está?
    .again = Por ahora tengo { $letters }. ¿Qué letra sigue?
    .example = Di una letra, o ya está, o atrás para borrar la última. Por ahora: { $letters }.
    .help = Di más letras, o ya está. Si dices atrás, borro la última.
check-skip-name = ¿Seguimos sin nombre?
    .button = Sin nombre
hello-name = Hola, { $name }.
name-empty = Un nombre no puede estar vacío.
name-too-long = Un nombre puede tener como mucho { $limit } caracteres.
name-taken = No puede haber dos jugadores que se llamen { $name }.
seat-count = Hacen falta de { WORDS($low) } a { WORDS($high) } jugadores, no { $count }.

table-summary = { $game }, para { $players }.
seat-speaks = { $you ->
    [yes] Juegas en { $language }.
   *[no] { $name } juega en { $language }.
}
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
check-house-rules = ¿Cambiamos las reglas de la casa?
    .button = Reglas de la casa
check-names = ¿Ponemos nombres?
    .button = Dar los nombres
check-who-starts = ¿Elegimos quién empieza?
    .button = Elegir quién empieza

no-house-rules = Este juego no tiene reglas de la casa.
rule-left-out = { $game } no tiene la regla { $rule }, así que no la aplico.
ask-rule = { $question }
    .prompt = { $short }
    .again = Sí o no: { $short }
    .example = Di no para dejar la regla de siempre. { $short }
    .help = Di sí para usar esta regla de la casa, o no para la de siempre.
ask-number = Elige { $choices }. { $question }
    .prompt = { $question }
    .again = Puede ser { $choices }. ¿Qué número?
    .example = Di un número, por ejemplo { WORDS($example) }. { $question }
    .help = Puede ser { $choices }. Di atrás para volver a la pregunta anterior.
number-choices = { $choices }
number-range = un número de { WORDS($low) } a { WORDS($high) }
check-number = ¿Es { WORDS($n) }?
    .button = { $n }
mix-impossible = Eso no vale: la regla pide { $limits }.
