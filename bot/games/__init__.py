"""What each game needs beyond its rules: scenarios, narration, pictures, computer players."""
