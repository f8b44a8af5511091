## A result's public text

label-privately = Privately:
refusal-public-alone = This is only a text for everyone, and leaves the player nothing to read. Write to them too: above the <code>Everyone:</code> line, or in another message.
refusal-public-twice = A result has one text for everyone: either <code>Everyone:</code> or <code>Everyone, unsigned:</code>. Keep one of those labels.
refusal-public-held = This is a last request: its outcome is hidden until the next Exposition, and a text for everyone would give it away. Remove the <code>Everyone:</code> part, or move it to the Exposition.
refusal-labels-alone = This has labels but no text. Write what comes of it.

## Actions that cross

crossing = 🔗 <b>Overlaps with:</b>
    .item = { $place }. { $name }:
    .strike = { $place }. Strike on { $name }:
    .state = ↳ { $state }
