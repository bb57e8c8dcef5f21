"""Checks the drop-in replacements in compat/ against other people's crates, which cargo downloads.

    python3 .ci/compat                        every check
    python3 .ci/compat CHECK...               those checks: table, api, alone, dev, scaling, suites
    python3 .ci/compat dev -- WORD...         dev or scaling, with only the rows whose names hold a word
    python3 .ci/compat dev-count [-- WORD...] as dev, in instructions, which a busy machine does not disturb; needs Valgrind
    python3 .ci/compat cost                   measures a reqwest program without and with the patch
"""

import sys
import time
from itertools import takewhile

import alone
import api_parity
import cost
import dev_profile
import differences
import scaling
import suites

CHECKS = {
    "table": differences.check,
    "api": api_parity.check,
    "alone": alone.check,
    "dev": dev_profile.check,
    "scaling": scaling.check,
    "suites": suites.check,
}
COMMANDS = CHECKS | {"dev-count": dev_profile.count, "cost": cost.measure}

names = list(takewhile("--".__ne__, sys.argv[1:]))
words = sys.argv[len(names) + 2 :]
if not COMMANDS.keys() >= set(names):
    sys.exit(__doc__)
sys.stdout.reconfigure(line_buffering=True)
start = time.monotonic()
for name in names or CHECKS:
    print(f"--- {name} (at {time.monotonic() - start:.0f} s)")
    COMMANDS[name](*words)
