// One message: its bubble, and the inline keyboard under it.

import { button, element, part, tint, word } from "./dom.js";
import { formatSize, formatTime } from "./figures.js";
import { link, renderText } from "./text.js";

const BOT = { id: 0, name: "Turnkeeper" };

export function renderMessage(message, chat) {
  const own = message.sender?.id === chat.person;
  const sender = message.sender ?? BOT;
  // Telegram does not mark a bot's edits.
  const stamp = [message.edited && message.sender && word("edited"), formatTime(message.date, "t")];
  const bubble = element(
    "div",
    { className: message.file?.kind === "photo" && !message.text ? "bubble bare" : "bubble" },
    chat.isGroup && !own && tint(element("b", { className: "sender" }, sender.name), sender.id),
    message.file && renderFile(message.file),
    element("div", { className: "text" }, ...renderText(message, chat), renderStamp(stamp)),
  );
  return element(
    "article",
    { className: own ? "message own" : "message", tabIndex: -1 },
    bubble,
    own && Object.assign(part(".edit"), { onclick: () => chat.edit(message) }),
    ...message.keyboard.map((row) => renderRow(row, message, chat)),
  );
}

function renderStamp(pieces) {
  return element("small", { className: "stamp" }, pieces.filter(Boolean).join(" "));
}

function renderFile(file) {
  if (file.kind === "photo") {
    const picture = element("img", { src: file.url, alt: word("photo") });
    return element("a", { className: "photo", href: file.url, target: "_blank" }, picture);
  }
  const download = Object.assign(part(".document"), { href: file.url });
  download.querySelector("b").textContent = file.name;
  download.querySelector("small").textContent = formatSize(file.size);
  return download;
}

function renderRow(row, message, chat) {
  return element("div", { className: "keys" }, ...row.map((key) => renderKey(key, message, chat)));
}

function renderKey(key, message, chat) {
  const node = key.url ? link(key.url, chat, key.text) : button("", () => press(node, key, message, chat), key.text);
  node.className = key.url ? "key leads-away" : "key";
  node.dataset.style = key.style ?? "";
  node.disabled = !(key.url || key.callback_data || key.copy_text);
  return node;
}

async function press(node, key, message, chat) {
  if (key.copy_text) return chat.copy(key.copy_text.text);
  node.ariaBusy = "true";
  await chat.tap(message, key.callback_data);
  node.ariaBusy = null;
}
