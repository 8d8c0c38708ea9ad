## voicegame locales check

check-endless-message = The message { $id } uses itself, or uses other messages more than { $limit } times.
check-note = { $path }: note: { $note }
check-progress = { $tag }: { $percent }% is translated, and { $core }% of the core that one game needs.
check-next = Next, translate { $path }{ $count ->
    [0] {""}
   *[other] . Messages left in it: { $count }, starting with { $names }
}
usage-daily = --daily takes a date such as 2027-03-01, and not "{ $given }".
check-note-messages = { $count ->
    [one] One message is missing, so English is used for it
   *[other] { $count } messages are missing, so English is used for them
}: { $names }
check-note-commands = { $count ->
    [one] One command has no phrase, so it is
   *[other] { $count } commands have no phrase, so they are
} taken in English: { $names }
check-note-variables = English doesn't use these variables. A message that isn't given its variable is told in English: { $names }
check-note-unused = The game doesn't use these keys: { $names }
check-model-missing = { $tag }: the vocabulary was not checked, because the speech model isn't installed. Run: voicegame models install { $tag }
check-model-unnamed = { $tag }: the vocabulary was not checked, because the manifest names no speech model.
check-unusable-value = The phrase "{ $text }" gives "{ $command }", which the game cannot use. In a list, translate the words after the equals sign, and not the key.
