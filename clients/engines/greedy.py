#!/usr/bin/env python3
"""An engine for every game of Ludus. It knows no rules: see docs/engines.md."""

import json
import random
import sys
from typing import Any


def choose(state: dict[str, Any]) -> str:
    """Plays at random, unless a step removes a piece or brings one home. Make this cleverer!"""
    legal: list[str] = state["legal"]
    good = [step for step in legal if step[0] == "x" or step.endswith("off")]
    return random.choice(good or legal)


state: dict[str, Any] = {}
for line in sys.stdin:
    command, _, rest = line.strip().partition(" ")
    if command == "ugi":
        print("id name Greedy Python")
        print("option name State type check default true")
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "state":
        state = json.loads(rest)
    elif command == "go":
        print("bestmove", choose(state), flush=True)
    elif command == "quit":
        break
