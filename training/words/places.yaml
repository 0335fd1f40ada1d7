# Names of containers and surfaces, with modifiers for objects and holders (model-written).
bins: [bowl, drawer, sink, crate, microwave, cabinet, safe, box, basket, bin, bucket, pot, pan, tub, jar, cup,
  mug, bag, oven, refrigerator, freezer, dishwasher, cupboard, closet, wardrobe, locker, chest, trunk,
  suitcase, backpack, briefcase, handbag, tote, hamper, toolbox, lunchbox, shoebox, mailbox, cooler, carton,
  canister, caddy, container, tin, barrel, drum, pail, basin, bathtub, washing machine, dryer, colander,
  strainer, saucepan, stockpot, wok, casserole dish, dutch oven, slow cooker, air fryer, blender, steamer,
  pitcher, jug, vase, urn, planter, flowerpot, wheelbarrow, trough, hopper, beaker, autoclave, incubator,
  centrifuge, desiccator, fume hood, water bath, mortar, crucible, tank, aquarium, cage, cubby, compartment,
  organizer, pencil case, pen holder, pouch, sack, envelope, parcel, shopping cart, shopping basket,
  cash drawer, display case, filing cabinet, medicine cabinet, pantry, bread box, cookie jar, ice bucket,
  fruit bowl, salad bowl, mixing bowl, ramekin, tureen, loaf pan, cake tin, utensil crock, laundry basket,
  picnic basket, toy chest, toy box, jewelry box, sewing box, tackle box, parts bin, storage tub, tool bag,
  tool chest, duffel bag, gym bag, paper bag, gift box, drop box, donation box, milk crate, kiln, vat,
  cauldron, crib, cart, wagon, glove box, nesting box]
plates: [tray, shelf, cutting board, desk, sofa, countertop, plate, table, counter, platter, saucer, dish,
  mat, placemat, coaster, napkin, towel, cloth, tablecloth, rug, carpet, bed, chair, stool, bench, armchair,
  ottoman, nightstand, dresser, sideboard, coffee table, side table, dining table, tv stand, bookshelf,
  mantel, windowsill, ledge, workbench, lab bench, pallet, platform, pedestal, stand, rack, drying rack,
  cooling rack, baking sheet, griddle, grill, stove, burner, hot plate, trivet, scale, turntable, lazy susan,
  cake stand, cheese board, pizza stone, serving board, butcher block, kitchen island, draining board,
  ironing board, mouse pad, desk pad, cutting mat, clipboard, charging pad, conveyor belt, checkout counter,
  display stand, podium, board, plank, tile, slab, anvil, surface plate, weighing pan, drip tray, doily,
  blanket, cushion, yoga mat, doormat, step, vanity, changing table, potting bench]
rubbish: [trash can, garbage can, rubbish bin, dustbin, wastebasket, waste bin, trash bin, garbage bin,
  litter bin, wastepaper basket, refuse bin, pedal bin]
nouns:
  knife: [butter, bread, paring, steak, pocket, utility]
  bottle: [water, glass, spray, wine, plastic, baby]
  spoon: [soup, wooden, dessert, serving, measuring, slotted]
  fork: [salad, dinner, plastic, carving, dessert]
  cup: [paper, plastic, coffee, measuring, espresso]
  mug: [coffee, travel, ceramic, enamel, beer]
  glass: [wine, shot, beer, juice, cocktail]
  can: [soda, soup, beer, tuna, spray]
  jar: [jam, honey, pickle, spice, mason]
  box: [cereal, tissue, juice, pill, cracker]
  bag: [tea, chip, sandwich, bean, freezer]
  ball: [tennis, golf, rubber, cricket, stress, soccer]
  brush: [paint, hair, wire, scrub, makeup, pastry]
  pen: [ballpoint, fountain, gel, marker, felt]
  pencil: [mechanical, charcoal, carpenter, eyebrow, drawing]
  marker: [permanent, dry erase, washable, fabric, paint]
  tape: [duct, masking, electrical, packing, measuring]
  key: [car, house, hex, mailbox, locker]
  card: [credit, playing, business, greeting, memory, index]
  cable: [usb, hdmi, ethernet, power, audio]
  charger: [phone, laptop, car, wireless, battery]
  battery: [aa, lithium, camera, watch, rechargeable]
  block: [wooden, foam, alphabet, plastic, sanding]
  cube: [sugar, ice, puzzle, foam, stock]
  book: [comic, recipe, phone, picture, library]
  towel: [paper, hand, dish, tea, face]
  cloth: [dish, microfiber, polishing, lens, wash]
  sponge: [kitchen, bath, makeup, sanding, sea]
  soap: [hand, dish, bar, laundry, liquid]
  cream: [hand, shaving, face, sour, whipped]
  oil: [olive, sesame, motor, baby, coconut]
  sauce: [soy, hot, tomato, fish, barbecue]
  juice: [apple, grape, tomato, cranberry, pineapple]
  milk: [oat, soy, almond, whole, skim]
  bar: [granola, chocolate, protein, soap, candy]
  cookie: [oatmeal, sugar, fortune, ginger, almond]
  cake: [carrot, sponge, rice, chocolate, fruit]
  pie: [apple, pumpkin, meat, pecan, cherry]
  roll: [bread, cinnamon, spring, sushi, sausage]
  sandwich: [ham, cheese, tuna, egg, club]
  cheese: [cheddar, goat, cream, swiss, cottage]
  pepper: [bell, chili, jalapeno, banana, poblano]
  tomato: [cherry, roma, beefsteak, heirloom, vine]
  potato: [sweet, baby, russet, baked, fingerling]
  onion: [spring, pickled, sweet, pearl]
  mushroom: [button, oyster, shiitake, portobello]
  apple: [fuji, gala, cooking, crab, toffee]
  egg: [boiled, quail, duck, chocolate, easter]
  bread: [rye, pita, garlic, banana, sourdough]
  muffin: [bran, banana, english, corn]
  donut: [glazed, jelly, sugar, chocolate]
  packet: [sugar, ketchup, seed, salt, noodle]
  carton: [milk, egg, juice, soup]
  tube: [test, toothpaste, glue, cardboard, paint]
  stick: [glue, memory, cinnamon, selfie, craft]
  clip: [paper, binder, hair, bag, alligator]
  pin: [safety, rolling, bobby, cotter, bowling]
  band: [rubber, hair, wrist, resistance, watch]
  ring: [key, napkin, wedding, teething, curtain]
  screw: [wood, machine, drywall, set, deck]
  bolt: [hex, carriage, eye, anchor, toggle]
  nut: [wing, hex, lock, cap, square]
  nail: [roofing, finishing, masonry, framing]
  washer: [flat, lock, rubber, fender, spring]
  hook: [coat, cup, crochet, fish, picture]
  wrench: [pipe, socket, torque, adjustable, allen]
  hammer: [claw, tack, ball peen, rubber, framing]
  screwdriver: [phillips, flathead, torx, precision, electric]
  saw: [coping, pruning, hole, keyhole, hand]
  file: [nail, needle, flat, round]
  bit: [drill, router, driver, masonry, spade]
  clamp: [bar, spring, hose, corner, toggle]
  gauge: [pressure, feeler, tire, depth, rain]
  cutter: [pizza, box, cookie, wire, pipe]
  opener: [can, bottle, letter, jar]
  gun: [glue, heat, staple, water, caulk]
  glove: [rubber, work, oven, gardening, boxing]
  hat: [sun, straw, wool, party, bucket]
  cap: [baseball, bottle, lens, shower, swim]
  shoe: [running, dress, tennis, baby, ballet]
  sock: [ankle, wool, dress, hiking, baby]
  mask: [face, dust, sleep, diving, surgical]
  watch: [pocket, wrist, smart, sports, diving]
  clock: [alarm, travel, desk, digital, wall]
  lamp: [desk, oil, lava, reading, salt]
  bulb: [light, garlic, tulip, halogen, led]
  candle: [scented, birthday, pillar, taper, beeswax]
  phone: [cell, cordless, flip, toy, desk]
  remote: [tv, garage, stereo, fan, projector]
  mouse: [wireless, gaming, wired, toy]
  camera: [film, digital, instant, action, web]
  drive: [flash, hard, tape, disk]
  adapter: [power, travel, usb, audio, hose]
  controller: [game, motor, drone, lighting]
  speaker: [bluetooth, smart, portable, computer]
  case: [pencil, phone, glasses, pill, camera]
  pad: [note, ink, scouring, knee, gauze]
  paper: [toilet, wrapping, graph, tracing, wax]
  folder: [manila, plastic, hanging, pocket]
  stamp: [postage, rubber, date, address]
  tag: [name, price, luggage, gift, dog]
  ruler: [steel, wooden, folding, plastic]
  car: [toy, race, police, model]
  truck: [fire, dump, tow, monster, toy]
  doll: [rag, baby, paper, porcelain, nesting]
  piece: [chess, puzzle, game, checkers]
  figure: [action, clay, wax, wooden]
  lid: [pot, jar, cup, pan, plastic]
  filter: [coffee, water, oil, air, lens]
  shaker: [salt, pepper, cocktail, protein]
  grinder: [coffee, pepper, spice, angle]
  scoop: [ice cream, flour, coffee, measuring]
  spatula: [rubber, metal, wooden, icing]
  thermometer: [meat, digital, candy, oven, ear]
  flask: [hip, vacuum, conical, volumetric]
  needle: [sewing, knitting, darning, felting]
  magnet: [fridge, bar, horseshoe, ring]
  mirror: [hand, compact, shaving, dental]
  spray: [hair, bug, nasal, cooking, cleaning]
  powder: [baby, baking, curry, cocoa, chili]
  wrapper: [candy, gum, burger, straw]
  straw: [paper, plastic, metal, bendy]
  plug: [spark, ear, bath, wall]
  lock: [bike, combination, luggage, door]
  wire: [copper, speaker, picture, jumper, florist]
holders:
  bowl: {shape: bin, modifiers: [mixing, salad, fruit, soup, cereal, glass]}
  box: {shape: bin, modifiers: [cardboard, shoe, storage, gift, wooden, shipping]}
  bin: {shape: bin, modifiers: [storage, parts, plastic, metal, toy]}
  basket: {shape: bin, modifiers: [laundry, wicker, wire, picnic, bread, fruit]}
  drawer: {shape: bin, modifiers: [cutlery, desk, sock, tool, junk, kitchen]}
  cabinet: {shape: bin, modifiers: [filing, medicine, kitchen, tool, supply]}
  crate: {shape: bin, modifiers: [milk, wooden, plastic, shipping, produce]}
  bucket: {shape: bin, modifiers: [ice, mop, paint, metal, plastic]}
  pot: {shape: bin, modifiers: [cooking, soup, flower, clay, stock]}
  pan: {shape: bin, modifiers: [frying, sauce, roasting, loaf, cake]}
  jar: {shape: bin, modifiers: [cookie, mason, glass, candy, tip]}
  bag: {shape: bin, modifiers: [shopping, paper, tote, gym, tool]}
  tub: {shape: bin, modifiers: [plastic, storage, wash, laundry]}
  tin: {shape: bin, modifiers: [biscuit, cake, tea, bread]}
  cup: {shape: bin, modifiers: [measuring, paper, coffee, pencil, plastic]}
  container: {shape: bin, modifiers: [plastic, glass, food, storage, takeout]}
  chest: {shape: bin, modifiers: [toy, tool, ice, cedar, treasure]}
  case: {shape: bin, modifiers: [pencil, display, camera, carrying, tool]}
  caddy: {shape: bin, modifiers: [shower, cleaning, utensil, tool, desk]}
  sink: {shape: bin, modifiers: [kitchen, bathroom, utility, lab]}
  cupboard: {shape: bin, modifiers: [kitchen, linen, broom, storage]}
  locker: {shape: bin, modifiers: [gym, staff, storage, parcel]}
  holder: {shape: bin, modifiers: [pen, utensil, toothbrush, brush]}
  organizer: {shape: bin, modifiers: [desk, makeup, cable, parts]}
  canister: {shape: bin, modifiers: [flour, sugar, tea, coffee]}
  cart: {shape: bin, modifiers: [shopping, laundry, mail, garden]}
  pouch: {shape: bin, modifiers: [zipper, leather, tool, canvas]}
  plate: {shape: plate, modifiers: [dinner, paper, dessert, ceramic, salad, serving]}
  tray: {shape: plate, modifiers: [serving, baking, tea, metal, plastic, lunch]}
  shelf: {shape: plate, modifiers: [book, spice, pantry, glass, wooden, display]}
  board: {shape: plate, modifiers: [cutting, cheese, bread, ironing, serving]}
  table: {shape: plate, modifiers: [coffee, dining, kitchen, picnic, folding, work]}
  mat: {shape: plate, modifiers: [rubber, cutting, silicone, bamboo, yoga]}
  rack: {shape: plate, modifiers: [drying, cooling, spice, shoe, wire]}
  desk: {shape: plate, modifiers: [writing, computer, office, reception, school]}
  counter: {shape: plate, modifiers: [kitchen, bathroom, checkout, marble, service]}
  stand: {shape: plate, modifiers: [cake, display, tv, plant, monitor]}
  bench: {shape: plate, modifiers: [work, lab, garden, potting, piano]}
  pad: {shape: plate, modifiers: [mouse, desk, charging, foam, heating]}
  platter: {shape: plate, modifiers: [serving, cheese, fruit, seafood]}
  chair: {shape: plate, modifiers: [office, dining, folding, rocking]}
  stool: {shape: plate, modifiers: [bar, step, piano, kitchen]}
qualities: [clean, chilled, wooden, sliced, old, new, dirty, wet, dry, cold, hot, warm, frozen, fresh, ripe,
  raw, cooked, washed, peeled, chopped, empty, full, sealed, opened, used, unused, spare, broken, cracked,
  chipped, dented, rusty, dusty, greasy, sticky, shiny, polished, worn, folded, wrapped, plastic, metal,
  glass, ceramic, rubber, steel, leather, paper, soft, fragile, heated, rinsed]
forms: [slice, bottle, can, jar, carton, packet, bag, tin, chunk, tub]
parts: [[top, dresser, plate], [lid, freezer, plate], [upper drawer, desk, bin], [lower drawer, bureau, bin],
  [middle shelf, bookcase, plate], [lowest shelf, pantry, plate], [front slot, organizer, bin], [seat, stool, plate],
  [rear burner, range, plate], [top, locker, plate], [left pocket, satchel, bin], [upper tier, trolley, plate]]
