## People

btn-players = Игроки
players = { $count ->
        [0] За столом пока никого. Приглашение в группе работает всю игру.
       *[other] Кто за столом:
    }
seat-line = <b>{ $name }</b> ({ $player }): { $state }{ $unreachable ->
        [0] {""}
       *[other] , 📵 мои сообщения не доходят
    }
    .npc = <b>{ $name }</b> — { $state }
seat-state =
    .left = 🚪 вне игры
    .removed = 🚫 вне игры по решению мастера
    .away = 🧳 в отлучке
    .no-sheet = без листа
    .ready = ✅ ход сдан
    .unready = ход не сдан
    .playing = в игре
    .npc = 🤖 ведёт мастер
group-unreachable = 📵 Я не могу писать в группу. Посты ждут, пока меня туда не пустят.
btn-co-gm = Второй мастер
btn-hand-over = Передать игру
btn-dismiss-gm = Снять мастера: { $name }
btn-replace = Заменить игрока
btn-remove-player = Исключить
btn-letter = ✉️ Написать
invitation-gm = Кто откроет эту ссылку, станет вторым мастером и увидит все тайны игры.
invitation-handover = Кто откроет эту ссылку, станет мастером вместо вас.
invitation-seat = Кто откроет эту ссылку, займёт место с листом «{ $name }» и всей его историей.
invitation-link =
    Она сработает один раз. Отправьте её лично:
    { $url }
gm-joined = 🎩 { $name } теперь мастер в этой игре.
seat-left = 🚪 { $player } покидает игру.{ $sheet ->
        [0] {""}
       *[other] {" "}Лист «{ $name }» сохранён.
    }
seat-removed = 🚪 { $player } больше не в игре.{ $sheet ->
        [0] {""}
       *[other] {" "}Лист «{ $name }» можно отдать другому.
    }
seat-replaced = За «{ $name }» теперь играет { $player }.
seat-rejoined = 👋 { $player } возвращается в игру{ $sheet ->
        [0] {"."}
       *[other] {" "}с листом «{ $name }».
    }
seat-actions-stay = Действий этого игрока без оценки: { $count }. Их можно оценить, оставить для замены или снять на карточке, в «Другое…».
seat-vacant = { $removed ->
        [0] 🚪 Игрок вышел из игры.
       *[other] 🚫 Игрок исключён.
    }
btn-drop-action = Снять
drop-action-warning = Снять действие «{ $name }»? Его текст останется черновиком у того, кто будет играть за этот лист.
action-dropped = Действие снято.
refusal-player-is-back = За «{ $name }» снова есть кому играть, и отозвать действие может только игрок.
asked-while-away = Вы в отлучке, поэтому мастер не ждёт ответа.
handed-back-absent = За «{ $name }» сейчас некому ответить, действие осталось прежним.
farewell-left = Вы вышли из игры. Лист сохранён: чтобы вернуться, нажмите «Вступить» в группе.
farewell-removed = Мастер исключил вас из игры.
farewell-replaced = Мастер передал ваше место другому игроку.
farewell-handed-over = Вы больше не ведёте эту игру.
remove-warning = Исключить игрока { $name }? Вернуться можно будет только по вашей ссылке на замену.
leave-warning = Выйти из игры? Лист сохранится, и вы сможете вернуться. Если это ненадолго, лучше /away
btn-endgame-reveal = Завершить и открыть все тайны
btn-endgame-reveal-sure = Да, открыть всё игрокам
refusal-invitation-used = Эта ссылка уже использована или отозвана. Попросите у мастера новую.
refusal-already-at-table = Вы уже участвуете в этой игре, а ссылка для кого-то нового.
refusal-first-gm-only = Снять другого мастера может только главный.
refusal-removed = Мастер исключил вас из этой игры. Вернуться можно только по его ссылке.

## Standing orders

btn-orders = Распоряжения
orders-offered = Чтобы игра вас не ждала, загляните в «Распоряжения».
standing-orders = Распоряжения: что я делаю за вас сразу, не спрашивая.
standing-order = Распоряжение
    .done = Сохранено.
standing-order-figure = { $about }

## Words outside an action

btn-ask = 💬 Спросить мастера
btn-answer = Ответить
btn-announce = 📣 Объявление
btn-dice = 🎲 Бросок
btn-public-result = 📣 Текст для всех
ask = Вопрос мастеру
    .done = Вопрос у мастера.
ask-text = О чём спросить? Это не заявка, и действия не тратит.
    .label = Текст
asked-by = 💬 <b>{ $name }:</b>
letter = Лично: { $name }
    .done = Отправляю.
letter-text = Что написать?
    .label = Текст
from-the-gm = 📜 <b>От мастера</b>
announce = Объявление
    .done = Публикую.
announce-text = Что объявить в группе?
    .label = Текст
public-result = Текст для всех
    .done = Он уйдёт в группу вместе с отпиской.
public-result-text = Что об этом узнают все?
    .label = Текст
dice = Бросок
dice-dice = Какие кубики? Выберите или напишите: <code>1к20</code>, <code>3d6+2</code>, <code>4d6kh3</code>, <code>4dF</code>. После них можно добавить комментарий.
rolled-freely = 🎲 { $terms } = <b>{ $total }</b>
refusal-dice-unread = Не понял кубики. Примеры: <code>к100</code>, <code>2d4-5</code>, <code>d4-d4</code>.

## Secret and open tables

seen-by-group = 📣 Это увидит вся группа.
seen-published = 📣 Описание сразу увидит вся группа.
seen-in-digest = 📣 Стол открытый: после хода группа увидит цель, описание, бросок и отписку.
bound-for-digest = 📣 После хода цель, описание, бросок и отписку прочтёт вся группа.
published-by = <b>{ $name }</b>
digest = 📜 <b>Итоги хода { $turn }</b>
btn-table-kind = { $open ->
        [0] 🔒 Стол тайный
       *[other] 📣 Стол открытый
    }
setting-open_table = Открытый стол
    .about = За открытым столом группа после каждого хода получает заявки, броски и отписки, кроме тайных и враждебных. Уже поданных заявок это не касается.
    .told = { $value ->
        [0] 🔒 Стол теперь тайный: итогов хода в группе больше не будет.
       *[other] 📣 Стол теперь открытый: после хода группа увидит цели, описания, броски и отписки, кроме тайных и враждебных действий. То, что вы подали за тайным столом, останется тайным.
    }
setting-changed = ⚙️ Мастер изменил настройку «{ $setting }». Теперь: { $value }
setting-first_turn = Номер первого хода
    .about = Для игры, которая переезжает с форума. Действует, пока первый ход не открыт.

## Correcting the words on a sheet

btn-rewrite = ✏️ Имя и тексты
rewrite = Правка листа: { $name }
    .done = Лист исправлен.
rewrite-field = Что исправить?
    .label = Поле
rewrite-line = Как должно быть?
    .label = Текст
rewrite-wish = Как должно быть?
    .label = Текст
rewrite-text = Пришлите новый текст целиком.
    .label = Текст
rewrite-new = <b>{ $field }:</b>
rewrite-seen = Игрок узнает о правке.
words =
    .name = Имя
    .captain = Капитан
    .ambition = Амбиция
    .backstory = Предыстория
sheet-rewritten = ✏️ Мастер поправил ваш лист.
refusal-namesake = Имя «{ $name }» в этой игре уже занято. Нужно другое.
application-namesake = ⚠️ Имя «{ $name }» уже занято. Измените его или верните лист на доработку.
refusal-asker-gone = Тот, кто задал этот вопрос, больше не играет за «{ $name }», а новому игроку чужой ответ не уйдёт. Написать новому можно через /players.
