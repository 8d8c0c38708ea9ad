from voicegame.session.recent_speech import RecentSpeech


def test_words_can_be_an_echo_while_they_are_said_and_only_shortly_after():
    recent = RecentSpeech()
    recent.add(2, "Roll again, or stop.")
    recent.add(4, "You can say: roll everything.")
    assert recent.holds("stop", now=60)
    recent.ended(2, now=60)
    recent.ended(3, now=62)
    assert recent.holds("stop", now=62)
    assert not recent.holds("stop", now=63)
    assert recent.holds("roll everything", now=63)
    assert not recent.holds("every", now=63)
