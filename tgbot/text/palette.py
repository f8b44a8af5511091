"""The colours of the bot's pictures."""

PAPER, INK, FAINT, ACCENT = "#fbf8f1", "#25231f", "#ddd6c6", "#c2502a"
