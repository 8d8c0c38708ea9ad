## Ayuda. Cada atributo es una línea.

usage-of-main = voicegame juega a Bee Alert y a ZomBee, con la voz o con el teclado.
    .start = voicegame: preparar una partida conversando.
    .play = voicegame play JUEGO: jugar a bee-alert o a zombee.
    .resume = voicegame resume: seguir la última partida sin terminar.
    .simulate = voicegame simulate JUEGO: hacer jugar a los robots y mostrar cuánto ganan.
    .hear = voicegame hear ARCHIVO: decir qué haría el juego con una grabación.
    .teach = voicegame teach NOMBRE: hacer que el juego aprenda la voz de una persona.
    .doctor = voicegame doctor: comprobar altavoz, micrófono, voces, modelos e idiomas.
    .locales = voicegame locales: listar, comprobar o empezar un idioma.
    .models = voicegame models: listar o instalar modelos de voz.
    .options = Las opciones principales son --players, --lang, --input, --output, --rule, --seed y --record.
    .more = Para más detalles, añade --help a una orden, como en: voicegame play --help
usage-of-play = voicegame play JUEGO: jugar a bee-alert o a zombee.
    .players = --players Ana,Ben:en,bot:hard: de dos a cinco puestos, y se empieza enseguida. Un bot es easy, normal o hard.
    .lang = --lang CÓDIGO: el idioma de la mesa, como es o en.
    .input = --input: auto, voice o keyboard.
    .output = --output: auto, speech, screen-reader o text.
    .announce = --announce: enviar el texto directamente a un lector de pantalla en marcha.
    .keys = --keys: line, o single para teclas sin Intro.
    .braille = --braille CELDAS: resultado y pregunta en una línea braille de 14 a 80 celdas, u off.
    .devices = --microphone NOMBRE y --speaker NOMBRE: elegir un dispositivo por parte de su nombre, y recordarlo.
    .rule = --rule NOMBRE=VALOR: una regla de la casa. Repite la opción para varias.
    .bee-alert = Reglas de Bee Alert: cards=24,6,6, hives=numbered o moving, e history=fair u open.
    .zombee = Reglas de ZomBee: tournament=no o yes, yellow=opponents o everyone, y die=2,2,1,1.
    .seed = --seed NÚMERO: el mismo número y las mismas jugadas dan la misma partida.
    .record = --record ARCHIVO: añadir el registro de la partida a un archivo.
    .share = --share, o --share HOST:PORT: los móviles de la red de casa pueden jugar o mirar.
    .daily = --daily o --daily FECHA: la partida del día, con la misma suerte en todos los ordenadores.
usage-of-resume = voicegame resume: seguir la última partida sin terminar.
    .options = Admite --input, --output y --record, igual que play.
usage-of-simulate = voicegame simulate JUEGO --players bot,bot:easy: hacer jugar a los robots y mostrar cuánto ganan.
    .games = --games NÚMERO: cuántas partidas. Si no se indica, mil.
    .options = Admite --rule, --seed y --record, igual que play.
usage-of-hear = voicegame hear ARCHIVO --game JUEGO: decir qué haría el juego con grabaciones WAV, AIFF o FLAC.
    .lang = --lang CÓDIGO: el idioma que se habla.
    .player = --player NOMBRE: escuchar como en el turno de esa persona, con lo que ha enseñado.
    .rule = --rule NOMBRE=VALOR: escuchar con una regla de la casa, como hives=moving.
    .json = --json: una línea de JSON por archivo.
usage-of-models = voicegame models list: mostrar qué modelos de voz están instalados.
    .install = voicegame models install CÓDIGO: descargar el modelo de un idioma.
    .second = voicegame models install second: descargar el segundo modelo, que ayuda a entender todos los idiomas.
    .from = --from RUTA: instalarlo desde un zip o una carpeta.
usage-of-doctor = voicegame doctor: comprobar altavoz, micrófono, voces, modelos e idiomas, y decir cómo arreglar cada fallo.
    .output = --output text: mostrar el informe sin leerlo en voz alta.
    .listen = --listen: decir una palabra y saber qué se ha entendido, a qué volumen y si el altavoz se cuela.
usage-of-locales = voicegame locales list: mostrar los idiomas.
    .check = voicegame locales check CARPETA: buscar lo que falta o está roto. Sin carpeta, los comprueba todos.
    .new = voicegame locales new CÓDIGO CARPETA: empezar un idioma nuevo.
help-log = --log ARCHIVO: añadir un registro de diagnóstico a un archivo. Nunca contiene audio.

## Uso incorrecto: una frase cada vez

usage-unknown-command = No existe la orden «{ $given }»; elige { $choices }.
usage-unknown-option = No existe la opción { $option }; voicegame --help las enumera.
usage-option-not-here = Esta orden no admite { $option }.
usage-needs-value = La opción { $option } necesita un valor.
usage-needs-option = Esta orden necesita la opción { $option }.
usage-needs-word = Después de «{ $after }», añade { $choices }.
usage-needs-number = La opción { $option } necesita un número entero, no «{ $given }».
usage-needs-recording = Indica al menos una grabación WAV, AIFF o FLAC.
usage-extra-word = Esta orden no admite «{ $given }».
usage-bad-choice = La opción { $option } admite { $choices }, no «{ $given }».
usage-unknown-game = No existe el juego «{ $given }»; elige { $choices }.
usage-unknown-language = No existe el idioma «{ $given }»; elige { $choices }.
usage-unknown-level = No existe el nivel «{ $given }»; elige { $choices }.
usage-unknown-rule = Aquí no existe la regla «{ $given }»; las reglas son { $choices }.
usage-bad-rule = La regla { $rule } no puede ser «{ $given }»; admite { $allowed }.
usage-rule-form = Escribe la regla como NOMBRE=VALOR, no como «{ $given }».
usage-share = La opción --share admite una dirección como 192.168.1.20:8642, o nada, no «{ $given }».
usage-record = No se puede abrir el registro { $path }: { $reason }.
usage-log = No se puede abrir el registro de diagnóstico { $path }: { $reason }.
usage-no-such-file = No existe el archivo «{ $path }».
usage-not-a-locale = No hay ningún manifest.toml en «{ $path }» ni en sus subcarpetas.
usage-new-locale = Indica un código de idioma y una carpeta, como en: voicegame locales new fr mis-idiomas
usage-bad-tag = Un código de idioma es como fr o pt-BR, no como «{ $given }».
usage-folder-in-use = La carpeta { $path } no está vacía, así que no se ha escrito nada.
usage-bots-only = Solo se pueden simular robots, como en --players bot,bot:easy.
usage-games = La opción --games necesita un número a partir de 1.

## Un idioma que no se puede leer

english-instead = No se puede leer el idioma { $tag }, así que sigo en inglés.

## Tras un fallo inesperado

log-how-to-get = Para guardar los detalles e informar del fallo, repite la misma orden y añade: --log voicegame.log
output-fails = No se puede escribir la salida: { $reason }.
enter-closes-the-window = Pulsa Intro para cerrar esta ventana.
log-is-in = Los detalles para informar del fallo están en el registro de diagnóstico { $path }

## Resultados

simulate-heading = { $game }, { $games ->
    [one] una partida.
   *[other] { $games } partidas.
} Entre paréntesis: el intervalo de confianza del 95%.
simulate-seat = Puesto { $seat }, bot:{ $level }, gana el { $share }% (de { $low } a { $high })
simulate-draws = Empates: { $share }% (de { $low } a { $high })
simulate-progress = Jugadas { $played } de { $games } partidas.
hear-acts = { $file }, a los { $at } segundos: «{ $text }». El juego ejecutaría: { $command }
hear-asks = { $file }, a los { $at } segundos: «{ $text }». El juego preguntaría antes por: { $command }
hear-refuses = { $file }, a los { $at } segundos: «{ $text }». El juego rechazaría: { $command }
hear-nothing = { $file }: el juego no haría nada.
model-status-installed = { $tag }, { $language }: { $model } está instalado, en { $path }
model-status-missing = { $tag }, { $language }: { $model } no está instalado.
model-status-none = { $tag }, { $language }: este idioma no indica ningún modelo.
second-status-installed = second, todos los idiomas: { $model } está instalado, en { $path }
second-status-missing = second, todos los idiomas: { $model } no está instalado.
model-status-faulty = { $tag }: { $problem }

## Para quien traduce

locale-entry = { $tag }, { $own }, en { $path }
locale-created = Traduce los archivos de { $path }. Para jugar con ellos, pon VOICEGAME_LOCALES en { $parent }
locale-not-written = No se ha podido escribir la carpeta { $path }: { $reason }.
new-manifest = El manifiesto de { $tag }.
    .name = El nombre del idioma en ese mismo idioma.
    .model = El nombre de un modelo pequeño de Vosk. Déjalo vacío para jugar con el teclado.
    .voices = Códigos de idioma de las voces del sistema adecuadas, la mejor primero.
    .wake-word = Una palabra que el modelo conozca y que se diga poco.
check-finding = { $path }:{ $line }: { $fault }
check-summary = { $tag }: { $count ->
    [0] sin fallos.
    [one] un fallo.
   *[other] { $count } fallos.
}
check-broken-message = Este mensaje está roto: { $reason }
check-twice = El mensaje { $id } está definido dos veces.
check-unknown-reference = El mensaje { $id } usa { $unknown }, que no existe.
check-wrong-variable = El mensaje { $id } usa la variable { $variable }, que no recibe.
check-no-example = La orden { $command } no tiene ningún ejemplo.
check-two-meanings = La frase «{ $text }» significa a la vez { $one } y { $other }.
check-wrong-example = El ejemplo «{ $text }» debería dar «{ $wanted }», pero da «{ $got }».
check-unknown-word = El modelo de voz no conoce la palabra «{ $word }».
