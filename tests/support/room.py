"""The virtual room: a private PulseAudio server that gives a program a microphone and a speaker."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

RATE = 16_000
CHUNK_SECONDS = 0.01
AUDIBLE = 150
MICROPHONE = ("module-remap-source", "master=air.monitor", "source_name=mic")


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"gave up waiting for {what() if callable(what) else what}"
        )
        time.sleep(0.005)
    return result


def synthesise(text, path, voice="slt"):
    """A player's words. Korean comes from espeak-ng, since flite has none."""
    if voice == "ko":
        subprocess.run(["espeak-ng", "-v", "ko+klatt", "-s", "140", "-w", path, text], check=True)
    else:
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
    return path


class Room:
    def __init__(self):
        # A short path: a socket's name has room for about 100 bytes.
        self.folder = Path(tempfile.mkdtemp(prefix="room"))
        (self.folder / "asound.conf").write_text(
            "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
            "pcm.headset { type pulse\n device air.monitor }\n"
        )
        sink = "module-null-sink format=s16le rate=48000 channels=1 norewinds=1 sink_name="
        (self.folder / "room.pa").write_text(
            f"load-module module-native-protocol-unix socket={self.folder}/pa auth-anonymous=1\n"
            f"load-module {sink}speaker\nload-module {sink}air\n"
            f"load-module {' '.join(MICROPHONE)}\n"
            "set-default-sink speaker\nset-default-source mic\n"
        )
        self.variables = {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/pa",
            "ALSA_CONFIG_PATH": str(self.folder / "asound.conf"),
        }
        self._environment = os.environ | self.variables
        self.chunks = []  # (time, samples) from the speaker
        self.last_sound = 0.0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        (self.folder / "pa").unlink(missing_ok=True)
        self._server = self._spawn(
            *("pulseaudio", "-n", "-F", self.folder / "room.pa", "--daemonize=no"),
            *("--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
        )
        wait_for(lambda: "mic" in self.pactl("get-default-source", check=False), "PulseAudio")
        self._recorder = self._spawn(
            *("parec", "-d", "speaker.monitor", "--latency-msec=10"),
            *("--format=s16le", f"--rate={RATE}", "--channels=1"),
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._record, args=(self._recorder.stdout,), daemon=True).start()

    def stop(self):
        for process in (self._recorder, self._server):
            process.kill()
            process.wait()

    def pactl(self, *arguments, check=True):
        command = ["pactl", *arguments]
        return subprocess.run(
            command, env=self._environment, capture_output=True, text=True, check=check
        ).stdout

    def play(self, path):
        self.start_playing(path).wait()

    def start_playing(self, path):
        return self._spawn("paplay", "-d", "air", "--latency-msec=30", path)

    def say(self, text, voice="slt"):
        self.play(synthesise(text, self.folder / "player.wav", voice))

    def hum(self):
        """The faint sound that every real microphone has. The room is otherwise all zeros."""
        self.pactl("load-module", "module-sine", "sink=air", "frequency=100")
        (number,) = (
            row.split()[0] for row in self.pactl("list", "short", "sink-inputs").splitlines()
        )
        self.pactl("set-sink-input-volume", number, "0.001")

    def leak(self, gain=0.3162, delay_ms=60):
        """Let the speaker reach the microphone, by default at -10 dB."""
        module = self.pactl(
            *("load-module", "module-loopback", "source=speaker.monitor", "sink=air"),
            *(f"latency_msec={delay_ms}", "adjust_time=0"),
        ).strip()
        blocks = self.pactl("list", "sink-inputs").split("Sink Input #")
        (number,) = (block.split()[0] for block in blocks if f"Owner Module: {module}\n" in block)
        self.pactl("set-sink-input-volume", number, str(gain))

    def unplug_microphone(self):
        self.pactl("unload-module", MICROPHONE[0])

    def plug_in_microphone(self):
        self.pactl("load-module", *MICROPHONE)
        self.pactl("set-default-source", "mic")

    def wait_for_speech(self, since):
        """When the speaker first sounded after `since`."""

        def first():
            return next((at for at, loud in self._loudness(since) if loud), None)

        return wait_for(first, "the game to speak")

    def wait_for_quiet(self, seconds=0.7):
        began = time.monotonic()
        wait_for(lambda: time.monotonic() - max(began, self.last_sound) > seconds, "quiet", 90)

    def sound_since(self, since):
        return np.concatenate([samples for at, samples in list(self.chunks) if at >= since])

    def _loudness(self, since):
        recent = []
        for at, samples in reversed(self.chunks):
            if at < since:
                break
            recent.append((at, np.abs(samples).max() > AUDIBLE))
        return reversed(recent)

    def _spawn(self, *command, stdout=subprocess.DEVNULL):
        return subprocess.Popen(
            command, env=self._environment, stdout=stdout, stderr=subprocess.DEVNULL
        )

    def _record(self, stream):
        size = 2 * int(RATE * CHUNK_SECONDS)
        with stream:
            while len(data := stream.read(size)) == size:
                samples, now = np.frombuffer(data, np.int16), time.monotonic()
                self.chunks.append((now, samples))
                if np.abs(samples).max() > AUDIBLE:
                    self.last_sound = now
