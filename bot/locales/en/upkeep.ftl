### Founding a game, and keeping it going when something fails.

game-created = The game is in { $channel }. What to do next is posted there.
cut-short = ⏭ GM { $name } is not waiting for the deadline: whoever has not answered gets the default.
errand-refused = ❌ **A result from another game was not accepted.**
refusal-wrong-game = That command is for another game. `/help` says what you can do here.
refusal-no-such-topic = There is no such topic. There are: { $topics }.
