// Joins the parts: what the player does goes to the game, and what the game sends is shown.

import { Connection } from "./connection.js";
import { byId, make } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { goOnScanning, listenForTheSwitch, restartScanning } from "./scanning.js";
import { bringTheLatestIntoSight, showJoining, showMore, showTable, showTrouble, showWords } from "./screen.js";
import { allowSound } from "./sound.js";
import { skipSteps, whenTheStepsAreOver } from "./steps.js";
import { kept } from "./storage.js";
import { buttonsHaveChanged, listenForTaps } from "./taps.js";
import { allowSpeech, hush, tell, voiceFor } from "./telling.js";

const CODE_DIGITS = 6;
const OWN_SETTINGS = ["steps", "sounds", "speech", "single-keys", "scan", "scan-seconds"];
const NEED_THE_CODE = ["unknown", "wrong-code", "too-many-guesses", "table-full", "seat-freed", "ended"];

// The page then stays as it came, with its words for a browser that is too old.
if (!CSS.supports("container-type", "size") || !CSS.supports("selector(:has(a))")) throw new Error("too old");

let page = await fetchWords(kept.language ?? navigator.languages.join(","));
let stamp = "";
let trouble = ""; // the name of the last words about the connection, until it works again
let mark = ""; // how far the game has come
let hasAsked = false; // by words or a request, and not by a move on the board
let turn = Promise.resolve(); // updates wait in order while another language's words are fetched

const connection = new Connection({
  language: () => page.language,
  updated: (update) => (turn = turn.then(() => show(update))),
  lost: () => tellTrouble("lost"),
  refused(reason) {
    if (NEED_THE_CODE.includes(reason) && document.body.dataset.screen !== "join") {
      showJoining();
      restartScanning();
    }
    if (reason !== "unknown") tellTrouble(reason);
  },
});

async function fetchWords(languages) {
  const answer = await fetch(`words.json?lang=${encodeURIComponent(languages)}`);
  const fetched = await answer.json();
  showWords(fetched);
  return fetched;
}

async function show(update) {
  if (update.view.language !== page.language) {
    page = await fetchWords(update.view.language).catch(() => page);
  }
  const told = [...remarksBefore(update), ...update.told];
  const isANewQuestion = update.stamp !== stamp;
  const wipe = update.wipe || Boolean(trouble);
  [stamp, trouble] = [update.stamp, ""];
  showTrouble(null);
  showTable(update);
  tell(told, update.question, { wipe });
  if (hasAsked && update.mark === mark && update.told.length > 0) bringTheLatestIntoSight();
  [mark, hasAsked] = [update.mark, false];
  if (isANewQuestion) {
    showMore(false);
    newButtons();
  } else goOnScanning();
}

function remarksBefore({ view }) {
  const names = ["lost", "closed", "too-fast"].includes(trouble) ? ["back"] : [];
  if (names.length > 0 && byId("words").value.trim()) names.push("words-wait");
  // A page that comes over plain HTTP may not keep the screen on.
  if (view.role === "seated" && navigator.maxTouchPoints > 0 && !kept["stay-awake"]) {
    kept["stay-awake"] = "told";
    names.push("stay-awake");
  }
  return names.map((name) => ({ words: page.words[name] }));
}

function newButtons() {
  buttonsHaveChanged();
  restartScanning();
}

function tellTrouble(name) {
  trouble = name;
  showTrouble(page.words[name]);
  tell([{ words: page.words[name] }], null, { wipe: NEED_THE_CODE.includes(name) });
}

function send(message, whenArrived) {
  hush();
  skipSteps();
  hasAsked = message.type === "type" || Boolean(message.id?.startsWith("request-"));
  if (!connection.send(message, whenArrived)) tellTrouble(["closed", "elsewhere"].includes(trouble) ? trouble : "lost");
}

function chosen(id) {
  if (id.startsWith("sit-")) send({ type: "sit", seat: Number(id.slice("sit-".length)) });
  else if (id.startsWith("speak-")) chooseLanguage(id.slice("speak-".length));
  else send({ type: "choose", id, stamp });
}

async function chooseLanguage(language) {
  kept.language = language;
  if (document.body.dataset.screen === "join") page = await fetchWords(language);
  else send({ type: "prefer", language, detail: byId("detail").value });
}

/** The words stay in the box until the game has them. */
function sendWords(input) {
  const text = input.value;
  const clear = () => input.value === text && (input.value = "");
  if (text.trim()) send({ type: "type", text, stamp }, clear);
}

/** For one switch, which cannot type. */
function makeKeypad() {
  const code = byId("code");
  for (const digit of "1234567890") {
    const button = byId("keypad").insertBefore(make("button"), byId("code-delete"));
    button.textContent = digit;
    button.addEventListener("click", () => {
      code.value = (code.value.length < CODE_DIGITS ? code.value : "") + digit;
      if (code.value.length === CODE_DIGITS) connection.join(code.value);
    });
  }
  byId("code-delete").addEventListener("click", () => (code.value = code.value.slice(0, -1)));
}

function keepOwnSettings() {
  for (const id of OWN_SETTINGS) {
    const input = byId(id);
    const property = input.type === "checkbox" ? "checked" : "value";
    if (id in kept) input[property] = JSON.parse(kept[id]);
    input.addEventListener("change", () => (kept[id] = JSON.stringify(input[property])));
  }
}

function startFromTheAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  connection.start(code);
}

function onSubmit(id, submitted) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submitted(event.target.querySelector("input"));
  });
}

function allowWhatWasChosen() {
  if (byId("sounds").checked) allowSound();
  if (byId("speech").checked) allowSpeech();
}

keepOwnSettings();
makeKeypad();
for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowWhatWasChosen, { capture: true });
listenForTheSwitch();
listenForKeys((key) => send({ type: "press", key, stamp }));
listenForTaps(chosen);
whenTheStepsAreOver(newButtons);
onSubmit("join-form", (input) => connection.join(input.value));
onSubmit("words-form", sendWords);
byId("watch").addEventListener("click", () => send({ type: "watch" }));
byId("stand").addEventListener("click", () => send({ type: "stand" }));
byId("more").addEventListener("click", () => showMore(!document.body.classList.contains("more")));
byId("language").addEventListener("change", (event) => chooseLanguage(event.target.value));
byId("detail").addEventListener("change", (event) => send({ type: "prefer", language: page.language, detail: event.target.value }));
byId("sounds").addEventListener("change", allowWhatWasChosen);
byId("speech").addEventListener("change", (event) => {
  hush();
  const name = voiceFor(page.language) ? "speech" : "no-voice";
  if (event.target.checked) tell([{ words: page.words[name] }]);
});
window.speechSynthesis?.getVoices(); // the first call only starts to load them
addEventListener("hashchange", startFromTheAddress);
startFromTheAddress();
