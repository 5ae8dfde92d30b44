"""Players' games in Discord: from `/join` and a battle's card to an approved report and `/record`."""

import io

from PIL import ExifTags, Image

from bot.core.files.photos import clean
from bot.games.campaign.cases.case_file import Case
from tests.campaign.chat.players import (
    LOSSES,
    agree,
    card,
    challenge,
    enrol,
    fill,
    game_post,
    member,
    offering,
    photo,
    press,
    report,
    skip_maps,
    state,
)
from tests.club import HOUR, labels, pinged, text_of


async def test_a_game_from_the_card_to_the_record(club, players):
    anna, boris, _, gleb, dina, _ = players
    assert pinged(club.last("📣")) == {user.id for user in (*players, club.guard, club.deputy, club.chaos)}
    assert "Стандартная игра (3)" in card(club).content
    assert "Ваша сторона — Империум" in await club.slash(anna, "join", side="Хаос", town="Тверь")
    assert "Ваша сторона — Хаос" in await club.slash(club.chaos, "join", side="imperium", town="Тверь")
    assert "/join" in text_of(await club.spectator.click(card(club), label="Найти соперника"))

    await challenge(club, anna)
    assert "Анна (Тверь) — (место свободно): вызов ждёт ответа" in card(club).content
    assert "Принять вызов" in labels((await gleb.click(card(club), label="Мои игры и вызовы")).response)
    lists = {user: (await user.click(card(club), label="Мои игры и вызовы")).response for user in (gleb, dina)}
    assert "не принять" in await press(club, boris, "Принять вызов")
    await press(club, gleb, "Принять вызов")
    assert "уже в игре" in text_of(await gleb.click(lists[gleb], label="Принять вызов"))
    assert "не принять" in text_of(await dina.click(lists[dina], label="Принять вызов"))
    assert "раз за этап" in await challenge(club, gleb, anna, format="killteam")

    game = offering(club, "Отчёт")
    assert "в победных очках" in text_of(await anna.click(game, label="Отчёт"))
    assert "не целое число" in await report(anna, game, "Империум", chaos_vehicles="много")
    assert "больше самой игры" in await report(anna, game, "Империум", chaos_vehicles="1500")
    assert "не открылся как фото" in await report(anna, game, "Империум", photos=[("list.pdf", b"%PDF")])
    heic = photo("HEIF")
    assert Image.open(io.BytesIO(heic[1])).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert "ещё не подан" in await report(anna, game, "Империум", photos=[heic])
    assert "не хватает фото" in card(club).content
    draft = club.last("ещё 1")
    for author, answers in ((gleb, 0), (anna, 1)):
        sent = await author.send(club.channel, attachments=[photo()])
        assert ["пришлите их ответом" in post.content for post in club.all_posts(sent)] == [False, True] * answers
    await anna.send(club.thread("Сражение"), reply_to=draft, attachments=[("clip.mov", b"moov")])
    assert "не открылся как фото" in club.last("Фото не приняты").content
    async with club.offline():
        await anna.send(club.thread("Сражение"), reply_to=draft, attachments=[photo()])
    await club.restart()
    assert pinged(club.last("подаёт отчёт")) == {gleb.id}
    filed = (await gleb.slash(club.channel, "battle games")).response
    shown = (await gleb.click(filed, label="Фото: 2")).response.attachments
    pictures = [Image.open(io.BytesIO(await attachment.read())) for attachment in shown]
    assert [(picture.format, dict(picture.getexif())) for picture in pictures] == [("JPEG", {})] * 2

    filed = (await gleb.slash(club.channel, "battle games")).response
    assert "не автор" in text_of(await anna.click(game_post(club), label="Оспорить"))
    await fill(gleb, game_post(club), "Оспорить", reason="Техники было 300 @everyone")
    assert "Возражение: «Техники было 300" in game_post(club).content
    assert pinged(club.last("оспаривает")) == {club.gm.id, anna.id}
    stale = (await club.gm.slash(club.channel, "gm todo")).followups[0]
    await report(anna, game_post(club), "Империум", label="Подать заново", photos=[], chaos_vehicles="300")
    assert "изменился" in text_of(await gleb.click(filed, label="Всё верно"))
    assert "изменился" in text_of(await club.gm.click(stale, label="Утвердить"))
    filed = (await gleb.slash(club.channel, "battle games")).response
    await press(club, gleb, "Всё верно")
    assert "уже подтверждён" in text_of(await gleb.click(filed, label="Всё верно"))
    todo = await club.gm.slash(club.channel, "gm todo")
    assert "Ждут решения: 1" in text_of(todo)
    await press(club, club.gm, "Утвердить")
    assert "уже закрыта" in text_of(await club.gm.click(todo.followups[0], label="Утвердить"))
    assert "✅ Стандартная игра, 2000: Империум" in card(club).content

    await club.slash(club.gm, "gm resolve")
    record = await club.slash(anna, "record")
    assert "Побед: 1, ничьих: 0, поражений: 0. Принесено очков в сражениях: 3" in record
    assert "По этой игре считались потери: Империум, Хаос" in record
    assert "Поражение: +3 противнику" in await club.slash(club.spectator, "record", player=gleb)
    assert sum("📣" in post.content for post in club.all_posts()) == 1


async def test_teams_silence_rejection_correction_and_the_end_of_signup(club, players):
    anna, boris, vera, gleb, dina, egor = players
    await challenge(club, anna, boris, gleb, format="apocalypse")
    await press(club, gleb, "Принять вызов")
    assert "Борис [ждём ответа]" in card(club).content
    await press(club, boris, "Войти в команду")
    await press(club, dina, "Войти в команду")
    await press(club, gleb, "Взять: Дина")
    grand = offering(club, "Отчёт")
    assert "Анна, Борис — Глеб, Дина" in card(club).content
    duel = await agree(club, anna, egor)
    await anna.send(club.thread("Сражение"), reply_to=club.last("📣"), attachments=[photo()])
    assert "У вас несколько игр" in club.last("Фото не приняты").content
    await egor.send(club.thread("Сражение"), reply_to=grand, attachments=[photo()])
    assert "Вы не участвуете в игре № 1" in club.last("Фото не приняты").content
    await anna.send(club.thread("Сражение"), reply_to=duel, attachments=[photo(), photo()])
    assert [len(pairing["photos"]) for pairing in state(club)["pairings"]] == [0, 2]

    await club.slash(club.gm, "gm expel", player=dina, reason="грубость")
    assert "исключил вас" in await club.slash(dina, "join", side="chaos", town="Омск")
    assert "Борис — Глеб (Тверь): ждём отчёта" in card(club).content
    await club.slash(club.gm, "gm admit", player=dina, side="imperium", reason="извинилась")
    assert "Причина: извинилась" in club.last("принимает в кампанию").content

    await club.slash(club.gm, "gm next")
    await club.slash(club.gm, "gm next")
    assert card(club).content.count("<t:") == 4
    await challenge(club, vera)
    await report(boris, grand, "Ничья")
    await club.env.advance_time(47 * HOUR)
    assert "отчёт ждёт соперника" in card(club).content
    await club.env.advance_time(2 * HOUR)
    await fill(club.gm, game_post(club), "Отклонить", reason="на фото другая игра")
    assert "на фото другая игра" in club.last("отклонён").content

    await club.env.advance_time(72 * HOUR)
    assert "Запись закрыта" in card(club).content
    assert labels(game_post(club, 3)) == ["Отказаться"]
    assert "закрыта" in await club.slash(egor, "battle challenge")
    assert "отчёт подан" in await report(gleb, game_post(club), "Хаос")
    await press(club, anna, "Всё верно")
    private = (await club.gm.click(game_post(club), label="Исправить")).response
    await fill(club.gm, private, "Империум", **LOSSES, reason="перепутан победитель")
    assert "перепутан победитель" in club.last("исправлен ведущим").content
    assert "✅ Апокалипсис, 5000: Империум" in card(club).content


async def test_a_gm_who_plays_is_countersigned(club, players):
    anna, boris, _, gleb, dina, _ = players
    gm, second = club.gm, member(club, "Судья")
    await club.slash(gm, "join", side="imperium", town="Москва")
    for host, opponent in ((anna, gleb), (boris, dina)):
        await report(host, await agree(club, host, opponent), "Империум")
        await fill(opponent, offering(club, "Оспорить"), "Оспорить", reason="победа моя")
        assert "пока не исполнено" in await press(club, gm, "Утвердить")
        motion = club.last("нужна вторая подпись")
        assert pinged(motion) == {club.chaos.id}
        assert "уже ждёт подписи" in await press(club, gm, "Утвердить")
        assert "через 48 ч" in await press(club, gm, "Подписать")
        if host is anna:
            await press(club, club.chaos, "Подписать")
            assert motion.id not in [post.id for post in club.all_posts()]
    await press(club, club.chaos, "Возразить или отозвать")
    assert "ещё ждут" in await club.slash(gm, "gm resolve")
    await club.env.advance_time(49 * HOUR)
    await press(club, gm, "Подписать или провести")
    assert club.last("Без второй подписи, своей властью")
    assert len(state(club)["battles"][0]["games"]) == 2

    assert "нужна причина" in await club.slash(gm, "campaign gm", user=second)
    await club.slash(gm, "campaign gm", user=second, reason="сам играю")
    await press(club, club.chaos, "Подписать")
    assert "Причина: сам играю" in club.last("меняет состав ведущих").content
    await club.slash(
        gm,
        "gm result",
        format="killteam",
        winner="imperium",
        **dict.fromkeys(("blue_infantry", "blue_vehicles", "orange_infantry", "orange_vehicles"), 50),
    )
    await press(club, second, "Подписать")
    assert len(state(club)["battles"][0]["games"]) == 3
    await club.slash(gm, "gm walkover", winner="imperium", reason="неявка")
    await club.slash(second, "campaign gm", user=gm, remove=True, reason="устал")
    await press(club, second, "Возразить или отозвать")
    assert "Судья отзывает решение" in club.last().content
    await club.slash(second, "gm resolve")
    assert state(club)["battles"] == []


async def test_cards_and_old_buttons_follow_a_merger_and_a_retreat(club, monkeypatch):
    places = {"П1": "Ч12;К20", "П2": "Ч12;К24", "Б1": "Ч13;К22", "ХП1": "Ч12;К21", "ХП2": "Ч12;К23"}
    tokens = [{"id": name, "at": at} for name, at in places.items()]
    scenario = Case.model_validate({"name": "", "steps": [], "tokens": tokens}).scenario()
    monkeypatch.setattr("bot.games.campaign.actions.preparation.load_scenario", lambda *_: scenario)
    skip_maps(monkeypatch)
    await club.start_campaign("alliance")
    anna, _, _, gleb, _, _ = await enrol(club)
    await club.say(club.guard, "П1 атака ХП1\nП2 атака ХП2")
    await challenge(club, anna, battle=2)
    await club.say(club.guard, "Б1 Ч12;К22 атака ХП1")
    await press(club, club.guard, "Подтвердить")
    assert club.last("Сражение № 2 слилось со сражением [№ 1]")
    await press(club, gleb, "Принять вызов")
    assert "Анна (Тверь) — Глеб (Тверь)" in card(club).content
    listed = (await anna.slash(club.channel, "battle games")).response
    await club.say(club.guard, "П1 отступление\nП2 отступление\nБ1 отступление")
    assert "сражение кончилось" in text_of(await anna.click(listed, label="Отчёт"))
    assert sum("📣" in post.content for post in club.all_posts()) == 2


async def test_the_sender_of_a_photo_with_a_location_is_told(club, players):
    anna, _, _, gleb, _, _ = players
    await report(anna, await agree(club, anna, gleb), "Империум", photos=[])
    draft = club.last("останутся в канале вместе с местом съёмки")
    bare = io.BytesIO()
    Image.new("RGB", (64, 64)).save(bare, "AVIF")
    for file, warnings in ((("bare.avif", bare.getvalue()), []), (photo(), [{anna.id}])):
        sent = await anna.send(club.thread("Сражение"), reply_to=draft, attachments=[file])
        assert [pinged(post) for post in club.all_posts(sent) if "записано место съёмки" in post.content] == warnings
    assert len(game_post(club).attachments) == 2


async def test_the_gm_is_told_of_a_photo_from_another_report(club, players):
    anna, boris, _, gleb, dina, _ = players
    shared = photo()
    await report(anna, await agree(club, anna, gleb), "Империум", photos=[shared, photo()])
    assert "Ведущему" not in game_post(club).content
    await report(boris, await agree(club, boris, dina), "Империум", photos=[photo(), shared])
    await press(club, dina, "Всё верно")
    assert pinged(club.last("подтверждает")) == {club.gm.id}
    assert "есть и в отчёте об игре № 1" in game_post(club, 2).content.replace("\xa0", " ")


async def test_a_photo_saved_from_the_bots_post_counts_as_the_same_photo(club, players):
    anna, boris, _, gleb, dina, _ = players
    detailed = io.BytesIO()
    Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 50).save(detailed, "PNG")
    await report(anna, await agree(club, anna, gleb), "Империум", photos=[("table.png", detailed.getvalue()), photo()])
    saved = ("saved.jpg", await game_post(club).attachments[0].read())
    assert clean(saved[1]) != saved[1]
    await report(boris, await agree(club, boris, dina), "Империум", photos=[photo(), saved])
    assert "есть и в отчёте об игре № 1" in game_post(club, 2).content.replace("\xa0", " ")


async def test_unused_photos_are_dropped_unless_a_rollback_can_bring_them_back(club, players):
    anna, _, _, gleb, _, _ = players

    def stored():
        return {digest for (digest,) in club.rows("SELECT digest FROM photos")}

    async def roll_back(entry):
        preview = await club.gm.slash(club.channel, "gm rollback", entry=entry, reason="ошибка")
        await club.gm.click([preview.response, *preview.followups][-1], label="Откатить")

    async def reject():
        todo = await club.gm.slash(club.channel, "gm todo")
        await fill(club.gm, todo.followups[0], "Отклонить", reason="не те фото")

    await report(anna, await agree(club, anna, gleb), "Империум")
    replaced = stored()
    await report(anna, game_post(club), "Империум", label="Подать заново")
    approved = stored()
    assert (len(approved), approved & replaced) == (2, set())
    await press(club, gleb, "Всё верно")
    await press(club, club.gm, "Утвердить")
    ((approval,),) = club.rows("SELECT max(number) FROM journal")

    await roll_back(approval - 1)
    await reject()
    await report(anna, offering(club, "Отчёт"), "Империум")
    await press(club, gleb, "Всё верно")
    assert len(stored()) == 4
    await reject()
    assert stored() == approved
    await roll_back(approval)
    assert set(state(club)["pairings"][0]["photos"]) == approved


async def test_a_form_and_a_suggestion_do_not_wait_for_the_games_lock(club, players):
    anna, _, _, gleb, _, _ = players
    winners = (await anna.click(await agree(club, anna, gleb), label="Отчёт")).response
    async with club.bot.referee.maintenance(1):
        assert (await anna.click(winners, label="Империум")).modal
        assert await anna.autocomplete(club.channel, "token", "token", "П1")
