## voicegame locales check

check-endless-message = El mensaje { $id } se usa a sí mismo, o usa otros mensajes más de { $limit } veces.
check-note = { $path }: nota: { $note }
check-note-messages = { $count ->
    [one] Falta un mensaje más reciente, así que sale
   *[other] Faltan { $count } mensajes más recientes, así que salen
} en inglés: { $names }
check-note-commands = { $count ->
    [one] Una orden más reciente no tiene frase, así que no se puede
   *[other] { $count } órdenes más recientes no tienen frase, así que no se pueden
} decir en este idioma: { $names }
check-model-missing = { $tag }: no se ha comprobado el vocabulario, porque el modelo de voz no está instalado. Ejecuta: voicegame models install { $tag }
check-model-unnamed = { $tag }: no se ha comprobado el vocabulario, porque el manifiesto no indica ningún modelo de voz.
check-unusable-value = La frase "{ $text }" da "{ $command }", que el juego no puede usar. En una lista se traducen las palabras tras el signo igual, no la clave.
