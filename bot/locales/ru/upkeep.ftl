### Founding a game, and keeping it going when something fails.

game-created = Игра создана: { $channel }. Что делать дальше, написано там.
cut-short = ⏭ Ведущий { $name } не ждёт срока: за тех, кто не ответил, играю по умолчанию.
errand-refused = ❌ **Результат из другой игры не принят.**
refusal-wrong-game = Эта команда — для другой игры. Что можно делать здесь, подскажет `/help`.
refusal-no-such-topic = Такой темы нет. Есть: { $topics }.
