// A chat's messages. Only those that changed are drawn again, so open quotes, focus and scrolling stay put.

import { element } from "./dom.js";
import { formatTime } from "./figures.js";
import { renderMessage } from "./message.js";

export class Log {
  #shown = new Map();
  #day = null;

  constructor(scroller, chat) {
    this.scroller = scroller;
    this.list = scroller.querySelector(".log");
    this.chat = chat;
  }

  update(messages) {
    const focused = document.activeElement;
    const hadFocus = this.list.contains(focused);
    const count = this.#shown.size;
    let edited = null;
    for (const message of messages) {
      const old = this.#shown.get(message.id);
      const stamp = `${message.revision} ${message.sender?.id === this.chat.person}`;
      if (old?.stamp === stamp) continue;
      const node = renderMessage(message, this.chat);
      this.#shown.set(message.id, { node, stamp });
      if (!old) this.#append(node, message.date);
      else {
        if (old.node.contains(focused)) edited = node;
        old.node.replaceWith(node);
      }
    }
    const grew = this.#shown.size > count;
    if (grew && hadFocus) this.toEnd();
    if (edited) this.#keepFocus(focused, grew ? this.list.lastChild : edited);
  }

  /** The scroller is a reversed column, which sticks to its end by itself and counts from there. */
  toEnd() {
    this.scroller.scrollTop = 0;
  }

  reveal(id) {
    const { node } = this.#shown.get(id);
    node.scrollIntoView({ block: "center" });
    node.focus();
    node.firstChild.animate({ filter: ["brightness(0.8)", "none"] }, 900);
  }

  #append(node, date) {
    const day = formatTime(date, "D");
    if (day !== this.#day) this.list.append(element("p", { className: "day" }, day));
    this.#day = day;
    this.list.append(node);
  }

  /** The button that was pressed is gone, and someone on a keyboard must not be thrown to the top of the page. */
  #keepFocus(pressed, message) {
    const same = [...message.querySelectorAll(".key")].find((key) => key.textContent === pressed.textContent);
    (same ?? message).focus({ preventScroll: true });
  }
}
