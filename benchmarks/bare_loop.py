"""The floor: one fork for each test, two at a time, with no libraries, limits or table.

python bare_loop.py SOLUTION TESTS.json
"""

import json
import os
import sys

with open(sys.argv[1], "rb") as source, open(sys.argv[2], "rb") as stored:
    code, tests = compile(source.read(), sys.argv[1], "exec"), json.load(stored)

failures = 0
for number, (args, expected) in enumerate(tests):
    if number >= 2:
        failures += os.wait()[1] != 0
    if os.fork() == 0:
        namespace: dict = {}
        exec(code, namespace)
        os._exit(namespace["solution"](*args) != expected)
failures += sum(os.wait()[1] != 0 for _last in tests[-2:])
sys.exit(failures > 0)
