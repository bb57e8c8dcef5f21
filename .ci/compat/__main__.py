"""Checks the drop-in replacements in compat/ against other people's crates, which cargo downloads.

    python3 .ci/compat            every check
    python3 .ci/compat CHECK...   those checks: table, api, alone, suites
    python3 .ci/compat cost       measures a reqwest program without and with the patch
"""

import sys
import time

import alone
import api_parity
import cost
import differences
import suites

CHECKS = {"table": differences.check, "api": api_parity.check, "alone": alone.check, "suites": suites.check}
COMMANDS = CHECKS | {"cost": cost.measure}

names = sys.argv[1:] or list(CHECKS)
if not COMMANDS.keys() >= set(names):
    sys.exit(__doc__)
sys.stdout.reconfigure(line_buffering=True)
start = time.monotonic()
for name in names:
    print(f"--- {name} (at {time.monotonic() - start:.0f} s)")
    COMMANDS[name]()
