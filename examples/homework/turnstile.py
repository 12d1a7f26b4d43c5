# A student's turnstile, with one mistake for `coinop machine turnstile --exec` to find.
import sys

state = "locked"
for line in sys.stdin:
    event = line.strip()
    if state == "locked" and event == "coin":
        state = "unlocked"
    elif state == "unlocked":
        state = "locked"
    print(state)
