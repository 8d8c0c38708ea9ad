people-count = Caben de una a { WORDS($high) } personas.

bot-count = En esta mesa no puede ser. Di un número de { WORDS($low) } a { WORDS($high) }.
bots-level = { $level ->
    [easy] Los robots lo pondrán fácil.
   *[hard] Los robots jugarán en serio.
}
bots-have-no-language = Ahí juega un robot, y no necesita idioma.

check-name = ¿Te llamas { $name }?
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
name-empty = Un nombre no puede estar vacío.
name-too-long = Un nombre puede tener como mucho { $limit } caracteres.
name-taken = No puede haber dos jugadores que se llamen { $name }.
seat-count = Hacen falta de { WORDS($low) } a { WORDS($high) } jugadores, no { $count }.

seat-speaks = { $you ->
    [yes] Juegas en { $language }.
   *[no] { $name } juega en { $language }.
}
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
