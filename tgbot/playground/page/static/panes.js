// Which chats are in view: one player's at a time, and on a narrow screen one pane at a time.

import { Chat } from "./chat.js";
import { asAvatar, button, part } from "./dom.js";
import { state } from "./server.js";

const chats = new Map();
const switches = new Map();
const inPane = {};
const tabs = document.querySelectorAll(".tabs button");
let front = "group";
let lastHint = null;

export function drawPanes() {
  for (const data of [state.group, ...state.people]) {
    if (!chats.has(data.id)) add(data);
    chats.get(data.id).update(data);
  }
  const hint = `${state.hint.chat} ${state.hint.person}`;
  if (!lastHint) bringForward(chats.get(state.hint.chat));
  // Otherwise "Join" would be tapped by the GM, who has just spoken there.
  if (hint !== lastHint && state.hint.chat === state.group.id) inPane.group.speakAs(state.hint.person);
  lastHint = hint;
  arrange();
}

export function open(id) {
  const chat = chats.get(id);
  bringForward(chat);
  arrange();
  chat.focus();
  return chat;
}

export function openHinted() {
  if (state.hint.chat === state.group.id) inPane.group.speakAs(state.hint.person);
  open(state.hint.chat).log.toEnd();
}

function add(data) {
  const chat = new Chat(data, open);
  chats.set(chat.id, chat);
  inPane[chat.role] ??= chat;
  if (chat.role !== "player") return;
  const avatar = asAvatar(button("avatar", () => open(chat.id)), chat);
  Object.assign(avatar, { title: chat.title, ariaLabel: chat.title }).append(part(".dot"));
  switches.set(chat, avatar);
  document.querySelector("#players").append(avatar);
}

function bringForward(chat) {
  inPane[chat.role] = chat;
  front = chat.role;
  if (chat.role === "player") inPane.group.speakAs(chat.id);
}

function arrange() {
  for (const [role, chat] of Object.entries(inPane)) {
    chat.pane.classList.toggle("front", role === front);
    chat.pane.classList.toggle("hinted", chat.id === state.hint.chat);
    chat.pane.querySelector("h2").textContent = chat.title;
    asAvatar(chat.pane.querySelector("header > .avatar"), chat);
  }
  for (const chat of chats.values()) {
    chat.node.hidden = inPane[chat.role] !== chat;
    if (inView(chat)) chat.markRead();
  }
  for (const [chat, avatar] of switches) {
    avatar.hidden = chat === inPane.player;
    avatar.classList.toggle("unread", chat.unread);
  }
  for (const tab of tabs) {
    tab.ariaPressed = String(tab.dataset.role === front);
    tab.classList.toggle("unread", [...chats.values()].some((chat) => chat.role === tab.dataset.role && chat.unread));
  }
  document.querySelector("#show").hidden = inView(chats.get(state.hint.chat));
}

function inView(chat) {
  return chat.node.offsetParent !== null;
}

for (const tab of tabs) tab.onclick = () => open(inPane[tab.dataset.role].id);
addEventListener("resize", () => state && arrange());
