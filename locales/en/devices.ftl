# $platform is "linux", "win32" or "darwin".

## The speaker and the microphone

no-audio-library = Sound is off, because the PortAudio library is missing. { $platform ->
    [linux] To mend that, install the package libportaudio2.
   *[other] To mend that, install voicegame again.
}
no-speaker = I can't find a speaker, so this game is in text. To hear me, connect one and make it the default output.
no-synthesiser = I can't find a speech synthesiser, so this game is in text. { $platform ->
    [linux] To hear me, install the package espeak-ng.
    [win32] To hear me, add a voice in Settings, under Time and language, Speech.
   *[other] To hear me, add a voice in System Settings, under Accessibility, Spoken Content.
}
no-voice = This computer has no voice for { $language }, so that language is shown as text only. { $platform ->
    [linux] To hear it, install the package espeak-ng.
    [win32] To hear it, add its voice in Settings, under Time and language, Speech.
   *[other] To hear it, add its voice in System Settings, under Accessibility, Spoken Content.
}
speaker-lost = The speaker has stopped, so I'll go on in text while I keep trying it. Check that it is connected.
synthesiser-failed = My voice has stopped, so I'll go on in text while I restart it.
speech-is-back = I can speak again.
no-microphone = I can't find a microphone, so please type. { $platform ->
    [linux] To play by voice, connect one and make it the default input.
   *[other] To play by voice, connect one and allow this terminal to use it in the privacy settings.
}
no-recogniser = The speech recogniser won't load, so please type. To mend that, install voicegame again.
microphone-lost = The microphone has stopped, so please type while I keep trying it. Check that it is plugged in.
microphone-silent = The microphone is completely silent. If you've been speaking, check that it isn't muted.
microphone-too-loud = The microphone is too loud; move back or turn it down.
microphone-not-found = No microphone is called "{ $given }", so I'm using the default. I can find: { $devices }.
speaker-not-found = No speaker is called "{ $given }", so I'm using the default. I can find: { $devices }.
speaker-crashed = My voice crashed as it started, so this game is in text. To record why, start again with: --log voicegame.log
microphone-crashed = My hearing crashed as it started, so please type. To record why, start again with: --log voicegame.log
recogniser-crashed = The speech recogniser crashed before it read the model. To record why, start again with: --log voicegame.log
speaker-will-not-open = The speaker "{ $given }" won't open, so I'm using the default.
microphone-will-not-open = The microphone "{ $given }" won't open, so I'm using the default.
speaker-changed = I've moved to the new speaker.
microphone-changed = I've moved to the new microphone.
microphone-refused = The microphone is completely silent. In System Settings, under Privacy and Security, Microphone, allow this terminal, and then start again.
voice-broken = The voice { $voice } doesn't work, so I'm leaving it out.
gate-not-installed = The speech detector isn't installed on this computer, so I go by loudness, and noise will confuse me more.
gate-needs-avx2 = The speech detector needs a processor with AVX2, so here I go by loudness, and noise will confuse me more.
gate-will-not-load = The speech detector won't load, so I go by loudness, and noise will confuse me more. { $platform ->
    [win32] It needs Microsoft's Visual C++ Redistributable, which the Windows zip of voicegame includes.
   *[other] A library that it needs may be missing. To record which, start again with: --log voicegame.log
}
no-echo-canceller = There is no echo canceller here, so I can't hear you while I speak. Wait for me to finish, or press a key.
recogniser-failed = I can't hear you just now. Please type while I restart my hearing.
listening-is-back = I can hear you again.
keyboard-instead = For now, please type your { $language } commands. To play by voice, run: voicegame models install { $tag }. If you have the model as a zip or folder, add --from and its path.
unsayable = The { $language } speech model lacks the words for these commands, so they must be typed: { $commands }.

## Speech models

model-needed = To understand spoken { $language }, I need to download a speech model. That happens only once.
download-from = { $megabytes ->
    [0] Downloading from { $host }.
   *[other] Downloading { $megabytes } megabytes from { $host }.
}
download-progress = { $percent } per cent.
model-installed = The { $language } speech model is installed.
download-unreachable = I couldn't reach { $host }. Check the internet connection.
model-not-fetched = I couldn't download the { $language } speech model, so please type; the reason is on the screen.
download-proxy = I couldn't reach { $host } through the proxy { $proxy }. Check the proxy, or turn it off.
download-proxy-socks = I can't use the SOCKS proxy { $proxy } to reach { $host }. Set an HTTP proxy instead, or none.
model-too-many-files = That model has more than the limit of { $files } files.
second-crashed = The second speech model crashed as it loaded, so I'll listen without it.
download-waiting = The server { $host } is busy. I'll wait and try again.
download-busy = The server { $host } is too busy, so nothing was installed. Try again later.
download-certificate = This computer doesn't trust the certificate of { $host }, so nothing was installed. Check the computer's date. If the network has a filter, ask for its certificate to be installed.
download-stalled = The download from { $host } stalled, so nothing was installed.
download-broken = The connection to { $host } kept breaking, so nothing was installed.
download-refused = The server { $host } answered with error { $status }, so nothing was installed.
download-not-a-zip = The server { $host } sent a page instead of the model, so nothing was installed. This network may need a sign-in.
download-checksum = The download from { $host } has the wrong checksum, so nothing was installed.
model-unknown = I know of no speech model to download for { $language }.
model-missing = The { $language } speech model isn't installed. Run: voicegame models install { $tag }
model-being-installed = Another copy of voicegame is installing this model right now.
model-not-written = The model couldn't be installed in { $path }: { $reason }.
model-too-large = That model is larger than the limit of { $megabytes } megabytes.
model-incomplete = { $path } isn't a whole Vosk model: { $part } is missing or empty.
model-damaged = The speech model { $path } is damaged or cut short, and won't load.
model-takes-no-grammar = The model { $path } takes no grammar. Use one of Vosk's small models.
second-fetching = I'm downloading a second speech model in the background.
second-in-use = The second speech model is now in use.
second-alone = I'm listening to { $language } with the second speech model alone, which takes a moment longer.
second-not-fetched = I couldn't download the second speech model, but we can play without it.
second-installed = The second speech model is installed.
second-too-slow = This computer is too slow for the second speech model, so games go without it.
second-damaged = The second speech model won't load, so I'll listen without it. To replace it, run: voicegame models install second
second-no-runtime = The second speech model needs ONNX Runtime, which won't load, so I'll listen without it.
second-incomplete = { $path } isn't the whole second speech model: { $part } is missing or empty.
second-checksum = In { $path }, { $part } has the wrong checksum, so nothing was installed.
zip-damaged = { $path } is not a zip file, or is damaged.
zip-escapes = { $path } tries to write outside its folder, so nothing was installed.

## Files

file-unreadable = { $path } can't be read: { $reason }.
file-too-large = { $path } is larger than the limit of { $megabytes } MB.
file-encoding = { $path }, line { $line }: the text encoding isn't UTF-8 or marked UTF-16. Save the file as UTF-8.
file-malformed = { $path } has a mistake: { $reason }
file-newer = { $path } comes from a newer voicegame, so I've left it alone. Upgrade to use it.
file-damaged = { $path } is damaged, so I've set it aside as { $aside }. If there is an earlier good copy, I'll use that.
file-damaged-in-place = { $path } is damaged, so I've left it alone.
disk-fails = I can't save: { $reason }. You can play on, but this game and your settings may not be kept.
record-fails = I can't write the game record: { $reason }. You can play on.
file-too-deep = { $path }, line { $line }: braces are nested too deeply.
setting-invalid = In { $path }, { $key } can't be { $value }, so I'm using its default.
setting-unknown = In { $path }, I don't know the setting { $key }, so I'm ignoring it.
save-not-deleted = I couldn't delete that game: { $reason }.
save-open-elsewhere = it is open in another window
template-circular = { $path } has a rule or list that uses itself: { $template }
template-too-complex = { $path } has a phrase that grows too large once its rules and lists are written out: { $template }
template-malformed = { $path } has a phrase whose brackets don't match: { $template }
template-unknown-part = { $path } has a phrase that uses the unknown list or rule { $part }: { $template }
template-too-large = { $path } has a phrase that expands to more than { $limit } sentences: { $template }
not-a-recording = { $path } isn't a readable WAV, AIFF or FLAC recording.
recording-too-long = { $path } is longer than the limit of { $hours } hours.
unexpected-fault = Sorry, voicegame has hit a fault and must stop. Any game in progress was saved after its last move. The fault: { $error }
no-announcer = I can't reach a screen reader, so I'll print instead. Check that it is running, and that voicegame was installed with the extra screen-reader.

## voicegame doctor

doctor-speaker = The speaker and the synthesiser work. Speakers: { $devices }.
doctor-microphone = The microphone works. Microphones: { $devices }.
doctor-voice = There is a voice for { $language }.
doctor-model = The { $language } speech model works.
doctor-model-faulty = { $problem } To replace it, run: voicegame models install { $tag }
doctor-second = The second speech model works.
doctor-model-unused = Only if someone wants to speak { $language }, run: voicegame models install { $tag }
doctor-second-missing = The optional second speech model isn't installed. To be heard better, run: voicegame models install second
language-unknown = The second speech model doesn't know this language either.
doctor-locale-faulty = The locale { $tag } has { $count ->
    [one] a fault
   *[other] { $count } faults
}. To see where, run: voicegame locales check
doctor-microphone-zeros = The microphone gives only silence. { $platform ->
    [darwin] In System Settings, under Privacy and Security, Microphone, allow this terminal.
    [win32] Check that it isn't muted, and that Settings, Privacy, Microphone lets desktop apps use it.
   *[other] Check that it isn't muted, and that it is the default input.
}
doctor-loading = Loading the { $language } speech model.
doctor-loading-second = Loading the second speech model.
doctor-offers-a-word = The listener runs. To try it on your own voice, run: voicegame doctor --listen
doctor-say-a-word = Now it's your turn. From where you sit to play, say the number of any hive.
doctor-understood = I understood "{ $text }".
doctor-unsure = I think that you said "{ $text }". In a game, I would ask first.
doctor-not-understood = I heard a voice, but no number from one to six. Try again, nearer to the microphone.
doctor-heard-nothing = I heard no number from one to six. Move nearer, turn the microphone up, or choose another.
doctor-level-good = That was loud enough: { $decibels } decibels below the microphone's limit.
doctor-level-soft = That was soft: { $decibels } decibels below the microphone's limit. Move nearer, or turn it up.
doctor-no-leak = The speaker doesn't leak into the microphone.
doctor-leak = The speaker leaks into the microphone, { $milliseconds } milliseconds late. I allow for that, but with headphones I'm easier to interrupt.
doctor-leak-not-tried = I wasn't speaking, so I can't tell whether the speaker leaks into the microphone.
doctor-summary = { $count ->
    [0] Everything is ready for a game by voice.
    [one] There is one thing to mend.
   *[other] There are { WORDS($count) } things to mend.
}
