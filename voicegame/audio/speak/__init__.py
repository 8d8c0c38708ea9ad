"""From text and effects to the loudspeaker. Runs in the speaker's process."""
