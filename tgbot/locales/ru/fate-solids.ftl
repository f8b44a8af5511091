## Fate: solids at the end of a turn

story-lapsed = Мастер отклонил событие по аспекту «{ $aspect }». Его солид уже восстановился с началом хода.
record-story-lapsed = { story-lapsed }
compel-fleeting = ⚠️ Потратьте его до следующего хода: тогда солидов и без него станет { $refresh }, а осложнение останется.
refusal-compel-too-late = В этом ходу заявок и бросков у вас больше не будет, так что солид пропал бы, а осложнение осталось. Негативный вызов можно взять в следующем ходу.
refusal-no-allies = Других колоний пока нет, помогать некому.

## Advances, and what a change costs

news-advance = 📈 развитие за регион «{ $name }»; с его потерей придёт Откат
news-region-shared = вы поселились в регионе «{ $name }» рядом с другими; общий регион развития не даёт
news-region-joined = в вашем регионе «{ $name }» поселилась колония «{ $colony }»
refusal-no-advance-here = Регион «{ $region }» не даёт колонии «{ $name }» права на новое развитие.
advance-regions = <b>Ждут развития:</b>
advance-list = <b>Развитие:</b>
advance-of-refresh = запас солидов +1
edit-no-effect = ⚠️ Это ничего не изменит: всё уже так.
edit-cost = ⚠️ { $name }:
refusal-solids-short = У колонии «{ $name }» можно отнять солидов не больше { $free }{ $reserved ->
        [0] .
       *[other] : остальные отложены на поданные действия.
    }
