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
