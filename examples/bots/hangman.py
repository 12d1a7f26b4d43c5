"""Guesses the letters of English from the commonest down.

    coinop arena hangman --exec 'python3 examples/bots/hangman.py'
"""
import json
import sys

LETTERS = "eairotnslcudpmhgbfywkvxzjq"

for line in sys.stdin:
    message = json.loads(line)
    if message["result"] is not None:
        continue  # This game is over, and the next line starts another.
    guessed = message["view"]["guessed"]
    letter = next(letter for letter in LETTERS if letter not in guessed)
    print(letter, flush=True)  # Without the flush, the move would wait in a buffer.
