## Sheets

paste-unlabelled = I added this to the backstory.
paste-nameless = I kept this in the backstory, which only the GM will read. I found no name in it.
paste-replaced = The new text replaces this in the backstory:
sheet-gm-note = 💬 <b>The GM asks:</b>
sheet-again = You can send the sheet again: whole, or just some fields with their labels.
colony-backstory = Tell whatever else there is to know about the colony. You can use several messages, and pictures.
    .label = Backstory
refusal-one-line-expected = This takes one short line, and your message has several.
refusal-too-long-for-field = It holds { $limit } characters, so that text is now in the backstory.

## Word documents and pictures

word-text-only = I took only the document's main text. It also has something I can't take: a picture, a diagram, a formula, a special symbol, a footnote, a comment, a header or footer, hidden text, or a link that isn't to a web page. If it matters, send it separately.
refusal-file-kind = I don't read this kind of file. Send a .txt, a .docx or a picture, or paste the text. Your draft is as it was.
refusal-word-damaged = This .docx won't open: it is damaged, has a password, or is in another format. Save it again, or paste the text. Your draft is as it was.
refusal-word-unpacked = This .docx is too big once unpacked (the limit is { $megabytes } MB). Copy its text into a new document. Your draft is as it was.
refusal-word-formatting = This .docx has too much formatting or too many links. Remove some, or save it as .txt. Your draft is as it was.
refusal-picture-damaged = This picture won't open: it is damaged, or is not a JPEG, PNG, WebP, GIF or BMP. Send it as a photo. Your draft is as it was.
refusal-picture-too-large = This picture is over { $megapixels } megapixels. Send it as a photo. Your draft is as it was.

## Zones and the map

refusal-zone-several = “{ $zone }” has several time zones. Name a city: { $choices }.
refusal-zone-near = I don't know the zone “{ $zone }”. Did you mean { $choices }? Type a city, or an offset: <code>UTC+3</code>
mapping = Changing the map
mapping-lines = Write a region and its neighbours, one region to a line: <code>Coast: Desert, Peaks</code>
    .label = Regions
mapping-new = <b>New regions:</b>
mapping-borders = <b>{ $name }:</b>
mapping-confirm = The map is unchanged so far. If I read this right, save it. If not, edit your message: commas part the neighbours.
handout-attached = 📎 I don't read this kind of file, so it is attached as a handout. The readers of this text get it as it is, with any secrets in it.
