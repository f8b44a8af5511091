// A message's text and entities as nodes. Offsets count UTF-16 units, as JavaScript's strings do.

import { actAsButton, element, part, word } from "./dom.js";
import { formatTime, fromNow } from "./figures.js";
import { state } from "./server.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", blockquote: "blockquote" };
const BLOCKS = new Set(["blockquote", "expandable_blockquote", "pre"]);
const LITERAL = new Set(["code", "pre", "text_link"]);
const LIVE_SCHEMES = new Set(["http:", "https:", "tg:"]);
// Telegram finds these by itself, in anyone's text.
const COMMAND_OR_URL = /((?<![\p{L}\p{N}_/<>])\/\w{1,64}(?:@\w{3,32})?(?![\p{L}\p{N}_/<>])|https?:\/\/[^\s<>]*[^\s<>.,;:!?)»”"'])/u;

/** `chat` takes what the reader does: `say(text)`, `follow(url)` and `copy(text)`. */
export function renderText({ text, entities }, chat) {
  const spans = entities.map((entity) => ({ ...entity, start: entity.offset, end: entity.offset + entity.length }));
  return render(text, 0, text.length, spans.filter((span) => span.type !== "bot_command"), chat, false);
}

/** The text on one line, as the pinned bar shows it. */
export function renderExcerpt({ text, entities }) {
  let excerpt = text;
  for (const entity of entities.toSorted((a, b) => b.offset - a.offset)) {
    const shown = entity.type === "spoiler" ? "░".repeat(entity.length) : localTime(entity);
    if (shown) excerpt = excerpt.slice(0, entity.offset) + shown + excerpt.slice(entity.offset + entity.length);
  }
  return excerpt.replace(/\s+/g, " ");
}

export function link(address, chat, ...children) {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!LIVE_SCHEMES.has(url?.protocol)) return element("span", {}, ...children);
  if (url.hostname === "t.me" && url.pathname.toLowerCase() === `/${state.bot}`) {
    return actAsButton(element("span", { className: "link" }, ...children), () => chat.follow(url.href));
  }
  return element("a", { href: url.href, title: url.href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

function render(text, start, end, spans, chat, literal) {
  const nodes = [];
  const plain = (piece) => nodes.push(...(literal ? [piece] : detect(piece, chat)));
  let position = start;
  while (spans.length) {
    const [outer, ...rest] = spans.toSorted((a, b) => a.start - b.start || b.end - a.end);
    // An entity that runs past the end of another is cut in two.
    const inside = rest.filter((s) => s.start < outer.end).map((s) => ({ ...s, end: Math.min(s.end, outer.end) }));
    spans = rest.filter((s) => s.end > outer.end).map((s) => ({ ...s, start: Math.max(s.start, outer.end) }));
    plain(text.slice(position, outer.start));
    const children = render(text, outer.start, outer.end, inside, chat, literal || LITERAL.has(outer.type));
    nodes.push(wrap(outer, children, chat));
    position = outer.end;
    // A block ends its own line.
    if (BLOCKS.has(outer.type) && text[position] === "\n" && !spans.some((s) => s.start === position)) position += 1;
  }
  plain(text.slice(position, end));
  return nodes;
}

function detect(text, chat) {
  return text.split(COMMAND_OR_URL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (!piece.startsWith("/")) return link(piece, chat, piece);
    return actAsButton(element("span", { className: "link" }, piece), () => chat.say(piece));
  });
}

function wrap(entity, children, chat) {
  switch (entity.type) {
    case "text_link":
      return link(entity.url, chat, ...children);
    case "text_mention":
      return element("span", { className: "mention" }, ...children);
    case "date_time":
      return element("time", {}, ...(localTime(entity) ? [localTime(entity)] : children));
    case "code":
    case "pre": {
      const node = element(entity.type, {}, ...children);
      return actAsButton(node, () => chat.copy(node.textContent));
    }
    case "spoiler":
      return spoiler(children);
    case "expandable_blockquote":
      return foldedQuote(children);
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

function localTime({ unix_time: unix, date_time_format: format }) {
  if (!format) return null;
  return format === "r" ? fromNow(unix - state.now) : formatTime(unix, format);
}

function spoiler(children) {
  const secret = element("span", { inert: true }, ...children);
  const cover = element("span", { className: "spoiler", ariaLabel: word("spoiler") }, secret);
  return actAsButton(cover, () => {
    secret.inert = false;
    Object.assign(cover, { className: "", role: null, ariaLabel: null, tabIndex: -1, onclick: null, onkeydown: null });
  });
}

function foldedQuote(children) {
  const toggle = Object.assign(part(".fold"), { ariaExpanded: "false" });
  const quote = element("blockquote", { className: "folded" }, element("div", {}, ...children), toggle);
  quote.onclick = (event) => {
    if (event.target.closest("a, [role=button]")) return;
    toggle.ariaExpanded = String(!quote.classList.toggle("folded"));
  };
  return quote;
}
