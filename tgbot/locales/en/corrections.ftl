## Correcting what was sent

btn-correct = Correct it
btn-fix = ✏️ Correct
btn-leave-as-sent = Leave it as it was

corrections = ✏️ Which text needs correcting?
    .item = <b>{ $place }. { $title }</b>
    .none = This turn has no text that you can correct.

correction = ✏️ <b>Correction</b>
    .offer = ✏️ This text has already been sent. Correct it like this?
    .done = ✏️ Corrected.
    .dropped = The sent text stays as it was.
    .same = The words are the same, so there is nothing to correct.
correction-text = Send the whole of this text again. You can copy it from this message.
    .label = Text
correction-scope = Only the words change: dice and sheets stay as they are.
    .player = Only the group's copy changes. The GM keeps your request as it was.
correction-unmade = ⚠️ I will neither apply nor send your edit of these lines. To change a sheet, use /sheet:
correction-readers = 🔒 Only they will see this:
correction-digest = 📣 { $name } will see this, and after the turn so will the group: the table is open.
correction-no-readers = Its reader has left the game, so the text changes only in the chronicle.
correction-sent = ✏️ <b>A correction.</b> The text now reads:

refusal-text-replaced = This text has since been replaced or undone. To correct the present one: /history → “More…” → “Correct a text”.
refusal-readers-changed = This text's readers have changed. Please check it again.
refusal-same-text = This is the very text that was sent. Edit your message, or erase it and send a new one.
refusal-no-words-left = The corrected text has no words left: I never send change lines.
refusal-other-parts = This holds another labelled part of a result, and parts may have different readers. Keep only the text that you are correcting. The other parts are corrected separately.
refusal-part-lost = After this edit a part of the result or its label is gone, and its words could reach the wrong readers. I have corrected nothing. Put the label back, or correct the text through /history → “More…”.
refusal-same-words = Two parts of this result were the same word for word, so they can only be corrected alike.
refusal-too-many-corrections = No more than { $limit } texts can be corrected in one turn. The rest can wait for the next.
