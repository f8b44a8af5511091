// Building the page. Strings only ever become text nodes, so nothing that people type is run as markup.

const parts = document.querySelector("#parts").content;

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function part(selector) {
  return parts.querySelector(selector).cloneNode(true);
}

export function word(key) {
  return part(`[data-word="${key}"]`).textContent;
}

/** A screen reader announces a live region whenever it is written, even with the same words. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** For text inside a line, where a real button would not wrap. */
export function actAsButton(node, action) {
  Object.assign(node, { role: "button", tabIndex: 0, onclick: action });
  node.onkeydown = (event) => {
    if (event.target !== node || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    action(event);
  };
  return node;
}

export function tint(node, id) {
  node.dataset.colour = Math.abs(id) % 6;
  return node;
}

export function asAvatar(node, { id, title }) {
  node.textContent = [...title.replace(/^The /, "")][0].toUpperCase();
  return tint(node, id);
}

/** Resolves to whether the visitor said yes. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
