## The playground's Fate game. Everyone in it is made up.

sample-fate-title = Second Landfall
sample-fate-map =
    /map The Pass: Rust Shore, Glass Steppe, The Glacier
    Rust Shore: Salt Flats
    Glass Steppe: Salt Flats, Dead City
sample-fate-post =
    <b>You are back on Earth, and it wasn't expecting you.</b> Winter is a hundred days off. The last dam still standing is up at the Pass, and at night <tg-spoiler>someone turns its lights on</tg-spoiler>.
sample-fate-miners = Ada
    .sheet =
        Colony: The Guild
        Captain: Marta Slag
        Aspects: We can mend anything; Every decision goes to a vote
        Executors: Militia 0, Administration -1, Researchers +1, Proles +2
        Goals: Create +2, Destroy +1, Seize 0, Explore +1, Conceal -1
        Technologies: Walking cranes (Proles), +2 to heavy building
        Region: Rust Shore
sample-fate-garden = Ben
    .sheet =
        Colony: The Garden
        Captain: Brother Clover
        Aspects: Keepers of the last seeds; Unsettlingly polite
        Executors: Militia -1, Administration +2, Researchers 0, Proles +1
        Goals: Create +1, Destroy -1, Seize +2, Explore 0, Conceal +1
        Region: Glass Steppe
    .action = We climb to the dam with saplings and hymns. Whoever plants an orchard on the land owns it.
    .aim = Settle the Pass before the neighbours do
    .region = The Pass
