## Lines that stop a text

doubt = ✋ Not sent yet. { $count ->
        [1] This line
       *[other] These lines
    } would be read word for word:
    .secret = It looks like a secret, or a note to yourself.
    .bookkeeping = It looks like a change, but it will change no sheet and nothing in the world.
    .reword = Edit your message, or write the text anew.
    .taken-out = ✂️ Taken out of the text:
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
    .everyone = { $change } — 📣 <b>everyone learns of it</b>
    .nobody = { $change } — <i>no player learns of it</i>
    .impossible = { $change } — <i>not possible now</i>
world-change-hidden = <i>To let everyone know of a change to the world, end its line with</i> <code>(public)</code>

## A public text's signature

public-result-unsigned = Sign the text with the character's name? Unsigned, nothing shows whose action it was.
    .label = Signature
    .no = Sign it
    .yes = Unsigned
    .note = Unsigned: neither the character nor the action is named.
    .mark = 📣 <i>To the group, unsigned:</i>
    .signed = 📣 <i>To the group, signed “{ $name }”:</i>
