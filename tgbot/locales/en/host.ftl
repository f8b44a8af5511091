## Becoming the host

host-welcome =
    <b>You are this bot's host.</b> I will write to you here if the server needs attention, or somebody asks to run a game. The GMs are under /host.
host-replaced = { $name } has opened a new host's link, and is this bot's host in your place.
refusal-host-link-used = This link has been used or replaced. Whoever runs the server gets a new one with <code>turnkeeper host-link</code>.
refusal-host-only = That is for the bot's host. Whoever runs the server becomes the host by the link that <code>turnkeeper host-link</code> prints.

## Asking to run games

host-asked = I have asked this bot's host whether you may run games, and will answer here.
    .no-host = This bot has no host yet, and only the host can let you run games. If the bot is yours, open the link that it printed when it started, and send this again. If not, I will ask the host once there is one, and answer here.
start-game = Start “{ $title }”?
refusal-host-refused = This bot's host does not let you create games. You can still play in any.
refusal-too-many-requests = The bot's host has too many requests to answer. Try again later, or write to them yourself.
host-request = asks to run games, beginning in the group “{ $group }”. Telegram id: { $id }.
host-answered =
    .allowed = { $name }, the host has let you run games.
    .refused = { $name }, the host has declined your request to run games.
host-decided =
    .allowed = The bot's host has let you run games. Send /newgame in a group.
    .refused = The bot's host no longer lets you create games. Your present games go on.

## The list of GMs

host-list =
    { $count ->
        [0] Nobody runs a game yet.
       *[other] Beside each name is the room that their games take.
    }{ $asking ->
        [0] {""}
       *[other] {" "}❓ waits for your answer, and 🚫 may not create games.
    }
    .asking = <b>Hosting.</b> Anyone who wants to run a game asks you first.
    .anyone = <b>Hosting.</b> Anyone may run games, since ALLOWED_GMS says so.
    .listed = <b>Hosting.</b> You and those in ALLOWED_GMS may run games.
host-row = { $used } MB · { $name }
    .asked = ❓ { $name }
    .refused = 🚫 { $used } MB · { $name }
host-you = You
host-unnamed = User { $id }
host-standing =
    .allowed = May create games.
    .refused = May not create games. Their present games go on.
    .none = Has not asked to create games.
host-usage = Games: { $games }. Room used: { $used } of { $limit } MB.
btn-host-allow = Allow
btn-host-refuse = Refuse
btn-host-take-back = Take it back
btn-host-room = Raise to { $limit } MB
btn-host-list = All GMs

## A GM's room

room-short = ⚠️ Your games take { $used } MB of the { $limit } MB that you have on this server.
    .host = ⚠️ A GM is running short of room.
room-full = ⛔ Your games take { $used } MB, and you have { $limit } MB on this server. Notes, announcements and new games have stopped. Turns go on for a while on a small reserve, and everything can be exported.
    .host = ⛔ A GM has run out of room. Their turns go on for a while on a small reserve.
room-cure = To make room, export an ended game and delete it, in /games. Or ask the bot's host for more.
room-raised = The bot's host has given you more room. Your games take { $used } MB of { $limit } MB.
refusal-out-of-room = There is no room to save this. { $own ->
        [0] The GM's games have used up their { $limit } MB on this server, and the GM has been told.
       *[other] Your games have used up your { $limit } MB. Delete an ended one, or ask the bot's host for more room.
    }

## Trouble on the server

trouble-backup = ⚠️ <b>No backup could be written</b> to <code>{ $folder }</code>. The system says: <code>{ $cause }</code>. The earlier ones are intact, and I will try again every hour.
trouble-disk = ⚠️ <b>The disk is nearly full:</b> { $free } MB are left. When it is full, all games wait and no backup is made. Free some space, and keep the bot's own files.
trouble-memory = ⚠️ <b>The server is short of memory:</b> { $free } MB are left. Stop something else or add memory. <code>turnkeeper games</code> shows what each game takes.
trouble-redis-memory = ⚠️ <b>Redis has used { $percent }% of its memory.</b> When it is full, all games wait. Give it more, or delete old games: <code>turnkeeper games</code> shows what each takes.
trouble-lost-commits = ⚠️ <b>Redis lost its last changes</b> at { $cause }. The games go on from what it kept. Ask the GMs to check what was played just before, and to send it again.
trouble-set-aside = ⚠️ <b>I could not handle or deliver a message</b> ({ $cause }). It is kept whole: <code>turnkeeper set-aside</code> lists it, and can try it again.
trouble-emptied = 🛑 <b>Redis has come back empty, and every game is gone from it.</b> I have stopped. Run <code>turnkeeper restore { $cause }</code> on the server, and start me again.
