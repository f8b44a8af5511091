## Fate: solids at the end of a turn

story-lapsed = The GM has turned down the event from “{ $aspect }”. The refresh has already replaced its solid.
record-story-lapsed = { story-lapsed }
compel-fleeting = ⚠️ Spend it before the next turn: you would have { $refresh } then anyway, and the complication stays.
refusal-compel-too-late = You have no more requests or rolls in this turn, so the solid would be lost and the complication would stay. You can take a negative invoke next turn.
refusal-no-allies = There is no other colony to help yet.

## Advances, and what a change costs

news-advance = 📈 an advance for “{ $name }”; losing that region brings Rollback
news-region-shared = you now share “{ $name }”; a shared region allows no advance
news-region-joined = { $colony } has settled in your region “{ $name }”
refusal-no-advance-here = “{ $region }” doesn't allow { $name } another advance.
advance-regions = <b>Awaiting an advance:</b>
advance-list = <b>Advances:</b>
advance-of-refresh = refresh +1
edit-no-effect = ⚠️ This changes nothing: it is already so.
edit-cost = ⚠️ { $name }:
refusal-solids-short = { $name } can lose no more solids than { $free }{ $reserved ->
        [0] .
       *[other] : the rest are set aside for filed actions.
    }
