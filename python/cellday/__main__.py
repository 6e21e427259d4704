from cellday.cli import run

run()
