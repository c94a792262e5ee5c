from itertools import product

hats = "BRRB"  #: $hats
supply = "RRBB"  #: $supply
sees: list[list[int]] = [[], [], [1], [1, 2]]  #: $sees
take_turns = False  #: $turns
told = ""  #: $told


def reply(person: int, world: str) -> str:
    colours = {w[person] for w in possible if all(
        w[p] == world[p] for p in sees[person])}
    return world[person] if len(colours) == 1 else ""


possible = {  #: start
    "".join(w)
    for w in product(set(supply), repeat=len(hats))
    if all(w.count(c) <= supply.count(c) for c in w)}
possible = {w for w in possible if told in w}  #: tell
silent = set(range(len(hats)))
tried: set[int] = set()
turn = person = 0
while silent - tried:  #: finish
    turn += 1
    asked = sorted(silent, reverse=True)
    if take_turns:
        ahead = [p for p in asked if p < person]
        asked = (ahead or asked)[:1]
    for person in asked:  #: ~knows ~unsure
        if reply(person, hats):  #: unsure
            print(turn, person, hats[person])  #: knows
    heard = {p: reply(p, hats) for p in asked}  #: announce
    silent -= {p for p in asked if heard[p]}
    struck = {w for w in possible if any(  #: strike strike-group
        reply(p, w) != heard[p] for p in asked)}
    possible -= struck  #: settle
    tried = set() if struck else tried | set(asked)
