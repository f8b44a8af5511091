## Pastes

btn-plain = It's only prose, don't sort it
paste-unused = ⚠️ Left out, because it doesn't fit this action or the game has no such thing:
paste-solids = I left out the solids and the defence: those are set in play.
paste-more = ➡️ Next, once this is sent:
paste-next = Here is the next action from your text.
paste-no-room = { $cause } The next action from your text is kept as a draft.
refusal-not-an-option = “{ $name }” is not among the choices.
refusal-not-your-asset = “{ $name }” is not on your sheet.
refusal-given-twice = It is given twice: “{ $first }” and “{ $second }”.
refusal-label-in-story = The line “{ $line }” reads like part of the backstory, so I left it there.
refusal-several-passions = A character starts with one passion, and here are both “{ $first }” and “{ $second }”. The GM can add the others.
refusal-asset-figure = Is { $figure } the value, or part of the name? Write <code>{ $name } ({ $figure })</code> or <code>"{ $name } { $figure }"</code>.
refusal-aspects-commas = Is “{ $line }” one aspect or several? Write one to a line.
refusal-map-and = Is “{ $name }” one region or two? Use a comma, or put the name in quotes. The map is unchanged.

## Files and media

words-only = I took only the text and photos: video, sound and other files are not kept.
refusal-file-too-big = The file is over { $megabytes } MB, so I didn't read it. Your draft is as it was.
refusal-file-encoding = I cannot read this file as text. Save it as UTF-8 and send it again. Your draft is as it was.
refusal-file-empty = There is no text in this file. Your draft is as it was.
refusal-file-unserved = I can't read files here: the Telegram server that I run through doesn't hand them over, so sending it again won't help. Paste the text, or send a picture as a photo. Whoever runs the bot can fix this. Your draft is as it was.
refusal-file-unfetched = Telegram wouldn't give me this file. Send it again, or paste the text. Your draft is as it was.

## Deadlines

turn-hour = At what time ({ $zone })? Pick one, or type it: <code>19:30</code>
    .label = Time
turn-day =
    .unclear = That day can be read in more than one way. Confirm it, or go back:
    .label = Day
extend-hour = At what time ({ $zone })? Pick one, or type it: <code>19:30</code>
extend-day = Extend until then?
    .unclear = That day can be read in more than one way. Extend until when?
refusal-deadline-past = That time is in the past.
refusal-no-such-date = There is no such date.
refusal-weekday-and-date = The weekday doesn't match the date. Give just one of them.
refusal-date-or-time = Is { $typed } a date or a time? Write <code>{ $typed } 20:00</code> or <code>{ $time }</code>.
refusal-length-or-time = Is that a length or a time of day? Write <code>{ $hours }h { $minutes }m</code> or <code>{ $hours }:{ $minutes }</code>.
refusal-not-later = That is no later than the present deadline. To end the phase early, use /close.
refusal-date-in-pause = Deadlines shift during a pause, so a date would not hold. Say how much longer, or /resume first.
paste-title = I left out the title:
paste-overridden = ⚠️ A field was given twice, so its last value replaces this one:
refusal-item-or-field = Is “{ $line }” an item of the list, or something else? Send the list by itself.
refusal-asset-unread = I can't read “{ $line }”. Write one to a line, with the value at the very end: <code>old boat (20)</code>
refusal-hidden-or-name = Is “{ $name }” to be hidden from the player, or is that its name? Add <code>(hidden)</code>, or put the name in quotes.
refusal-edit-unclear = After this edit the text no longer reads as one whole request, so what you sent stays as it was. Edit the message again, or use the button on the home screen.
paste-remark = I left out the remark in brackets:
