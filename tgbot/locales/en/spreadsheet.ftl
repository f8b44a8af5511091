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
table-file =
    .name = Name
    .sheets = Sheets
table-problem =
    .column = The column “{ $column }”: the game has no such figure.
    .column-twice = The column “{ $column }” is there twice.
    .row = The row “{ $row }”: the game has no such sheet or place.
    .row-twice = The row “{ $row }” is there twice.
    .text = { $row }, { $column }: “{ $text }” is not a number.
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
