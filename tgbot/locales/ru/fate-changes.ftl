## Fate: the GM's changes

editing = Изменения
    .done = Сохранено.
editing-topic = Что меняем?
    .label = Раздел
editing-kind = Что именно?
    .label = Что именно
editing-bargain = Бросок провален. Когда вносить это изменение?
    .label = Когда
only-at-cost = { $on ->
        [0] В любом случае
       *[other] Если выберут успех большой ценой
    }
topic-aspects = Аспекты
topic-colonies = Колонии
topic-regions = Регионы
topic-entities = Сущности
lifetime = { $on ->
        [0] Постоянный
       *[other] Временный
    }
straits-by-map = Как выходит по карте
straits-dire = Положение тяжёлое
straits-safe = Положение не тяжёлое
edit-line = ▸ { $kind }: { $what }{ $bargain ->
        [0] {""}
       *[other] {" "}(только большой ценой)
    }
edit-add-aspect = Новый аспект
edit-rename-aspect = Изменить аспект
edit-drop-aspect = Убрать аспект
edit-aspect-secrecy = Тайна аспекта
edit-aspect-lifetime = Срок аспекта
edit-free-invokes = Бесплатные вызовы
edit-solids = Солиды
edit-refresh = Запас солидов
edit-rating = Рейтинг
edit-add-technology = Новая технология
edit-drop-technology = Убрать технологию
edit-consequence = Последствие
edit-straits = Тяжёлое положение
edit-advance-rating = Развитие: рейтинг
edit-advance-technology = Развитие: технология
edit-advance-refresh = Развитие: солиды
edit-seize = Захват региона
edit-share = Поселиться рядом
edit-lose = Потеря региона
edit-hostility = Враждебный регион
edit-region-secrecy = Тайна региона
edit-rename-region = Переименовать
edit-unlink = Убрать границу
edit-drop-region = Убрать регион
edit-add-entity = Новая сущность
edit-approaches = Подходы и приёмы
edit-move-entity = Переместить
edit-hazard = Бьёт каждый ход
edit-untouchable = Неуязвима
edit-entity-secrecy = Тайна сущности
edit-drop-entity = Убрать сущность
edit-entity-to-aspect = Сущность → аспект
edit-entity-to-technology = Сущность → технология
edit-aspect-to-entity = Аспект → сущность
editing-seat = { $kind }: какая колония?
    .label = Колония
editing-on = { $kind }: к чему он относится?
    .label = К чему
editing-aspect = { $kind }: какой аспект?
    .label = Аспект
editing-region = { $kind }: какой регион?
    .advance = { $kind }: за какой регион? С его потерей придёт Откат.
    .no-advance = { refusal-no-advance }
    .label = Регион
editing-neighbour = { $kind }: с каким соседом?
    .label = Сосед
editing-entity = { $kind }: какая сущность?
    .label = Сущность
editing-technology = { $kind }: какая технология?
    .label = Технология
editing-invention = { $kind }: опишите технологию, например <code>Буры (Пролы), +2 под землёй</code>
    .label = Технология
editing-rating = { $kind }: какой рейтинг?
    .label = Рейтинг
editing-straits = { $kind }: как обстоят дела?
    .label = Положение
editing-name = { $kind }: как это назвать?
    .label = Название
editing-amount = { $kind }: на сколько изменить?
    .label = Число
editing-approaches = { $kind }: какие подходы? Например, <code>Свирепость +3, Роение +1</code>
    .label = Подходы
editing-stunts = { $kind }: какие приёмы? По одному в строке.
    .label = Приёмы
editing-temporary = { $kind }: надолго ли?
    .label = Срок
editing-hidden = { $kind }: знают ли игроки?
    .label = Тайна
editing-flag = { $kind }: да или нет?
    .label = Да или нет
refusal-approaches-unread = Подходы пишутся с рейтингами, через запятую: <code>Свирепость +3, Роение +1</code>
refusal-no-advance = У колонии «{ $name }» нет региона, который дал бы право на новое развитие. Его даёт, по одному разу, каждый регион сверх первого, которым она владеет одна.

## What a player is told of them

colony-changed = 📝 Вести из колонии:
news-aspect-new = новый аспект «{ $name }»
news-aspect-renamed = аспект «{ $old }» теперь звучит как «{ $name }»
news-aspect-gone = аспекта «{ $name }» больше нет
news-aspect-revealed = аспект «{ $name }» теперь известен всем
news-free-invokes = бесплатных вызовов «{ $name }»: { $count }
news-advantage = ⏳ аспект «{ $name }», бесплатных вызовов: { $count }
news-boost = ⚡ усиление «{ $name }»: один бесплатный вызов
news-consequence = 💥 последствие «{ $name }»
news-third-consequence = 💥 третье последствие, «{ $name }». Судьбу колонии решит мастер
news-solids = солиды { $amount }, свободных { $left }
news-refresh = солиды теперь восстанавливаются до { $value }
news-rating = { $rating }: теперь { $value }
news-technology-new = новая технология «{ $name }»
news-technology-gone = технология «{ $name }» утрачена
news-straits-by-map = тяжёлое положение снова определяется картой
news-straits-dire = 🆘 колония в тяжёлом положении
news-straits-safe = колония не в тяжёлом положении
news-region-gained = регион «{ $name }» теперь ваш
news-region-lost = регион «{ $name }» потерян
news-region-hostile = { $hostile ->
        [0] регион «{ $name }» больше не враждебен
       *[other] ⚠️ регион «{ $name }» стал враждебным
    }
news-rollback-rating = Откат: { $rating } теперь { $value }
news-rollback-technology = Откат: технология «{ $name }» утрачена
news-rollback-refresh = Откат: солиды восстанавливаются до { $value }
