## Island: what will not do what it seems to

caution-clock-dropped = ⚠️ The action is absurd, so the clock “{ $name }” will not appear. To keep it, give another ruling.
caution-clock-unfilled = ⚠️ The clock “{ $name }” stays, but with no roll it will not move by itself. The result can say: <code>clock { $name } +1</code>
caution-help-unused = ⚠️ With no roll, modifiers and the allies’ help do nothing, and nobody covers.
caution-rest-unrolled = ⚠️ With no roll, a Rest clears no stress by itself. The result can say: <code>stress -30</code>
caution-proposal-replaced = <i>Your figure for the clock “{ $name }” replaces the proposed { $amount }.</i>
caution-weakened-barred = ⚠️ This cannot be weakened, so its weakened form will do nothing.
caution-weakened-alone = ⚠️ There is no consequence, so the changes to its weakened form will do nothing.
caution-covered-hit = ⚠️ { $name } is covered, yet the consequence changes their sheet. Only { $cover } can resist it.
caution-spared-hit = ⚠️ The lot fell to someone else, yet this still touches { $name }.
caution-blow-idle = ⚠️ The harm that you wrote will reach no character. Its text is kept under “Other”, then “Harm to others”.
blow-redirected = The harm that you wrote follows the lot. Read it again: it was written for someone else.
blow-changes-dropped = These changes are dropped:
change-covered = 🛡 { $name } takes the consequence, so it is their sheet that changes. To hit the one who is covered, type the change as a line with their name in front.
refusal-clock-unmoved = That would not move the clock “{ $name }”: it stands at { $filled } of { $size }.
