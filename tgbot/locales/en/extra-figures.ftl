## Figures that a GM adds to a ready-made sheet

btn-extra-figures = 🔢 My own figures
extra-figures = My own figures
    .done = The figures are saved.
    .remove = Remove them all
    .sample = <b>A new sheet, for example:</b>
    .gone = <b>These leave the sheets:</b>
    .kept = I will keep their values, which come back if the figure does. To rename a figure, add <code>was: Old name</code> to the new one.
    .opened = ⚠️ <b>These will be shown to people who could not see them:</b>
    .rules = <b>This game's figures</b>
    .label = <b>Figures:</b>
    .of = 🔢 <b>{ $name }:</b>
    .hint = Your own figures are changed by lines: <code>{ $name } -3</code>, <code>Name: { $name } = 5</code>, <code>All: { $name } +1</code>
    .example =
        Gold: 100, at least 0
        Fame: 0, public
        Curse: 0, GM only

        Each turn
        Gold + 10 + Fame
extra-figures-text =
    These figures go on every sheet. Copy the text, change it and send the whole list, one figure to a line.

    Marks: <code>public</code>, <code>GM only</code>; with neither, the player and the GM see the figure. If you leave out the “Each turn” part, its formulas stay as they are; to drop them, write <code>nothing</code> under it.
    .label = Figures
record-figures-changed = 🔢 The GM has changed which figures the sheets have, or their rules.
refusal-not-a-figure = The line “{ $place }” doesn't look like a figure. Its name needs a start or bounds after it: <code>Gold: 100, at least 0</code>. Texts and lists can't be added to this sheet.
refusal-figure-name-taken = These rules already use the word “{ $name }”, so I would misread a line with it. Give the figure another name.
refusal-cost-unworded = Put the cost in words too: the player won't see change lines in the offer.
remark-figure = { figure-moved }
remark-figure-change = { $name } { AMOUNT($amount) }
news-figure = { figure-moved }
figure-at-cost = { $change } (only at great cost)
figure-with-harm = { $change } (unless they take the great cost)
