## The playground's Island game. Everyone in it is made up.

sample-island-title = Gull Rock
sample-island-post =
    <b>The lighthouse has gone dark.</b> Its keeper is missing, and a ship with no flag is drifting towards the reef. On deck, <tg-spoiler>not a soul</tg-spoiler>.

sample-island-pilot = Ada
    .sheet =
        Name: Wren Halyard
        Passions: sea shanties
        Assets: a patched skiff (20), a brass spyglass (10)
        Ambition: to captain a ship of her own
        Backstory: A harbour pilot who knows every rock by the dent it left.

sample-island-doctor = Ben
    .sheet =
        Name: Doctor Quill
        Passions: chess
        Assets: a storm lantern (15)
        Ambition: to build the island a hospital
        Backstory: Came for a week to study puffins. That was eleven years ago.
    .action = I climb all two hundred steps with my lantern, cursing each one. If there is any oil left up there, the lamp will burn. If there is a keeper, he will be getting a piece of my mind.
    .goal = Relight the lighthouse
    .asset = a storm lantern

sample-island-smuggler = Cleo
    .sheet =
        Name: Magpie Finch
        Passions: cards
        Assets: a grappling hook (20)
        Ambition: to buy the customs house
        Backstory: An honest trader, by her own account.
    .action = While the whole town stares at the lighthouse, I row out to the ship's blind side, hook the stern rail and slip into the captain's cabin. Purely to make sure that everyone is all right.
    .goal = Be the first aboard the ship
    .asset = a grappling hook
    .aside = Whatever happens tonight, Magpie was at home 😇

## The turns before the lighthouse went dark. Each player has learnt one thing that the others have not.

sample-island-search = This game has a past. Send “/find password” as the GM and as each player, or “/history Magpie” as the GM.

sample-island-turn-1 = Fog has settled on the island. Old Tobias, the lighthouse keeper, has come down to the Crooked Anchor for the first time in a year, and he keeps watching the door.
    .action = He'll never find his way home in this. I put him in my skiff, and on the way I ask who he was expecting.
    .goal = Learn what Tobias is afraid of
    .asset = a patched skiff
    .result =
        Tobias says nothing until the jetty, where he presses a key into your hand. “If a ship comes with no flag, call out the password: <b>three puffins</b>. Don't go alongside without it.”
        +asset: the lighthouse key (10)
        +npc: Tobias: expecting someone

sample-island-turn-2 = Customs have closed the harbour and are searching every boat. Lamp oil has tripled in price overnight.
    .action = Nobody has more oil than the lighthouse. I climb the cliff to its storeroom, to talk prices in private.
    .goal = Get some oil to sell
    .asset = a grappling hook
    .result =
        Tobias doesn't haggle, and lets you have his last barrel. “Take it. It needs to be dark here on Friday.” You row home right under the nose of the customs launch.
        +asset: a barrel of lamp oil (25)
        stress +15
        +hidden status: watched by customs

sample-island-turn-3 = Shots were heard near the lighthouse last night. Customs insist that it was thunder.
    .action = That sort of thunder usually calls for a doctor. I take my lantern and go looking for the patient.
    .goal = Find whoever was hit
    .asset = a storm lantern
    .result =
        Tobias is sitting on the steps with a bullet in his shoulder, and under his shirt is a convict's brand. “They've come for me, Doctor. I'm supposed to have drowned twenty years ago.” You find his fee in your pocket.
        +asset: half of a sea chart (20)
        stress +10
        +npc: Tobias: shot in the shoulder
