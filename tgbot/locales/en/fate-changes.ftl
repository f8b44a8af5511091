## Fate: the GM's changes

editing = Changes
    .done = Saved.
editing-topic = What changes?
    .label = Topic
editing-kind = What exactly?
    .label = Kind of change
editing-bargain = The roll failed. When is this change made?
    .label = When
only-at-cost = { $on ->
        [0] In any case
       *[other] If they take success at great cost
    }
topic-aspects = Aspects
topic-colonies = Colonies
topic-regions = Regions
topic-entities = Entities
lifetime = { $on ->
        [0] Permanent
       *[other] Temporary
    }
straits-by-map = As the map has it
straits-dire = In dire straits
straits-safe = Not in dire straits
edit-line = ▸ { $kind }: { $what }{ $bargain ->
        [0] {""}
       *[other] {" "}(only at great cost)
    }
edit-add-aspect = New aspect
edit-rename-aspect = Reword an aspect
edit-drop-aspect = Remove an aspect
edit-aspect-secrecy = Hide or reveal
edit-aspect-lifetime = Temporary or not
edit-free-invokes = Free invokes
edit-solids = Solids
edit-refresh = Refresh
edit-rating = Rating
edit-add-technology = New technology
edit-drop-technology = Remove a technology
edit-consequence = Consequence
edit-straits = Dire straits
edit-advance-rating = Advance: a rating
edit-advance-technology = Advance: a technology
edit-advance-refresh = Advance: refresh
edit-seize = Seize a region
edit-share = Share a region
edit-lose = Lose a region
edit-hostility = Hostile region
edit-region-secrecy = Hide or reveal
edit-rename-region = Rename
edit-unlink = Remove a border
edit-drop-region = Remove a region
edit-add-entity = New entity
edit-approaches = Approaches, stunts
edit-move-entity = Move
edit-hazard = Strikes every turn
edit-untouchable = Untouchable
edit-entity-secrecy = Hide or reveal
edit-drop-entity = Remove an entity
edit-entity-to-aspect = Entity → aspect
edit-entity-to-technology = Entity → technology
edit-aspect-to-entity = Aspect → entity
editing-seat = { $kind }: which colony?
    .label = Colony
editing-on = { $kind }: what is it on?
    .label = On what
editing-aspect = { $kind }: which aspect?
    .label = Aspect
editing-region = { $kind }: which region?
    .advance = { $kind }: for which region? Losing it brings Rollback.
    .no-advance = { refusal-no-advance }
    .label = Region
editing-neighbour = { $kind }: with which neighbour?
    .label = Neighbour
editing-entity = { $kind }: which entity?
    .label = Entity
editing-technology = { $kind }: which technology?
    .label = Technology
editing-invention = { $kind }: describe the technology, such as <code>Drills (Proles), +2 underground</code>
    .label = Technology
editing-rating = { $kind }: which rating?
    .label = Rating
editing-straits = { $kind }: how do things stand?
    .label = Straits
editing-name = { $kind }: what is it called?
    .label = Name
editing-amount = { $kind }: by how much?
    .label = Amount
editing-approaches = { $kind }: what are its approaches? Such as <code>Ferocity +3, Swarming +1</code>
    .label = Approaches
editing-stunts = { $kind }: what are its stunts? One on each line.
    .label = Stunts
editing-temporary = { $kind }: for how long?
    .label = Lifetime
editing-hidden = { $kind }: do the players know of it?
    .label = Secrecy
editing-flag = { $kind }: yes or no?
    .label = Yes or no
refusal-approaches-unread = Approaches go with their ratings, between commas: <code>Ferocity +3, Swarming +1</code>
refusal-no-advance = { $name } has no region that would allow another advance. Each region beyond the first that it holds alone allows one.

## What a player is told of them

colony-changed = 📝 News from the colony:
news-aspect-new = a new aspect, “{ $name }”
news-aspect-renamed = the aspect “{ $old }” is now “{ $name }”
news-aspect-gone = the aspect “{ $name }” is gone
news-aspect-revealed = the aspect “{ $name }” is now known to all
news-free-invokes = free invokes of “{ $name }”: { $count }
news-advantage = ⏳ the aspect “{ $name }”, free invokes: { $count }
news-boost = ⚡ the boost “{ $name }”: one free invoke
news-consequence = 💥 the consequence “{ $name }”
news-third-consequence = 💥 a third consequence, “{ $name }”. The GM will decide the colony's fate
news-solids = solids { $amount }, leaving { $left } to spend
news-refresh = solids now refresh to { $value }
news-rating = { $rating } is now { $value }
news-technology-new = a new technology, “{ $name }”
news-technology-gone = the technology “{ $name }” is lost
news-straits-by-map = dire straits follow the map again
news-straits-dire = 🆘 the colony is in dire straits
news-straits-safe = the colony is not in dire straits
news-region-gained = “{ $name }” is now yours
news-region-lost = “{ $name }” is lost
news-region-hostile = { $hostile ->
        [0] “{ $name }” is no longer hostile
       *[other] ⚠️ “{ $name }” has turned hostile
    }
news-rollback-rating = Rollback: { $rating } is now { $value }
news-rollback-technology = Rollback: the technology “{ $name }” is lost
news-rollback-refresh = Rollback: solids now refresh to { $value }
