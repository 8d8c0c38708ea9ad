// The one live region, and the same words as speech and sound for those who choose them.

import { byId, make, setText } from "./dom.js";
import { playCues } from "./sound.js";

const LINES_KEPT = 6; // and always the whole of the latest telling

export function tell(told, question = null, { wipe = false } = {}) {
  const region = byId("told");
  if (wipe) region.replaceChildren();
  if (told.length === 0 && !question) return;
  for (const asked of region.querySelectorAll(".unseen")) asked.remove();
  if (told.length > 0) {
    const earlier = [...region.querySelectorAll("p")].reverse();
    for (const line of earlier.slice(Math.max(0, LINES_KEPT - told.length))) line.remove();
    for (const telling of region.children) telling.className = "earlier";
  }
  for (const emptied of region.querySelectorAll("div:empty")) emptied.remove();
  // One addition, since Orca reads several in any order.
  const telling = make("div");
  telling.append(...told.map(({ words }) => paragraph(words)));
  // The question is in sight at the top of the page, so here it is only for the ear.
  if (question) telling.append(paragraph(question.words, "unseen"));
  region.append(telling);
  const all = question ? [...told, question] : told;
  if (byId("speech").checked) all.forEach(speak);
  else all.forEach(sound);
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/** Only the device's own: any other would send the words to an outside service. */
export function voiceFor(language) {
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && primary(voice.lang) === primary(language),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

function paragraph(words, className = "") {
  const line = make("p", className);
  setText(line, words);
  return line;
}

function sound({ cues = [] }) {
  if (byId("sounds").checked) playCues(cues);
}

function speak(told) {
  const voice = voiceFor(told.words.lang);
  if (!voice) {
    sound(told);
    return;
  }
  const utterance = new SpeechSynthesisUtterance(told.words.text);
  utterance.lang = told.words.lang;
  utterance.voice = voice;
  utterance.onstart = () => sound(told);
  speechSynthesis.speak(utterance);
}
