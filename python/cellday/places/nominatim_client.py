"""Requests to a Nominatim server, paced by its usage policy and stored for reruns."""

import http.client
import json
import time
import urllib.error
import urllib.request
from importlib.metadata import version
from typing import Any
from urllib.parse import urlencode, urlsplit

from cellday.errors import InputError
from cellday.places.options import NominatimOptions

Query = dict[str, str]
Result = dict[str, Any]

FORMAT_VERSION = 1
MAX_ANSWER_BYTES = 1_000_000
TIMEOUT_SECONDS = 60
_TOWN_RANK = 16
_CREDIT = "Data © OpenStreetMap contributors, ODbL 1.0"


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """Names and the user's email go only to the server that the user chose."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Client:
    """Answers from the stored file where it has them, and else from the server."""

    # Shared, so that the pause also holds from one look-up in a run to the next.
    _last_request = -float("inf")

    def __init__(self, options: NominatimOptions) -> None:
        self.options = options
        url = urlsplit(options.url)
        path = url.path.rstrip("/").removesuffix("/search") + "/search"
        self._url = url._replace(path=path, fragment="")
        host = (url.hostname or "").rstrip(".")
        is_public = host.endswith(("openstreetmap.org", "osm.org"))
        self.pause_seconds = max(options.pause_seconds, float(is_public))
        self._stored: dict[str, list[Result]] = {}
        self._is_line_open = False
        try:
            self._load()
        except OSError as error:
            raise self._unusable_file(error.strerror) from None

    def _load(self) -> None:
        if not self.options.answers.exists():
            return
        content = self.options.answers.read_bytes()
        self._is_line_open = content[-1:] not in (b"", b"\n")
        for number, line in enumerate(content.splitlines(), 1):
            try:
                record = json.loads(line)
                if record["version"] > FORMAT_VERSION:
                    raise self._unusable_file("a newer cellday wrote it")
                results = [_checked(result) for result in record["results"]]
                self._stored[_key(record["query"])] = results
            except (ValueError, KeyError, TypeError):
                # A run killed while it wrote leaves the start of a line.
                if not b'{"version": '.startswith(line.strip()[:12]):
                    raise self._unusable_file(f"line {number} is no answer") from None

    def _unusable_file(self, cause: str | None) -> InputError:
        return InputError(
            f"{self.options.answers} cannot hold Nominatim's answers: {cause}. "
            "Name another file under places.nominatim.answers."
        )

    def has(self, query: Query) -> bool:
        return _key(query) in self._stored

    def search(self, query: Query) -> list[Result]:
        if not self.has(query):
            try:
                # Opened first, so that no request is made whose answer would be lost.
                with self.options.answers.open("a", encoding="utf-8") as file:
                    results = self._request(query)
                    record = {
                        "version": FORMAT_VERSION,
                        "query": query,
                        "results": results,
                        "credit": _CREDIT,
                    }
                    file.write("\n" * self._is_line_open + json.dumps(record) + "\n")
            except OSError as error:
                raise self._unusable_file(error.strerror) from None
            self._is_line_open = False
            self._stored[_key(query)] = results
        return self._stored[_key(query)]

    def _request(self, query: Query) -> list[Result]:
        fixed = {"format": "jsonv2", "addressdetails": 1, "limit": 10}
        parameters = urlencode({**query, **fixed, "email": self.options.email})
        joined = "&".join(filter(None, [self._url.query, parameters]))
        request = urllib.request.Request(
            self._url._replace(query=joined).geturl(),
            headers={
                "User-Agent": f"cellday/{version('cellday')}",
                "Accept-Language": "en",
            },
        )
        time.sleep(max(Client._last_request + self.pause_seconds - time.monotonic(), 0))
        try:
            opener = urllib.request.build_opener(_NoRedirects)
            with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                results = json.loads(response.read(MAX_ANSWER_BYTES))
            if not isinstance(results, list):
                raise TypeError(results)
            return [_checked(result) for result in results]
        except urllib.error.HTTPError as error:
            advice = "Check places.nominatim.url."
            if error.code in (403, 429):
                advice = "Read its usage policy, and raise pause_seconds."
            elif error.code >= 500:
                advice = "Try again later."
            problem = f"answered {error.code} {error.reason}. {advice}"
        except (OSError, http.client.HTTPException) as error:
            problem = f"could not be reached ({error}). Check places.nominatim.url."
        except (ValueError, KeyError, TypeError):
            problem = "did not answer with places. Check places.nominatim.url."
        finally:
            Client._last_request = time.monotonic()
        raise InputError(
            f"Nominatim at {self.options.url} {problem} Nothing was scored. The "
            f"answers so far are in {self.options.answers}, and a new run goes on "
            "from there."
        )


def _key(query: Query) -> str:
    return json.dumps(query, sort_keys=True, ensure_ascii=False).casefold()


def _checked(result: Any) -> Result:
    """The fields that are used, in the server's own layout."""
    latitude, longitude = float(result["lat"]), float(result["lon"])
    address = dict(result.get("address") or {})
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise ValueError(result)
    return {
        "lat": latitude,
        "lon": longitude,
        "place_rank": int(result.get("place_rank", _TOWN_RANK)),
        **{
            key: str(result.get(key, "")) for key in ("category", "type", "addresstype")
        },
        "display_name": str(result.get("display_name", "")),
        "address": {"country_code": str(address.get("country_code", ""))},
    }
