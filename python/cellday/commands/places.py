"""`cellday places`: get GeoNames' dumps, or find the gazetteer's database."""

import argparse
from pathlib import Path

from cellday import places
from cellday.errors import InputError
from cellday.places.download import GEONAMES, download_dump


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION", dest="action")
    purpose = "get countries' GeoNames dumps into the cache, over the network"
    download = actions.add_parser("download", help=purpose, description=purpose)
    download.add_argument("countries", nargs="+", metavar="COUNTRY", help="such as NG")
    download.add_argument(
        "--url", default=GEONAMES, help="the folder of dumps (default: %(default)s)"
    )
    purpose = "print the path of the gazetteer's database, building it if need be"
    path = actions.add_parser("path", help=purpose, description=purpose)
    path.add_argument("study", type=Path, nargs="?", help="include this study's files")


def run(arguments: argparse.Namespace) -> None:
    if arguments.action == "path":
        from cellday.study import load_study

        study = arguments.study and load_study(arguments.study)
        print(places.gazetteer_path(study.places if study else places.PlaceOptions()))
        return
    codes = list(dict.fromkeys(map(_code, arguments.countries)))
    for code in codes:
        print(f"{places.country_name(code)}: {download_dump(code, arguments.url)}")
    print(
        "From GeoNames (CC BY 4.0). In the study file, write:\n"
        f"  places: {{gazetteer: [{', '.join(codes)}]}}"
    )


def _code(name: str) -> str:
    if code := places.country_code(name):
        return code
    raise InputError(f"'{name}' is not a country; use an ISO 3166 code such as NG.")
