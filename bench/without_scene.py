#!/usr/bin/env python3
"""Passes an outside player's requests on without the fields that the engine of 0.2 refuses."""
import json
import sys

for line in sys.stdin:
    request = {key: value for key, value in json.loads(line).items()
               if key not in ("scene", "orders")}
    print(json.dumps(request), flush=True)
