# Kinds of graspable things, each with its test, kind words, realm and names (model-written).
- test: is_fruit
  one: fruit
  many: [fruit, fruits, pieces of fruit]
  realm: food
  names: [apple, banana, pear, peach, plum, apricot, nectarine, cherry, grape, strawberry, raspberry,
    blueberry, blackberry, cranberry, gooseberry, mango, papaya, pineapple, kiwi, lemon, lime, grapefruit,
    tangerine, clementine, mandarin, pomegranate, fig, date, guava, lychee, persimmon, quince, cantaloupe,
    watermelon, honeydew melon, passion fruit, dragon fruit, star fruit, kumquat, pomelo, mangosteen,
    rambutan, loquat, mulberry]
- test: is_vegetable
  one: vegetable
  many: [vegetables, veggies, veg]
  realm: food
  names: [carrot, potato, onion, broccoli, cauliflower, cabbage, lettuce, spinach, kale, celery, cucumber,
    zucchini, eggplant, bell pepper, radish, turnip, parsnip, beet, leek, shallot, garlic, asparagus,
    artichoke, brussels sprout, sweet potato, yam, pumpkin, butternut squash, corn cob, pea pod, string bean,
    okra, bok choy, chard, fennel bulb, kohlrabi, rutabaga, daikon, scallion, endive, radicchio, celeriac,
    jicama]
- test: is_baked_good
  one: baked good
  many: [baked goods, bakery items]
  realm: food
  names: [bread, baguette, bagel, croissant, muffin, scone, donut, cupcake, brownie, cookie, bread roll,
    brioche, ciabatta, focaccia, pita, naan, sourdough loaf, rye loaf, cinnamon roll, danish pastry, eclair,
    apple pie, fruit tart, strudel, turnover, macaron, madeleine, biscotti, shortbread, gingerbread,
    pound cake, cake slice, cornbread, crumpet, hamburger bun, breadstick, challah, baklava, cream puff,
    banana bread, panettone, palmier]
- test: is_candy
  one: candy
  many: [candy, sweets, candies]
  realm: food
  names: [lollipop, chocolate bar, gummy bear, gummy worm, jelly bean, toffee, caramel, fudge, marshmallow,
    licorice, candy cane, gumdrop, gumball, jawbreaker, bonbon, chocolate truffle, praline, nougat, taffy,
    butterscotch, peppermint candy, lemon drop, rock candy, cotton candy, candy corn, peanut brittle,
    marzipan, turkish delight, chocolate egg, chocolate coin, candy bar, wine gum, sherbet stick, malt ball,
    bubble gum, sour gummy, fruit chew, humbug, chocolate bunny, peanut butter cup, cola gummy]
- test: is_meat
  one: meat
  many: [meat, meats, meat products]
  realm: food
  names: [steak, sausage, bacon, ham, salami, pepperoni, chorizo, meatball, pork chop, lamb chop,
    chicken breast, chicken wing, chicken thigh, chicken drumstick, turkey leg, ground beef, beef patty,
    brisket, spare rib, sirloin, ribeye, pork tenderloin, veal cutlet, prosciutto, pastrami, bratwurst,
    frankfurter, beef jerky, corned beef, roast beef, duck breast, lamb shank, pork belly, mortadella,
    kielbasa, pancetta, meatloaf, oxtail, venison, chicken nugget, bologna]
- test: is_seafood
  one: seafood
  many: [seafood, seafood items]
  realm: food
  names: [shrimp, prawn, crab, lobster, oyster, mussel, clam, scallop, squid, octopus, salmon fillet,
    tuna steak, cod fillet, sardine, anchovy, mackerel, herring, trout, tilapia, haddock, halibut, sea bass,
    snapper, crayfish, crab leg, lobster tail, smoked salmon, kipper, eel, catfish, swordfish steak, cockle,
    whelk, abalone, sea urchin, cuttlefish, langoustine, fish stick, calamari ring, flounder, monkfish]
- test: is_dairy
  one: dairy product
  many: [dairy, dairy products]
  realm: food
  names: [cheese, butter, yogurt, cheddar, brie, camembert, mozzarella, parmesan, gouda, feta, ricotta,
    cream cheese, cottage cheese, sour cream, goat cheese, swiss cheese, string cheese, cheese wedge,
    cheese slice, butter stick, yogurt cup, greek yogurt, mascarpone, gruyere, provolone, halloumi, paneer,
    stilton, gorgonzola, manchego, edam, havarti, creme fraiche, clotted cream, whipped cream, ghee,
    ice cream, burrata, quark, skyr, pecorino]
- test: is_condiment
  one: condiment
  many: [condiments, sauces and spreads]
  realm: food
  names: [ketchup, mustard, mayonnaise, relish, soy sauce, hot sauce, barbecue sauce, vinegar, salsa, chutney,
    pesto, tartar sauce, horseradish, wasabi, sriracha, fish sauce, oyster sauce, hoisin sauce,
    teriyaki sauce, worcestershire sauce, ranch dressing, vinaigrette, aioli, tahini, harissa, chili oil, jam,
    marmalade, honey, maple syrup, steak sauce, ketchup bottle, mustard jar, mayo packet, mint sauce,
    piccalilli, gochujang, sambal, chimichurri, remoulade, ketchup packet]
- test: is_spice
  one: spice
  many: [spices, seasonings, herbs and spices]
  realm: food
  names: [cinnamon, cumin, paprika, turmeric, nutmeg, clove, cardamom, coriander seed, peppercorn, saffron,
    star anise, allspice, cayenne, chili powder, curry powder, ground ginger, garlic powder, onion powder,
    oregano, dried basil, thyme, rosemary, bay leaf, dried sage, dill, tarragon, marjoram, fennel seed,
    mustard seed, caraway, fenugreek, sumac, garam masala, vanilla pod, cinnamon stick, juniper berry,
    ground pepper, smoked paprika, celery salt, asafoetida, aniseed]
- test: is_snack
  one: snack
  many: [snacks, snack foods]
  realm: food
  names: [potato chip, tortilla chip, pretzel, popcorn, cracker, granola bar, protein bar, rice cake,
    trail mix, peanut, cashew, almond, pistachio, walnut, pecan, hazelnut, macadamia, cheese puff, corn chip,
    chip bag, cereal bar, energy bar, pork rind, pita chip, rice cracker, saltine, graham cracker,
    fruit leather, raisin box, banana chip, plantain chip, seaweed snack, wasabi pea, sesame stick, oatcake,
    wafer, nacho, popcorn bag, pretzel stick, cheese straw, nut bar]
- test: is_pantry_staple
  one: pantry staple
  many: [pantry staples, dry goods]
  realm: food
  names: [rice, flour, sugar, salt, pasta, spaghetti, macaroni, penne, fusilli, linguine, lasagna sheet,
    ramen, rice noodle, couscous, quinoa, oatmeal, cereal, cereal box, granola, muesli, cornmeal, cornstarch,
    baking powder, yeast, lentil, dried bean, split pea, barley, bulgur, millet, buckwheat, semolina, polenta,
    breadcrumb, pancake mix, cake mix, stock cube, flour bag, rice bag, powdered sugar, orzo, tapioca]
- test: is_soft_drink
  one: soft drink
  many: [soft drinks, non-alcoholic drinks]
  realm: drink
  names: [cola, soda, lemonade, ginger ale, root beer, tonic water, club soda, sparkling water, mineral water,
    bottled water, apple juice, grape juice, cranberry juice, pineapple juice, tomato juice, mango juice,
    juice box, soda can, cola can, cola bottle, iced tea, energy drink, sports drink, cream soda, ginger beer,
    limeade, fruit punch, coconut water, smoothie, seltzer, diet cola, cherry soda, grape soda, lemon soda,
    juice carton, juice pouch, spring water, sarsaparilla, elderflower cordial, slushie, pear nectar]
- test: is_alcoholic
  one: alcoholic drink
  many: [alcoholic drinks, alcohol, booze]
  realm: drink
  names: [beer, wine, whiskey, vodka, gin, rum, tequila, brandy, cognac, champagne, prosecco, hard cider,
    lager, ale, stout, porter, pilsner, sake, soju, sherry, port wine, vermouth, bourbon, scotch, mezcal,
    absinthe, amaretto, limoncello, schnapps, mead, merlot, chardonnay, riesling, pinot noir, beer can,
    beer bottle, wine bottle, whiskey bottle, margarita, martini, mojito, sangria]
- test: is_hot_drink
  one: hot drink
  many: [hot drinks, hot beverages]
  realm: drink
  names: [coffee, tea, espresso, latte, cappuccino, americano, mocha, macchiato, cortado, hot chocolate,
    hot cocoa, chai, matcha latte, herbal tea, chamomile tea, peppermint tea, oolong tea, jasmine tea,
    rooibos, darjeeling tea, ginger tea, lemon tea, decaf coffee, drip coffee, turkish coffee, cafe au lait,
    ristretto, chai latte, yerba mate, hot milk, breakfast tea, filter coffee, sencha, vanilla latte,
    double espresso, assam tea]
- test: is_cutlery
  one: piece of cutlery
  many: [cutlery, silverware, flatware]
  realm: kitchenware
  names: [fork, spoon, knife, teaspoon, tablespoon, butter knife, steak knife, table knife, dinner fork,
    salad fork, dessert fork, dessert spoon, soup spoon, serving spoon, serving fork, chopstick, spork,
    fish knife, fish fork, cake fork, oyster fork, cheese knife, sugar spoon, coffee spoon, espresso spoon,
    sundae spoon, grapefruit spoon, plastic fork, plastic spoon, plastic knife, fondue fork, cocktail fork,
    dinner knife, baby spoon, egg spoon, butter spreader, pickle fork, jam spoon, pastry fork, caviar spoon]
- test: is_kitchen_utensil
  one: kitchen utensil
  many: [kitchen utensils, cooking utensils, utensils]
  realm: kitchenware
  names: [spatula, whisk, ladle, peeler, grater, can opener, bottle opener, corkscrew, garlic press,
    potato masher, rolling pin, pizza cutter, wooden spoon, slotted spoon, measuring spoon, ice cream scoop,
    zester, sieve, tea strainer, pastry brush, baster, meat tenderizer, apple corer, melon baller, egg slicer,
    citrus juicer, nutcracker, skimmer, dough scraper, cookie cutter, paring knife, bread knife, cleaver,
    carving knife, mandoline, pepper mill, salt shaker, skewer, cherry pitter, potato ricer, pasta server,
    flour sifter, tea infuser]
- test: is_drinkware
  one: drinking vessel
  many: [drinkware, cups and glasses]
  realm: kitchenware
  names: [mug, cup, glass, teacup, coffee mug, coffee cup, wine glass, tumbler, shot glass, pint glass,
    champagne flute, goblet, beer stein, tankard, espresso cup, travel mug, paper cup, plastic cup, sippy cup,
    water bottle, thermos, martini glass, highball glass, brandy snifter, whiskey glass, juice glass,
    water glass, chalice, sake cup, demitasse, enamel mug, camping mug, hip flask, coupe glass,
    margarita glass, sherry glass, latte glass, beer mug, insulated tumbler, cocktail glass, drinking horn]
- test: is_cookware
  one: piece of cookware
  many: [cookware, pots and pans]
  realm: kitchenware
  names: [pot, pan, frying pan, saucepan, skillet, wok, stockpot, dutch oven, griddle pan, roasting pan,
    saute pan, crepe pan, omelette pan, milk pan, paella pan, grill pan, pressure cooker, double boiler,
    steamer basket, casserole dish, baking dish, baking sheet, muffin tin, loaf pan, cake pan, pie dish,
    tart pan, springform pan, bundt pan, ramekin, tagine, kettle, pot lid, pizza pan, egg poacher, fondue pot,
    braiser, gratin dish, souffle dish, moka pot, teapot]
- test: is_dishware
  one: dish
  many: [dishes, crockery, dishware]
  realm: kitchenware
  names: [plate, bowl, saucer, dinner plate, side plate, salad plate, dessert plate, soup bowl, cereal bowl,
    rice bowl, pasta bowl, noodle bowl, salad bowl, serving bowl, serving platter, gravy boat, butter dish,
    sugar bowl, cream jug, egg cup, soup tureen, dipping bowl, sauce dish, bread plate, cake plate,
    sushi plate, charger plate, finger bowl, dessert bowl, oval platter, relish dish, olive dish, china plate,
    porcelain bowl, sundae dish, tapas dish, appetizer plate, ramen bowl]
- test: is_hand_tool
  one: hand tool
  many: [hand tools, tools]
  realm: tools
  names: [hammer, screwdriver, wrench, mallet, chisel, hacksaw, handsaw, rasp, awl, crowbar, hex key,
    socket wrench, ratchet, torque wrench, pipe wrench, adjustable wrench, claw hammer, ball peen hammer,
    rubber mallet, phillips screwdriver, flathead screwdriver, nut driver, wire stripper, wire cutter,
    bolt cutter, utility knife, putty knife, coping saw, block plane, spokeshave, center punch, nail set,
    c-clamp, bar clamp, staple gun, caulking gun, pipe cutter, glass cutter, crimper, metal file, gimlet,
    pop riveter, tack hammer, spanner]
- test: is_power_tool
  one: power tool
  many: [power tools, electric tools]
  realm: tools
  names: [drill, cordless drill, impact driver, impact wrench, hammer drill, circular saw, jigsaw,
    reciprocating saw, angle grinder, die grinder, orbital sander, belt sander, palm sander, detail sander,
    heat gun, glue gun, soldering iron, soldering gun, rotary tool, nail gun, brad nailer,
    electric screwdriver, electric planer, trim router, plunge router, biscuit joiner, oscillating tool,
    power polisher, paint sprayer, electric engraver, rotary hammer, power ratchet, drywall driver, tile saw,
    power nibbler, angle drill, track saw, power file, cordless riveter, pin nailer]
- test: is_measuring_tool
  one: measuring tool
  many: [measuring tools, measuring instruments]
  realm: tools
  names: [tape measure, spirit level, caliper, micrometer, try square, combination square, framing square,
    speed square, feeler gauge, depth gauge, dial indicator, plumb bob, laser level, laser measure,
    folding rule, steel rule, yardstick, bevel gauge, marking gauge, thread gauge, bore gauge, angle finder,
    contour gauge, height gauge, gauge block, pressure gauge, tire gauge, torpedo level, vernier caliper,
    digital caliper, moisture meter, inclinometer, radius gauge, wire gauge, spring scale, line level,
    tachometer, straightedge, sine bar, pin gauge]
- test: is_fastener
  one: fastener
  many: [fasteners, fixings]
  realm: hardware
  names: [screw, bolt, nut, nail, washer, rivet, wood screw, machine screw, drywall screw, set screw,
    lag bolt, hex bolt, carriage bolt, eye bolt, u-bolt, anchor bolt, toggle bolt, wing nut, hex nut,
    lock nut, cap nut, t-nut, flat washer, lock washer, cotter pin, dowel pin, clevis pin, roll pin,
    wall anchor, zip tie, brad, roofing nail, finishing nail, thumb screw, retaining ring, threaded rod,
    threaded insert, deck screw, grub screw, blind rivet, coupling nut, standoff]
- test: is_plumbing_part
  one: plumbing part
  many: [plumbing parts, pipe fittings]
  realm: hardware
  names: [pipe elbow, pipe tee, pipe coupling, pipe cap, pipe nipple, pipe union, pipe reducer, ball valve,
    gate valve, check valve, stop valve, float valve, p-trap, faucet, faucet aerator, faucet cartridge,
    tap washer, o-ring, gasket, hose clamp, hose barb, pvc pipe, copper pipe, compression fitting,
    pipe flange, pipe bushing, thread seal tape, supply line, drain flange, wax ring, fill valve, flush valve,
    spigot, pipe strap, ferrule, pex fitting, tailpiece, stopcock, needle valve, flare nut, pipe sleeve]
- test: is_door_hardware
  one: piece of door hardware
  many: [door hardware, locks and fittings]
  realm: hardware
  names: [key, house key, door key, padlock, hinge, door knob, door handle, deadbolt, latch, hasp,
    strike plate, door stop, door chain, door knocker, peephole, barrel bolt, cabinet knob, drawer pull,
    drawer slide, magnetic catch, gate latch, lock cylinder, combination lock, mortise lock, cam lock,
    butt hinge, piano hinge, strap hinge, door closer, kick plate, escutcheon, skeleton key, spare key,
    key ring, key blank, sash lock, window latch, cabin hook, hinge pin, door spindle, master key]
- test: is_machine_part
  one: machine part
  many: [machine parts, mechanical parts]
  realm: hardware
  names: [gear, bearing, spring, pulley, sprocket, shaft, bushing, piston, camshaft, flywheel, ball bearing,
    roller bearing, spur gear, bevel gear, worm gear, pinion, timing belt, drive belt, roller chain,
    shaft collar, shaft coupler, lead screw, linear rail, caster, axle, spindle, impeller, connecting rod,
    piston ring, spark plug, brake pad, oil filter, oil seal, shim, spacer, torsion spring, coil spring,
    universal joint, crank arm, clutch plate, cam follower, bracket]
- test: is_writing_tool
  one: writing tool
  many: [writing tools, writing implements, pens and pencils]
  realm: office
  names: [pen, pencil, marker, highlighter, ballpoint pen, fountain pen, gel pen, rollerball pen,
    felt tip pen, mechanical pencil, permanent marker, whiteboard marker, dry erase marker, chalk, fineliner,
    calligraphy pen, brush pen, quill, dip pen, technical pen, graphite pencil, charcoal pencil,
    colored pencil, paint marker, chalk marker, grease pencil, golf pencil, erasable pen, retractable pen,
    ink pen, drafting pencil, sketch pencil, biro, glitter pen, laundry marker, flip chart marker,
    lead holder, pencil stub, reed pen, sharpie]
- test: is_office_supply
  one: office supply
  many: [office supplies, stationery, desk supplies]
  realm: office
  names: [stapler, staple remover, paper clip, binder clip, hole punch, tape dispenser, eraser, ruler,
    pencil sharpener, glue stick, correction tape, correction fluid, rubber band, thumbtack, push pin,
    sticky note, envelope, folder, ring binder, clipboard, notebook, notepad, index card, letter opener,
    rubber stamp, ink pad, paperweight, name badge, lanyard, address label, sticky tape, legal pad,
    file divider, page flag, staple box, date stamp, bulldog clip, desk calendar, postage stamp,
    whiteboard eraser, protractor, sheet protector, planner]
- test: is_reading_material
  one: piece of reading material
  many: [reading material, books and magazines]
  realm: office
  names: [book, magazine, newspaper, novel, paperback, hardcover, textbook, dictionary, atlas, comic book,
    cookbook, manual, brochure, pamphlet, catalog, encyclopedia, thesaurus, biography, guidebook, phrase book,
    poetry book, graphic novel, newsletter, academic journal, almanac, handbook, booklet, leaflet, memoir,
    anthology, storybook, yearbook, travel guide, user guide, annual report, manuscript, letter, zine, manga,
    field guide, library book]
- test: is_toy
  one: toy
  many: [toys, playthings]
  realm: toys
  names: [block, wooden block, building block, lego brick, alphabet block, doll, rag doll, action figure,
    yo-yo, spinning top, rattle, rubber duck, slinky, kaleidoscope, pinwheel, kite, water pistol, bubble wand,
    fidget spinner, play dough, toy robot, toy soldier, toy dinosaur, hand puppet, finger puppet, marionette,
    stacking ring, shape sorter, jack-in-the-box, bouncy ball, toy drum, toy phone, toy sword, wind-up toy,
    nesting doll, baby doll, foam dart, slime, squeaky toy, pull toy, toy xylophone, toy block, toy cube]
- test: is_stuffed_animal
  one: stuffed animal
  many: [stuffed animals, soft toys, plushies]
  realm: toys
  names: [teddy bear, plush bunny, plush dog, plush cat, plush lion, plush tiger, plush elephant,
    plush giraffe, plush penguin, plush unicorn, plush dragon, plush owl, plush fox, plush whale, plush shark,
    plush octopus, plush sloth, plush koala, plush hedgehog, plush llama, stuffed bear, stuffed rabbit,
    stuffed monkey, stuffed panda, stuffed lamb, stuffed pig, stuffed cow, stuffed horse, stuffed frog,
    stuffed turtle, stuffed duck, stuffed dolphin, stuffed zebra, stuffed hippo, stuffed puppy,
    stuffed kitten, stuffed moose, sock monkey, cuddly otter, cuddly seal]
- test: is_toy_vehicle
  one: toy vehicle
  many: [toy vehicles, toy cars and trucks]
  realm: toys
  names: [toy car, toy truck, toy train, toy bus, toy boat, toy plane, toy helicopter, toy tractor,
    toy bulldozer, toy excavator, toy crane, toy ambulance, toy fire engine, toy police car, toy taxi,
    toy van, toy jeep, toy tank, toy rocket, toy submarine, toy motorcycle, toy race car, toy dump truck,
    toy forklift, toy tram, toy spaceship, model car, model train, model airplane, model ship, diecast car,
    matchbox car, slot car, wooden train, pull-back car, rc car, rc truck, wind-up boat, toy cement mixer,
    toy sailboat]
- test: is_game_piece
  one: game piece
  many: [game pieces, game parts]
  realm: toys
  names: [die, domino, playing card, chess piece, chess pawn, chess knight, chess rook, chess bishop,
    chess queen, chess king, checker, marble, poker chip, game token, meeple, puzzle piece, jigsaw piece,
    mahjong tile, scrabble tile, letter tile, go stone, backgammon checker, jenga block, bingo chip,
    bingo card, card deck, game spinner, tiddlywink, pick-up stick, cribbage peg, mancala stone, trading card,
    uno card, play money, dealer button, game counter, ludo pawn, twenty-sided die, carrom striker,
    reversi disc]
- test: is_garment
  one: piece of clothing
  many: [clothes, clothing, garments]
  realm: clothing
  names: [shirt, t-shirt, sweater, hoodie, jacket, coat, dress, skirt, blouse, cardigan, vest, tank top,
    polo shirt, sweatshirt, sock, scarf, glove, mitten, necktie, bow tie, raincoat, blazer, poncho, shawl,
    bathrobe, nightgown, pajama top, undershirt, camisole, bra, swimsuit, leotard, onesie, romper, tunic,
    turtleneck, windbreaker, parka, kimono, sarong, stocking, flannel shirt, wool sock]
- test: is_footwear
  one: piece of footwear
  many: [footwear, shoes]
  realm: clothing
  names: [shoe, sneaker, boot, sandal, slipper, loafer, flip-flop, high heel, clog, moccasin, espadrille,
    brogue, oxford shoe, ballet flat, stiletto, ankle boot, rain boot, snow boot, work boot, cowboy boot,
    chelsea boot, dress shoe, canvas shoe, boat shoe, baby shoe, baby bootie, wedge sandal, platform shoe,
    leather shoe, suede boot, galosh, plimsoll, slip-on shoe, high-top, desert boot, combat boot, house shoe,
    derby shoe, slingback, school shoe]
- test: is_headwear
  one: hat
  many: [hats, headwear]
  realm: clothing
  names: [hat, cap, beanie, baseball cap, beret, fedora, sun hat, straw hat, bucket hat, cowboy hat,
    bowler hat, top hat, flat cap, visor, bonnet, sombrero, panama hat, trilby, fez, turban, balaclava,
    headscarf, bandana, headband, bobble hat, trapper hat, newsboy cap, trucker cap, cloche hat, skullcap,
    boater hat, sailor hat, wool hat, rain hat, fascinator, deerstalker, knit cap, snapback, nightcap,
    pillbox hat]
- test: is_jewelry
  one: piece of jewelry
  many: [jewelry, jewellery, pieces of jewelry]
  realm: clothing
  names: [ring, necklace, bracelet, earring, brooch, pendant, bangle, anklet, locket, cufflink, tiara, choker,
    wedding ring, engagement ring, signet ring, diamond ring, pearl necklace, bead necklace, charm bracelet,
    hoop earring, stud earring, drop earring, nose ring, toe ring, tie clip, lapel pin, amulet, cameo,
    ear cuff, armlet, neck chain, friendship bracelet, cuff bracelet, mood ring, pearl earring,
    clip-on earring, hat pin, diadem, gemstone ring, heart pendant]
- test: is_toiletry
  one: toiletry
  many: [toiletries, personal care items]
  realm: bathroom
  names: [soap bar, soap, toothbrush, toothpaste, shampoo, conditioner, shower gel, deodorant, razor,
    shaving cream, dental floss, mouthwash, comb, hairbrush, body lotion, hand cream, face wash, hand soap,
    cotton swab, cotton pad, loofah, washcloth, nail clipper, nail file, toilet paper, tissue box, hair gel,
    hairspray, aftershave, shaving brush, bath bomb, bubble bath, pumice stone, shower cap, sunscreen,
    lip balm, talcum powder, tongue scraper, wet wipe, dry shampoo, beard oil, shampoo bottle, bath towel,
    hand towel]
- test: is_makeup
  one: makeup item
  many: [makeup, cosmetics]
  realm: bathroom
  names: [lipstick, mascara, eyeliner, eyeshadow, foundation, concealer, blush, bronzer, lip gloss, lip liner,
    face powder, powder compact, nail polish, eyebrow pencil, brow gel, face primer, setting spray,
    makeup brush, makeup sponge, eyelash curler, false eyelash, eyeshadow palette, contour stick, lip stain,
    bb cream, tinted moisturizer, powder puff, kohl pencil, blush brush, kabuki brush, lip tint,
    liquid eyeliner, setting powder, face glitter, cheek tint, brow pomade, lash glue, rouge, lip crayon,
    contour palette]
- test: is_cleaning_supply
  one: cleaning supply
  many: [cleaning supplies, cleaning products]
  realm: bathroom
  names: [sponge, scrub brush, bleach, detergent, glass cleaner, toilet brush, toilet cleaner, duster,
    feather duster, dustpan, hand broom, squeegee, microfiber cloth, scouring pad, cleaning rag,
    spray cleaner, floor cleaner, drain cleaner, tile cleaner, grout brush, mop head, lint roller,
    fabric softener, stain remover, laundry pod, washing powder, furniture polish, air freshener, descaler,
    mildew remover, plunger, cleaning wipe, scouring powder, carpet cleaner, dryer sheet, chamois, degreaser,
    dust cloth, bathroom spray, limescale remover, shower cleaner]
- test: is_medicine
  one: medicine
  many: [medicines, medication, meds]
  realm: medical
  names: [aspirin, ibuprofen, paracetamol, antacid, antihistamine, antibiotic, cough syrup, cough drop,
    throat lozenge, pill, pill bottle, capsule, blister pack, inhaler, nasal spray, eye drop bottle,
    insulin pen, insulin vial, laxative, decongestant, painkiller, sleeping pill, allergy tablet,
    cold medicine, penicillin, amoxicillin, naproxen, hydrocortisone cream, antifungal cream,
    antibiotic ointment, vitamin tablet, iron supplement, nicotine patch, suppository, epinephrine injector,
    calamine lotion, vapor rub, prescription bottle, statin, metformin, vaccine vial]
- test: is_first_aid_supply
  one: first aid supply
  many: [first aid supplies, wound care supplies]
  realm: medical
  names: [bandage, adhesive bandage, gauze, gauze pad, gauze roll, medical tape, elastic bandage,
    triangular bandage, arm sling, splint, finger splint, tourniquet, cold pack, heat pack, antiseptic wipe,
    alcohol swab, antiseptic spray, iodine swab, burn gel, burn dressing, wound dressing, eye pad, eye patch,
    eyewash, saline pod, butterfly closure, blister plaster, cpr mask, emergency blanket, first aid kit,
    compression wrap, sterile pad, trauma dressing, liquid bandage, suture strip, crepe bandage, moleskin pad,
    ankle brace, wrist brace, neck collar, chest seal]
- test: is_medical_instrument
  one: medical instrument
  many: [medical instruments, medical equipment]
  realm: medical
  names: [stethoscope, syringe, scalpel, otoscope, ophthalmoscope, reflex hammer, tongue depressor,
    blood pressure cuff, pulse oximeter, glucose meter, clinical thermometer, ear thermometer, lancet,
    speculum, hemostat, retractor, needle holder, catheter, cannula, laryngoscope, curette, dental mirror,
    dental scaler, dental probe, suture needle, hypodermic needle, surgical clamp, trocar, nebulizer,
    spirometer, peak flow meter, oxygen mask, iv bag, dermatoscope, skin stapler, bone saw, biopsy punch,
    endoscope, ecg electrode, kidney dish, bulb syringe]
- test: is_lab_glassware
  one: piece of lab glassware
  many: [lab glassware, glassware]
  realm: lab
  names: [beaker, test tube, erlenmeyer flask, volumetric flask, round bottom flask, graduated cylinder,
    burette, petri dish, watch glass, glass pipette, pasteur pipette, separatory funnel, filter funnel,
    buchner flask, condenser, retort, boiling tube, reagent bottle, sample vial, ampoule, cuvette,
    microscope slide, cover slip, stirring rod, capillary tube, bell jar, crystallizing dish, thistle tube,
    distillation flask, dropping funnel, culture tube, nmr tube, media bottle, weighing bottle, schlenk flask,
    pycnometer, drying tube, conical flask, volumetric pipette, staining jar, florence flask]
- test: is_lab_equipment
  one: piece of lab equipment
  many: [lab equipment, lab supplies]
  realm: lab
  names: [micropipette, pipette tip, pipette bulb, bunsen burner, test tube rack, test tube holder, crucible,
    stir bar, wash bottle, centrifuge tube, microplate, pcr tube, cryovial, inoculating loop, ph meter,
    ph strip, litmus paper, filter paper, weighing boat, scoopula, ring stand, burette clamp, rubber stopper,
    wire gauze, clay triangle, vortex mixer, magnetic stirrer, mini centrifuge, microscope, hydrometer,
    agar plate, cell scraper, cell spreader, syringe filter, parafilm, spirit burner, hemocytometer, gel comb,
    tip box, lab jack, spot plate, calibration weight]
- test: is_electronic_device
  one: electronic device
  many: [electronics, electronic devices, gadgets]
  realm: electronics
  names: [phone, cell phone, smartphone, tablet, laptop, remote, remote control, tv remote, camera,
    digital camera, camcorder, e-reader, smartwatch, fitness tracker, game controller, handheld console,
    bluetooth speaker, smart speaker, radio, walkie-talkie, mp3 player, gps unit, voice recorder, earbud,
    headset, microphone, projector, drone, pager, baby monitor, dash cam, action camera, vr headset,
    cordless phone, streaming stick, barcode scanner, calculator, cd player, flip phone, digital timer,
    laser pointer, video doorbell]
- test: is_computer_accessory
  one: computer accessory
  many: [computer accessories, computer gear]
  realm: electronics
  names: [mouse, keyboard, webcam, usb stick, flash drive, hard drive, memory card, sd card, card reader,
    usb hub, usb cable, hdmi cable, ethernet cable, charger, charging cable, power adapter, power bank,
    power cord, docking station, dongle, trackball, trackpad, stylus, graphics tablet, wireless mouse,
    numeric keypad, wifi router, modem, network switch, wifi adapter, solid state drive, ram stick,
    graphics card, laptop charger, phone charger, display adapter, vga cable, joystick, presentation clicker,
    dvd drive, power strip, audio cable]
- test: is_electronic_component
  one: electronic component
  many: [electronic components, circuit parts]
  realm: electronics
  names: [resistor, capacitor, diode, transistor, inductor, led, relay, fuse, potentiometer, microchip,
    microcontroller, circuit board, breadboard, jumper wire, battery, coin cell, aa battery, transformer,
    crystal oscillator, voltage regulator, toggle switch, push button, dip switch, buzzer, servo motor,
    stepper motor, thermistor, photoresistor, rotary encoder, heat sink, pin header, terminal block, op amp,
    mosfet, rectifier, solenoid, lcd module, ultrasonic sensor, accelerometer, optocoupler, ribbon cable,
    vacuum tube, arduino]
- test: is_garden_tool
  one: garden tool
  many: [garden tools, gardening gear]
  realm: garden
  names: [trowel, hand rake, hand fork, pruner, lopper, hoe, spade, weeder, dibber, bulb planter, cultivator,
    watering can, hose nozzle, garden hose, sprinkler, pruning saw, grafting knife, sickle, hedge trimmer,
    plant mister, garden sprayer, soil scoop, soil sieve, seed tray, seed sower, plant label, plant stake,
    plant tie, garden twine, kneeling pad, transplanter, edging iron, leaf scoop, hori hori, soil tester,
    rain gauge, watering wand, drip emitter, seedling pot, weed puller, mattock]
- test: is_flower
  one: flower
  many: [flowers, blooms]
  realm: garden
  names: [rose, tulip, daisy, sunflower, lily, orchid, daffodil, carnation, peony, dahlia, iris, poppy, pansy,
    petunia, marigold, geranium, hyacinth, hydrangea, chrysanthemum, gerbera, snapdragon, zinnia, begonia,
    camellia, gardenia, hibiscus, magnolia, crocus, freesia, gladiolus, anemone, aster, buttercup, primrose,
    foxglove, lupin, delphinium, ranunculus, amaryllis, snowdrop, sweet pea, calla lily]
- test: is_ball
  one: ball
  many: [balls, sports balls]
  realm: sport
  names: [tennis ball, golf ball, baseball, softball, basketball, football, soccer ball, volleyball,
    rugby ball, cricket ball, ping pong ball, squash ball, racquetball, handball, lacrosse ball, hockey ball,
    bowling ball, billiard ball, cue ball, pool ball, snooker ball, bocce ball, croquet ball, pickleball,
    dodgeball, netball, medicine ball, wiffle ball, water polo ball, polo ball, futsal ball, kickball,
    petanque ball, padel ball, tetherball, hurling ball, floorball, slam ball, lawn bowling ball,
    practice ball]
- test: is_sports_gear
  one: piece of sports gear
  many: [sports gear, sports equipment, sporting goods]
  realm: sport
  names: [tennis racket, badminton racket, squash racket, ping pong paddle, baseball bat, cricket bat,
    hockey stick, hockey puck, golf club, putter, golf tee, shuttlecock, dumbbell, kettlebell, jump rope,
    resistance band, yoga block, foam roller, weight plate, ab wheel, grip trainer, ankle weight, shin guard,
    mouthguard, relay baton, discus, dart, pool cue, lacrosse stick, pickleball paddle, snorkel, swim fin,
    kickboard, pull buoy, ski pole, skateboard, referee whistle, training cone, ball pump, climbing chalk,
    kicking tee, archery bow]
- test: is_decoration
  one: decoration
  many: [decorations, ornaments, decor]
  realm: decor
  names: [vase, candle, picture frame, figurine, statuette, snow globe, candlestick, candle holder, tealight,
    lantern, wreath, garland, bauble, tinsel, wind chime, dreamcatcher, music box, bookend, bust, sculpture,
    framed photo, wall plaque, potpourri, incense holder, reed diffuser, bud vase, centerpiece, ornament,
    bunting, paper lantern, suncatcher, hourglass, decorative globe, china cat, crystal swan, carved elephant,
    fridge magnet, trophy, candelabra, mosaic tile, art print, mantel clock, trinket box]
- test: is_soft_furnishing
  one: soft furnishing
  many: [soft furnishings, home textiles]
  realm: decor
  names: [pillow, cushion, throw pillow, blanket, throw blanket, quilt, pillowcase, cushion cover, bed sheet,
    duvet cover, bedspread, bolster, curtain, valance, curtain tieback, table runner, doily, tapestry,
    wall hanging, seat cushion, floor cushion, lumbar pillow, pillow sham, afghan, fleece blanket, comforter,
    coverlet, bed skirt, slipcover, rug, sheepskin rug, chair pad, draft stopper, fitted sheet, bed runner,
    scatter cushion, knitted throw, net curtain, feather pillow, armrest cover]
- test: is_trash
  one: piece of trash
  many: [trash, rubbish, garbage]
  realm: waste
  names: [candy wrapper, gum wrapper, burger wrapper, straw wrapper, crumpled paper, used tissue, used napkin,
    banana peel, apple core, eggshell, cigarette butt, used tea bag, peach pit, cherry pit, chicken bone,
    fish bone, peanut shell, pistachio shell, potato peel, onion skin, melon rind, pizza crust, food scrap,
    chewed gum, dust bunny, lint ball, pencil shaving, torn receipt, ticket stub, used wipe, dirty diaper,
    foil scrap, torn wrapper, burnt match, used toothpick, popped balloon, corn husk, avocado pit,
    used coffee filter, paper scrap, hair clump]
- test: is_recyclable
  one: recyclable
  many: [recyclables, recycling]
  realm: waste
  names: [empty can, crushed can, empty bottle, crushed bottle, empty jar, empty carton, flattened box,
    cardboard scrap, cardboard tube, empty egg carton, empty tin, empty milk jug, empty soda can,
    empty beer can, empty wine bottle, empty cereal box, empty yogurt tub, empty soup can,
    empty shampoo bottle, empty detergent jug, old newspaper, junk mail, shredded paper, scrap paper,
    bottle cap, can lid, pull tab, used foil tray, empty plastic tub, empty glass bottle,
    empty plastic bottle, empty juice carton, empty shoebox, torn cardboard, used envelope, old flyer,
    scrap aluminum, used paper bag, empty jam jar, cardboard sleeve]
