"""Gets GeoNames' dumps into the cache. Only `cellday places download` comes here."""

import http.client
import shutil
import tempfile
import urllib.error
import urllib.request
import zipfile
import zlib
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from tqdm import tqdm

from cellday.common.folders import cache_folder
from cellday.errors import InputError

GEONAMES = "https://download.geonames.org/export/dump/"
TIMEOUT_SECONDS = 60


def dump_path(country: str) -> Path:
    return cache_folder() / "dumps" / f"{country}.zip"


def download_dump(country: str, folder_url: str) -> Path:
    """Fetch a country's dump. An earlier one stays until the new one proves whole."""
    if urlsplit(folder_url).scheme not in ("http", "https"):
        raise InputError(f"{folder_url} is no address. Start it with https://")
    path = dump_path(country)
    url = f"{folder_url.rstrip('/')}/{path.name}"
    try:
        path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as work:
            draft = Path(work) / path.name
            _fetch(url, draft)
            with zipfile.ZipFile(draft) as archive:
                if archive.testzip() or f"{country}.txt" not in archive.namelist():
                    raise zipfile.BadZipFile
            return draft.replace(path)
    except urllib.error.HTTPError as error:
        problem = f"the server answered {error.code} {error.reason}"
    except (zipfile.BadZipFile, zlib.error):
        problem = "what came is not a whole GeoNames dump"
    except (OSError, http.client.HTTPException) as error:
        problem = str(getattr(error, "reason", error))
    raise InputError(f"{url} was not downloaded: {problem}. Nothing of it was kept.")


def _fetch(url: str, path: Path) -> None:
    headers = {"User-Agent": f"cellday/{version('cellday')}"}
    request = urllib.request.Request(url, headers=headers)
    with (
        urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response,
        path.open("wb") as file,
        tqdm.wrapattr(file, "write", response.length, desc=path.name) as counted,
    ):
        shutil.copyfileobj(response, counted)
