## A result's public text

refusal-public-alone = This is only a text for everyone, and leaves the player nothing to read. Write to them too: above the <code>Everyone:</code> line, or in another message.
refusal-public-twice = A result has one text for everyone: either <code>Everyone:</code> or <code>Everyone, unsigned:</code>. Keep one of those labels.
refusal-public-held = This is a last request: its outcome is hidden until the next Exposition, and a text for everyone would give it away. Remove the <code>Everyone:</code> part, or move it to the Exposition.
refusal-labels-alone = This has labels but no text. Write what comes of it.

## Actions that cross

crossing = 🔗 <b>Overlaps with:</b>
    .item = { $place }. { $name }:
    .strike = { $place }. Strike on { $name }:
    .state = ↳ { $state }
refusal-note-alone = All of this is a note, or is for somebody else, and leaves the player nothing to read. Begin their part with <code>Privately:</code>.
refusal-post-empty = This leaves the group nothing to read: it is all notes, changes or words for one character. Begin the post itself with <code>Everyone:</code>.
refusal-no-rival = This action has no opponent that I know of, so I can't tell who is to read the part under “Opponent:”. Put the name in its place: <code>To Name:</code>.

## Change lines

refusal-change-time = I cannot count “{ $words }”. Give a number of turns, up to 1000: <code>{ $line } { $each }</code> or <code>{ $line } { $once }</code>.
refusal-change-unused = In “{ $line }”, I don't know how to count “{ $words }”. Take those words out or, if they are a reason that the player may read, put <code>#</code> before them.
refusal-change-twofold = “{ $line }” can be read in two ways. Write <code>{ $one }</code> or <code>{ $other }</code>.
refusal-change-unread =
    The line “{ $line }” does not read as a change to anything in this game. Lines look like these:
    <code>{ $examples }</code>
refusal-whose-change = “{ $change }” doesn't say whose sheet it is for. Start the line with a name, or with <code>Everyone:</code>.
refusal-arrow-differs = “{ $name }” is { AMOUNT($now) } now, and not { $was }. Write what to add or take away, or <code>{ $name } = { $value }</code>.
refusal-figure-worked-out = “{ $name }” is always { AMOUNT($formula) }, so it cannot be changed by itself.
refusal-cannot-be-hidden = The player sees all of “{ $name }”, so nothing in it can be hidden. Use a field that only the GM sees, or <code>Note:</code>.
refusal-aspect-seen = Everyone sees a colony's aspects. Is “{ $name }” to be seen? End the line with <code>(public)</code> or <code>(hidden)</code>.
refusal-npc-unread = “{ $line }” needs the NPC's name, a colon and the status: <code>+npc: Cook: drunk</code>.
record-reason = <i>{ $what } — the reason: { $reason }</i>
remark-reason = { record-reason }
news-reason = { record-reason }
own-remark-reason = { record-reason }
refusal-reason-secret = The player reads the reason for a change, and “{ $words }” looks like a secret. Take those words out; /note will keep them for you.
refusal-value-unread = Add the new value in brackets: <code>value = { $name } (15)</code>.
