"""Kill Team beyond its rules: stock data, roster sheets, narration, pictures and the computer player."""
