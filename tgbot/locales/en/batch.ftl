## The document

btn-batch = 📄 As a file
btn-batch-plain = As plain text (.txt)
btn-batch-word = As a document (.docx)
batch-sent = The whole turn in one file. Write after the “Result:” lines and send the file back, whole or in part, at any time. Keep it from the players: it holds every secret.
batch-unrolled = Actions not yet rolled: { $count }. I can take their results once they are.
refusal-batch-empty = This turn has no actions yet.
batch-hints =
    Write after the “Result:” lines and send the file to the bot, finished or not. You will review everything before it goes to the players.
    Emphasis, links, change lines and “Everyone:” work as they do in the chat. The rest of this file is only for reference.
batch-byline = Played by { $player } ·
batch-label =
    .result = Result:
    .post = Opening post:
    .note = Note:
    .consequence = Consequence:
    .weakened = If weakened:
    .advantage = Advantage:
    .cost = Cost:
    .to_opponent = To the opponent:
batch-severity = The consequence is { $severity }
batch-state =
    .unrolled = ⏳ Not rolled yet
    .sent = ✉️ The result has been sent
batch-note = From your notebook:
batch-public = For everyone:
batch-sent-text = Sent:
batch-post = Opening post for turn { $turn }
batch-several = The turn is long, so it comes in { $count } files. Send each back when it is ready, in any order.

## Results that come back

batch-summary =
    .taken = 📄 Results taken: { $numbers }.
    .unchanged = Unchanged: { $numbers }.
    .sent = Already sent: { $numbers }.
    .post = The opening post for turn { $turn } is saved, and waits behind “Next turn”.
batch-nothing = I found no results in this. Write after the “Result:” lines, and remember to save the file.
batch-troubles = <b>Worth a look</b>
batch-other-turn = This file is from turn { $turn }, and this is turn { $now }. I took nothing from it. For a fresh one: /batch
batch-other-game = This file is from another game, which you are not running now. I took nothing from it.
batch-own-game = This file is from another of your games, “{ $title }”. I have switched to it.
batch-newer-in-chat = { $titles }: the draft was changed in the chat, and the file has the earlier text. I kept the one from the chat.
batch-new-verdict = { $titles }: the ruling or the roll is no longer the one in the file. Check that the result still fits.
batch-blank = The “{ $label }” line is blank: { $numbers }. If you meant that, go ahead and send.
batch-unfinished = ✏️ <b>{ $title }</b>: this result is not taken yet.
batch-still-typing = ✏️ <i>there is an unfinished draft</i>
batch-or-not = This looks like results under headings: { $headings }. Shall I give each to its action?
btn-as-results = Yes, these are results
btn-as-one-text = No, all into the draft
refusal-no-headings = I found no headings such as “1. Name”, so I cannot tell what is for whom.
refusal-too-many-lines = This text has more than { $limit } lines. Send it in parts.
refusal-result-runs-on = My reference lines follow it with no heading of their own. I left them out: check where the result ends, and press “Done”.

piece-letters = ABCDEFGHIJKLMNOPQRSTUVWX
piece =
    .no-action = The heading “{ $heading }” fits no action of this turn.
    .several = The heading “{ $heading }” could mean more than one action: { $fits }.
    .no-heading = This result has no heading.
    .twice = { $fits }: there are two results. I took the first, and this is the second.
    .outside = { $headed ->
        [0] This text stands outside any result.
       *[other] Under the heading “{ $heading }” there is text outside the result.
    }
    .not-rolled = { $fits }: there has been no roll yet. You can add this result once there is.
    .sent = { $fits }: the result has been sent, and this one differs. You can correct a sent one in /history.
    .changed = { $fits }: the chat already has another draft, which I kept. This is the text that you sent.
btn-pieces = ❓ Not placed ({ $count })
pieces-waiting = <b>Pieces that have no place yet</b>
piece-noted = 📓 It is in your notes.
piece-where = Where shall I add it?
piece-present = <b>The draft now:</b>
piece-replaced = This is the text that you replaced:
btn-piece-replace = Replace the draft with it
btn-piece-each = To each of them
btn-piece-any = To another action
btn-piece-else = It is no result
batch-copy = ✋ I can't read “{ $name }”, and it may be a copy of the turn's file, with everyone's secrets. It is not attached to anything. If it has your results, save it as .docx or .txt and send it again.
btn-as-handout = 📎 No, it is a handout
batch-replaced = { $titles }: this text has replaced the one that you sent earlier, and its changes too.
