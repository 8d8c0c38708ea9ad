welcome = Willkommen bei voicegame.
goodbye = Danke fürs Spielen. Tschüss!
saved-for-later = Das Spiel ist fürs nächste Mal gespeichert.
