## Lines that stop a text

doubt = ✋ Not sent yet. { $count ->
        [1] This line
       *[other] These lines
    } would be read word for word:
    .secret = It looks like a secret, or a note to yourself.
    .hidden = “{ $name }” is hidden from whoever will read this.
    .bookkeeping = It looks like a change, but as it stands it will change no sheet and nothing in the world.
    .others = It may begin the words for { $name }. Any changes below it would go with them.
    .label = It has a label, and a label works only at the start of a line, with a colon.
    .strangers = It is addressed to somebody whom I cannot find among the characters.
    .summary = It looks like a summary of several characters, and one player would read it.
    .under-label = It stands under a label such as “Note:”, and may be meant for the text itself.
    .noted = 📓 Taken out of the text, and put in your notebook:
    .reword = Edit your message, or tap “Erase” and write the text anew.
    .taken-out = ✂️ Taken out of the text:
    .examples = { doubt.bookkeeping } A line of its own does work, such as: { $name }
    .ahead = ✋ { $count ->
        [1] Before sending, I will ask about this line:
       *[other] Before sending, I will ask about some lines, starting with this one:
    }
    .elsewhere = { doubt.bookkeeping } Changes are made in a result, in an opening post, or under /sheet.
btn-write-anew = ✏️ Rewrite
btn-lines-out = ✂️ { $count ->
        [1] Take the line out
       *[other] Take these lines out
    }
btn-as-it-is = Send as it is
refusal-weakened-alone = There is an “If weakened” but no consequence, so the player has nothing to weaken. Write the consequence, or take the milder form out.

## Who gets what

btn-eyes = 👁 As players see it
eyes = 👁 This is only a preview: nothing has been sent. Nobody else gets a message.
    .pick = 👁 Nothing has been sent yet. Whose messages shall I show? Whoever is not listed gets none.
    .nothing = 👁 Nobody gets a message.
    .player = 👁 <b>{ $name }</b> will get:
    .in-group = 👁 <b>The group</b> will get:
    .group = The group
    .by-chance = <i>🎲 What stands here depends on the dice.</i>
learns = { $change } — <i>{ $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    } { $count ->
        [1] learns
       *[other] learn
    } of it</i>
    .everyone = { $change } — 📣 <b>anyone can see it</b>
    .nobody = { $change } — <i>no player learns of it</i>
    .impossible = { $change } — <i>not possible now</i>
    .idle = { $change } — <i>changes nothing</i>
    .partly = { $change } — <i>known in full only to { $names }; the rest see what shows in the world</i>
will-owe = ⚠️ { $who }: “{ $name }” will go below zero, to { AMOUNT($value) }.
will-stop-at = ⚠️ { $who }: “{ $name }” will hit its bound and stop at { AMOUNT($value) }.
world-change-hidden = <i>To let everyone know of a change to the world, end its line with</i> <code>(public)</code>

## A public text's signature

public-result-unsigned = Sign the text with the character's name? Unsigned, nothing shows whose action it was.
    .label = Signature
    .no = Sign it
    .yes = Unsigned
    .note = Unsigned: neither the character nor the action is named.
    .mark = 📣 <i>To the group, unsigned:</i>
    .signed = 📣 <i>To the group, signed “{ $name }”:</i>

## Readings of a line that stopped a text

btn-doubt-mend = ✓ Correct it as shown
btn-doubt-notes = 📓 To my notebook
btn-doubt-theirs = It is result { $number }: { $name }
btn-doubt-aside = Send these words to { $name }
typed-word =
    .everyone = Everyone
    .hidden = hidden
    .privately = Privately
    .changes = Changes

## What the review says of a text

aside-for = ✉️ <i>To { $name } alone:</i>
aside-note = 📓 <i>To your notebook:</i>
text-size = { $length } characters
    .photos = 🖼 photos: { $count }
    .files = 📎 files: { $count }
review-missing = ⚠️ <b>With no result yet ({ $count }):</b>
change-with-reason = { $change } ({ $reason })
btn-doubt-stays = Keep it under the label
btn-doubt-leaves = It belongs to the text
