from fuzz.entry import run

run()
