## voicegame locales check

check-endless-message = El mensaje { $id } se usa a sí mismo, o usa otros mensajes más de { $limit } veces.
check-note = { $path }: nota: { $note }
check-progress = { $tag }: está traducido el { $percent }%, y el { $core }% del núcleo que necesita un juego.
check-next = Traduce ahora { $path }{ $count ->
    [0] {""}
   *[other] . Mensajes que faltan: { $count }, empezando por { $names }
}
usage-daily = --daily necesita una fecha como 2027-03-01, y no «{ $given }».
check-note-messages = { $count ->
    [one] Falta un mensaje, así que sale
   *[other] Faltan { $count } mensajes, así que salen
} en inglés: { $names }
check-note-commands = { $count ->
    [one] Una orden no tiene frase, así que se entiende
   *[other] { $count } órdenes no tienen frase, así que se entienden
} en inglés: { $names }
check-note-variables = El inglés no usa estas variables. Un mensaje que no recibe su variable sale en inglés: { $names }
check-note-unused = El juego no usa estas claves: { $names }
check-model-missing = { $tag }: no se ha comprobado el vocabulario, porque el modelo de voz no está instalado. Ejecuta: voicegame models install { $tag }
check-model-unnamed = { $tag }: no se ha comprobado el vocabulario, porque el manifiesto no indica ningún modelo de voz.
check-unusable-value = La frase "{ $text }" da "{ $command }", que el juego no puede usar. En una lista se traducen las palabras tras el signo igual, no la clave.
