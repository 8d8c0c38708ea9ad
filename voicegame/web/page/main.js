// Joins the parts: what the player does goes to the game, and what the game sends is shown.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { goOnScanning, listenForTheSwitch, restartScanning } from "./scanning.js";
import { showJoining, showTable, showWords } from "./screen.js";
import { allowSound } from "./sound.js";
import { hush, tell, voiceFor } from "./telling.js";

const DOUBLE_TAP_MS = 400;
const OWN_SETTINGS = ["sounds", "speech", "single-keys", "scan", "scan-seconds"];
const NEED_THE_CODE = ["unknown", "wrong-code", "too-many-guesses", "table-full", "seat-freed", "ended"];

let page = await fetchWords(localStorage.language ?? navigator.languages.join(","));
let stamp = "";
let trouble = ""; // the name of the last words about the connection, until it works again
let lastTap = { control: null, at: 0 };
let turn = Promise.resolve(); // updates wait in order while another language's words are fetched

const connection = new Connection({
  language: () => page.language,
  updated: (update) => (turn = turn.then(() => show(update))),
  lost: () => tellTrouble("lost"),
  refused(reason) {
    if (NEED_THE_CODE.includes(reason)) showJoining();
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
  const hasComeBack = ["lost", "closed", "too-fast"].includes(trouble);
  const told = hasComeBack ? [{ words: page.words.back }, ...update.told] : update.told;
  const isANewQuestion = update.stamp !== stamp;
  const wipe = update.wipe || Boolean(trouble);
  [stamp, trouble] = [update.stamp, ""];
  document.body.classList.remove("offline");
  showTable(update);
  tell(told, update.question, { wipe });
  if (isANewQuestion) restartScanning();
  else goOnScanning();
}

function tellTrouble(name) {
  trouble = name;
  document.body.classList.add("offline");
  tell([{ words: page.words[name] }], null, { wipe: NEED_THE_CODE.includes(name) });
}

function send(message, how) {
  hush();
  const isSent = connection.send(message, how);
  if (!isSent) tellTrouble(["closed", "elsewhere"].includes(trouble) ? trouble : "lost");
  return isSent;
}

/** The answer to a first tap can come so soon that the second would fall on the next question. */
function isSecondTap(control, event) {
  const isSoon = event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  const isSame = control === lastTap.control || event.detail > 1;
  if (isSoon && isSame) return true;
  lastTap = { control, at: event.timeStamp };
  return false;
}

function tapped(event) {
  const control = event.target.closest("[data-control]:not([aria-disabled])");
  if (!control || isSecondTap(control, event)) return;
  const id = control.dataset.control;
  if (id.startsWith("sit-")) send({ type: "sit", seat: Number(id.slice("sit-".length)) });
  else send({ type: "choose", id, stamp }, { isAnswered: true });
}

async function preferenceChanged() {
  const [language, detail] = [byId("language").value, byId("detail").value];
  localStorage.language = language;
  if (document.body.dataset.screen === "join") page = await fetchWords(language);
  else send({ type: "prefer", language, detail });
}

function keepOwnSettings() {
  for (const id of OWN_SETTINGS) {
    const input = byId(id);
    const property = input.type === "checkbox" ? "checked" : "value";
    if (id in localStorage) input[property] = JSON.parse(localStorage[id]);
    input.addEventListener("change", () => (localStorage[id] = JSON.stringify(input[property])));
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

keepOwnSettings();
listenForTheSwitch();
listenForKeys({
  pressed: (key) => send({ type: "press", key, stamp }),
  held: () => byId("scan").click(),
});
addEventListener("click", tapped);
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => byId("sounds").checked && allowSound());
}
onSubmit("join-form", (input) => connection.join(input.value));
onSubmit("words-form", (input) => {
  if (input.value.trim() && send({ type: "type", text: input.value, stamp })) input.value = "";
});
byId("watch").addEventListener("click", () => send({ type: "watch" }));
byId("stand").addEventListener("click", () => send({ type: "stand" }));
byId("language").addEventListener("change", preferenceChanged);
byId("detail").addEventListener("change", preferenceChanged);
byId("scan").addEventListener("change", restartScanning);
byId("speech").addEventListener("change", (event) => {
  hush();
  const name = voiceFor(page.language) ? "speech" : "no-voice";
  if (event.target.checked) tell([{ words: page.words[name] }]);
});
window.speechSynthesis?.getVoices(); // the first call only starts to load them
addEventListener("hashchange", startFromTheAddress);
startFromTheAddress();
