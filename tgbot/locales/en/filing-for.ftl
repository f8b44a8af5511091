## The GM files an action for a player

btn-act-for = File an action for them
filing-for = on behalf of { $name }
    .seen = 🔒 { $name } will get this text, and can change or withdraw the action. Any allies will see its goal. The group will not see it.
    .note = These words for the GM are left out of the action:
    .done = The action is filed, and { $name } will get its text.
filed-for = ✍️ <b>The GM has filed an action for you</b>
    .goal = <b>To achieve:</b>
    .yours = Until it is ruled, you can change or withdraw it. The group will not see it unless you say so.
filed-for-cost-island = { $rest ->
        [0] <b>Stress on the roll:</b> { $stress }
       *[other] It is a Rest.
    }{ $assets ->
        [0] {""}
       *[other] {" "}· assets in use: { $assets }
    }
filed-for-cost-fate = The action costs 1 solid.{ $invokes ->
        [0] {""}
       *[other] {" "}Invokes planned: { $invokes }, which may cost solids too.
    }
record-filed-by-gm = { $revised ->
        [0] Filed by the GM for the player.
       *[other] Filed by the GM, and changed by the player.
    }
refusal-nobody-to-file-for = This seat has no player with an accepted sheet just now.
step-filed-for = filing an action for a player
term-step-filed-for = { step-filed-for }
