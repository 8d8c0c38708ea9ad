"""The speaker's own child, which holds Piper. Loading a voice would stall the speaker's sound."""

import numpy as np
from piper import PiperVoice, SynthesisConfig

from voicegame.audio import onnx_runtime  # noqa: F401 (Piper runs on it)
from voicegame.audio.process.channel import GameConnection
from voicegame.audio.process.wire import NaturalLoaded, Render, Rendered, UseNatural
from voicegame.audio.speak.trimming import without_silence

USUAL_RATE = 175  # words a minute, at which a voice is left as it is
QUICKEST = 0.4  # of its usual length


def main() -> None:
    speaker = GameConnection()
    voices: dict[str, PiperVoice] = {}
    while request := speaker.receive():
        if isinstance(request, UseNatural):
            for path in (path for path in request.voices if path not in voices):
                voices[path] = PiperVoice.load(path)
                _render(voices[path], Render(path, "a", USUAL_RATE))  # the first is slow
                speaker.send(NaturalLoaded(path))
        elif isinstance(request, Render):
            speaker.send(_render(voices[request.voice], request))


def _render(voice: PiperVoice, request: Render) -> Rendered:
    config = SynthesisConfig(length_scale=max(QUICKEST, USUAL_RATE / request.rate))
    sentences = [chunk.audio_float_array for chunk in voice.synthesize(request.text, config)]
    samples = np.concatenate([np.zeros(0, np.float32), *sentences]).astype(np.float32)
    return Rendered(request, without_silence(samples).tobytes(), voice.config.sample_rate)
