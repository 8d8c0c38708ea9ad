# Learning a player's voice.

offer-lesson = { $you ->
    [yes] I keep mishearing you. A lesson of one minute would help. Shall I learn your voice?
   *[no] I keep mishearing { $name }. A lesson of one minute would help. Shall I learn that voice?
}
cannot-learn = To learn a voice I need the second speech model, and it isn't ready. It comes by itself, or with the command: voicegame models install second
check-learn-voice = Learn the voice of { $name }?
profile-learn-voice = Learn the voice
profile-forget-voice = Forget the voice
lesson-ask-name = I keep a voice under a name. What is your name?
    .prompt = Your name?
    .help = Say, spell or type your name. Say go back to leave the lesson.
lesson-begins = { $name }, I'll say a word, and then you say it. Any sound will do, if you use the same one in the game. To leave, say end the lesson.
lesson-help = Say the word, or your own sound for it. To leave, say end the lesson. On the keyboard, skip leaves out a word, and no or N ends the lesson.
lesson-say = Say { $word }.
    .prompt = Say { $word }:
    .help = { lesson-help }
lesson-say-again = Again: { $word }.
    .prompt = Again, { $word }:
    .help = { lesson-help }
lesson-bad-take = I didn't get that well. Wait until I'm quiet, and then speak clearly.
lesson-skipped = We'll leave that one out.
lesson-alike = { CAP($one) } and { $other } sound alike to me. Another sound for one of them would help. Shall we do { $other } again?
    .prompt = Do { $other } again?
    .help = { yes-or-no }
lesson-keep = Well done! I store no recording, only numbers that describe your words. Shall I keep them?
    .prompt = Keep them?
    .help = { yes-or-no }
lesson-go-on-learning = I can also learn from moves that you confirm or correct. May I go on learning as we play?
    .prompt = Go on learning?
    .help = { yes-or-no }
lesson-done = I know your voice now, { $name }. To delete it, say forget my voice.
lesson-left = The lesson is over. I've kept nothing of it.
check-forget-voice = It would take a new lesson to bring it back. Forget the voice of { $name }?
voice-forgotten = I've forgotten the voice of { $name }.
no-voice-known = I haven't learnt that voice.
voice-lost = I can no longer use what I learnt of the voice of { $name }. For a new lesson, say learn my voice.
voice-not-stored = I couldn't store the voice. { $reason }
voice-is-full = I have no room for more examples from { $name }. To start afresh, say forget my voice in a game.

usage-of-teach = voicegame teach NAME: a spoken lesson, in which the game learns that player's voice.
    .says = --says WORDS FILE…: learn from recordings instead. Each is the player saying these words, such as 3 or stop.
    .game = --game GAME: in the lesson, ask only for that game's words.
    .lang = --lang TAG: the language in which the player plays.
teach-needs-name = Whose voice? Give a name, as in: voicegame teach Ana
teach-unknown-words = "{ $words }" means nothing in any game. Give --says something that could be typed, such as 3 or stop.
teach-needs-model = A player's own voice needs the second speech model. Run: voicegame models install second
teach-bad-take = { $file } is left out. It must hold one short answer, neither faint nor distorted.
teach-done = Learnt "{ $words }" from { $name }. Recordings used: { $count }.
teach-unknown-player = No profile is called { $name }.
teach-nothing-taught = { $name } has taught the game nothing in this language.
