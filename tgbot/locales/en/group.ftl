## The bot in a group

greeting =
    Hello! I help run play-by-post games. To start one, the GM sends /newgame@{ $bot } here (in a forum, in the game's topic). The rest happens in a private chat with me.
    .pin = You can play as it is. To keep the invitation and the game's status in view, I need to be an admin who can pin messages: the group's owner can <a href="{ $url }">make me one</a>.
games-elsewhere = The games are in other topics. Send the command in the topic of the one you mean.

btn-share = 🔗 Link to the game
share-link =
    You are invited to “{ $title }”. The rules: { $rules }.
    Join: { $url }
share-hint = Forward the message above to anyone who can't see the invitation in the group. Whoever has the link can send a sheet, and you decide who plays.

btn-language = 🌍 Language, zone
game-language = The game's language: { $language }. Time zone: { $zone }.
    .about = I write to the group in this language. In private, everyone has their own: /language

free-warning = End this game, to make room for a new one? There is no going back. Its secrets stay closed, and I will tell the GM. An admin of the group can confirm.
btn-keep-game = Keep the game
ended-by-admin = An admin of the group ended it.
freed = Its secrets stay closed. The chronicle and your notes are kept.
    .by = 🏁 { $name }, an admin of the group, has ended your game.
    .anonymously = 🏁 An anonymous admin of the group has ended your game.
refusal-admins-only = Only the game's GM or an admin of the group can end it.
refusal-admins-unknown = Telegram didn't say who this group's admins are. Please try again in a minute.
