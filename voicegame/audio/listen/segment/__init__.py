"""From samples to utterances: where one voice begins and pauses."""
