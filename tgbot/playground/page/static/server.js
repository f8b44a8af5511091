// The line to the playground's server.

import { word } from "./dom.js";

const RETRY_MILLISECONDS = 1000;
const table = document.documentElement.dataset.table;
const trouble = document.querySelector("#trouble");

/** The table as last seen. */
export let state = null;
let redraw;
let leaving = false;
let queue = Promise.resolve();

export async function watch(onChange) {
  redraw = onChange;
  while (!leaving) {
    const fresh = await fetch(`/state?seen=${table}.${state?.version}`).then((reply) => reply.json()).catch(() => null);
    Object.assign(trouble, { hidden: Boolean(fresh), textContent: fresh ? "" : word("error-offline") });
    if (fresh) take(fresh);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/** Acts reach the bot in the order they were made. A failure comes back as `error`, in the visitor's words. */
export function act(request) {
  const answer = queue.then(() => post(request));
  queue = answer.catch(() => {});
  return answer;
}

async function post(request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const reply = await fetch("/act", options).catch(() => null);
  if (!reply) return { error: word("error-offline") };
  const answer = await reply.json().catch(() => ({ error: word("error-failed") }));
  if (answer.state) take(answer.state);
  return answer;
}

function take(fresh) {
  if (leaving) return;
  if (fresh.table !== table) {
    // Another table has other people, and perhaps another language.
    leaving = true;
    location.reload();
  } else if (!state || fresh.version >= state.version) {
    state = fresh;
    redraw();
  }
}
