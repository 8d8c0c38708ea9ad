// What the browser keeps. Where it may keep nothing, that lasts for as long as the page is open.

function open() {
  try {
    localStorage.setItem("tried", "");
    return localStorage;
  } catch {
    return {};
  }
}

export const kept = open();
