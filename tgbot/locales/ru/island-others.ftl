## Island: between players

action-target = Против кого это действие? Этот персонаж узнает только то, что расскажет мастер.
    .label = 🗡 Против кого
action-clock = К какому счётчику это шаг?
    .label = ⏱ Счётчик
action-allies = Кого позвать на помощь? Они увидят цель и оценку и сами решат, помогать ли.
    .label = 🤝 Союзники
action-note = Что сказать мастеру вне игры?
    .label = 💬 Мастеру
label-allies = 🤝 <b>Зовёте на помощь:</b>
seen-by-allies = 🔒 Всё это увидит мастер, а союзники — только цель и оценку.
refusal-character-gone = { $name } больше не в игре.
refusal-ally-and-target = Нельзя звать на помощь того, против кого действуете.

## Help

help-asked = 🤝 { $name } просит вашей помощи.
help-prompt = Можно одолжить актив, вложить свой стресс или прикрыть от последствия. Действия это не стоит, а молчание означает отказ.
help-promised = Вы обещали помочь. До броска ещё можно передумать.
help-struck = Мастер не нашёл для вашей помощи оснований в истории. Она вам ничего не стоит.
help-refused = Вы не помогаете. { $name } об этом знает.
help-given = { $name } бросает кубик с вашей помощью.{ $paid ->
        [0] {""}
       *[other] {" "}Вы вложили { $paid } стресса, теперь у вас { $stress }.
    }
btn-help = Помочь
btn-help-change = Изменить помощь
btn-decline = Отказаться
btn-wait-help = 🤝 Вас просят о помощи
helping = Помощь: { $name }
    .done = Ваш ответ передан.
helping-asset = Одолжить какой-нибудь актив? Он останется вашим.
    .label = Актив
helping-stress = Сколько своего стресса вложить? Каждое очко даёт +1 к броску, сейчас у вас { $stress } из { $limit }.
    .label = Стресс
helping-cover = Прикрыть от последствия? Тогда оно достанется вам, и сопротивляться ему будете вы.
    .label = Прикрытие
helping-lends = <b>Одалживаете:</b>
helping-pays = <b>Вкладываете стресса:</b> { $stress }
helping-covers = <b>Прикрываете от последствия</b>
helping-seen = 🔒 Это увидят { $name } и мастер.
ally = 🤝 { $name }: { $what }
help-gives-asset = одалживает «{ $name }»
help-gives-stress = вкладывает { $stress } стресса
help-gives-cover = прикрывает
help-groundless = <i>помощь без оснований, не в счёт</i>
help-declined = <i>не помогает</i>
help-unanswered = <i>ответа нет</i>
covering = 🛡 { $name } под вашей защитой, и последствие достаётся вам.
covered-by = 🛡 Последствие принимает на себя { $name }.
consequence-covered = 🛡 Последствие получит и прочтёт { $name }.
refusal-already-covered = Прикрыть уже вызвался кто-то другой.

## Harm to others

btn-to-target = 🗡 Написать жертве
btn-blow = 🗡 Вред другим
btn-calamity = 🌪 Общая беда
btn-draw = 🎲 Нет оснований: случайная жертва
blow = Вред персонажам
    .done = Сохранено. Пока это черновик.
blow-seats = Кому достанется?
    .label = Кому
blow-text = Что с ними случится? Они узнают только этот текст. Можно добавить <code>Если ослабит:</code> и строки вроде <code>+статус: ранен</code>.
    .label = Текст
blow-risk = Какая у них ситуация? От неё зависит цена сопротивления.
    .label = Ситуация
blow-resistance = Как можно сопротивляться?
    .label = Сопротивление
blow-no-risk = Сопротивляться нельзя
blow-risk-is = Ситуация <b>{ $risk }</b>.
blow-seen-by = 🔒 Это увидят только:
blow-to = 🗡 <b>Вред:</b>
target-untold = <i>{ $name } ничего не узнает.</i>
victim-drawn = 🎲 Жребий ({ $face } из { $sides }): <b>{ $name }</b>
nameless-resident = безымянный житель
resistance-any = Можно ослабить и нивелировать
resistance-weaken = Можно только ослабить
    .note = <i>Нивелировать нельзя.</i>
resistance-none = Нельзя ни то ни другое
    .note = <i>Сопротивляться этому нельзя.</i>
resist-warning = 🔥 — шкала стресса заполнится{ $promised ->
        [0] {""}
       *[other] {" "}(считая { $promised }, обещанные союзникам)
    }, и появится новая страсть.{ $last ->
        [0] {""}
       *[other] {" "}Она будет последней: персонаж уйдёт на покой.
    }
refusal-nobody-chosen = Не выбрано, кого или что это касается.
help-called-off = { $name } больше не ждёт вашей помощи.
