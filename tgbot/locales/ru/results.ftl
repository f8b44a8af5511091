## A result's public text

refusal-public-alone = Здесь только текст для всех, а самому игроку читать нечего. Напишите и ему: выше строки <code>Всем:</code> или отдельным сообщением.
refusal-public-twice = У отписки один текст для всех: либо <code>Всем:</code>, либо <code>Всем без подписи:</code>. Оставьте одну из этих меток.
refusal-public-held = Это последняя заявка: её исход скрыт до следующей экспозиции, а текст для всех выдал бы его раньше. Уберите часть <code>Всем:</code> или перенесите её в экспозицию.
refusal-labels-alone = Здесь только метки, без текста. Напишите, что вышло.

## Actions that cross

crossing = 🔗 <b>Пересекается с заявками:</b>
    .item = { $place }. { $name }:
    .strike = { $place }. Удар по колонии { $name }:
    .state = ↳ { $state }
refusal-note-alone = Всё это — заметка или слова для другого персонажа, а самому игроку читать нечего. Начните его часть со строки <code>Лично:</code>.
refusal-post-empty = Группе здесь читать нечего: всё это заметки, изменения или слова для одного персонажа. Начните саму вводную со строки <code>Всем:</code>.
refusal-no-rival = У этого действия я не знаю противника, поэтому непонятно, кто прочтёт часть под меткой «Противнику:». Поставьте вместо неё имя: <code>Для Имени:</code>.

## Change lines

refusal-change-time = Срок «{ $words }» я посчитать не могу. Укажите число ходов, до 1000: <code>{ $line } { $each }</code> или <code>{ $line } { $once }</code>.
refusal-change-unused = В строке «{ $line }» я не знаю, как учесть «{ $words }». Уберите эти слова или, если это причина и игроку можно её прочесть, поставьте перед ними <code>#</code>.
refusal-change-twofold = Строку «{ $line }» можно понять двояко. Напишите <code>{ $one }</code> или <code>{ $other }</code>.
refusal-change-unread =
    Строка «{ $line }» не читается как изменение чего-либо в этой игре. Строки выглядят так:
    <code>{ $examples }</code>
refusal-whose-change = В строке «{ $change }» не сказано, чей это лист. Начните её с имени или с <code>Всем:</code>.
refusal-arrow-differs = «{ $name }» сейчас { AMOUNT($now) }, а не { $was }. Напишите, сколько прибавить или отнять, либо <code>{ $name } = { $value }</code>.
refusal-figure-worked-out = «{ $name }» всегда равно { AMOUNT($formula) }, поэтому отдельно не меняется.
refusal-cannot-be-hidden = Поле «{ $name }» игрок видит целиком, скрыть в нём ничего нельзя. Возьмите поле только для мастера или напишите под меткой <code>Заметка:</code>.
refusal-aspect-seen = Аспекты колонии видны всем. Показывать ли «{ $name }»? Допишите в строке <code>(открыто)</code> или <code>(скрыто)</code>.
refusal-npc-unread = В строке «{ $line }» нужны имя НПС, двоеточие и статус: <code>+нпс: Кок: пьян</code>.
record-reason = <i>{ $what } — причина: { $reason }</i>
remark-reason = { record-reason }
news-reason = { record-reason }
own-remark-reason = { record-reason }
refusal-reason-secret = Причину изменения читает игрок, а «{ $words }» похоже на тайну. Уберите эти слова; для себя их можно записать через /note.
refusal-value-unread = Допишите новую ценность в скобках: <code>ценность = { $name } (15)</code>.
