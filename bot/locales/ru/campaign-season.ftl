### Players, their games and reports, countersignatures, and looking back.

person =
    { $name }{ $town ->
        [none] {""}
       *[other] {" "}({ $town })
    }
anybody = кто примет
player =
    .joined = 🎖 { $name } ({ $town }) вступает в кампанию. Сторона: { $side }.
    .moved = { $name } теперь играет в городе: { $town }.
    .admitted = Ведущий { $author } принимает игрока { $name }. Сторона: { $side }.
    .expelled = Ведущий { $author } исключает игрока { $name }.
status-players = Игроки: { $players }
status-paused = ⏸ Пауза: сроки не идут.
pinned = 📌 **{ $name }.** { $stage }. { $phase }.
slot-retired =
    { $kind ->
        [battle] ⚔️ Сражение № { $number } закрыто. Чем оно кончилось — в `/digest`.
       *[map] Кампания ещё не начата.
    }
slot-merged = ⚔️ Сражение № { $number } слилось со сражением № { $into }. Его игры и вызовы теперь там.

## A battle's card

call-to-arms =
    📣 { $count ->
        [1] Новое сражение: № { $battles }. Ищите соперников в его карточке ниже.
       *[other] Новые сражения: № { $battles }. Ищите соперников в их карточках ниже.
    }
card-formats = Форматы и очки за победу: { $formats }.
card-before-phase = Договариваться и играть можно уже сейчас. Сроки появятся, когда начнётся фаза сражений.
card-deadlines =
    { $signup ->
        [none] Запись закрыта.
       *[other] Запись — до { $signup }.
    } Отчёты — до { $until }.
card-game =
    - ✅ { $name }, { $size }: { $winner ->
        [none] ничья
       *[other] { $winner }
    }
card-pairing =
    - Игра № { $pairing } ({ $name }), { $teams }: { $status ->
        [open] вызов ждёт ответа
        [agreed] ждём отчёта игроков
        [photos] отчёту не хватает фото
        [filed] отчёт ждёт соперника
        [disputed] отчёт оспорен и ждёт ведущего
       *[confirmed] отчёт ждёт ведущего
    }
card-more = -# Не поместилось игр: { $count }. Свои игры и вызовы для вас — по кнопке.
button-challenge = Найти соперника
button-games = Мои игры и вызовы
no-games = У вас нет начатых игр, и вызовов для вас тоже нет. Бросить свой можно из карточки сражения или через `/battle challenge`.
pick-format = Во что сыграем? Другой размер игры можно задать через `/battle challenge`.
menu-format = Формат
format-option = { $name } на { $size }, очков за победу: { $score }
pick-opponent =
    { $name }. { $grand ->
        [yes] Выберите союзников и соперников или бросьте открытый вызов: команды можно добрать и потом.
       *[no] Выберите соперника или бросьте открытый вызов.
    }
menu-opponent =
    { $grand ->
        [yes] Союзники и соперники
       *[no] Соперник
    }
button-open-challenge = Открытый вызов

## A game, from its challenge to its approval

pairing =
    .proposed = 🥊 { $name } бросает вызов: игра № { $pairing }.
    .agreed = 🤝 { $name } принимает вызов: игра № { $pairing } назначена.
    .teamed = Состав команд в игре № { $pairing } изменился ({ $name }).
    .withdrawn = Игра № { $pairing } отменена: выбывает { $name }.
    .drafted = 📝 { $name } готовит отчёт об игре № { $pairing }.
    .pictured = 📷 { $name } добавляет фото к игре № { $pairing }.
    .filed = 📝 { $name } подаёт отчёт об игре № { $pairing }.
    .confirmed = { $name } подтверждает отчёт об игре № { $pairing }.
    .silent = ⏳ Соперник не ответил на отчёт об игре № { $pairing }.
    .disputed = ✋ { $name } оспаривает отчёт об игре № { $pairing }.
    .approved = ✅ Отчёт об игре № { $pairing } утверждён.
    .corrected = ✅ Отчёт об игре № { $pairing } исправлен ведущим и утверждён.
    .rejected = ❌ Отчёт об игре № { $pairing } отклонён.
pairing-title = **Игра № { $pairing }**, сражение № { $battle }: { $name } на { $size }. { $teams }
game-result =
    { $winner ->
        [none] Ничья.
       *[other] Побеждает { $winner }.
    } Потери: { $losses }
objection = Возражение: «{ $text }»
next =
    .anybody = Принять вызов может любой игрок другой стороны.
    .open = { $who }, примите вызов или откажитесь.
    .agreed = { $who }, сделайте за игрой несколько фото, а после неё нажмите «Отчёт».
    .again = { $who }, можно подать новый отчёт, заново приложив фото.
    .photos = { $who }, не хватает фото: ещё { $missing }. Пришлите их ответом на моё сообщение об этой игре. Без них отчёт не подан.
    .filed =
        { $who }, подтвердите или оспорьте{ $until ->
            [none] {""}
           *[other] {" "}до { $until }
        }. Потом решит ведущий.
    .confirmed = Слово за ведущим. { $who }
    .silent = Слово за ведущим. { $who }
    .disputed = Слово за ведущим, но игроки могут и сами подать отчёт заново. { $who }
    .approved = { $who }, что дала эта игра — в `/record`.
    .void = { $who }
button-accept = Принять вызов
button-team = Войти в команду
button-withdraw = Отказаться
button-report =
    { $again ->
        [yes] Подать заново
       *[no] Отчёт
    }
button-agree = Всё верно
button-dispute = Оспорить
button-approve = Утвердить
button-correct = Исправить
button-reject = Отклонить
button-photos = Фото: { $count }
report-how =
    {""}**Кто победил?** Затем я спрошу потери.
    Считайте их в победных очках: сложите стоимость того, что каждая сторона потеряла за игру, отдельно пехоту и технику. Пополам не делите, это сделаю я.
    Нужны фото игры, не меньше { $photos }. Приложите их к форме или пришлите потом ответом на моё сообщение.
report-taken =
    { $filed ->
        [yes] Отчёт подан. Теперь его подтвердит или оспорит соперник.
       *[no] Потери записаны, но отчёт ещё не подан: не хватает фото. Пришлите их ответом на моё новое сообщение в канале.
    }
correct-how = **Кто победил на самом деле?** Затем я спрошу потери и причину исправления.
form-report = Потери в игре
form-dispute = Что не так с отчётом
form-reject = Отклонить отчёт
form-correct = Исправить отчёт
field-loss =
    { $name }: потери { $pool ->
        [infantry] пехоты
       *[vehicles] техники
    }
    .hint = Стоимость потерянного в победных очках, не деля пополам. Если потерь нет — 0
field-photos = Фото игры
    .hint = Можно и потом, ответом на моё сообщение. Место съёмки я из файлов удалю
field-reason = Причина
    .hint = Её увидят все

record =
    {""}**{ person }**, { $side }. Побед: { $win }, ничьих: { $draw }, поражений: { $loss }. Принесено очков в сражениях: { $earned }.
record-game =
    -# { $outcome ->
        [win] Победа: +{ $worth } вашей стороне.
        [loss] Поражение: +{ $worth } противнику.
       *[draw] Ничья, очков никому.
    }
record-battle =
    { $winner ->
        [none] Сражение кончилось вничью.
       *[other] В сражении победа: { $winner }.
    }{ $worst ->
        [none] {""}
       *[other] {" "}По этой игре считались потери: { $worst }.
    }

## Countersignatures

decision =
    .walkover = техническая победа в сражении № { $battle }, победитель — { $side }.
    .enter-game = внести в сражение № { $battle } игру ({ $name } на { $size }). { $result }
    .approve = утвердить отчёт об игре № { $pairing }. { $result }
    .correct = исправить отчёт об игре № { $pairing }. { $result }
    .reject = отклонить отчёт об игре № { $pairing }. { $result }
motion =
    .raised = ⚖️ Ведущий { $name } играет за одну из сторон, поэтому нужна вторая подпись. Решение: { $what }
    .signed = ✍️ { $name } подписывает решение: { $what }
    .objected = ✋ { $name } возражает против решения: { $what }
    .withdrawn = Ведущий { $name } отзывает решение: { $what }
    .overdue = ⏳ Срок для второй подписи вышел. Решение: { $what }
    .overruled = ⚠️ **Без второй подписи, своей властью** ведущий { $name } проводит решение: { $what }
motion-next =
    { $who ->
        [none] {""}
       *[other] { $who }{" "}
    }{ $until ->
        [none] Ведущий может провести его своей властью, о чём будет объявлено, или отозвать.
       *[other] { $objected ->
            [yes] Ведущий может отозвать его или после { $until } провести своей властью.
           *[no] Подписать может другой ведущий или штаб противника. После { $until } ведущий сможет провести его сам.
        }
    }
button-sign =
    { $overdue ->
        [yes] Подписать или провести
       *[no] Подписать
    }
button-object = Возразить или отозвать

## Events

event-battle-held = Сражение № { $battle } ждёт решения по отчёту и переходит в следующий этап. Как только решение будет, ведущий сможет его закрыть.
event-signup-closed = Запись на игры этого этапа закрыта. Назначенные игры можно доиграть.
event-edited = ✏️ **{ $subject }**, { $field }: { $change }.
event-secrets-lost =
    🔒 { $army }: { $what ->
        [cultists] тайны не переезжают, поэтому культисты спрятаны заново, по жребию.
       *[deployment] тайны не переезжают, поэтому расставиться нужно заново: `/deploy`.
    }

## The GM's list

todo-title = **Что кого ждёт**
todo-battle =
    -# Идёт с этапа { $since }. { $fate ->
        [held] Ждёт решения по отчёту.
        [ready] Игр хватает: закроется с этапом или по `/gm resolve`; прикинуть — `/gm preview`.
       *[unplayed] Игр пока не хватает.
    }
todo-count =
    { $count ->
        [0] Решений от ведущего сейчас не нужно.
       *[other] Ждут решения: { $count }.
    }
reminder-gm = Что ещё ждёт решения — в `/gm todo`.
preview = 🧪 **Прикидка по уже утверждённым играм.** Ничего не исполнено.

## Looking back

stage-end = Итог этапа
button-digest = Итоги этапа { $stage }
digest-title = **Этап { $stage } вкратце**
digest-quiet = Пока ничего заметного.
chart =
    .stage = Этап
    .score = Очки
    .strength = Численность
finale-replay = Вся кампания, ход за ходом.
finale-chart = Счёт и численность по этапам.
finale-secrets =
    🔓 { $cities ->
        [none] Культистов не прятали.
       *[other] Культисты прятались здесь: { $cities }.
    }{ $unrisen ->
        [none] {""}
       *[other] {" "}Так и не восстали: { $unrisen }.
    } Тайные записи теперь открыты в `/log`, жребии — в `/dice`.

## Refusals

refusal-not-a-player = Сначала вступите в кампанию: `/join`.
refusal-expelled = Ведущий исключил вас из кампании. Вернуть вас может только он.
refusal-other-side = Ваша сторона — { $side }. Перевести вас на другую может только ведущий.
refusal-joined-already = Вы уже в кампании, сторона — { $side }.
refusal-too-many-players = В кампании уже { $limit } игроков, больше не помещается.
refusal-played-for-other-side = { $name } уже отчитывается об играх за другую сторону, перевести нельзя.
refusal-plays-for-other-side = { $name } — игрок другой стороны. Сначала переведите его: `/gm admit`.
refusal-nobody-to-expel = Такого игрока в кампании нет.
refusal-expel-staff = { $name } — в штабе. Сначала смените штаб: `/campaign staff`.
refusal-signup-closed = Запись на игры этого этапа закрыта. Если сражение перейдёт в следующий этап, она откроется снова.
refusal-too-many-challenges = У вас уже { $limit } вызовов без ответа. Отмените лишние: `/battle games`.
refusal-opponent-not-a-player = Не все, кого вы назвали, участвуют в кампании. Пусть сначала вступят: `/join`.
refusal-needs-one-opponent = В этом формате играют один на один: назовите одного игрока другой стороны.
refusal-played-this-stage = Этот состав в этом этапе уже играет: игра № { $pairing }. Одна пара играет раз за этап, сколько бы ни было сражений.
refusal-cannot-accept = Игру № { $pairing } вам не принять: она уже назначена, вызов брошен другому или он от вашей стороны.
refusal-in-game-already = Вы уже в игре № { $pairing }, принимать ничего не нужно.
refusal-proposed-already = Такой вызов вы уже бросили: игра № { $pairing }.
refusal-pairing-closed = Игра № { $pairing } уже закрыта, отменена, или её сражение кончилось.
refusal-not-your-game = Вы не участвуете в игре № { $pairing }.
refusal-not-agreed = Игру № { $pairing } ещё не подтвердил соперник.
refusal-reported-already = Об игре № { $pairing } уже есть отчёт. Если он неверен, оспорьте его или обратитесь к ведущему.
refusal-report-changed = Отчёт об игре № { $pairing } с тех пор изменился. Свежий — в `/battle games` или `/gm todo`.
refusal-confirmed-already = Отчёт об игре № { $pairing } уже подтверждён и ждёт ведущего.
refusal-own-report = Свой отчёт подтверждает не автор, а соперник.
refusal-too-many-photos = К отчёту можно приложить не больше { $limit } фото.
refusal-which-game = У вас несколько игр. Пришлите фото ответом на сообщение той, к которой они относятся.
refusal-no-report = Отчёта об игре № { $pairing } сейчас нет.
refusal-opponent-first = Отчёт об игре № { $pairing } сначала смотрит соперник, на это у него { $hours } ч.
refusal-reports-pending = В сражении № { $battle } есть отчёты или решения, которые ещё ждут. Список — в `/gm todo`.
refusal-moved-twice = Такое решение уже ждёт подписи.
refusal-objected-already = Возражение против этого решения уже записано.
refusal-motion-closed = Это решение уже проведено, отозвано или потеряло смысл.
refusal-cannot-sign = Подписать или возразить может другой ведущий или штаб противника.
refusal-overrule-later = Своё решение вы сможете провести без подписи через { $hours } ч после того, как его предложили.
refusal-no-such-stage =
    { $high ->
        [0] Кампания ещё не начата.
       *[other] Такого этапа не было. В журнале есть этапы с { $low } по { $high }.
    }
refusal-not-a-number = «{ $text }» — не целое число. Напишите только цифры.
refusal-out-of-range = Здесь нужно целое число от { $low } до { $high }.
refusal-no-such-zone = Не знаю часового пояса «{ $text }». Напишите его по-английски, например Asia/Yekaterinburg.
refusal-edit-engaged = Правкой можно только вывести фишку из сражения, в котором она участвует.
