// The controls around the chats: samples, guidance, time, and new players.

import { alertWith } from "./chat.js";
import { ask, setText, word } from "./dom.js";
import { fromNow } from "./figures.js";
import { drawPanes, open, openHinted } from "./panes.js";
import { act, state, watch } from "./server.js";

const find = (selector) => document.querySelector(selector);
const skip = find("#skip");
let settingUp = false;

function draw() {
  drawPanes();
  setText(find("#hint"), settingUp ? word("setting-up") : state.hint.text);
  setText(find("#tip"), settingUp ? "" : state.tip);
  skip.disabled = !state.deadline;
  find("#skip small").textContent = state.deadline ? fromNow(state.deadline - state.now) : "";
  document.body.classList.toggle("no-game", !state.group.messages.length);
}

async function perform(request) {
  const answer = await act(request);
  if (answer.error) alertWith(answer.error);
  if (answer.open) open(answer.open);
  return !answer.error;
}

async function setTable({ dataset, lang }) {
  if (settingUp || (state?.touched && !(await ask(find("#replace"))))) return;
  settingUp = true;
  setText(find("#hint"), word("setting-up"));
  // A new table reloads the page.
  settingUp = await perform({ act: "set-table", sample: dataset.sample, language: lang });
  if (state) draw();
}

async function addPlayer() {
  const name = find("#new-player input");
  name.value = "";
  if (await ask(find("#new-player"))) await perform({ act: "add-player", name: name.value });
}

async function skipTime(event) {
  // The second click of a double click would skip a deadline that the visitor has not seen.
  if (event.detail > 1) return;
  if (await perform({ act: "skip" })) openHinted();
}

for (const choice of document.querySelectorAll("[data-sample]")) choice.onclick = () => setTable(choice);
find(".add-player").onclick = addPlayer;
find("#show").onclick = openHinted;
find("#tools").onclick = () => (find("#tools").ariaExpanded = String(document.body.classList.toggle("tools-open")));
skip.onclick = skipTime;
watch(draw);
