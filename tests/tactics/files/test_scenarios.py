"""A scenario's sheet: what is read from it, and every problem that its check names."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook
from openpyxl.styles import PatternFill
from PIL import Image
from typer.testing import CliRunner

from bot.cli.main import app
from bot.core.text.i18n import LANGUAGES, Catalogue
from bot.games.tactics import stock
from bot.games.tactics.files import scenarios
from bot.games.tactics.hooks import TacticsHooks
from bot.games.tactics.messages.formatter import formatter_without_game
from rules.hexes import Hex
from rules.protocol import GM
from rules.tactics import commands as c
from rules.tactics.setup import ClubProperty
from tests.tactics.rules.scripted_game import RULES, ScriptedGame

BOARD = "Поле\n1,.,.,.\n.,А,#,.\n.,.,.,.\n.,.,.,2\n"
TOKENS = "Фишки\nКлетка,Тип,Раунд,Сложность\n"
PROPERTIES = "Свойства\nНазвание,Основа,Цена,Величина,Текст\n"
FIGURES = "Имя,Ранг,Сила,Отряд,Клетка\n"


def read(data):
    return scenarios.read_scenario(data.encode() if isinstance(data, str) else data, "Рассказчик")


def problems(text):
    return list(map(formatter_without_game(Catalogue("en")).plain.explain, read(text).problems))


@pytest.fixture(scope="module")
def masquerade():
    return read(stock.scenario_file("masquerade", "ru"))


def test_the_stock_scenario(masquerade):
    setup = masquerade.setup
    assert (masquerade.problems, masquerade.title, setup.rounds) == ((), "Маскарад в старом театре", 5)
    assert setup.scenario.properties[0] == ClubProperty("assault:Выход на бис", 1, 8)
    assert [planned.round for planned in setup.scenario.tokens] == [1, 1, 1, 2, 2, 2, 4]
    assert (setup.scenario.force_hexes, len(setup.scenario.deck), len(setup.scenario.characters)) == (
        (Hex(5, 7),),
        2,
        4,
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_of_its_players_is_as_far_from_rivals_and_tokens_as_the_others(masquerade, players):
    board, tokens = masquerade.setup.board, masquerade.setup.scenario.tokens
    camps = board.camps_for(players)
    for places in (camps, [planned.token.at for planned in tokens if planned.round == 1]):
        assert len({tuple(sorted(board.distances(camp)[place] for place in places)) for camp in camps}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_reads_back_as_the_stock_scenario(language):
    stock_one = read(stock.scenario_file("masquerade", language))
    assert stock_one.problems == ()
    assert read(scenarios.template(language)) == read(scenarios.template(language, as_csv=True)) == stock_one


def test_a_sheet_as_people_save_it(masquerade):
    rows = list(csv.reader(io.StringIO(stock.scenario_file("masquerade", "ru").decode())))
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([["Вечер пятницы"], [], *(["", *row] for row in rows)])
    assert read(text.getvalue().encode("cp1251")) == masquerade

    book, saved = load_workbook(io.BytesIO(scenarios.template("ru"))), io.BytesIO()
    for row in book.active.iter_rows():
        if row[0].value in ("Фишки", "Поле"):
            book.active.merge_cells(f"A{row[0].row}:F{row[0].row}")
        elif row[0].value == "Пролог":
            book.active.merge_cells(f"B{row[0].row}:J{row[0].row}")
    book.create_sheet("Заметки")["A1"] = "купить чай"
    book.save(saved)
    assert read(saved.getvalue()) == masquerade


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Сценарий\nРаундов,пять", "Row 2. “пять” will not do"),
        ("Сценарий\nРаунды,5", "Row 2. The setting “Раунды” is unknown"),
        ("Сценарий\nДо последнего,может", "Row 2. “может” will not do. It can be: да, нет, yes, no"),
        ("Сценарий\nПролог,Темно,и тихо", "several values"),
        ("Сценарий\nГотовое поле,Город\n" + BOARD, "The board is given twice"),
        ("Фшики\nКлетка,Тип\n5;6,Тайна\nКолода", "Row 2. This table has no section's name"),
        (BOARD, "Row 3. Nothing stands on the letter “А”"),
        (BOARD.replace("#", "a") + TOKENS + "А,Тайна", "more than once"),
        (BOARD + TOKENS + "Б,Тайна", "Row 8. The board has no letter “Б”"),
        (BOARD + TOKENS + "А,Тайна\nА,Сделка", "Row 9. 2;3 is taken"),
        (TOKENS + "3;9,Тайна", "Row 3. 3;9 is a wall"),
        (TOKENS + "50;9,Тайна", "The board has no hex 50;9"),
        (TOKENS + "5;6,,1", "has no type"),
        (TOKENS + "5;6,Тайна,1,4", "from 1 to 3"),
        ("Сценарий\nРаундов,2\n" + TOKENS + "5;6,Тайна,3", "round 3, but the last round is 2"),
        ("Фишки\nКлетка,Раунд\n5;6,1", "Row 2. The row of headings lacks these columns: Type"),
        (TOKENS + "Фишки", "Row 3. This section comes twice"),
        (PROPERTIES + "Ярость,Штрум", "“Штрум” is neither a stock property nor a phase"),
        (PROPERTIES + "Штурм,Штурм,0,9", "in use already"),
        (PROPERTIES + "Морок,Условия", "needs a text"),
        (PROPERTIES + "Оковы,Плен,0,3", "has no amount"),
        (PROPERTIES + "Прыжок,Мобильность,0,9", "from 0 to 4"),
        ("Отряды рассказчика\n" + FIGURES + "Пёс,пешка,1,1", "Row 3. Give the hex"),
        (
            "Отряды рассказчика\n" + FIGURES + "Пёс,пешка,1,1,5;6\nКот,пешка,1,1,5;7",
            "Row 4. This squad has another hex",
        ),
        ("Персонажи\nИмя,Ранг,Сила\nПёс,пешка,1", "Row 3. A character's row"),
        ("Персонажи\nИмя,Ранг,Сила,Отряд\nЯ,персонаж\nА,ферзь,1,1\nБ,ферзь,1,2", "Row 3. Your squads would hold more"),
    ],
)
def test_a_problem_is_named_with_its_row(text, problem):
    (found,) = problems(text)
    assert problem in found


def test_every_problem_is_listed_at_once():
    assert len(problems("Сценарий\nРаундов,0\n" + TOKENS + "3;9,Тайна\nгде-то,Тайна\n" + PROPERTIES + "Яд,вчера")) == 4


def test_a_later_token_is_a_secret_until_it_appears_on_the_nearest_free_hex():
    sheet = "Сценарий\nЭпилог,финал\nФишки\nКлетка,Тип,Название,Раунд,Завязка,Тайна\n5;5,Тайна,Склеп,2,сыро,клад"
    game = ScriptedGame(("a", "пешка 1 1", (5, 5)), scenario=read(sheet).setup.scenario)

    def known(*seats):
        heard = [each.event for each in game.addressed if each.audience is None]
        seen = repr((heard, game.view(*seats), TacticsHooks().public_setup(game.setup)))
        return [word for word in ("Склеп", "сыро", "клад", "финал") if word in seen]

    assert (known("a"), len(known(GM))) == ([], 4)
    game.say("конец хода")
    assert (known("a"), game.state.tokens[1].at.distance(Hex(5, 5))) == (["Склеп"], 1)
    game.say("О1 активация Т1")
    assert (known("a"), [prompt.seat for prompt in RULES.awaited(game.setup, game.state)]) == (["Склеп", "сыро"], ["a"])
    assert game.play(GM, c.Finish()).events[-1].about == {"text": "финал"}


def test_the_command_line_writes_and_checks_a_scenario(tmp_path):
    def stavka(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        return result.exit_code, result.output

    sheet, picture = tmp_path / "evening.csv", tmp_path / "board.png"
    assert stavka("template", sheet, "--from", "tactics", "--language", "en")[0] == 0
    code, report = stavka("check", sheet, "--png", picture)
    assert (code, "Appears in round 4: “The last act”" in report, Image.open(picture).width > 1000) == (0, True, True)
    assert json.loads(stavka("check", sheet, "--json")[1])["tactics"]["rounds"] == 5
    sheet.write_text(sheet.read_text(encoding="utf-8").replace("Encore,Assault", "Encore,Asault"), encoding="utf-8")
    code, report = stavka("check", sheet)
    assert (code, "“Asault” is neither" in report) == (1, True)


async def test_a_cell_of_the_board_that_is_only_painted_gets_a_remark(club):
    workbook = load_workbook(io.BytesIO(scenarios.template("ru")))
    unpainted = io.BytesIO()
    workbook.save(unpainted)
    for cell in ("A11", "A14", "B15"):  # Above the board, an empty cell of it, and one with a sign.
        workbook.active[cell].fill = PatternFill("solid", fgColor="000000")
    painted = io.BytesIO()
    workbook.save(painted)

    remark = "их 1, первая — A14"
    assert "закрашенные" not in await club.slash(club.gm, "tactics check", file=("a.xlsx", unpainted.getvalue()))
    assert remark in await club.slash(club.gm, "tactics check", file=("a.xlsx", painted.getvalue()))
    file = ("a.xlsx", painted.getvalue())
    assert remark in await club.slash(club.gm, "tactics new", scenario_file=file, channels="here")
