"""Times cellday against baselines, after checking that they agree."""

import argparse
import json
import math
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks.timing import Job, Timing, in_turn, run
from cellday.common.folders import cache_folder, project_folder

HERE = Path(__file__).resolve().parent
BIN = Path(sys.executable).parent
Line = tuple[str, Timing, str, Timing]


def inputs(name: str) -> Path:
    """Generated once, in a process of its own so that its memory is not counted."""
    folder = cache_folder() / "benchmarks" / name
    if not (folder / "ready").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        command = [sys.executable, "-m", "benchmarks.inputs", name, str(folder)]
        subprocess.run(command, cwd=HERE.parent, check=True)
        (folder / "ready").touch()
    return folder


def ours(folder: Path, *flags: str, study: str = "study.yml", out: str = "out") -> Job:
    """A run into an empty folder."""
    words: list[str | Path] = [BIN / "cellday", "score", study, "--out", out, *flags]
    return Job(words, folder, lambda: shutil.rmtree(folder / out, ignore_errors=True))


def answer(results: Path, query: str) -> list[tuple[object, ...]]:
    with duckdb.connect(results / "cellday.duckdb", read_only=True) as connection:
        return connection.execute(query).fetchall()


def against_baseline(name: str, rule: str, rounds: int, *others: Job) -> list[Timing]:
    folder = inputs(name)
    study = "fractional.yml" if rule == "fractional" else "study.yml"
    words = [sys.executable, str(HERE / "baseline.py"), "gold.csv", "system.csv", rule]
    scores_only = ours(folder, "--scores-only", study=study)
    timings = in_turn(rounds, scores_only, Job(words, folder), *others)
    for table, scores in json.loads(timings[1].output).items():
        for column, expected in scores.items():
            ((found,),) = answer(folder / "out", f"select {column} from {table}")
            if not math.isclose(float(str(found)), expected, rel_tol=0, abs_tol=1e-9):
                sys.exit(
                    f"{table}.{column} is {found}, but the baseline has {expected}"
                )
    return timings


def large(rounds: int) -> Iterator[Line]:
    no_options = ours(inputs("large"), study="no_options.yml", out="full")
    scores, baseline, full = against_baseline("large", "same_event", rounds, no_options)
    yield "Large, no options", full, "the baseline", baseline
    yield "Large, `--scores-only`", scores, "the baseline", baseline
    scores, baseline = against_baseline("large", "fractional", rounds)
    yield "Large, `--scores-only`, `fractional`", scores, "the baseline", baseline


def tenfold(rounds: int) -> Iterator[Line]:
    jobs = (ours(inputs(name), "--scores-only") for name in ("tenfold", "large"))
    ten, one = in_turn(rounds, *jobs)
    yield "Ten times large", ten, "large", one


def jittered(rounds: int) -> Iterator[Line]:
    scores, baseline = against_baseline("jittered", "same_event", rounds)
    yield "Large, every point distinct", scores, "the baseline", baseline


def paper(rounds: int) -> Iterator[Line]:
    empty_project = Job([BIN / "dbt", "run"], inputs("floor"))
    run(empty_project)
    full, floor = in_turn(rounds, ours(inputs("paper")), empty_project)
    yield "The paper's size, with the report", full, "dbt's floor", floor


def gdelt(rounds: int) -> Iterator[Line]:
    folder = inputs("gdelt")
    script = Job([sys.executable, HERE / "unzip_and_scan.py", "."], folder)
    scores, scan = in_turn(rounds, ours(folder, "--scores-only"), script)
    kept = answer(folder / "out", "select count(*) from events where dataset = 'gdelt'")
    if kept != [(int(scan.output.split()[-1]),)]:
        sys.exit(f"cellday kept {kept} rows, but the scan {scan.output}")
    yield "10 million GDELT rows", scores, "unzip and scan", scan


def first_run(rounds: int) -> Iterator[Line]:
    folder = inputs("paper")
    usual, cache = ours(folder), folder / "empty_cache"
    words = ["env", f"CELLDAY_CACHE={cache}", *usual.words]
    first = Job(words, folder, lambda: shutil.rmtree(cache, ignore_errors=True))
    cold, warm = in_turn(rounds, first, usual)
    yield "The first run after installing", cold, "a later run", warm


def crowds(rounds: int) -> Iterator[Line]:
    names = [
        "single",
        "one_point",
        "shuffled_year",
        "box_5000",
        "box_50000",
        "box_150000",
    ]
    jobs = (ours(inputs("crowds"), study=f"{name}.yml") for name in names)
    single, *others = in_turn(rounds, *jobs)
    for name, timing in zip(names[1:], others, strict=True):
        yield f"Crowd: {name.replace('_', ' ')}", timing, "one event a side", single


def wide(rounds: int) -> Iterator[Line]:
    names = "study", "wide", "weighted"
    jobs = (
        ours(inputs("wide"), "--scores-only", study=f"{name}.yml") for name in names
    )
    full = ours(inputs("wide"), study="wide.yml")
    usual, widest, weighted, explained = in_turn(rounds, *jobs, full)
    yield "100,000 a side, `km: 500, days: 30`", widest, "`same_event`", usual
    yield "The same with no options", explained, "`--scores-only`", widest
    yield "100,000 a side, `weighted`", weighted, "`same_event`", usual


def integrate(rounds: int) -> Iterator[Line]:
    words: list[str | Path] = [
        BIN / "cellday",
        "integrate",
        *(f"{name}.csv" for name in "abcd"),
    ]
    no_options = ours(inputs("large"), study="no_options.yml", out="full")
    own, full = in_turn(rounds, Job(words, inputs("sources")), no_options)
    yield "`integrate`, four lists of 250,000", own, "large, no options", full


def interfaces(rounds: int) -> Iterator[Line]:
    """The same whole study through each way of running it."""
    for name, study in (("paper", "study.yml"), ("large", "no_options.yml")):
        folder = inputs(name)
        paths: list[str | Path] = [
            *("--project-dir", project_folder(), "--profiles-dir", project_folder()),
            *("--target-path", folder / "target", "--log-path", folder / "target"),
        ]
        dbt: list[str | Path] = ["env", f"CELLDAY_STUDY={study}", BIN / "dbt"]
        run(Job([*dbt, "parse", *paths], folder))
        call = f"import cellday; cellday.score('{study}').leaderboard"
        jobs = {
            "cellday.score": Job([sys.executable, "-c", call], folder),
            "dbt run": Job([*dbt, "run", *paths], folder),
            "dbt build": Job([*dbt, "build", *paths], folder),
        }
        command, *timings = in_turn(rounds, ours(folder, study=study), *jobs.values())
        for title, timing in zip(jobs, timings, strict=True):
            yield f"`{title}`, {name}", timing, "the command", command


def features(rounds: int) -> Iterator[Line]:
    """Each other feature on the large lists."""
    folder = inputs("large")
    jobs = {
        f"`{name}`": ours(folder, "--scores-only", study=f"{name}.yml")
        for name in ("dedupe", "drop_repeats", "fine_weeks", "admin1_zones")
    } | {
        "`--threads 1`": ours(folder, "--scores-only", "--threads", "1"),
        "`export events`": Job(
            [BIN / "cellday", "export", "events", "system", "--from", "out"], folder
        ),
        "`check`": Job([BIN / "cellday", "check", "system.csv"], folder),
    }
    plain, *timings = in_turn(rounds, ours(folder, "--scores-only"), *jobs.values())
    for title, timing in zip(jobs, timings, strict=True):
        yield title, timing, "large", plain


def memory(rounds: int) -> Iterator[Line]:
    folder = inputs("large")
    limited, usual = in_turn(
        rounds,
        *(
            ours(folder, *flags, study="no_options.yml", out="full")
            for flags in (["--memory-limit", "1GB"], [])
        ),
    )
    yield "Large, `--memory-limit 1GB`", limited, "no options", usual


def spark(rounds: int) -> Iterator[Line]:
    for name in ("paper", "large", "gdelt"):
        folder = inputs(name)
        on_spark = ours(folder, "--scores-only", "--engine", "spark", out="spark")
        timing, plain = in_turn(rounds, on_spark, ours(folder, "--scores-only"))
        counts = "select system, rule, match_count from match_scores order by all"
        if answer(folder / "spark", counts) != answer(folder / "out", counts):
            sys.exit(f"Spark and DuckDB differ on {name}")
        yield f"Spark: {name}", timing, "DuckDB", plain


def main() -> None:
    cases = {
        case.__name__: case
        for case in (
            large,
            tenfold,
            jittered,
            paper,
            gdelt,
            first_run,
            crowds,
            wide,
            integrate,
            memory,
            interfaces,
            features,
            spark,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "cases",
        nargs="*",
        help=f"any of {', '.join(cases)}; by default all but the last three",
    )
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(cases):
        parser.error(f"no such case: {', '.join(unknown)}")
    # The place index and dbt's parse cache are built once for a user, not once a run.
    run(ours(inputs("paper")))
    print("| Case | cellday | Compared with | | Clock ratio | CPU ratio |")
    print("|---|--:|---|--:|--:|--:|")
    for name in arguments.cases or list(cases)[:-3]:
        for title, own, rival, other in cases[name](arguments.rounds):
            ratios = own.seconds / other.seconds, own.user_seconds / other.user_seconds
            cells = title, own, rival, other, *(f"{ratio:.2f}" for ratio in ratios)
            print("|", *(f"{cell} |" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
