"""What the tactical game needs beyond its rules: boards, rosters, narration, pictures and computer players."""
