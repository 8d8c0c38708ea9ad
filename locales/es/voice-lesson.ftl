# Aprender una voz.

offer-lesson = { $you ->
    [yes] Te entiendo mal a menudo. Una lección de un minuto ayudaría. ¿Aprendo tu voz?
   *[no] A menudo entiendo mal a { $name }. Una lección de un minuto ayudaría. ¿Aprendo su voz?
}
cannot-learn = Para aprender una voz necesito el segundo modelo de voz, y no está listo. Llega solo, o con la orden: voicegame models install second
check-learn-voice = ¿Aprendo la voz de { $name }?
profile-learn-voice = Aprender la voz
profile-forget-voice = Olvidar la voz
lesson-ask-name = Guardo cada voz con un nombre. ¿Cómo te llamas?
    .prompt = ¿Tu nombre?
    .help = Di, deletrea o escribe tu nombre. Di atrás para dejar la lección.
lesson-begins = { $name }, yo digo una palabra y luego la dices tú. Vale cualquier sonido, si usas el mismo al jugar. Para dejarlo, di terminar la lección.
lesson-help = Di la palabra, o tu propio sonido para ella. Para dejarlo, di terminar la lección. Con el teclado, saltar omite una palabra, y no o N termina la lección.
lesson-say = Di: { $word }.
    .prompt = Di { $word }:
    .help = { lesson-help }
lesson-say-again = Otra vez: { $word }.
    .prompt = Otra vez, { $word }:
    .help = { lesson-help }
lesson-bad-take = No lo he oído bien. Espera a que me calle y habla claro.
lesson-skipped = Esa la dejamos.
lesson-alike = { CAP($one) } y { $other } me suenan parecido. Otro sonido para una de las dos ayudaría. ¿Repetimos { $other }?
    .prompt = ¿Repetimos { $other }?
    .help = { yes-or-no }
lesson-keep = ¡Muy bien! No guardo ninguna grabación, solo números que describen tus palabras. ¿Los guardo?
    .prompt = ¿Los guardo?
    .help = { yes-or-no }
lesson-go-on-learning = También puedo aprender de las jugadas que confirmes o corrijas. ¿Puedo seguir aprendiendo mientras jugamos?
    .prompt = ¿Sigo aprendiendo?
    .help = { yes-or-no }
lesson-done = Ya conozco tu voz, { $name }. Para borrarla, di olvida mi voz.
lesson-left = La lección ha terminado. No he guardado nada.
check-forget-voice = Haría falta otra lección para recuperarla. ¿Olvido la voz de { $name }?
voice-forgotten = He olvidado la voz de { $name }.
no-voice-known = No he aprendido esa voz.
voice-lost = Ya no puedo usar lo que aprendí de la voz de { $name }. Para otra lección, di aprende mi voz.
voice-not-stored = No he podido guardar la voz. { $reason }
voice-is-full = No me caben más ejemplos de { $name }. Para empezar de nuevo, di olvida mi voz en una partida.

usage-of-teach = voicegame teach NOMBRE: una lección hablada, en la que el juego aprende la voz de esa persona.
    .says = --says PALABRAS ARCHIVO…: aprender de grabaciones. En cada una, la persona dice esas palabras, como 3 o alto.
    .game = --game JUEGO: en la lección, pedir solo las palabras de ese juego.
    .lang = --lang CÓDIGO: el idioma en que juega esa persona.
teach-needs-name = ¿La voz de quién? Indica un nombre, como en: voicegame teach Ana
teach-unknown-words = «{ $words }» no significa nada en ningún juego. Pon en --says algo que se pueda escribir, como 3 o alto.
teach-needs-model = La voz propia necesita el segundo modelo de voz. Ejecuta: voicegame models install second
teach-bad-take = Se omite { $file }. Debe contener una sola respuesta corta, ni débil ni distorsionada.
teach-done = He aprendido «{ $words }» de { $name }. Grabaciones usadas: { $count }.
teach-unknown-player = Ningún perfil se llama { $name }.
teach-nothing-taught = { $name } no ha enseñado nada al juego en este idioma.
