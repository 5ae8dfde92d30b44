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
       *[other] {" "}· turning point { $number } of 4
    }
kt-sign =
    .block = Heavy, opaque
    .ruin = Heavy, see-through
    .fence = Light, 2″ to cross
    .platform = Vantage platform
    .hazard = hazardous floor
    .hatch = hatch
    .engage = Engage
    .conceal = Conceal
    .spent = activated
kt-odds-title = Kill: { $kill } · mean damage { $mean }
kt-odds-caption = Damage and its chance. Red incapacitates a target with wounds: { $wounds }
