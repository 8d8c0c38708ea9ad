// The WebSocket to the game, which comes back by itself.

const RETRY_MS = [300, 1000, 2000, 3000];
const ANSWER_MS = 5000; // a phone that has changed networks is not told that its socket is dead
const ASLEEP_MS = 5000;

export class Connection {
  #socket = null;
  #retries = 0;
  #timer = 0;
  #mark = "";
  #code = ""; // from the QR code, in case the token is of another game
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
    if (localStorage.token) this.#comeBack();
    else this.#refused("unknown");
  }

  join(code) {
    this.#open({ code, language: this.#events.language() });
  }

  /** False if there is no connection. Nothing is kept for later, when it would be stale. */
  send(message, { isAnswered = false } = {}) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (isAnswered) this.#comeBackIn(ANSWER_MS);
    return true;
  }

  #comeBack() {
    if (localStorage.token) this.#open({ token: localStorage.token, mark: this.#mark });
  }

  #comeBackIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#comeBack(), milliseconds);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  #open(hello) {
    this.#drop();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/table`));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...hello }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => {
      if (this.#retries === 1 || hello.code) this.#events.lost(); // one quick retry goes unsaid
      this.#retry();
    };
  }

  #retry() {
    this.#comeBackIn(RETRY_MS[Math.min(this.#retries++, RETRY_MS.length - 1)]);
  }

  #receive(message) {
    clearTimeout(this.#timer);
    if (message.type === "welcome") {
      localStorage.token = message.token;
    } else if (message.type === "refused") {
      this.#refused(message.reason);
    } else {
      this.#retries = 0;
      this.#code = "";
      this.#mark = message.mark;
      this.#events.updated(message);
    }
  }

  #refused(reason) {
    this.#drop();
    if (reason === "unknown" && this.#code) {
      this.join(this.#code);
      this.#code = "";
      return;
    }
    if (["seat-freed", "ended"].includes(reason)) localStorage.removeItem("token");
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
