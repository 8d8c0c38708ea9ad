## Junto a un lector de pantalla

offer-screen-reader = Hay un lector de pantalla en marcha, y puedo escribirle líneas sencillas. ¿Cambio?
tip-single-keys = Para responder con una sola tecla, sin Intro, escribe: teclas sueltas.
tip-effects = Para oír los sonidos del juego, escribe: activar efectos.
    .keys = Para oír los sonidos del juego, pulsa la barra y escribe: activar efectos.
microphone-is-shut = El micrófono está cerrado. Para jugar con la voz, escribe: pulsar para hablar.
listening-keyboard = El micrófono queda cerrado. Para abrirlo, escribe: pulsar para hablar.
check-keyboard = Entonces no te oiría en absoluto. ¿Solo teclado?
heard-nothing = No he oído ninguna orden.
no-speaker-for-effects = Ahora no puedo reproducir sonidos. Comprueba que haya un altavoz conectado.
announcer-finds-no-reader = Ningún lector de pantalla acepta anuncios aquí, así que escribiré y el tuyo podrá leerlo.
announcer-has-no-braille = Los anuncios a { $reader } no llegarían a la línea braille, así que escribiré.
announcer-not-with-speech = Mientras hable yo, no anunciaré nada al lector de pantalla.

## Teclas

keys-single = Ahora las teclas actúan al instante. La barra deja escribir palabras, y M es el menú.
keys-line = Ahora las teclas necesitan Intro.
help-single-keys = Las teclas actúan al instante. T es el turno, S el marcador y D la mesa. La coma y el punto recorren lo ocurrido, y la interrogación es la ayuda.
help-more-keys = Y es sí, N no, M el menú, P pausa, C continuar, U deshacer, X saltar y Q salir. El espacio hace lo mismo que R. Intro repite la pregunta. La barra deja escribir palabras.
help-control-keys = F1 es la ayuda, Control S guarda, Control Q sale y Escape cancela.
key-unknown = Esa tecla no hace nada ahora. La interrogación es la ayuda.
    .short = Tecla sin uso
more-digits = { $digits }, y luego Intro u otra cifra.
    .short = { $digits }, ¿Intro?
ask-words = ¿Tu texto?
ask-key = La tecla para: { $command }. ¿Qué tecla nueva?
key-not-free = Da una letra o un signo. Las cifras, el espacio y la barra no cambian.
key-moved = { $key } es ahora: { $command }.
key-name = { $kind ->
    [comma] Coma
    [period] Punto
    [question] Interrogación
   *[other] { $key }
}
usual-keys = Todas las teclas hacen lo de siempre.

## Braille

braille-on = Modo braille, { $n } celdas.
braille-off = El modo braille está desactivado.
braille-widths = Una línea braille puede tener de { $low } a { $high } celdas.
gist-wins = { $you ->
    [yes] ¡Ganas!
   *[no] ¡Gana { $name }!
}
    .short = { gist-name }!
gist-refused = No vale.
    .short = ¡No!
gist-draw = Empate.
gist-score = { gist-name } { $count }
    .short = { $count }
gist-name = { $you ->
    [yes] tú
   *[no] { $name }
}

## Menús

menu-heading = { $title }.
menu-entry = { $number }: { CAP($label) }.
ask-menu = { $more ->
    [yes] ¿Qué número, o saltar para oír más?
   *[no] ¿Qué número?
}
    .prompt = { $more ->
        [yes] ¿De { $low } a { $high }, o saltar para más?
       *[no] { $high ->
            [1] ¿Eliges el 1?
           *[other] ¿De { $low } a { $high }?
        }
    }
    .short = { $low }-{ $high }?
menu-how = Da un número, o muévete con las flechas y pulsa Intro. Atrás sale de esta lista, y Escape o no, del menú.
commands-section = { $title }: { $examples }.
menu-name = { $item ->
    [answers] Tus opciones
    [position] La situación
    [learning] Ayuda y consejos
    [games] Parar y marcharse
    [people] Personas
    [profiles] Perfiles
    [natural-voice] Voz natural
    [settings] Ajustes
    [voice] Voz
    [sounds] Sonidos
    [listening] Reconocimiento
    [keyboard] Teclas y braille
    [other] Otros
    [output] Quién habla
    [speed] Velocidad
    [volume] Volumen
    [speaking-voice] Locutor
    [language] Idioma
    [detail] Detalle
    [effects] Efectos
    [stereo] Estéreo
    [speaker] Altavoz
    [when] Cuándo escuchar
    [interruptions] Interrupciones
    [patience] Paciencia
    [microphone] Micrófono
    [single-keys] Teclas sueltas
    [change-key] Cambiar una tecla
    [usual-keys] Restablecer las teclas
    [braille] Braille
    [hints] Pistas
    [reset] Restablecer ajustes
   *[menu] Menú
}
setting = { CAP($setting) }: { $value }
setting-rate = { $n } palabras por minuto
setting-percent = { $n } por ciento
setting-cells = { $n } celdas
setting-value = { $value ->
    [on] sí
    [speech] el juego
    [screen-reader] lector de pantalla
    [text] nadie
    [brief] breve
    [normal] normal
    [full] completo
    [always] escuchar siempre
    [wake-word] palabra clave
    [push-to-talk] pulsar para hablar
    [keyboard] solo teclado
    [more] más tiempo
    [less] menos tiempo
    [faster] más rápido
    [slower] más despacio
    [louder] más alto
    [quieter] más bajo
    [effects-louder] efectos más altos
    [effects-quieter] efectos más bajos
   *[off] no
}
