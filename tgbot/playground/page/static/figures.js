// Times and sizes, in the reader's own zone and the table's language.

const language = document.documentElement.lang;
// The browser's own variant of the language knows whether its reader expects a 24-hour clock.
const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const FIELDS = {
  w: { weekday: "short" },
  d: { day: "numeric", month: "numeric", year: "2-digit" },
  D: { day: "numeric", month: "long" },
  t: { hour: "numeric", minute: "2-digit" },
  T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
};

/** `format` is that of Telegram's date_time entity, such as "wDt". */
export function formatTime(unix, format) {
  const options = Object.assign({}, ...[...format].map((letter) => FIELDS[letter]));
  return new Intl.DateTimeFormat(locale, options).format(unix * 1000);
}

export function fromNow(seconds) {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each * 0.99) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

export function formatSize(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", Math.max(bytes / 1e3, 0.1)] : ["megabyte", bytes / 1e6];
  return new Intl.NumberFormat(locale, { style: "unit", unit, maximumFractionDigits: 1 }).format(size);
}
