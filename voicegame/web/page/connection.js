// The WebSocket to the game, which comes back by itself.

import { kept } from "./storage.js";

const RETRY_MS = [300, 1000, 2000, 3000];
// A socket can stall without ever being closed: while it opens, or when a phone changes networks.
const ANSWER_MS = 4000;
const PING_EVERY_MS = 5000;
const ASLEEP_MS = 2000;

export class Connection {
  #socket = null;
  #retries = 0;
  #timer = 0; // for the one thing that is due: a retry, a ping, or giving up on an answer
  #awaited = []; // for each ping, what to do once it is answered
  #mark = "";
  #code = ""; // from the QR code, in case the token is of another game
  #isJoining = false;
  #hiddenAt = 0;
  #events;

  /** `events` has language(), updated(update), refused(reason) and lost(). */
  constructor(events) {
    this.#events = events;
    document.addEventListener("visibilitychange", () => this.#visibilityChanged());
    addEventListener("online", () => this.#comeBack());
  }

  start(code) {
    this.#code = code;
    if (kept.token) this.#comeBack();
    else this.#refused("unknown");
  }

  join(code) {
    this.#open({ code, language: this.#events.language() });
  }

  /** False if there is no connection. Nothing is kept for later, when it would be stale. */
  send(message, whenArrived = () => {}) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#ping(whenArrived);
    return true;
  }

  #ping(whenAnswered = () => {}) {
    this.#socket.send(JSON.stringify({ type: "ping" }));
    if (this.#awaited.push(whenAnswered) === 1) this.#after(ANSWER_MS, () => this.#failed());
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #comeBack() {
    if (kept.token) this.#open({ token: kept.token, mark: this.#mark });
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#awaited = [];
  }

  #open(hello) {
    this.#drop();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/table`));
    const has_chosen_it = Boolean(kept.language);
    this.#isJoining = Boolean(hello.code);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", has_chosen_it, ...hello }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#failed();
    this.#after(ANSWER_MS, () => this.#failed());
  }

  #failed() {
    // One quick retry goes unsaid, unless something may not have arrived.
    if (this.#retries === 1 || this.#isJoining || this.#awaited.length > 0) this.#events.lost();
    this.#drop();
    this.#retry();
  }

  #retry() {
    this.#after(RETRY_MS[Math.min(this.#retries++, RETRY_MS.length - 1)], () => this.#comeBack());
  }

  #receive(message) {
    if (message.type === "refused") {
      this.#refused(message.reason);
      return;
    }
    if (message.type === "welcome") {
      kept.token = message.token;
    } else if (message.type === "pong") {
      this.#awaited.shift()?.();
    } else {
      [this.#retries, this.#code, this.#mark, this.#isJoining] = [0, "", message.mark, false];
      this.#events.updated(message);
    }
    if (this.#awaited.length > 0) this.#after(ANSWER_MS, () => this.#failed());
    else this.#after(PING_EVERY_MS, () => this.#ping());
  }

  #refused(reason) {
    this.#drop();
    if (reason === "unknown" && this.#code) {
      this.join(this.#code);
      this.#code = "";
      return;
    }
    if (["seat-freed", "ended"].includes(reason)) delete kept.token;
    this.#events.refused(reason);
    // An unknown token may yet be known, once the host has resumed its game.
    this.#retries = RETRY_MS.length;
    if (reason !== "elsewhere") this.#retry();
  }

  #visibilityChanged() {
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (Date.now() - this.#hiddenAt > ASLEEP_MS) this.#comeBack();
  }
}
