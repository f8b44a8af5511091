## What every dialog says

btn-done = Done
btn-back = ‹ Back
btn-skip = Skip ›
btn-keep = Keep as it is ›
btn-clear = Erase
btn-unerase = Restore the text
btn-fields = ✏️ Change
btn-send = Send
btn-save = Save
btn-publish = Publish
btn-restore = Bring the draft back
btn-draft = 📝 Draft: { $title }

written =
    Got it: { $length } { $length ->
        [one] character
       *[other] characters
    }{ $photos ->
        [0] {""}
        [one] {" "}and a photo
       *[other] {" "}and { $photos } photos
    }{ $files ->
        [0] {""}
        [one] , plus a file
       *[other] , plus { $files } files
    }.
written-so-far = So far:
write-more = Keep writing, or tap “Done”.
how-to-correct = To correct what you wrote, edit your message, or tap “Erase” and send it again.
line-replaced = This takes the place of the line:
    .message = ♻️ This message has replaced your earlier one:
    .all = ♻️ Your draft already had this text, so it stands there once.
answer-now = <i>Now:</i>
what-to-change = What would you like to change?
paste-field = I couldn't take “{ $field }”. { $cause } I've kept the rest.

seen-by-gm = 🔒 Only the GM will see this.
seen-by-player = 🔒 Only { $name } will see this.

cancelled = Cancelled. You can have the draft back until you start a new one.
cancelled-empty = Cancelled.
nothing-to-cancel = There is nothing to cancel. The home screen is at /start
dialog-gone = What you were writing for has closed: the game has moved on.
edit-taken = Your edit is in.
edit-ignored = This edit changes nothing: the message is no longer tied to a draft, or to a text that can be corrected. /start shows what you can do now.
btn-all = Tick all
btn-remove = Remove
btn-confirm = Yes, I'm sure
switch = { $on ->
        [0] No
       *[other] Yes
    }
nothing-to-pick = <i>There is nothing to pick from yet.</i>
draft-stale = You began these changes earlier and did not save them. I have not made them, and am starting anew:
title-for = { $title }: { $name }
