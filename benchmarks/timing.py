"""Whole processes, timed in turn."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    words: Sequence[str | Path]
    folder: Path
    prepare: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Timing:
    seconds: float
    user_seconds: float
    gigabytes: float
    output: str

    def __str__(self) -> str:
        times = f"{self.seconds:.1f} s, {self.user_seconds:.1f} s CPU"
        return f"{times}, {self.gigabytes:.1f} GB"


def run(job: Job) -> Timing:
    job.prepare()
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            job.words, cwd=job.folder, stdout=output, stderr=subprocess.PIPE
        )
        assert process.stderr is not None
        errors = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        if status:
            sys.exit(f"{job.words} failed:\n{output.read()}{errors}")
        peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Timing(seconds, usage.ru_utime, peak_bytes / 1e9, output.read())


def in_turn(rounds: int, *jobs: Job) -> list[Timing]:
    """Each job's median times and highest peak of memory."""
    runs = zip(*([run(job) for job in jobs] for _ in range(rounds)), strict=True)
    return [
        Timing(
            statistics.median(one.seconds for one in timings),
            statistics.median(one.user_seconds for one in timings),
            max(one.gigabytes for one in timings),
            timings[-1].output,
        )
        for timings in runs
    ]
