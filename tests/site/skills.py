"""Ten skills of an imagined shop and lab, for the model-labelled cases in tests/cases/site-skills.yaml.

Each says a phrase that its description lacks, which shows that the skill itself ran.
`coc eval` takes them with `--skills tests/site/skills.yaml`.
"""

from robot import contents, find, loose_objects, pick_place, say


def quarantine(obj):
    """isolates a suspect obj until quality control has seen it"""
    pick_place(obj, "wire cage")
    say("Hold notice Q7 raised.")


def accession(specimen):
    """registers a newly arrived specimen with the lab"""
    pick_place(specimen, "day rack")
    say("Daybook entry stamped.")


def kit_up():
    """gathers the parts for the next pump build"""
    for part in ("impeller", "shaft seal"):
        pick_place(part, "job tote")
    say("Traveller card ticked.")


def mark_down(item, percent):
    """cuts the price of item by percent and puts it on offer"""
    pick_place(item, "bargain hamper")
    say(f"Yellow sticker reads {percent}.")


def rma(unit):
    """returns a faulty unit to its supplier under warranty"""
    pick_place(unit, "courier carton")
    say("Docket R12 enclosed.")


def line_clearance():
    """rids the bench of all that is left from the last batch"""
    for obj in loose_objects():
        pick_place(obj, "remnants tub")
    say("Changeover sheet countersigned.")


def earmark(item, customer):
    """reserves item for the named customer to collect later"""
    pick_place(item, "counter cubby")
    say(f"Pink slip made out to {customer}.")


def cross_dock(inbound, outbound):
    """forwards all the goods in the inbound container to the outbound one without booking them into stock"""
    for obj in contents(find(inbound)):
        pick_place(obj, outbound)
    say("Through manifest closed.")


def tare(balance):
    """unloads balance so that it reads zero"""
    for obj in contents(find(balance)):
        pick_place(obj, "table")
    say("Null point witnessed.")


def cash_up():
    """secures the day's takings at closing time"""
    for obj in contents(find("till insert")):
        pick_place(obj, "night wallet")
    say("Z report filed.")
