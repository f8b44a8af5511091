btn-map-picture = 🖼 Своя картинка
map-picture = Картинка карты
    .done = Сохранено. Карту показывает /map.
    .seen = 📣 Её увидят все, вместо моей схемы.
    .removed = Карту снова буду рисовать я.
map-picture-text = Пришлите картинку. Проверьте, нет ли на ней тайн.
    .label = Картинка
    .ours = Вернуть схему
refusal-picture-expected = Здесь нужна картинка.
record-map = 🗺 <b>Карта:</b>
btn-npc = 🤖 Лист без игрока
btn-npc-hand-over = Отдать игроку
npc = Лист без игрока
    .done = Готово. Числа поправьте в самом листе или через /table.
    .seen = Их будете вести вы. Имена и открытые поля увидят все, а правила хода действуют и на них.
npc-names = Как он называется? Можно несколько имён, по одному в строке.
    .label = Имена
refusal-npc-names-only = В «{ $line }» есть двоеточие, а мне нужны только имена. Числа и поля зададите потом.
record-own-kind = <b>Вид:</b> { $name }
record-own-opponent = ⚔️ <b>Противник:</b> { $name }
own-opponent-gone = ⚔️ Противника больше нет в игре, броска не будет.
record-own-opposed = 🎲 { AMOUNT($working) } = { AMOUNT($own) } против { AMOUNT($other) } = { AMOUNT($theirs) }. Разница { own-verdict }
record-own-veiled = 🎲 Кубики видит только мастер{ $named ->
        [0] {""}
       *[other] . Исход: <b>{ $outcome }</b>
    }{ $tested ->
        [0] {""}
       *[other] { $success ->
                [0] : ❌ неудача
               *[other] : ✅ успех
            }
    }
own-action-kind = Какое это действие?
    .label = Вид
own-action-target = Против кого? Выберите или напишите имя.
    .label = Противник
own-drafted = <i>Это из исхода. Своя строка о том же числе заменит такую, а не прибавится.</i>
own-for-opponent = <i>Что узнает { $name }, напишите в конце, со строки</i> <code>Противнику:</code><i>. Изменения ниже неё — для листа противника.</i>
    .label = Противнику
    .missing = ⚠️ { $name } увидит только изменения, без единого слова.
refusal-kind-full = Таких действий за ход может быть не больше { $limit }.
refusal-opponent-gone = Этого противника больше нет в игре. Выберите другого.
own-places = <b>Места:</b>
own-remark-place-gained = 🏴 Теперь ваше: { $name }
own-remark-place-lost = 🏳 Больше не ваше: { $name }{ $taken ->
        [0] {""}
       *[other] . Новый владелец: { $to }
    }
own-remark-place-figure = ▸ { $place }, { figure-moved }
term-place = Место
term-place-figure = Число места
refusal-no-such-place = На карте нет «{ $name }». Новое место рисуют командой <code>/map Название: соседи</code>.
refusal-which-place = «{ $name }» какого места? Пишите так: <code>{ $example }: { $name } +1</code>.
refusal-one-owner = У места может быть только один владелец. Назовите его.
refusal-draw-with-map = Места и границы добавляет /map. Строками изменений их можно убрать или переименовать: <code>-граница: А, Б</code>, <code>-карта: А</code>, <code>+карта: А = Новое имя</code>.
refusal-place-line = В части «Места» бывают только числа с начальным значением, общие для всех мест: <code>Доход: 1</code>. Сами места рисует /map. Строка «{ $place }» не такая.
passage-standings = Положение на конец хода
record-standing = ▸ <b>{ $name }</b> { AMOUNT($figures) }
btn-chart = 📈 Графики
chart = 📈 <b>{ $name }</b>, сейчас:
    .which = Какое число показать по ходам?
    .turn = ход
    .leaders = На графике { $count } из { $all }, у кого больше.
refusal-chart-empty = Показывать пока нечего.
own-remark-place-renamed = 🏴 { $old } теперь зовётся { $name }
own-set-aside = Отложено на поданные действия: { $price }
