### Kill Team: what the referee tells.

## Names

kt-mission =
    .loot = Loot
    .secure = Secure
    .capture = Capture

## Pictures

kt-picture-title =
    { $name } · { $mission }{ $number ->
        [0] {""}
       *[other] {" "}· раунд { $number } из 4
    }
kt-sign =
    .block = Heavy, глухой
    .ruin = Heavy, сквозной
    .fence = Light, перелаз 2″
    .platform = площадка
    .hazard = опасный пол
    .hatch = люк
    .engage = Engage
    .conceal = Conceal
    .spent = уже действовал
kt-odds-title = Выбьет цель: { $kill } · средний урон { $mean }
kt-odds-caption = Урон и его шанс. Красное выводит из строя цель, у которой ран: { $wounds }
