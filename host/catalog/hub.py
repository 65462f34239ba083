"""Hugging Face's client, which resumes, retries and waits out a rate limit at any address."""

import logging
import os
import time
from typing import BinaryIO

from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars

_HUB = "https://huggingface.co"
_PAUSES = (0.5, 2.0)  # seconds before asking a failing server again, which the library does not

constants.DOWNLOAD_CHUNK_SIZE = 1 << 14  # its 10 MB would hide all progress, and be lost at a cut
disable_progress_bars()
logging.getLogger("huggingface_hub").handlers.clear()  # what it has to say goes to our log


def get(url: str, out: BinaryIO) -> None:
    """No token is sent, since the models are public and the address may be anybody's."""
    if url.startswith(f"{_HUB}/"):  # `http_get` takes an address as it is
        url = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/") + url.removeprefix(_HUB)
    for pause in (*_PAUSES, None):
        try:
            # A compressed reply could not be resumed at a byte of the file.
            http_get(url, out, headers={"Accept-Encoding": "identity"})
            return
        except HfHubHTTPError as error:
            if pause is None or not error.response.is_server_error:
                raise
            out.truncate(out.seek(0))
            time.sleep(pause)
