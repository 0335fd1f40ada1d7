"""Fills the trays of one order, such as {"kits": 2, "parts": {"bolt": 2, "nut": 1}, "grams": 50}."""

from robot import advance_conveyor, arguments, pick_place, refuse, weigh

TOLERANCE_GRAMS = 2

answer = []
for _ in range(arguments["kits"]):
    for part, count in arguments["parts"].items():
        for _ in range(count):
            pick_place(f"any {part}", "tray")
    grams = float(weigh())
    if abs(grams - arguments["grams"]) > TOLERANCE_GRAMS:
        refuse(f"the kit weighs {grams} g, and should weigh {arguments['grams']} g")
    answer.append(grams)
    advance_conveyor()
