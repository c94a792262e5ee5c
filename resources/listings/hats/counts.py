from collections import Counter
from itertools import combinations_with_replacement

hats = "KKW"  #: $hats
supply = "WWKKK"  #: $supply
told = ""  #: $told


def knows(colour: str, mix: str) -> bool:
    seen = mix.replace(colour, "", 1)
    return not any("".join(sorted(seen + c)) in possible
                   for c in silent - {colour})


def calls(mix: str) -> dict[str, int]:
    return {c: mix.count(c) for c in silent & set(mix)
            if knows(c, mix)}


silent = set(supply)
possible = {  #: start
    "".join(mix) for mix in combinations_with_replacement(
        sorted(silent), len(hats))
    if Counter(mix) <= Counter(supply)}
possible = {m for m in possible if told in m}  #: tell
real = "".join(sorted(hats))
turn = 0
while silent & set(hats):  #: finish
    turn += 1
    heard = calls(real)  #: unsure ~knows
    for person, colour in enumerate(hats):
        if colour in heard:
            print(turn, person, colour)  #: knows
    struck = {m for m in possible  #: announce
              if calls(m) != heard}  #: strike-group
    possible -= struck  #: settle
    silent -= set(heard)
    if not struck and not heard:
        break
