## What every dialog says

btn-done = Готово
btn-back = ‹ Назад
btn-skip = Пропустить ›
btn-keep = Оставить как есть ›
btn-clear = Стереть
btn-unerase = Вернуть стёртое
btn-fields = ✏️ Изменить
btn-send = Отправить
btn-save = Сохранить
btn-publish = Опубликовать
btn-restore = Вернуть черновик
btn-draft = 📝 Черновик: { $title }

written =
    Записано: { $length } { $length ->
        [one] знак
        [few] знака
       *[many] знаков
    }{ $photos ->
        [0] {""}
       *[other] {" "}и { $photos } фото
    }{ $files ->
        [0] {""}
        [one] , плюс { $files } файл
        [few] , плюс { $files } файла
       *[many] , плюс { $files } файлов
    }.
written-so-far = Уже написано:
write-more = Пишите дальше или нажмите «Готово».
how-to-correct = Чтобы поправить написанное, отредактируйте своё сообщение или нажмите «Стереть» и пришлите заново.
line-replaced = Ставлю это вместо строки:
    .message = ♻️ Это сообщение заменило прежнее:
    .all = ♻️ Этот текст уже был в черновике, так что второй раз я его не добавил.
answer-now = <i>Сейчас:</i>
what-to-change = Что изменить?
paste-field = Поле «{ $field }» не принято. { $cause } Остальное я сохранил.

seen-by-gm = 🔒 Это увидит только мастер.
seen-by-player = 🔒 Это увидит только { $name }.

cancelled = Отменено. Черновик можно вернуть, пока вы не начали новый.
cancelled-empty = Отменено.
nothing-to-cancel = Отменять нечего. Главный экран: /start
dialog-gone = То, к чему вы писали, уже закрыто: игра ушла вперёд.
edit-taken = Правка учтена.
edit-ignored = Эта правка ничего не меняет: сообщение уже не связано ни с черновиком, ни с текстом, который можно исправить. Что можно сделать сейчас, покажет /start.
btn-all = Отметить все
btn-remove = Убрать
btn-confirm = Да, подтверждаю
switch = { $on ->
        [0] Нет
       *[other] Да
    }
nothing-to-pick = <i>Выбирать пока не из чего.</i>
draft-stale = Эти изменения вы начали раньше и не сохранили. Я их не внёс и начинаю заново:
title-for = { $title }: { $name }
