// Plays the game's sound recipes, as voicegame/core/sounds.py defines them.

const LOUDNESS = 0.2;
const EDGE_SECONDS = 0.01;
const KNOCK_DECAY_SECONDS = 0.004;
const GAP_SECONDS = 0.12;
const LONGEST_WAIT_SECONDS = 4; // a later sound would belong to nothing on the page

let audio = null;
let freeAt = 0;

/** Browsers allow sound only after a tap or a key. */
export function allowSound() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone's silent switch mutes it
  audio ??= new AudioContext();
  audio.resume();
}

export function playCues(cues) {
  if (audio?.state !== "running") return;
  for (const { sound, pan } of cues) {
    freeAt = Math.max(freeAt, audio.currentTime);
    if (freeAt > audio.currentTime + LONGEST_WAIT_SECONDS) return;
    const place = new StereoPannerNode(audio, { pan });
    place.connect(audio.destination);
    for (const part of sound.parts) {
      const source = new AudioBufferSourceNode(audio, { buffer: render(part) });
      source.connect(place);
      source.start(freeAt);
      freeAt += part.seconds;
    }
    freeAt += GAP_SECONDS;
  }
}

function render(part) {
  const buffer = audio.createBuffer(1, Math.ceil(part.seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  let phase = 0;
  for (let step = 0; step < samples.length; step++) {
    const time = step / audio.sampleRate;
    if (part.pitch) {
      phase += (2 * Math.PI * part.pitch * part.glide ** (time / part.seconds)) / audio.sampleRate;
      samples[step] = LOUDNESS * tone(part, phase, time);
    } else {
      samples[step] = 2 * LOUDNESS * (2 * Math.random() - 1) * Math.exp(-time / KNOCK_DECAY_SECONDS);
    }
  }
  return buffer;
}

function tone({ seconds, overtones, wavers, decay }, phase, time) {
  let wave = 0;
  for (let overtone = 1; overtone <= overtones; overtone++) wave += Math.sin(overtone * phase) / overtone;
  const edges = Math.min(1, time / EDGE_SECONDS, (seconds - time) / EDGE_SECONDS);
  const wavering = (1 + 0.8 * Math.cos(2 * Math.PI * wavers * time)) / 1.8;
  return wave * edges * wavering * Math.exp((-decay * time) / seconds);
}
