## The playground's game under a GM's own rules. Everyone in it is made up.

sample-own-title = Two Banks
sample-own-rules =
    Places
    Income: 5

    Every 2 turns
    Gold + sum(Income)

    Action «Decree»
    Actions a turn: 1
    Roll: 2d6 + Trade
    Outcomes: up to 7 failure; 8-11 success at a cost; 12+ success

    Action «Raid»
    Actions a turn: 1
    Opponent: yes
    Price: 10 Gold
    Roll: (Infantry)d6 + War against (the target's Infantry)d6 + 3
    Outcomes: up to 0 repelled, Infantry − 1; 1+ loot, Gold + 20, the target's Gold − 20
    .decree = Decree
    .raid = Raid
sample-own-turn-1 =
    <b>The year of the flood.</b> The river has carried off the only bridge, and with it the tolls.
    Highbank: +place: Steep Bank
    The Reed March: +place: The Reeds
    .purchase = /buy Market 1
    .action = We build a ferry, and ask the boatmen's guild to work it for a share of the takings.
    .result =
        The ferry is built. The guild has given its answer, and the whole market is talking about it. One boatman lingers to whisper that there is a ford below the old mill.
        gold -30
        +place: Mill Ford
sample-own-post = <b>The year of low water.</b> An island has risen in midstream, and on it stands <tg-spoiler>a tower with its door ajar</tg-spoiler>. Both banks call it theirs.
sample-own-search = This game has a past. Send “/find boatman” as the GM and as each player.
sample-own-ford = Ada
    .realm = Highbank
    .sheet =
        Realm: Highbank
        Faith: Sun
        Trade: 4
        War: 2
        Relics: a silver pike
sample-own-marsh = Ben
    .sheet =
        Realm: The Reed March
        Faith: Moon
        Trade: 2
        War: 4
        Relics: the heron's key
    .action = We wade over by night, make off with the ferry and its takings, and swear that it was always ours.
sample-own-map =
    /map Steep Bank: Mill Ford, The Island
    The Reeds: Mill Ford, The Island
