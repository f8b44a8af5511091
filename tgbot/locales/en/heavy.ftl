refusal-too-many-spans = That message didn't fit: one text holds up to { $limit } formatted pieces and links. All you wrote before it is kept.
refusal-prose-too-many-lines = That message didn't fit: one text holds up to { $limit } lines, not counting blank ones. All you wrote before it is kept.
refusal-overformatted = That message has too much formatting: one text holds up to { $limit } formatted pieces and links. I have kept its words with less formatting. Use those, or send it again with less.
