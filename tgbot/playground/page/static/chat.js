// One chat, and what its reader can do in it.

import { Composer } from "./composer.js";
import { ask, element, word } from "./dom.js";
import { Log } from "./log.js";
import { act, state } from "./server.js";
import { renderExcerpt } from "./text.js";

const TOAST_MILLISECONDS = 4000;

export class Chat {
  #data;
  #read = 0;
  #toastTimer;

  /** `open(id)` brings another chat into view. */
  constructor(data, open) {
    this.#data = data;
    this.id = data.id;
    this.role = data.role;
    this.title = data.title;
    this.open = open;
    this.pane = document.getElementById(data.role);
    this.node = this.pane.querySelector(".chat-template").content.firstElementChild.cloneNode(true);
    this.pane.append(this.node);
    this.log = new Log(this.#find(".scroller"), this);
    this.composer = new Composer(this.#find(".composer"), this);
    this.speaker = this.#find("select");
    this.speaker?.addEventListener("change", () => this.speakAs(this.person));
    this.#find(".start")?.addEventListener("click", () => this.say("/start").then(() => this.focus()));
    this.#find(".pinned").onclick = () => this.log.reveal(this.#data.pinned);
    this.markRead();
  }

  get isGroup() {
    return this.role === "group";
  }

  /** Whoever is holding the phone. */
  get person() {
    return this.isGroup ? Number(this.speaker.value) : this.id;
  }

  get commands() {
    return this.#data.menu;
  }

  get lastOwn() {
    return this.#data.messages.findLast((message) => message.sender?.id === this.person);
  }

  get unread() {
    return this.#data.messages.length > this.#read;
  }

  markRead() {
    this.#read = this.#data.messages.length;
  }

  update(data) {
    this.#data = data;
    for (const person of this.isGroup ? state.people.slice(this.speaker.length) : []) {
      this.speaker.append(element("option", { value: person.id }, person.title));
    }
    const pinned = data.messages.find((message) => message.id === data.pinned);
    this.#find(".pinned").hidden = !pinned;
    this.#find(".pinned span").textContent = pinned ? renderExcerpt(pinned) : "";
    this.#find(".empty").hidden = data.messages.length > 0;
    this.log.update(data.messages);
  }

  speakAs(person) {
    this.composer.cancel();
    this.speaker.value = person;
    this.log.update(this.#data.messages);
  }

  /** On the newest message rather than the box, which would raise a phone's keyboard. */
  focus() {
    (this.log.list.lastChild ?? this.composer.box).focus({ preventScroll: true });
  }

  say(text, file = null) {
    this.log.toEnd();
    return this.#act({ act: "say", text, file });
  }

  command(name) {
    return this.say(this.isGroup ? `/${name}@${state.bot}` : `/${name}`);
  }

  edit(message) {
    this.composer.edit(message);
  }

  rewrite(message, text) {
    return this.#act({ act: "edit", message: message.id, text });
  }

  tap(message, data) {
    return this.#act({ act: "tap", message: message.id, data });
  }

  follow(url) {
    return this.#act({ act: "follow", url });
  }

  async copy(text) {
    await navigator.clipboard.writeText(text);
    this.toast(word("copied"));
  }

  toast(text) {
    const toast = this.#find(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  /** Resolves to whether it went through. */
  async #act(request) {
    const answer = await act({ ...request, chat: this.id, person: this.person });
    if (answer.alert && answer.toast) alertWith(answer.toast);
    else if (answer.toast || answer.error) this.toast(answer.toast || answer.error);
    if (answer.open) this.open(answer.open).log.toEnd();
    return !answer.error;
  }

  #find(selector) {
    return this.node.querySelector(selector);
  }
}

export function alertWith(text) {
  document.querySelector("#alert-text").textContent = text;
  return ask(document.querySelector("#alert"));
}
