"""The host's settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    stavka_db: Path = Field(default_factory=lambda: user_data_path("stavka", appauthor=False) / "stavka.db")

    @field_validator("stavka_db")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()
