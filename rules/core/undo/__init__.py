"""Taking things back, and correcting what was sent.

Undo restores a checkpoint, then puts back what the players did. A command that names its `step` leaves a copy of
`Game.play` as it was, stored apart from the snapshot. Seats, rights, settings and dice lie outside `play`, so they
never rewind. Players are told if the step reached them or their view has changed.

- Filings, revisions, withdrawals, secrecy marks, hand-ins and offers of help are carried over, and a phase closed by
  hand-ins or the deadline stays closed. `refiling.py` shelves an action that needs the step as a draft.
- `answers.py` keeps with the step each later command that `UndoHooks.answers` lists, such as a reply to harm
  or an invoke. An undo gives each again, and it stands if the rules still accept it. A step with over 300 answers
  has no such list, so its answers are taken back.
- Rulings drafted since and default answers are taken back.
"""
