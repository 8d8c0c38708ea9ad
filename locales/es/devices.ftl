## El altavoz y el micrófono

no-audio-library = No hay sonido, porque falta la biblioteca PortAudio. { $platform ->
    [linux] Para arreglarlo, instala el paquete libportaudio2.
   *[other] Para arreglarlo, vuelve a instalar voicegame.
}
no-speaker = No encuentro ningún altavoz, así que jugaremos con texto. Para oírme, conecta uno y ponlo como salida predeterminada.
no-synthesiser = No encuentro un sintetizador de voz, así que jugaremos con texto. { $platform ->
    [linux] Para oírme, instala el paquete espeak-ng.
    [win32] Para oírme, añade una voz en Configuración, Hora e idioma, Voz.
   *[other] Para oírme, añade una voz en Ajustes del Sistema, Accesibilidad, Contenido leído.
}
no-voice = Este equipo no tiene voz para el { $language }, así que ese idioma solo saldrá como texto. { $platform ->
    [linux] Para oírlo, instala el paquete espeak-ng.
    [win32] Para oírlo, añade su voz en Configuración, Hora e idioma, Voz.
   *[other] Para oírlo, añade su voz en Ajustes del Sistema, Accesibilidad, Contenido leído.
}
speaker-lost = El altavoz ha dejado de funcionar. Sigo con texto mientras lo reintento. Comprueba que esté conectado.
synthesiser-failed = Me he quedado sin voz. Sigo con texto mientras la reinicio.
speech-is-back = Ya puedo hablar otra vez.
no-microphone = No encuentro ningún micrófono; escribe, por favor. { $platform ->
    [linux] Para jugar con la voz, conecta uno y ponlo como entrada predeterminada.
   *[other] Para jugar con la voz, conecta uno y da permiso a este terminal en los ajustes de privacidad.
}
no-recogniser = El reconocedor de voz no se carga; escribe, por favor. Para arreglarlo, vuelve a instalar voicegame.
microphone-lost = El micrófono ha dejado de funcionar. Escribe mientras lo reintento. Comprueba que esté enchufado.
microphone-silent = El micrófono está completamente mudo. Si has hablado, comprueba que no esté silenciado.
microphone-too-loud = El micrófono está demasiado alto; aléjate o bájale el volumen.
microphone-not-found = Ningún micrófono se llama «{ $given }», así que uso el predeterminado. He encontrado: { $devices }.
speaker-not-found = Ningún altavoz se llama «{ $given }», así que uso el predeterminado. He encontrado: { $devices }.
speaker-crashed = Mi voz ha fallado al arrancar, así que esta partida irá en texto. Para guardar el motivo, vuelve a empezar con: --log voicegame.log
microphone-crashed = Mi oído ha fallado al arrancar; escribe, por favor. Para guardar el motivo, vuelve a empezar con: --log voicegame.log
recogniser-crashed = El reconocedor de voz ha fallado antes de leer el modelo. Para guardar el motivo, vuelve a empezar con: --log voicegame.log
speaker-will-not-open = El altavoz «{ $given }» no se abre, así que uso el predeterminado.
microphone-will-not-open = El micrófono «{ $given }» no se abre, así que uso el predeterminado.
speaker-changed = Ahora hablo por el nuevo altavoz.
microphone-changed = Ahora escucho por el nuevo micrófono.
microphone-refused = El micrófono está completamente mudo. Da permiso a este terminal en Ajustes del Sistema, Privacidad y seguridad, Micrófono, y vuelve a empezar.
voice-broken = La voz { $voice } no funciona, así que no la uso.
gate-not-installed = Este equipo no tiene el detector de voz, así que me guío por el volumen y el ruido me confundirá más.
gate-needs-avx2 = El detector de voz necesita un procesador con AVX2, así que aquí me guío por el volumen y el ruido me confundirá más.
gate-will-not-load = El detector de voz no se carga, así que me guío por el volumen y el ruido me confundirá más. { $platform ->
    [win32] Necesita Visual C++ Redistributable de Microsoft, que viene en el zip de voicegame para Windows.
   *[other] Puede que le falte una biblioteca. Para guardar cuál, vuelve a empezar con: --log voicegame.log
}
no-echo-canceller = Aquí no hay cancelador de eco, así que no te oigo mientras hablo. Espera a que termine o pulsa una tecla.
recogniser-failed = Ahora mismo no te oigo. Escribe mientras reinicio el reconocedor.
listening-is-back = Ya te oigo otra vez.
keyboard-instead = De momento, escribe las órdenes en { $language }. Para jugar con la voz, ejecuta: voicegame models install { $tag }. Si tienes el modelo en un zip o una carpeta, añade --from y su ruta.
unsayable = Al modelo de { $language } le faltan las palabras de estas órdenes, que hay que escribir: { $commands }.
no-announcer = No llego a ningún lector de pantalla, así que escribiré. Comprueba que esté en marcha y que voicegame se instaló con el extra screen-reader.

## Modelos de voz

model-needed = Para entender el { $language } hablado, tengo que descargar un modelo de voz. Solo hace falta una vez.
download-from = { $megabytes ->
    [0] Descargando de { $host }.
   *[other] Descargando { $megabytes } megabytes de { $host }.
}
download-progress = { $percent } por ciento.
model-installed = El modelo de voz de { $language } está instalado.
download-unreachable = No he podido llegar a { $host }. Comprueba la conexión a internet.
model-not-fetched = No he podido descargar el modelo de voz de { $language }, así que escribe, por favor; el motivo está en la pantalla.
download-proxy = No he podido llegar a { $host } a través del proxy { $proxy }. Comprueba el proxy o desactívalo.
download-proxy-socks = No puedo usar el proxy SOCKS { $proxy } para llegar a { $host }. Configura un proxy HTTP, o ninguno.
model-too-many-files = Ese modelo supera el límite de { $files } archivos.
second-crashed = El segundo modelo de voz ha fallado al cargarse, así que escucharé sin él.
download-waiting = El servidor { $host } está ocupado. Espero y lo intento de nuevo.
download-busy = El servidor { $host } está saturado, así que no se ha instalado nada. Inténtalo más tarde.
download-certificate = Este ordenador no confía en el certificado de { $host }, así que no se ha instalado nada. Comprueba la fecha del ordenador. Si la red tiene un filtro, pide que instalen su certificado.
download-stalled = La descarga de { $host } se ha atascado, y no se ha instalado nada.
download-broken = La conexión con { $host } se cortaba una y otra vez, y no se ha instalado nada.
download-refused = El servidor { $host } ha respondido con el error { $status }, y no se ha instalado nada.
download-not-a-zip = El servidor { $host } ha enviado una página en vez del modelo, y no se ha instalado nada. Quizá esta red pida iniciar sesión.
download-checksum = La descarga de { $host } tiene una suma de comprobación incorrecta, y no se ha instalado nada.
model-unknown = No conozco ningún modelo de voz que descargar para el { $language }.
model-missing = El modelo de voz de { $language } no está instalado. Ejecuta: voicegame models install { $tag }
model-being-installed = Otra copia de voicegame está instalando este modelo ahora mismo.
model-not-written = No se ha podido instalar el modelo en { $path }: { $reason }.
model-too-large = Ese modelo supera el límite de { $megabytes } megabytes.
model-incomplete = { $path } no es un modelo de Vosk completo: { $part } falta o está vacío.
model-damaged = El modelo de voz { $path } está dañado o cortado, y no se carga.
model-takes-no-grammar = El modelo { $path } no admite gramáticas. Usa uno de los modelos pequeños de Vosk.
second-fetching = Estoy descargando un segundo modelo de voz en segundo plano.
second-in-use = El segundo modelo de voz ya está en uso.
second-alone = Escucho en { $language } solo con el segundo modelo de voz, que tarda un momento más.
second-not-fetched = No he podido descargar el segundo modelo de voz, pero podemos jugar sin él.
second-installed = El segundo modelo de voz está instalado.
second-too-slow = Este ordenador es demasiado lento para el segundo modelo de voz, así que jugaremos sin él.
second-damaged = El segundo modelo de voz no se carga, así que escucharé sin él. Para sustituirlo, ejecuta: voicegame models install second
second-no-runtime = El segundo modelo de voz necesita ONNX Runtime, que no se carga, así que escucharé sin él.
second-incomplete = { $path } no es el segundo modelo de voz completo: { $part } falta o está vacío.
second-checksum = En { $path }, la suma de comprobación de { $part } es incorrecta, así que no se ha instalado nada.
zip-damaged = { $path } no es un archivo zip, o está dañado.
zip-escapes = { $path } intenta escribir fuera de su carpeta, y no se ha instalado nada.

## Archivos

file-unreadable = No se puede leer { $path }: { $reason }.
file-too-large = { $path } supera el límite de { $megabytes } MB.
file-encoding = { $path }, línea { $line }: la codificación no es UTF-8 ni UTF-16 con marca. Guarda el archivo como UTF-8.
file-malformed = { $path } tiene un error: { $reason }
file-newer = { $path } viene de un voicegame más nuevo, así que no lo he tocado. Actualiza para usarlo.
file-damaged = { $path } está dañado, así que lo he apartado como { $aside }. Si hay una copia anterior en buen estado, usaré esa.
file-damaged-in-place = { $path } está dañado, así que no lo he tocado.
disk-fails = No puedo guardar: { $reason }. Puedes seguir jugando, pero quizá se pierdan la partida y los ajustes.
record-fails = No puedo escribir el registro de la partida: { $reason }. Puedes seguir jugando.
file-too-deep = { $path }, línea { $line }: hay demasiadas llaves anidadas.
setting-invalid = En { $path }, { $key } no puede ser { $value }, así que uso su valor predeterminado.
setting-unknown = En { $path }, no conozco el ajuste { $key }, así que lo ignoro.
save-not-deleted = No he podido borrar esa partida: { $reason }.
save-open-elsewhere = está abierta en otra ventana
template-circular = { $path } tiene una regla o lista que se usa a sí misma: { $template }
template-too-complex = { $path } tiene una frase que crece demasiado al desarrollar sus reglas y listas: { $template }
template-malformed = { $path } tiene una frase con los paréntesis descuadrados: { $template }
template-unknown-part = { $path } tiene una frase que usa la lista o regla desconocida { $part }: { $template }
template-too-large = { $path } tiene una frase que da más de { $limit } oraciones: { $template }
not-a-recording = { $path } no es una grabación WAV, AIFF o FLAC legible.
recording-too-long = { $path } supera el límite de { $hours } horas.
unexpected-fault = Lo siento, voicegame ha tenido un fallo y debe cerrarse. La partida en curso quedó guardada tras la última jugada. El fallo: { $error }

## voicegame doctor

doctor-speaker = El altavoz y el sintetizador funcionan. Altavoces: { $devices }.
doctor-microphone = El micrófono funciona. Micrófonos: { $devices }.
doctor-voice = Hay una voz para el { $language }.
doctor-model = El modelo de voz de { $language } funciona.
doctor-model-faulty = { $problem } Para sustituirlo, ejecuta: voicegame models install { $tag }
doctor-second = El segundo modelo de voz funciona.
doctor-model-unused = Solo si alguien quiere hablar { $language }, ejecuta: voicegame models install { $tag }
doctor-second-missing = El segundo modelo de voz, que es opcional, no está instalado. Para que te entienda mejor, ejecuta: voicegame models install second
language-unknown = El segundo modelo de voz tampoco conoce este idioma.
doctor-locale-faulty = El idioma { $tag } tiene { $count ->
    [one] un fallo
   *[other] { $count } fallos
}. Para ver dónde, ejecuta: voicegame locales check
doctor-microphone-zeros = El micrófono solo da silencio. { $platform ->
    [darwin] Da permiso a este terminal en Ajustes del Sistema, Privacidad y seguridad, Micrófono.
    [win32] Comprueba que no esté silenciado y que Configuración, Privacidad, Micrófono lo permita a las aplicaciones de escritorio.
   *[other] Comprueba que no esté silenciado y que sea la entrada predeterminada.
}
doctor-loading = Cargando el modelo de voz de { $language }.
doctor-loading-second = Cargando el segundo modelo de voz.
doctor-offers-a-word = La escucha funciona. Para probarla con tu voz, ejecuta: voicegame doctor --listen
doctor-say-a-word = Ahora te toca. Desde donde te sientas a jugar, di el número de cualquier colmena.
doctor-understood = He entendido «{ $text }».
doctor-unsure = Creo que has dicho «{ $text }». En una partida, preguntaría antes.
doctor-not-understood = He oído una voz, pero ningún número del uno al seis. Prueba otra vez, más cerca del micrófono.
doctor-heard-nothing = No he oído ningún número del uno al seis. Acércate, sube el micrófono o elige otro.
doctor-level-good = El volumen es suficiente: { $decibels } decibelios por debajo del límite del micrófono.
doctor-level-soft = Ha sonado bajo: { $decibels } decibelios por debajo del límite del micrófono. Acércate o súbelo.
doctor-no-leak = El altavoz no se cuela en el micrófono.
doctor-leak = El altavoz se cuela en el micrófono, con { $milliseconds } milisegundos de retraso. Lo tengo en cuenta, pero con auriculares es más fácil interrumpirme.
doctor-leak-not-tried = No he hablado, así que no sé si el altavoz se cuela en el micrófono.
doctor-summary = { $count ->
    [0] Todo está listo para jugar con la voz.
    [one] Hay una cosa que arreglar.
   *[other] Hay { WORDS($count) } cosas que arreglar.
}
