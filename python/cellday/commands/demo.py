"""`cellday demo`."""

import argparse

from cellday.commands.score import add_run_arguments, score

add_arguments = add_run_arguments


def run(arguments: argparse.Namespace) -> None:
    from cellday.common.folders import cache_folder
    from cellday.staging.demo import write_demo
    from cellday.study import load_study

    path = write_demo(cache_folder() / "demo")
    score(load_study(path), arguments)
    print(f"The events are generated. To start a study of your own, copy {path}")
