// The box in which one writes: text, an attachment, the command menu, and the editing of one's own message.

import { button, element, word } from "./dom.js";

const MAX_FILE = Number(document.documentElement.dataset.maxFile);

export class Composer {
  #file = null;
  #editing = null;
  #draft = "";

  constructor(form, chat) {
    this.chat = chat;
    const find = (selector) => form.querySelector(selector);
    [this.box, this.menu, this.note, this.opener] = ["textarea", ".menu", ".note", ".commands"].map(find);
    const picker = find("input[type=file]");

    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    form.onkeydown = (event) => this.#onKey(event);
    this.box.oninput = () => this.#onInput();
    this.box.onpaste = (event) => {
      // A word processor puts a picture of the text beside the text itself.
      if (!event.clipboardData.getData("text/plain")) this.#attach(event.clipboardData.files[0]);
    };
    this.opener.ariaExpanded = "false";
    this.opener.onclick = () => {
      this.#offer(this.menu.hidden ? "" : null);
      this.menu.firstChild?.focus();
    };
    document.addEventListener("pointerdown", (event) => form.contains(event.target) || this.#offer(null));
    find(".attach").onclick = () => picker.click();
    find(".drop").onclick = () => this.cancel();
    picker.onchange = () => {
      this.#attach(picker.files[0]);
      picker.value = "";
    };
  }

  edit(message) {
    this.cancel();
    [this.#editing, this.#draft] = [message, this.box.value];
    this.#fill(message.text);
    this.#showNote(word("editing"));
  }

  /** Drops the attachment or the edit. What was typed before the edit comes back. */
  cancel() {
    if (this.#editing) this.#fill(this.#draft);
    this.#editing = this.#file = null;
    this.note.hidden = true;
  }

  async #send() {
    const [text, file, editing] = [this.box.value, this.#file, this.#editing];
    if (!text.trim() && !file && !editing) return;
    this.#fill("");
    this.cancel();
    const sent = await (editing ? this.chat.rewrite(editing, text) : this.chat.say(text, file));
    if (sent) return;
    if (editing) this.edit({ ...editing, text });
    else this.#fill([text, this.box.value].filter(Boolean).join("\n"));
    if (file) this.#hold(file);
  }

  #attach(file) {
    if (!file) return;
    if (!file.size || file.size > MAX_FILE) return this.chat.toast(word("error-file-size"));
    const reader = new FileReader();
    reader.onload = () => this.#hold({ name: file.name, content: reader.result.split(",").at(-1) });
    reader.onerror = () => this.chat.toast(word("error-file-size"));
    reader.readAsDataURL(file);
  }

  #hold(file) {
    this.cancel();
    this.#file = file;
    this.#showNote(file.name);
  }

  #showNote(text) {
    this.note.firstChild.textContent = text;
    this.note.hidden = false;
    this.box.focus();
  }

  #fill(text) {
    this.box.value = text;
    this.#onInput();
  }

  #onInput() {
    this.box.style.height = "";
    if (this.box.value) this.box.style.height = `${this.box.scrollHeight}px`;
    this.#offer(this.#editing ? null : (this.box.value.match(/^\/(\w*)$/)?.[1] ?? null));
  }

  /** Lists the commands that start with `prefix`. Null closes the list. */
  #offer(prefix) {
    const commands = prefix === null ? [] : this.chat.commands.filter(([name]) => name.startsWith(prefix));
    const item = ([name, about]) => button("", () => this.#pick(name), element("b", {}, `/${name}`), " ", about);
    this.menu.replaceChildren(...commands.map(item));
    this.menu.hidden = !commands.length;
    this.opener.ariaExpanded = String(!this.menu.hidden);
  }

  #pick(name) {
    this.#fill(this.box.value.replace(/^\/\w*$/, ""));
    this.box.focus();
    this.chat.command(name);
  }

  #onKey(event) {
    const inBox = event.target === this.box;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Escape") {
      if (this.menu.hidden) this.cancel();
      this.#offer(null);
      this.box.focus();
    } else if (step && !this.menu.hidden) {
      const items = [...this.menu.children];
      const place = items.indexOf(event.target);
      items.at(place < 0 ? Math.min(step, 0) : (place + step) % items.length).focus();
    } else if (inBox && event.key === "Enter" && !event.shiftKey) {
      this.#send();
    } else if (inBox && step < 0 && !this.box.value && !this.#file && this.chat.lastOwn) {
      this.edit(this.chat.lastOwn);
    } else {
      return;
    }
    event.preventDefault();
  }
}
