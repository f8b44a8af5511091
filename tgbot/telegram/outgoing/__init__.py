"""Getting messages to Telegram.

A refused message is told to someone. A confirmation is written before delivery, so it says "sending", never "sent".
`api/refusals.py` reads the error, and `runtime/witness.py` tells the game's GMs, or else whoever asked.

- The chat is closed (blocked, removed, muted, a closed topic, any other 403): its messages wait. That is told once
  for each cause, and again when the queue has emptied. If only photos or files are refused, texts go on.
- A topic is deleted: the message goes to the group itself.
- Everything fails, `getMe` too: it is tried for as long as that lasts, and nobody is told.
- One chat fails with a 5xx or no answer: its messages wait, and none is dropped. `failing.py` finds the cause.
- Anything else: the message is tried as plain text that keeps its spoilers, and is then set aside.

A held queue is tried on any update from its chat, on any new message for it, and by the sweep: after 30 seconds, then
twice as long each time, up to 10 minutes for a group and 6 hours for a person. One that waits on a 5xx is tried every
30 seconds.

Posts go ahead of replies. A message to a group that no event produced is a reply. Three may wait for one person, ten in
a topic, and ten topics in a group; the rest are dropped. A post waits for at most the reply in hand.
"""
