"""The word lists, and sentences made from the phrases."""

import random
import re
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def load(name: str) -> Any:
    return yaml.safe_load((FOLDER / name).read_text())


KINDS: list[dict[str, Any]] = load("words/things.yaml")
PLACES: dict[str, Any] = load("words/places.yaml")
SYNONYMS: dict[str, list[list[str]]] = load("words/synonyms.yaml")
PHRASES: dict[str, Any] = load("phrases.yaml")


def expand(pattern: str, **slots: str) -> str:
    """Makes each `(a|b)` choice, innermost first, and fills in the slots."""
    choices = 1
    while choices:
        pattern, choices = re.subn(r"\(([^()]*)\)", lambda found: random.choice(found[1].split("|")), pattern)
    return " ".join(pattern.format(**slots).split())


def phrase(kind: str, /, **slots: str) -> str:
    return expand(random.choice(PHRASES[kind]), **slots)


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if noun.endswith("ife"):
        return noun[:-2] + "ves"
    if re.search("(ss|x|ch|sh)$", noun):
        return noun + "es"
    return noun if noun.endswith("s") else noun + "s"


def number(count: int) -> str:
    return NUMBERS[count] if chance(0.75) else str(count)


def chance(probability: float) -> bool:
    return random.random() < probability


def invented() -> str:
    syllables = (random.choice("bdfgklmnprstvz") + random.choice("aeiou") for _ in range(2))
    return "".join(syllables) + random.choice(["", "x", "n", "l", "_it"])


def misspelt(word: str) -> str:
    at = random.randrange(1, len(word) - 1)
    dropped, doubled = word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:]
    return random.choice([dropped, doubled, word[:at] + word[at + 1] + word[at] + word[at + 2 :]])


def spoken(sentence: str, may_slip: bool) -> str:
    """As a person might type or say it: terse, polite, misspelt or transcribed."""
    sentence = re.sub(r"\ba (?=[aeio])", "an ", sentence)
    if chance(0.15):
        sentence = re.sub(r"\bthe ", "", sentence)
    long_words = re.findall(r"[a-z]{6,}", sentence)
    if may_slip and long_words and chance(0.1):
        word = random.choice(long_words)
        sentence = sentence.replace(word, misspelt(word), 1)
    is_imperative = re.match("(put|place|move|take|pick|grab|get|bring|set|drop|throw|stack) ", sentence)
    if is_imperative and chance(0.25):
        sentence = f"{phrase('before')} {sentence}"
    if chance(0.08):
        sentence = f"{sentence} {phrase('after')}".replace(" ,", ",")
    if chance(0.5):
        return sentence[0].upper() + sentence[1:] + random.choice([".", ".", ".", ""])
    return re.sub(r"[,.?;]", "", sentence).lower() if chance(0.3) else sentence
