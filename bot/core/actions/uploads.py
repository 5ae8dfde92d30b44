"""Files that come with a command or a form: small ones to read, and photos to keep."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from bot.core.actions.request import Request, Services
from bot.core.files import photos
from bot.core.files.spreadsheets import require_small
from bot.core.workers.process import WorkerProcess
from rules.protocol import Refusal, UserText

T = TypeVar("T")

_LARGEST_PHOTO = 50 * 2**20
FILE_REFUSALS = ("download-failed", "photo-too-large", "photo-too-many-pixels", "not-a-photo", "too-many-photos")
"""The refusals of a form that its files have caused."""


@dataclass(frozen=True)
class Upload:
    """A user's file, which has not been fetched yet, so that its size can be checked first."""

    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]


async def fetch_small(request: Request, upload: Upload) -> bytes:
    """The bytes of a spreadsheet or another small file."""
    request.limit("upload")
    require_small(upload.size)
    return await upload.fetch()


async def read_small(request: Request, upload: Upload, read: Callable[[bytes], T]) -> T:
    """Fetch a small file, and read it in a thread."""
    return await asyncio.to_thread(read, await fetch_small(request, upload))


async def clean_photos(services: Services, game_id: int, uploads: Iterable[Upload]) -> dict[str, bytes]:
    """Each upload as a JPEG with no metadata, by digest. The bytes are kept, since an upload's address expires.

    A photo that was saved from one of the game's own posts stays as it is, so that its digest shows the reuse.
    """
    cleaned = {}
    for upload in uploads:
        if upload.size > _LARGEST_PHOTO:
            raise Refusal("photo-too-large", name=UserText(upload.name), limit=_LARGEST_PHOTO // 2**20)
        data = await upload.fetch()
        stored = await services.referee.store.photo(game_id, await asyncio.to_thread(_digest, data))
        try:
            jpeg = stored or await services.drawing.run(photos.clean, data)
        except photos.TooManyPixels:
            in_jpeg, in_other = photos.MOST_JPEG_PIXELS // 10**6, photos.MOST_PIXELS // 10**6
            raise Refusal("photo-too-many-pixels", name=UserText(upload.name), jpeg=in_jpeg, other=in_other) from None
        except photos.NotAPhoto:
            raise Refusal("not-a-photo", name=UserText(upload.name)) from None
        cleaned[_digest(jpeg)] = jpeg
    return cleaned


def _digest(photo: bytes) -> str:
    return hashlib.sha256(photo).hexdigest()[:24]


async def any_has_location(process: WorkerProcess, uploads: Iterable[Upload]) -> bool:
    """Whether one of the files is a photo that says where it was taken."""
    for upload in uploads:
        if upload.size <= _LARGEST_PHOTO and await process.run(photos.has_location, await upload.fetch()):
            return True
    return False
