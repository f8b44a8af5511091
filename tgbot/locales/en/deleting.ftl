delete-warning = 🗑 <b>Delete this game for good?</b> Its chronicle, sheets, notes and drafts will be gone, for you and for the players, and cannot be brought back. Messages in the chats will stay.
delete-export-first = First download whatever you want to keep. Until the game is deleted, players can get their own chronicles with /export.
btn-delete-for-good = 🗑 Delete for good
refusal-delete-live = This game is still running. Only an ended game can be deleted: /endgame.
game-deleted = 🗑 The game “{ $title }” has been deleted.
    .by-gm = 🗑 The GM has deleted the game “{ $title }”. The bot no longer has its chronicle or sheets, and its old buttons do not work.
    .by-host = 🗑 The bot’s host has deleted the game “{ $title }”. The bot no longer has its chronicle or sheets, and its old buttons do not work.
