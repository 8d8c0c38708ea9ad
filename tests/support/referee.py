"""Checks a game record against the rules, sharing no code with the games."""

from collections import Counter, deque

COLOURS = {"red", "orange", "yellow", "green", "blue", "purple"}


def standing(entries):
    """The events that count, as the manual tells a reader to find them."""
    kept = []
    for entry in entries:
        if entry["event"] == "undo":
            del kept[len(kept) - entry["back"] :]
        elif entry["event"] != "ask":
            kept.append(entry)
    return kept


def check_record(entries):
    """One whole game. Returns its winners."""
    start, *events = standing(entries)
    assert start["event"] == "start"
    queue = deque(events)
    winners = {"bee-alert": _bee_alert, "zombee": _zombee}[start["game"]](start, queue)
    assert list(_take(queue, "end")["winners"]) == winners
    assert not queue
    return winners


def _take(queue, event, **expected):
    entry = queue.popleft()
    assert entry["event"] == event, (entry, event)
    assert {key: entry[key] for key in expected} == expected, (entry, expected)
    return entry


def _bee_alert(start, queue):
    seats, seat = len(start["players"]), start["first"]
    bee_cards, hive_cards, bears = map(int, start["rules"]["cards"].split(","))
    pile = Counter(dict.fromkeys(COLOURS, bee_cards // 6), hive=hive_cards, bear=bears)
    bees = _take(queue, "bees")["hives"]
    assert sorted(bees) == sorted(COLOURS)
    owners = dict.fromkeys(range(1, 7))
    held = Counter()
    while pile.total() and max(held.values(), default=0) < 4:
        card = _take(queue, "card", seat=seat)["card"]
        pile[card] -= 1
        assert pile[card] >= 0
        own = [hive for hive in owners if owners[hive] == seat]
        if card in COLOURS:
            lift = _take(queue, "lift", seat=seat)
            assert lift["bee"] == bees[lift["hive"] - 1]
            if lift["bee"] == card and lift["hive"] in own:
                continue
            movable = [lift["hive"]] if lift["bee"] == card else []
        elif card == "hive":
            middle = [hive for hive in owners if owners[hive] is None]
            movable = middle or [hive for hive in owners if hive not in own]
        else:
            movable = own
        if movable:
            move = _take(queue, "move", to=None if card == "bear" else seat)
            assert move["hive"] in movable
            owners[move["hive"]] = move["to"]
        held = Counter(owner for owner in owners.values() if owner is not None)
        seat = (seat + 1) % seats
    return [s for s in range(seats) if held[s] == max(held.values(), default=0)]


def _zombee(start, queue):
    seats, seat = len(start["players"]), start["first"]
    tournament = start["rules"]["tournament"] == "yes"
    green = Counter()
    while True:
        drops = [1 if tournament else 2] * seats
        while sum(map(bool, drops)) > 1:
            loser = _round(start["rules"], queue, drops, seat, 2 if tournament else 3)
            drops[loser] -= 1
            _take(queue, "honey", seat=loser, drops=drops[loser])
            seat = loser if drops[loser] else _others(drops, loser)[0]
        winner = seat = _others(drops, loser)[0]
        green[winner] += 1
        if tournament:
            _take(queue, "green", seat=winner, drops=green[winner])
            seat = loser
        if not tournament or green[winner] == 2:
            return [winner]


def _others(drops, seat):
    return [s % len(drops) for s in range(seat + 1, seat + len(drops)) if drops[s % len(drops)]]


def _round(rules, queue, drops, seat, most):
    """Turns until the ZomBee shows. Returns who met it."""
    opened, backs = set(), Counter(bee=11, question=2, zombee=1)
    while True:
        dice = _rolls(queue, seat)
        if dice["drop"] >= 3 and drops[seat] < most:
            drops[seat] += 1
            _take(queue, "honey", seat=seat, drops=drops[seat])
        ring = [seat] * (rules["yellow"] == "everyone") + _others(drops, seat)
        owed = deque([seat] * dice["zombee"] + (ring * 5)[: dice["bee"]])
        while owed:
            flower = _take(queue, "flower", seat=owed.popleft())
            assert flower["flower"] in set(range(1, 15)) - opened
            opened.add(flower["flower"])
            backs[flower["shows"]] -= 1
            assert backs[flower["shows"]] >= 0
            if flower["shows"] == "zombee":
                return flower["seat"]
            if flower["shows"] == "question":
                assert queue[0]["seat"] in _others(drops, flower["seat"])
                owed.appendleft(queue[0]["seat"])
        seat = _others(drops, seat)[0]


def _rolls(queue, seat):
    roll = _take(queue, "roll", seat=seat)
    assert not roll["rerolled"]
    dice = Counter(roll["dice"])
    for _ in range(2):
        if not queue[0].get("rerolled"):
            break
        roll = _take(queue, "roll", seat=seat)
        picked = Counter(roll["rerolled"])
        assert picked <= dice
        assert picked["zombee"] <= picked["sleep"]
        assert dice - picked <= Counter(roll["dice"])
        dice = Counter(roll["dice"])
    assert dice.total() == 5
    return dice
