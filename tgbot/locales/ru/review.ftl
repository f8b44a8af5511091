## Lines that stop a text

doubt = ✋ Пока не отправляю. { $count ->
        [1] Эту строку прочтут
       *[other] Эти строки прочтут
    } слово в слово:
    .secret = Похоже на тайну или пометку для себя.
    .hidden = «{ $name }» скрыто от тех, кто это прочтёт.
    .bookkeeping = Похоже на изменение, но в таком виде ни лист, ни мир от этого не изменятся.
    .others = Возможно, отсюда начинается текст для другого персонажа: { $name }.
    .label = Здесь есть метка, но метка работает только в начале строки и с двоеточием.
    .under-label = Строка стоит под меткой вроде «Заметка:», а относится, возможно, к самому тексту.
    .noted = 📓 Убрано из текста и записано в заметки:
    .reword = Поправьте своё сообщение или напишите текст заново.
    .taken-out = ✂️ Убрано из текста:
btn-write-anew = ✏️ Переписать
btn-lines-out = ✂️ { $count ->
        [1] Убрать строку
       *[other] Убрать эти строки
    }
btn-as-it-is = Отправить как есть
refusal-weakened-alone = Есть «Если ослабит», но нет самого последствия, и ослаблять игроку нечего. Напишите последствие или уберите мягкий вариант.

## Who gets what

btn-eyes = 👁 Глазами игрока
eyes = 👁 Это только показ: ничего не отправлено. Остальным ничего не придёт.
    .pick = 👁 Ничего ещё не отправлено. Чьи сообщения показать? Кого нет в списке, тому ничего не придёт.
    .nothing = 👁 Никому ничего не придёт.
    .player = 👁 <b>{ $name }</b> получит:
    .in-group = 👁 <b>Группа</b> получит:
    .group = Группа
    .by-chance = <i>🎲 Здесь будет то, что зависит от кубиков.</i>
learns = { $change } — <i>{ $count ->
        [1] узнает
       *[other] узнают
    } { $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }</i>
    .everyone = { $change } — 📣 <b>узнают все</b>
    .nobody = { $change } — <i>игроки не узнают</i>
    .impossible = { $change } — <i>сейчас это невозможно</i>
world-change-hidden = <i>Чтобы о перемене в мире узнали все, допишите в её строке</i> <code>(открыто)</code>

## A public text's signature

public-result-unsigned = Подписать текст именем персонажа? Без подписи ничто не укажет, чьё это было действие.
    .label = Подпись
    .no = Подписать
    .yes = Без подписи
    .note = Без подписи: ни персонаж, ни действие не названы.
    .mark = 📣 <i>В группу, без подписи:</i>
    .signed = 📣 <i>В группу, с подписью «{ $name }»:</i>

## Readings of a line that stopped a text

btn-doubt-mend = ✓ Понять как после →
btn-doubt-notes = 📓 В заметки
btn-doubt-theirs = Это отписка { $number }: { $name }
btn-doubt-aside = Эти слова прочтёт { $name }
typed-word =
    .everyone = Всем
    .hidden = скрыто
    .privately = Лично
    .changes = Изменения

## What the review says of a text

aside-for = ✉️ <i>Прочтёт только { $name }:</i>
aside-note = 📓 <i>В ваши заметки:</i>
text-size = знаков: { $length }
    .photos = 🖼 фото: { $count }
    .files = 📎 файлов: { $count }
review-missing = ⚠️ <b>Пока без отписки ({ $count }):</b>
change-with-reason = { $change } ({ $reason })
