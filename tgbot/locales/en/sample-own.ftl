## The playground's game under a GM's own rules. Everyone in it is made up.

sample-own-title = Two Banks
sample-own-rules =
    Sheet
    Realm
    Arms: public
    Buildings: list
    Towns: from 1 to 3, public
    Gold: 100, at least 0
    Influence: 3, from 0 to 5
    Unrest: 0, GM only

    Each turn
    Gold + 20 × Towns + 2d6
    Influence + 1

    Action
    Actions a turn: 2
    Spend: Influence, up to 3
    Roll: 2d6 + Spend
    Outcomes: up to 6 failure; 7-9 success at a cost; 10+ success
sample-own-turn-1 = <b>The year of the flood.</b> The river has carried off the only bridge, and with it the tolls.
    .action = We build a ferry, and ask the boatmen's guild to work it for a share of the takings.
    .result =
        The ferry is built. The guild has given its answer, and the whole market is talking about it. One boatman lingers to whisper that there is a ford below the old mill.
        gold -30
        +Buildings: ferry
        unrest +1
sample-own-post = <b>The year of low water.</b> An island has risen in midstream, and on it stands <tg-spoiler>a tower with its door ajar</tg-spoiler>. Both banks call it theirs.
sample-own-search = This game has a past. Send “/find boatman” as the GM and as each player.
sample-own-ford = Ada
    .sheet =
        Realm: Highbank
        Arms: a silver pike on blue
        Buildings: mill, market
        Towns: 2
sample-own-marsh = Ben
    .sheet =
        Realm: The Reed March
        Arms: a heron holding a key
        Buildings: watchtower
        Towns: 1
    .action = We wade out by night, plant our banner on the island, and swear that it has always been there.
