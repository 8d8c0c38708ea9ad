from voicegame.session.recent_speech import RecentSpeech


def test_words_can_be_an_echo_if_they_began_while_they_were_said_or_shortly_after():
    recent = RecentSpeech()
    recent.add(2, "Roll again, or stop.")
    recent.add(4, "You can say: roll everything.")
    assert recent.could_echo("stop", began_at=60)
    recent.ended(2, now=60)
    recent.ended(3, now=66)  # a patient listener may not have reported them yet
    assert recent.could_echo("stop", began_at=61)
    assert not recent.could_echo("stop", began_at=62)
    assert recent.could_echo("roll everything", began_at=67)
    assert not recent.could_echo("every", began_at=67)
