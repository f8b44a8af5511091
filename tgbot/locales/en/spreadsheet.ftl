btn-table = 📊 Table
table = Spreadsheet
    .sent = Edit the figures, with formulas of your own if you like, save the file and send it here. I will first show what would change. It also holds what only you may see.
    .done = The spreadsheet's changes are made. To take them back: /undo.
    .row = ▸ <b>{ $name }:</b>
    .cell = { $column } { AMOUNT($now) } → { AMOUNT($value) }
    .problems = ⚠️ <b>I will leave these out:</b>
    .count = { $count ->
            [0] There is nothing to change.
           *[other] Changes: { $count }. Players will hear of those that they can see.
        }
    .elsewhere = This spreadsheet is from another game of yours, “{ $title }”, so I am reading it there.
    .foreign = This spreadsheet is from another game, “{ $title }”, which you are not running. I have changed nothing. /table gives this game's.
    .gm-only = Only the GM can change the game with a spreadsheet. I have changed nothing.
    .replaces = This file takes the place of the last one, which you had not saved.
    .rounded = Where a figure is whole, a fraction is rounded down.
    .undated = ⚠️ This is not a file that I made, so I compare it with the game as it is now. If its numbers are old, saving brings them back.
table-file =
    .name = Name
    .sheets = Sheets
table-problem =
    .name = “{ $name }”
    .column = { $count ->
            [1] The column { $names }: the game has no such figure.
           *[other] The columns { $names }: the game has no such figures.
        }
    .column-near = The column “{ $column }”: if it is “{ $name }”, call it just that, and give its numbers in full.
    .column-text = The column “{ $column }” is no number. Texts and lists are changed in /sheet.
    .date = { $row }, { $column }: the spreadsheet has turned this cell into a date. Give it a number format, and type it again.
    .column-twice = The column “{ $column }” is there twice. Rename the one that is not for me.
    .row = { $count ->
            [1] The row { $names }: the game has no such sheet or place.
           *[other] The rows { $names }: the game has no such sheets or places.
        }
    .row-near = The row “{ $row }”: if it is “{ $name }”, call it just that.
    .row-again = { $count ->
            [1] The row { $names } comes again below the table. I read only the upper one.
           *[other] The rows { $names } come again below the table. I read only the upper ones.
        }
    .row-twice = The row “{ $row }” is there twice. Rename the one that is not for me.
    .text = { $row }, { $column }: “{ $text }” is not a number.
    .signed = { $row }, { $column }: “{ $text }” is a change. Put the number that it should come to.
    .fraction = { $row }, { $column }: { AMOUNT($text) } has a fraction, and this figure is whole. The rules can mark it <code>fractional</code>.
    .share = { $row }, { $column }: { AMOUNT($text) } looks like a share, and this figure is in per cent. Give the cell a percent format, or multiply by 100.
    .places = { $row }, { $column }: { AMOUNT($text) } has more than the four decimal places that I keep.
    .percent = { $row }, { $column }: the cell shows { AMOUNT($text) }, and this figure is no percentage. Put a plain number.
    .behind = { $row }, { $column }: the file has { AMOUNT($value) }, as it did once before, but the game has { AMOUNT($now) }. To put it back, tap “Whose numbers?”
    .column-gone = The column “{ $column }”: that figure has been renamed or removed. Put its new name in the heading.
    .worksheet = The worksheet “{ $other }” has other numbers. I read only “{ $name }”. To have another read, name it “{ $title }”.
    .unfound = The worksheet “{ $name }”: I cannot find its table. Keep a row with the figures' names, and a column with each row's name, as I sent it.
    .empty = { $row }, { $column }: the cell is empty. For zero, put 0.
    .large = { $row }, { $column }: the number is too large.
    .unsaved = { $row }, { $column }: the formula “{ $text }” has no saved value. Open the file in Excel or LibreOffice, and save it.
    .changed = { $row }, { $column }: the file had { AMOUNT($was) } and you put { AMOUNT($value) }, but the game has moved on to { AMOUNT($now) }.
    .refused = { $row }, { $column }: { $why }
    .gone = A sheet or a figure that you edited is no longer in the game.
    .owner = { $row }, { $column }: the game has no sheet “{ $text }”.
refusal-table-empty = The game has no sheets yet.
refusal-table-unfound = I found no row of figures' names with a column of sheets' names in this file. Get a new one: /table.
refusal-table-moved-on = The game's figures have changed while you were looking. Check the list again.
refusal-table-damaged = I cannot open this spreadsheet. Save it as .xlsx, with no password, and send it again.
refusal-table-too-big = The spreadsheet has more than { $limit } cells. Take out the worksheets that are not needed, and send it again.
refusal-table-format = I read a spreadsheet only as .xlsx. Save it in that format, and send it again.
table-overrule = Cells that have also changed in the game: { $count }. What shall they come to? If you have pasted this turn's numbers into the file, take the file's, and then leave out any cell that a player has spent from since.
    .example = For example, { $row }, { $column }:
    .outcome = ▸ { $option } — <b>{ AMOUNT($value) }</b>
    .label = ⚖️ Whose numbers?
    .difference = Add what I changed to the game's
    .file = The file's
    .game = The game's
refusal-table-unchanged = There is nothing to change.
table-spared = Tick the cells that are to stay as the game has them.
    .label = Leave some out
