## Writing a letter

menu-letter = A letter to another character
btn-mail = ✉️ Letter
btn-as-mail = It's a letter
mail = ✉️ A letter
    .to = ✉️ A letter to { $name }
    .done = Sending your letter.
    .held = Your letter is waiting for the GM. I'll tell you when it is passed on or turned down.
mail-to = Who is it for?
    .label = Addressee
mail-text = What would you like to write? It may take several messages, and have photos. The GM can read it too.
    .label = Text
mail-signed = <b>From:</b> { $name }
mail-seen = 🔒 Only { $name } { $count ->
        [1] gets
       *[other] get
    } this letter. The GM can read it too.
    .held = 🔒 The GM reads this letter first. If they pass it on, only { $name } { $count ->
        [1] gets
       *[other] get
    } it.
    .nobody = ⚠️ The addressee is no longer in the game. You can pick another.
    .npc = The GM plays { $name }, and will answer.
mail-from = ✉️ <b>A letter from { $name }</b>
mail-passed = ✉️ The GM is passing your letter on to { $name }.
mail-turned-down = ✉️ The GM has turned your letter down, and { $name } will not hear of it. Here is its text:
refusal-mail-off = The GM has turned letters off in this game.
refusal-addressee-gone = The addressee is no longer in play, so the letter cannot be sent.
refusal-too-much-mail = { $limit } of your letters are already waiting for the GM. You can send the next once the GM has seen to them.

## Letters that wait for the GM

btn-held-mail = ✉️ Letters ({ $count })
btn-pass-mail = Pass it on
btn-turn-down-mail = Turn down
mail-waits = ✉️ A letter waits for you, <b>{ $sender } → { $recipient }</b>:
mail-judged = { $passed ->
        [0] Letter turned down
       *[other] Passing the letter on
    }: { $sender } → { $recipient }.
refusal-mail-undeliverable = { $name } is no longer in play, so the letter cannot be passed on. You can turn it down.
endgame-mail = ⚠️ Some letters are still waiting for you, and their addressees will never get them.
setting-letters = Letters
    .about = Whether characters can write to each other. Free letters arrive at once, and you can read them in the history. Held ones wait until you pass them on. Those already waiting stay with you, whatever you choose.
    .choice = { $value ->
        [0] Free
        [1] Held for the GM
       *[other] Off
    }

## On record

passage-mail = { $name }: a letter
record-mail = To { $name }
record-mail-held = To { $name }. Held for the GM.
record-mail-turned-down = To { $name }. The GM turned it down.
