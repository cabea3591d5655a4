"""A teacher's lesson whose words look like markup. The fixtures of stored progress are for this very text."""

import json

MARKUP = "</script><b>\"{x}\" & '$style'"
OWN_LESSON = f"""
title = {json.dumps(MARKUP)}

[[page]]
text = {json.dumps("One " + MARKUP)}
maze = "S.#\\n..G"
task.kind = "choice"
task.ask = {json.dumps("Why " + MARKUP)}
task.right = "Because."
task.wrong = [{{ text = {json.dumps(MARKUP)}, reply = {json.dumps("No " + MARKUP)} }}]

[[page]]
text = "Two"
task.kind = "predict"
task.steps = 1

[[page]]
text = "Three"
task.kind = "build"
task.ask = "Block it."
task.measure = "moves"
task.equals = "none"
"""
