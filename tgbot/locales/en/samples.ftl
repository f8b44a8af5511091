## Buttons that are only there to be read

inert-page = This is the page number. The arrows turn the page.
inert-gap = This place is empty, so that a double tap does no harm.
inert-sample = This is only a sample: the button does nothing here.

## What `turnkeeper doctor --send` sends

sample-formatting =
    🩺 The bot's host is checking how its messages look. There is no need to answer.
    <b>Bold</b>, <i>italic</i>, <u>underlined</u>, <s>struck out</s>, <tg-spoiler>a spoiler</tg-spoiler>, <code>code</code>, <a href="{ $url }">a link to the bot</a>.
    <blockquote>A quotation.</blockquote>
    <pre>A block of fixed width.</pre>
    <blockquote expandable>A folded quotation.
    It is long enough
    to be cut short,
    and a tap
    shows it
    to the very end.</blockquote>
sample-time = 🩺 The time now: { $time }. An up-to-date app shows it in your own zone, and an older one in UTC.
sample-grid = 🩺 The GM's grid: five rows of three. Every label should fit its button.
sample-picture = A picture
sample-file = A file from the bot. If you can read this, files get through.
sample-edit = 🩺 This message is about to be edited.
    .done = 🩺 This message has been edited.
sample-pin = 🩺 This message should be pinned. You can unpin it.
