## Text that nothing was waiting for

kept-size =
    📎 Kept{ $messages ->
        [1] {""}
       *[other] {" "}{ $messages } messages
    }{ $photos ->
        [0] {""}
       *[other] {" "}(photos: { $photos })
    }{ $files ->
        [0] {""}
       *[other] {" "}(files: { $files })
    }. It has not been sent anywhere yet.
kept-what = What is it? You can also choose later: it waits on the home screen.
kept-command = Is this the command /{ $command }, or ordinary text?
kept-unknown-command = I don't know that command; /help lists them. If it is text, where should it go?
kept-for-whom = For whom?
kept-for-asker = For whom? 💬 marks a player whose question is unanswered.
kept-whose = Whose action is it?
explained = The reasons will go out with the ruling: { $place }. { $name }
explained-changed = ⚠️ { $name }: the action changed while you were writing. Read it again, and tap once more if the reasons still fit.
refusal-past-explaining = This action no longer waits for a ruling, so it can take no reasons. Your text is kept, and can go to the player as a message.
kept-dropped = I no longer keep this text:
kept-no-game = You have no running game, so here is your text back:
kept-too-many = I keep at most { $limit } unsent texts, so here is the oldest one back:
you-wrote = You wrote:
meant-button = Did you mean this button?
words-unused = /{ $command } takes no words after it.
typed-in-group = ⚠️ You typed this in the group, where everyone may have read it.
refusal-no-such-button = There is no “{ $label }” button here just now.

btn-kept = 📎 Unsent text
btn-as-act = It's an action
btn-as-ask = It's a question for the GM
btn-as-apply = It's my sheet
btn-as-clarification = It clarifies action { $number }
btn-as-reasons = { $more ->
        [0] It's the reasons
       *[other] Add to the reasons
    }: { $place }. { $name }
btn-as-act-for = It's a player's action
btn-as-act-of = It's an action: { $name }
btn-as-note = It's a note
btn-as-result = It's a result
btn-as-change = ± These are changes
btn-as-turn = It's the opening post
btn-as-announce = It's an announcement
btn-as-letter = It's for a player
btn-as-map = It's the map
btn-as-command = Run /{ $command }
btn-as-suggested = ➡️ { $title }
btn-into-draft = Add to the draft: { $title }
btn-result-of = { $place }. { $name }
btn-kept-in-full = In full
btn-other-game = Another game
btn-drop-kept = Discard

## What people type for a command. Each line is a command and its other names.

cancel-words = cancel
agreeing-words = yes, yep, yeah, ok, okay, confirm, do it, go ahead
declining-words = no, nope, no thanks, never mind, nevermind, nvm, forget it
command-names =
    start: menu home
    act: action
    find: search
    ask: question
    roll: dice
kept-together = Are these one text?
btn-whole = Yes, all together
btn-last = No, only the last message
