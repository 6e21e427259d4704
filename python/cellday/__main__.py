from cellday.commands.cli import run

run()
