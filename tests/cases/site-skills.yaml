# A command for each of a site's own skills: five use the skill's word, and five paraphrase its description.
# Run with `./coc eval tests/cases/site-skills.yaml --skills tests/site/skills.yaml`.
# Whoever tunes the prompts should not read this file. Scenes and expected values are model-labelled.

# --- By the skill's own word ---

- name: own word, one object
  command: That relay module smells burnt, quarantine it please.
  objects: [ribbon cable, relay module, heat sink, {name: wire cage, shape: bin}, {name: job tote, shape: bin}]
  expect: {says: [Hold notice Q7], support: {relay module: wire cage}}
- name: own word, an abbreviation
  command: Can you RMA the barcode reader? Dead on arrival.
  objects: [barcode reader, label roll, {name: wire cage, shape: bin}, {name: courier carton, shape: bin}]
  expect: {says: [Docket R12], support: {barcode reader: courier carton}}
- name: own word, no parameters
  command: Next job's due on the bench, so kit up.
  objects: [impeller, grease nipple, shaft seal, {name: job tote, shape: bin}]
  expect: {says: [Traveller card], support: {impeller: job tote, shaft seal: job tote}}
- name: own word, an object and a number
  command: Mark the pork pie down 30 percent, it's dated today.
  objects: [scotch egg, pork pie, piccalilli, {name: bargain hamper, shape: bin}]
  expect: {says: [Yellow sticker reads 30], support: {pork pie: bargain hamper}}
- name: own word, two containers
  command: Cross-dock the Leeds stillage to the Bristol stillage, the driver's waiting.
  objects:
    - {name: Bristol stillage, shape: bin}
    - {name: Leeds stillage, shape: bin}
    - {name: toner pack, support: Leeds stillage}
    - {name: rivet pack, support: Leeds stillage}
    - strapping buckle
  expect: {says: [Through manifest], support: {toner pack: Bristol stillage, rivet pack: Bristol stillage}}

# --- By a paraphrase ---

- name: paraphrase, one object
  command: The serum vial has just come in from the clinic, get it logged with the lab.
  objects: [pipette bulb, serum vial, {name: day rack, shape: bin}, {name: wire cage, shape: bin}]
  expect: {says: [Daybook entry], support: {serum vial: day rack}}
- name: paraphrase, an object and a name
  command: Keep the carriage clock by for Mrs Okafor, she's coming for it on Saturday.
  objects: [snuff tin, carriage clock, {name: bargain hamper, shape: bin}, {name: counter cubby, shape: bin}]
  expect: {says: [Pink slip, Okafor], support: {carriage clock: counter cubby}}
- name: paraphrase, a container
  command: I need the analytical balance showing nought before I weigh out.
  objects:
    - {name: analytical balance, shape: plate}
    - {name: weighing boat, support: analytical balance}
    - desiccant sachet
  expect: {says: [Null point], support: {weighing boat: table}}
- name: paraphrase, no parameters, the whole bench
  command: We're switching batches, so nothing from the previous run can stay on this bench.
  objects: [blister strip, crimp collar, dosing insert, {name: remnants tub, shape: bin}, {name: job tote, shape: bin}]
  expect:
    says: [Changeover sheet]
    support: {blister strip: remnants tub, crimp collar: remnants tub, dosing insert: remnants tub}
- name: paraphrase, no parameters, one container
  command: Last customer's gone and we're shut. Make today's money safe.
  objects:
    - {name: till insert, shape: bin}
    - {name: night wallet, shape: bin}
    - {name: banknote bundle, support: till insert}
    - receipt spike
  expect: {says: [Z report], support: {banknote bundle: night wallet}}
