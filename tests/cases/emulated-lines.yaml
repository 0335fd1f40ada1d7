# 100 emulated lines: each program passes four times through one line of English pseudocode.
# Run with `./coc eval tests/cases/emulated-lines.yaml`. docs/evaluation.md defines the keys.
# The expected values are model-labelled.

# --- Conditions ---

- name: condition, mammals
  objects: [paperweight]
  program: |
    answer = []
    for animal in ["dolphin", "trout", "camel", "ostrich"]:
        if animal is a mammal:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, false, true, false]}

- name: condition, countries in Africa
  objects: [paperweight]
  program: |
    answer = []
    for country in ["Peru", "Kenya", "Nigeria", "Norway"]:
        if country lies in Africa:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, true, true, false]}

- name: condition, string instruments
  objects: [paperweight]
  program: |
    answer = []
    for instrument in ["trumpet", "flute", "tuba", "cello"]:
        if instrument has strings:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, false, false, true]}

- name: condition, dairy foods
  objects: [paperweight]
  program: |
    answer = []
    for food in ["cheddar", "yogurt", "hummus", "butter"]:
        if food is made from milk:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, true, false, true]}

- name: condition, ball games
  objects: [paperweight]
  program: |
    answer = []
    for sport in ["tennis", "boxing", "swimming", "golf"]:
        if sport is played with a ball:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, false, false, true]}

- name: condition, things that float
  objects: [paperweight]
  program: |
    answer = []
    for thing in ["anvil", "cork", "brick", "beach ball"]:
        if thing floats on water:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, true, false, true]}

- name: condition, planets
  objects: [paperweight]
  program: |
    answer = []
    for body in ["the Moon", "the Sun", "Saturn", "Neptune"]:
        if body is a planet:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, false, true, true]}

- name: condition, footwear
  objects: [paperweight]
  program: |
    answer = []
    for garment in ["sandal", "slipper", "mitten", "scarf"]:
        if garment is worn on the foot:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, true, false, false]}

- name: condition, flying machines
  objects: [paperweight]
  program: |
    answer = []
    for vehicle in ["submarine", "helicopter", "tram", "tractor"]:
        if vehicle can fly:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, true, false, false]}

- name: condition, metals
  objects: [paperweight]
  program: |
    answer = []
    for material in ["granite", "copper", "iron", "silver"]:
        if material is a metal:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, true, true, true]}

- name: condition, long months
  objects: [paperweight]
  program: |
    answer = []
    for month in ["January", "April", "February", "November"]:
        if month has 31 days:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, false, false, false]}

- name: condition, medical jobs
  objects: [paperweight]
  program: |
    answer = []
    for job in ["surgeon", "nurse", "dentist", "plumber"]:
        if a person with this job treats patients:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, true, true, false]}

- name: condition, pleased reviews
  objects: [paperweight]
  program: |
    answer = []
    for review in ["A waste of money.", "It broke on day one.", "Best purchase I ever made!", "Never again."]:
        if the writer of review sounds pleased:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, false, true, false]}

- name: condition, heavier than a person
  objects: [paperweight]
  program: |
    answer = []
    for creature in ["elephant", "squirrel", "whale", "rhinoceros"]:
        if creature weighs more than a grown person:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [true, false, true, true]}

- name: condition, root vegetables
  objects: [paperweight]
  program: |
    answer = []
    for crop in ["apple", "carrot", "tomato", "potato"]:
        if the edible part of crop grows underground:
            answer.append(True)
        else:
            answer.append(False)
  expect: {answer: [false, true, false, true]}

# --- Assignments ---

- name: assignment, legs
  objects: [paperweight]
  program: |
    answer = []
    for animal in ["spider", "horse", "ant", "penguin"]:
        set n to the number of legs of animal
        answer.append(int(n))
  expect: {answer: [8, 4, 6, 2]}

- name: assignment, capitals
  objects: [paperweight]
  program: |
    answer = []
    for country in ["Japan", "France", "Egypt", "Spain"]:
        capital = the capital city of country
        answer.append(capital.lower())
  expect: {answer: [tokyo, paris, cairo, madrid]}

- name: assignment, sides
  objects: [paperweight]
  program: |
    answer = []
    for shape in ["hexagon", "triangle", "octagon", "pentagon"]:
        sides = how many sides shape has
        answer.append(int(sides))
  expect: {answer: [6, 3, 8, 5]}

- name: assignment, plurals
  objects: [paperweight]
  program: |
    answer = []
    for noun in ["child", "tooth", "mouse", "woman"]:
        set plural to the plural form of noun
        answer.append(plural.lower())
  expect: {answer: [children, teeth, mice, women]}

- name: assignment, the next day
  objects: [paperweight]
  program: |
    answer = []
    for day in ["Friday", "Sunday", "Tuesday", "Wednesday"]:
        following = the day of the week that comes after day
        answer.append(following.lower())
  expect: {answer: [saturday, monday, wednesday, thursday]}

- name: assignment, colours
  objects: [paperweight]
  program: |
    answer = []
    for thing in ["ripe banana", "snow", "fresh grass", "coal"]:
        set colour to the usual colour of thing, as one basic word
        answer.append(colour.lower())
  expect: {answer: [yellow, white, green, black]}

- name: assignment, past tenses
  objects: [paperweight]
  program: |
    answer = []
    for verb in ["eat", "go", "buy", "write"]:
        past = the simple past tense of verb
        answer.append(past.lower())
  expect: {answer: [ate, went, bought, wrote]}

- name: assignment, languages
  objects: [paperweight]
  program: |
    answer = []
    for city in ["Vienna", "Lisbon", "Moscow", "Rome"]:
        set language to the English name of the main language spoken in city
        answer.append(language.lower())
  expect: {answer: [german, portuguese, russian, italian]}

- name: assignment, continents
  objects: [paperweight]
  program: |
    answer = []
    for landmark in ["the Taj Mahal", "the Eiffel Tower", "the Statue of Liberty", "Mount Kilimanjaro"]:
        continent = the continent where landmark stands
        answer.append(continent.lower())
  expect: {answer: [asia, europe, north america, africa]}

- name: assignment, spans of time
  objects: [paperweight]
  program: |
    answer = []
    for span in ["a century", "a decade", "a millennium", "half a century"]:
        set years to the number of years in span
        answer.append(int(years))
  expect: {answer: [100, 10, 1000, 50]}
