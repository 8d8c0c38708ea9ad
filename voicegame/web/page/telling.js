// The one live region, and the same words as speech and sound for those who choose them.

import { byId, make, setText } from "./dom.js";
import { playCues } from "./sound.js";

const LINES_KEPT = 6; // and always the whole of the latest telling
let lastQuestion = null;
let isSpeechAllowed = false;

export function tell(told, question = null, { wipe = false } = {}) {
  const region = byId("told");
  if (wipe) region.replaceChildren();
  if (told.length === 0 && !question) return;
  lastQuestion?.remove();
  for (const earlier of [...region.children]) {
    const lines = [...region.children].reduce((sum, one) => sum + one.childNodes.length, told.length);
    if (!earlier.hasChildNodes() || (told.length > 0 && lines > LINES_KEPT)) earlier.remove();
    else if (told.length > 0) earlier.className = "earlier";
  }
  const all = question ? [...told, question] : told;
  const telling = paragraph(all.map(({ words }) => words));
  lastQuestion = question && telling.lastChild;
  region.append(telling);
  if (byId("speech").checked) all.forEach(speak);
  else all.forEach(sound);
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/** An iPhone speaks only once speech has been begun within a tap. */
export function allowSpeech() {
  if (isSpeechAllowed || !window.speechSynthesis) return;
  isSpeechAllowed = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Only one that the browser calls local: any other would send the words to an outside service. */
export function voiceFor(language) {
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && primary(voice.lang) === primary(language),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Plain text in one element, since Orca reads several new elements in any order. */
function paragraph(lines) {
  const telling = make("p");
  telling.lang = lines[0].lang;
  for (const { text, lang } of lines) {
    if (lang === telling.lang) telling.append(`${text}\n`);
    else setText(telling.appendChild(make("span")), { text: `${text}\n`, lang });
  }
  return telling;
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
