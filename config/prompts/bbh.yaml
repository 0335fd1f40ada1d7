# Same-task examples for BIG-Bench Hard: one for each task, in the format of reasoner.yaml.
# The examples are model-written, and none is an item of the benchmark.
boolean_expressions:
  - question: |
      Evaluate: not not False or not ( True and False ) and True
    program: |
      value = not not False or not ( True and False ) and True
      answer = str(value)
    trace: |
      line: value = not not False or not ( True and False ) and True
      delta state: {'value': True}
      line: answer = str(value)
      delta state: {'answer': 'True'}
    thought: Brackets first, then not, then and, then or. ( True and False ) = False. not not False = False, and not False = True. That leaves False or True and True = False or True = True.
    answer: "True"
causal_judgement:
  - question: A kitchen's fuse blows if two heaters run at once. Ines is allowed to run hers. Omar has been told not to run his. Both switch on, and the fuse blows. Would most people say that Ines caused it to blow?
    program: |
      role = how_it_led_to_the_outcome("Ines running her heater", ret_type=str)
      blame = was_it_normal_or_wrong_or_foreseen("Ines running her heater", ret_type=str)
      answer = "Yes" if most_people_would_say_yes(role, blame, ret_type=bool) else "No"
    trace: |
      line: role = how_it_led_to_the_outcome("Ines running her heater", ret_type=str)
      delta state: {'role': "needed, but only with Omar's"}
      line: blame = was_it_normal_or_wrong_or_foreseen("Ines running her heater", ret_type=str)
      delta state: {'blame': 'normal; Omar broke the rule'}
      line: answer = "Yes" if most_people_would_say_yes(role, blame, ret_type=bool) else "No"
      delta state: {'answer': 'No'}
    thought: Both heaters were needed to blow the fuse. People pick as the cause the act that was abnormal, broke a rule or was done knowing the harm. Ines did what she was allowed to do, while Omar broke a rule. So they would name Omar, not Ines.
    answer: "No"
date_understanding:
  - question: |
      Yesterday was 31 May 2013. What was the date one month before today, as MM/DD/YYYY?
      Options:
      (A) 04/30/2013
      (B) 05/01/2013
      (C) 07/01/2013
    program: |
      from datetime import date, timedelta
      today = date(2013, 5, 31) + timedelta(days=1)
      years, months, days = 0, -1, 0
      y, m = divmod(today.month - 1 + months, 12)
      day = date(today.year + years + y, m + 1, 1) + timedelta(today.day - 1 + days)
      options = {"04/30/2013": "(A)", "05/01/2013": "(B)", "07/01/2013": "(C)"}
      answer = options[day.strftime("%m/%d/%Y")]
    trace: |
      line: today = date(2013, 5, 31) + timedelta(days=1)
      delta state: {'today': datetime.date(2013, 6, 1)}
      line: day = date(today.year + years + y, m + 1, 1) + timedelta(today.day - 1 + days)
      delta state: {'day': datetime.date(2013, 5, 1)}
      line: answer = options[day.strftime("%m/%d/%Y")]
      delta state: {'answer': '(B)'}
    thought: First find today. May has 31 days, so the day after 05/31/2013 is 06/01/2013. One month before that is 05/01/2013, which is (B).
    answer: "(B)"
disambiguation_qa:
  - question: |
      Who does the pronoun mean, if one can tell?
      The tenant thanked the plumber because she had fixed the leak.
      Options:
      (A) The tenant fixed it
      (B) The plumber fixed it
      (C) Ambiguous
    program: |
      reason = who_fits_the_clause_and_why("she had fixed the leak", ["tenant", "plumber", "either"], ret_type=str)
      letter = letter_of_option(reason, ret_type=str)
      answer = "(" + letter.strip("()") + ")"
    trace: |
      line: reason = who_fits_the_clause_and_why("she had fixed the leak", ["tenant", "plumber", "either"], ret_type=str)
      delta state: {'reason': 'the plumber, who is thanked for the work'}
      line: letter = letter_of_option(reason, ret_type=str)
      delta state: {'letter': 'B'}
      line: answer = "(" + letter.strip("()") + ")"
      delta state: {'answer': '(B)'}
    thought: |
      "She" could be the tenant or the plumber, and gender is no clue. It is ambiguous only if both readings make equal sense. Plumbers fix leaks, and one thanks the person who did the work. So it is the plumber, (B).
    answer: "(B)"
dyck_languages:
  - question: Which brackets are still needed to close this sequence? ( < { } > [ < ( ) >
    program: |
      pairs = {"(": ")", "[": "]", "{": "}", "<": ">"}
      needed = []
      for c in "( < { } > [ < ( ) >":
          if c in pairs:
              needed = [pairs[c]] + needed
          elif c != " ":
              needed = needed[1:]
      answer = " ".join(needed)
    trace: |
      line: for c in "( < { } > [ < ( ) >":
      delta state: {'needed': [']', ')']}
      line: answer = " ".join(needed)
      delta state: {'answer': '] )'}
    thought: |
      Keep a stack of open brackets, shown after each symbol.
      ( : (
      < : ( <
      { : ( < {
      } : ( <
      > : (
      [ : ( [
      < : ( [ <
      ( : ( [ < (
      ) : ( [ <
      > : ( [
      Close ( [ from the right: ] )
    answer: "] )"
formal_fallacies:
  - question: Being a swimmer is necessary for being a diver. No rower is a diver. Therefore, whoever is a rower is not a swimmer. Is this argument valid or invalid?
    program: |
      from itertools import product
      implies = lambda p, q: not p or q
      answer = "valid"
      for swimmer, diver, rower in product([True, False], repeat=3):
          premises = [implies(diver, swimmer), implies(rower, not diver)]
          conclusion = implies(rower, not swimmer)
          if all(premises) and not conclusion:
              answer = "invalid"
    trace: |
      line: answer = "valid"
      delta state: {'answer': 'valid'}
      line: for swimmer, diver, rower in product([True, False], repeat=3):
      delta state: {'swimmer': True, 'diver': False, 'rower': True, 'premises': [True, True], 'conclusion': False}
      line: answer = "invalid"
      delta state: {'answer': 'invalid'}
    thought: |
      Premise 1: diver -> swimmer. Premise 2: rower -> not diver. Conclusion: rower -> not swimmer. Try to make the conclusion false: take a rower who swims. By 2 they are not a diver, so 1 holds too. The premises are true and the conclusion is false.
    answer: "invalid"
geometric_shapes:
  - question: |
      Name the shape of the SVG path "M 1.5,2.0 L 9.0,2.0 M 9.0,2.0 L 4.0,7.5 L 1.5,2.0".
      Options:
      (A) kite
      (B) line
      (C) sector
      (D) triangle
    program: |
      path = "M 1.5,2.0 L 9.0,2.0 M 9.0,2.0 L 4.0,7.5 L 1.5,2.0"
      corners = len({p for p in path.split() if "," in p})
      options = "kite line sector triangle".split()
      names = {2: "line", 3: "triangle", 5: "pentagon", 6: "hexagon", 7: "heptagon", 8: "octagon"}
      shape = shape_drawn(path, options, ret_type=str) if "A" in path or corners == 4 else names[corners]
      answer = f"({chr(65 + options.index(shape))})"
    trace: |
      line: corners = len({p for p in path.split() if "," in p})
      delta state: {'corners': 3}
      line: shape = shape_drawn(path, options, ret_type=str) if "A" in path or corners == 4 else names[corners]
      delta state: {'shape': 'triangle'}
      line: answer = f"({chr(65 + options.index(shape))})"
      delta state: {'answer': '(D)'}
    thought: M moves, L draws a side and A draws an arc. There is no arc, so it is not a sector or a round shape. The second M stays in place. There are 3 L commands, and the path ends where it began. A closed shape with 3 sides is a triangle, (D).
    answer: "(D)"
hyperbaton:
  - question: |
      Which phrase puts its adjectives in the natural order?
      Options:
      (A) lovely Greek clay jug
      (B) clay lovely Greek jug
    program: |
      from itertools import combinations
      order = "opinion size age shape color origin material purpose".split()
      options = {"(A)": ["lovely", "Greek", "clay"], "(B)": ["clay", "lovely", "Greek"]}
      kind = category_of_each_word(options["(A)"], order, ret_type=dict)
      faults = {k: sum(order.index(kind[a]) > order.index(kind[b]) for a, b in combinations(options[k], 2)) for k in options}
      answer = min(faults, key=faults.get)
    trace: |
      line: kind = category_of_each_word(options["(A)"], order, ret_type=dict)
      delta state: {'kind': {'lovely': 'opinion', 'Greek': 'origin', 'clay': 'material'}}
      line: faults = {k: sum(order.index(kind[a]) > order.index(kind[b]) for a, b in combinations(options[k], 2)) for k in options}
      delta state: {'faults': {'(A)': 0, '(B)': 2}}
      line: answer = min(faults, key=faults.get)
      delta state: {'answer': '(A)'}
    thought: The order is 1 opinion, 2 size, 3 age, 4 shape, 5 color, 6 origin, 7 material, 8 purpose. Lovely is opinion (1), Greek is origin (6), clay is material (7). (A) is 1 6 7 and (B) is 7 1 6. Only (A) rises.
    answer: "(A)"
logical_deduction:
  - question: |
      Four trees stand in a row: an oak, an elm, an ash and a fir. The ash is second from the right. The oak is right of the elm. The fir is left of the elm.
      Options:
      (A) The oak is second from the left
      (B) The elm is second from the left
      (C) The ash is second from the left
      (D) The fir is second from the left
    program: |
      from itertools import permutations
      leftmost, rightmost = 1, 4
      for oak, elm, ash, fir in permutations(range(leftmost, rightmost + 1)):
          if ash == rightmost - 1 and oak > elm and fir < elm:
              break
      options = {oak: "(A)", elm: "(B)", ash: "(C)", fir: "(D)"}
      answer = options[leftmost + 1]
    trace: |
      line: for oak, elm, ash, fir in permutations(range(leftmost, rightmost + 1)):
      delta state: {'oak': 4, 'elm': 2, 'ash': 3, 'fir': 1}
      line: options = {oak: "(A)", elm: "(B)", ash: "(C)", fir: "(D)"}
      delta state: {'options': {4: '(A)', 2: '(B)', 3: '(C)', 1: '(D)'}}
      line: answer = options[leftmost + 1]
      delta state: {'answer': '(B)'}
    thought: |
      Number the places 1 (left) to 4 (right). Fixed places first: the ash is 3. The other clues give fir < elm < oak, which fill the free places 1, 2 and 4. The order is fir, elm, ash, oak. Second from the left is the elm, (B).
    answer: "(B)"
movie_recommendation:
  - question: |
      Which film would suit a fan of Speed, Apollo 13, Braveheart and Toy Story?
      Options:
      (A) Nosferatu
      (B) Gigli
      (C) Independence Day
    program: |
      taste = shared_era_fame_and_genre_of_the_liked_films(ret_type=str)
      letter = letter_of_option_that_best_fits(taste, ret_type=str)
      answer = "(" + letter.strip("()") + ")"
    trace: |
      line: taste = shared_era_fame_and_genre_of_the_liked_films(ret_type=str)
      delta state: {'taste': 'famous 1990s hits, action and adventure'}
      line: letter = letter_of_option_that_best_fits(taste, ret_type=str)
      delta state: {'letter': 'C'}
      line: answer = "(" + letter.strip("()") + ")"
      delta state: {'answer': '(C)'}
    thought: |
      The liked films are famous, well-loved Hollywood hits of the 1990s, mostly with action. Nosferatu is a silent horror film, and Gigli is a 2003 flop. Independence Day is a famous 1996 action hit, so it is closest: (C).
    answer: "(C)"
multistep_arithmetic_two:
  - question: ((4 - -3 * 2 + -5) * (-2 + 7 - 8 - 1)) =
    program: |
      answer = ((4 - -3 * 2 + -5) * (-2 + 7 - 8 - 1))
    trace: |
      line: answer = ((4 - -3 * 2 + -5) * (-2 + 7 - 8 - 1))
      delta state: {'answer': -20}
    thought: |
      Multiply before adding. Left: -3 * 2 = -6, 4 - -6 = 10, 10 + -5 = 5. Right: -2 + 7 = 5, 5 - 8 = -3, -3 - 1 = -4. Then 5 * -4 = -20.
    answer: "-20"
navigate:
  - question: Go 3 steps. Turn right. Go 2 steps. Go 3 steps right. Go 2 steps backward. Are you back where you began?
    program: |
      moves = [(3, "forward"), ("turn", "right"), (2, "forward"), (3, "right"), (2, "backward")]
      ways = {"forward": 1, "left": 1j, "right": -1j, "backward": -1, "around": -1}
      place, facing = 0, 1
      for n, way in moves:
          if n == "turn":
              facing *= ways[way]
          else:
              place += n * facing * ways[way]
      answer = "Yes" if place == 0 else "No"
    trace: |
      line: for n, way in moves:
      delta state: {'place': 0j, 'facing': -1j}
      line: answer = "Yes" if place == 0 else "No"
      delta state: {'answer': 'Yes'}
    thought: |
      Start at (0, 0), facing north. 3 steps: (0, 3). Turn right: facing east. 2 steps: (2, 3). 3 steps right, which is south: (2, 0). 2 steps backward, which is west: (0, 0). That is the start.
    answer: "Yes"
object_counting:
  - question: My bag holds two leeks, a harp, a turnip, four radishes and a spoon. How many vegetables is that?
    program: |
      items = {"leek": 2, "harp": 1, "turnip": 1, "radish": 4, "spoon": 1}
      wanted = those_that_are("vegetables", list(items), ret_type=list)
      answer = sum(items[name] for name in wanted)
    trace: |
      line: wanted = those_that_are("vegetables", list(items), ret_type=list)
      delta state: {'wanted': ['leek', 'turnip', 'radish']}
      line: answer = sum(items[name] for name in wanted)
      delta state: {'answer': 7}
    thought: The harp and the spoon are not vegetables. The vegetables are leeks (2), turnip (1) and radishes (4). 2 + 1 = 3, and 3 + 4 = 7.
    answer: "7"
penguins_in_a_table:
  - question: |
      Penguins (name, age, height in cm): Pip, 4, 55; Ola, 6, 75; Rex, 3, 65. Add Una, 2, 45, and remove Ola. Which penguin is now tallest?
      Options:
      (A) Pip
      (B) Ola
      (C) Rex
      (D) Una
    program: |
      from collections import namedtuple
      P = namedtuple("P", "name age height")
      penguins = [P("Pip", 4, 55), P("Ola", 6, 75), P("Rex", 3, 65)]
      penguins.append(P("Una", 2, 45))
      penguins = [p for p in penguins if p.name != "Ola"]
      result = max(penguins, key=lambda p: p.height).name
      options = {"Pip": "(A)", "Ola": "(B)", "Rex": "(C)", "Una": "(D)"}
      answer = options[result]
    trace: |
      line: penguins = [p for p in penguins if p.name != "Ola"]
      delta state: {'penguins': [P(name='Pip', age=4, height=55), P(name='Rex', age=3, height=65), P(name='Una', age=2, height=45)]}
      line: result = max(penguins, key=lambda p: p.height).name
      delta state: {'result': 'Rex'}
      line: answer = options[result]
      delta state: {'answer': '(C)'}
    thought: After adding Una and removing Ola, the penguins are Pip, Rex and Una. Their heights are Pip 55, Rex 65 and Una 45. The greatest is 65, so it is Rex, (C).
    answer: "(C)"
reasoning_about_colored_objects:
  - question: |
      From left to right, a shelf has a red comb, two blue dice, a green key and a blue comb. With the combs taken away, how many blue things are left?
      Options:
      (A) zero
      (B) one
      (C) two
      (D) three
    program: |
      items = [("red", "comb")] + [("blue", "die")] * 2 + [("green", "key"), ("blue", "comb")]
      result = len([name for color, name in items if name != "comb" and color == "blue"])
      letter = letter_of_option(result, ret_type=str)
      answer = "(" + letter.strip("()") + ")"
    trace: |
      line: result = len([name for color, name in items if name != "comb" and color == "blue"])
      delta state: {'result': 2}
      line: letter = letter_of_option(result, ret_type=str)
      delta state: {'letter': 'C'}
      line: answer = "(" + letter.strip("()") + ")"
      delta state: {'answer': '(C)'}
    thought: |
      From the left: red comb (1), blue dice (2), green key (1), blue comb (1). Without the combs there are blue dice (2) and a green key (1). Only the 2 dice are blue. Two is (C).
    answer: "(C)"
ruin_names:
  - question: |
      Which small change makes a joke of the band name 'velvet storm'?
      Options:
      (A) velvet stxrm
      (B) velvetq storm
      (C) velvt storm
      (D) velvet stork
    program: |
      edits = {"velvet stxrm": "(A)", "velvetq storm": "(B)", "velvt storm": "(C)", "velvet stork": "(D)"}
      real = those_made_of_real_words(list(edits), ret_type=list)
      pun = funniest_pun(real or list(edits), ret_type=str)
      answer = edits[pun]
    trace: |
      line: real = those_made_of_real_words(list(edits), ret_type=list)
      delta state: {'real': ['velvet stork']}
      line: pun = funniest_pun(real or list(edits), ret_type=str)
      delta state: {'pun': 'velvet stork'}
      line: answer = edits[pun]
      delta state: {'answer': '(D)'}
    thought: A joke needs a real word with a funny new meaning. The changed words are stxrm, velvetq, velvt and stork. The first three are mere typos. Stork is a real word, and turns a grand name into a plush bird, so (D).
    answer: "(D)"
salient_translation_error_detection:
  - question: |
      German: Die alte Mühle liegt nördlich des Dorfes.
      English: The old mill lies south of the village.
      What kind of mistake was made?
      Options:
      (A) Adjectives
      (B) Numbers
      (C) Negation or opposites
      (D) Names
      (E) Omission
      (F) Facts
    program: |
      correct = own_english_translation_of_the_german(ret_type=str)
      change = words_changed_or_missing_in_the_given_translation(correct, ret_type=str)
      letter = letter_of_option_for_this_kind_of_error(change, ret_type=str)
      answer = "(" + letter.strip("()") + ")"
    trace: |
      line: correct = own_english_translation_of_the_german(ret_type=str)
      delta state: {'correct': 'The old mill lies north of the village.'}
      line: change = words_changed_or_missing_in_the_given_translation(correct, ret_type=str)
      delta state: {'change': 'north became south'}
      line: letter = letter_of_option_for_this_kind_of_error(change, ret_type=str)
      delta state: {'letter': 'C'}
      line: answer = "(" + letter.strip("()") + ")"
      delta state: {'answer': '(C)'}
    thought: |
      The German says: The old mill lies north of the village. Compare: no name, number or adjective has changed, and nothing is missing, but "north" became "south". That is its opposite, so (C).
    answer: "(C)"
snarks:
  - question: |
      Which remark is meant sarcastically?
      Options:
      (A) Brilliant move, leaving the laptop in the rain
      (B) Careless move, leaving the laptop in the rain
    program: |
      differences = {"(A)": "Brilliant", "(B)": "Careless"}
      clash = which_is_absurd_in_its_sentence_and_why(differences, ret_type=str)
      letter = letter_of_the_sarcastic_option(clash, ret_type=str)
      answer = "(" + letter.strip("()") + ")"
    trace: |
      line: clash = which_is_absurd_in_its_sentence_and_why(differences, ret_type=str)
      delta state: {'clash': 'Brilliant: it praises a blunder'}
      line: letter = letter_of_the_sarcastic_option(clash, ret_type=str)
      delta state: {'letter': 'A'}
      line: answer = "(" + letter.strip("()") + ")"
      delta state: {'answer': '(A)'}
    thought: Sarcasm says the opposite of what is meant. The remarks differ in "brilliant" and "careless". Leaving a laptop in the rain is foolish, so "careless" is sincere, and "brilliant" is mock praise. So (A).
    answer: "(A)"
sports_understanding:
  - question: Could this be a true sports report? "Wayne Gretzky hit a grand slam in the ninth inning."
    program: |
      sports = ["American football", "baseball", "basketball", "hockey", "soccer", "other"]
      player = sport_played_by("Wayne Gretzky", sports, ret_type=str)
      action = sport_of_phrase("hit a grand slam in the ninth inning", sports, ret_type=str)
      answer = "yes" if player == action else "no"
    trace: |
      line: player = sport_played_by("Wayne Gretzky", sports, ret_type=str)
      delta state: {'player': 'hockey'}
      line: action = sport_of_phrase("hit a grand slam in the ninth inning", sports, ret_type=str)
      delta state: {'action': 'baseball'}
      line: answer = "yes" if player == action else "no"
      delta state: {'answer': 'no'}
    thought: Wayne Gretzky is an ice hockey player. Hitting a grand slam is part of baseball, and so is the ninth inning. The player and the action are of different sports.
    answer: "no"
temporal_sequences:
  - question: |
      Noor got up at 7am. She was seen jogging from 7am to 9am, at work from 9am to 1pm and on a bus from 3pm to 6pm. The bank shut at 6pm. When could she have visited it?
      Options:
      (A) 1pm to 3pm
      (B) 3pm to 6pm
      (C) 9am to 1pm
    program: |
      busy = ["7am to 9am", "9am to 1pm", "3pm to 6pm"]
      options = {"1pm to 3pm": "(A)", "3pm to 6pm": "(B)", "9am to 1pm": "(C)"}
      free = [time for time in options if time not in busy]
      answer = options[free[0]]
    trace: |
      line: free = [time for time in options if time not in busy]
      delta state: {'free': ['1pm to 3pm']}
      line: answer = options[free[0]]
      delta state: {'answer': '(A)'}
    thought: |
      Go through the day from getting up to closing. 7am to 9am: jogging. 9am to 1pm: work. 1pm to 3pm: free. 3pm to 6pm: bus. The only gap is 1pm to 3pm, (A).
    answer: "(A)"
tracking_shuffled_objects:
  - question: |
      Ida has a cap, Jon a scarf and Kim a belt. Ida and Kim trade, then Jon and Ida, then Kim and Jon. What does Kim end up with?
      Options:
      (A) cap
      (B) scarf
      (C) belt
    program: |
      has = {"Ida": "cap", "Jon": "scarf", "Kim": "belt"}
      for a, b in [("Ida", "Kim"), ("Jon", "Ida"), ("Kim", "Jon")]:
          has[a], has[b] = has[b], has[a]
      options = {"cap": "(A)", "scarf": "(B)", "belt": "(C)"}
      answer = options[has["Kim"]]
    trace: |
      line: for a, b in [("Ida", "Kim"), ("Jon", "Ida"), ("Kim", "Jon")]:
      delta state: {'has': {'Ida': 'scarf', 'Jon': 'cap', 'Kim': 'belt'}}
      line: answer = options[has["Kim"]]
      delta state: {'answer': '(C)'}
    thought: |
      Start: Ida cap, Jon scarf, Kim belt.
      Ida and Kim swap: Ida belt, Kim cap.
      Jon and Ida swap: Jon belt, Ida scarf.
      Kim and Jon swap: Kim belt, Jon cap.
      Kim has the belt, (C).
    answer: "(C)"
web_of_lies:
  - question: Pia lies. Raj says that Pia lies. Sol says that Raj is truthful. Teo says that Sol lies. Is Teo truthful?
    program: |
      truthful, lies = True, False
      pia = lies
      raj = (pia == lies)
      sol = (raj == truthful)
      teo = (sol == lies)
      answer = "Yes" if teo else "No"
    trace: |
      line: pia = lies
      delta state: {'pia': False}
      line: raj = (pia == lies)
      delta state: {'raj': True}
      line: sol = (raj == truthful)
      delta state: {'sol': True}
      line: teo = (sol == lies)
      delta state: {'teo': False}
      line: answer = "Yes" if teo else "No"
      delta state: {'answer': 'No'}
    thought: Pia lies. Raj says Pia lies, which is right, so Raj is truthful. Sol says Raj is truthful, which is right, so Sol is truthful. Teo says Sol lies, which is wrong, so Teo lies.
    answer: "No"
word_sorting:
  - question: |
      Put these words in dictionary order: tulip marsh anvil mango gravel
    program: |
      words = "tulip marsh anvil mango gravel".split()
      answer = " ".join(sorted(words))
    trace: |
      line: words = "tulip marsh anvil mango gravel".split()
      delta state: {'words': ['tulip', 'marsh', 'anvil', 'mango', 'gravel']}
      line: answer = " ".join(sorted(words))
      delta state: {'answer': 'anvil gravel mango marsh tulip'}
    thought: |
      First letters: tulip t (20), marsh m (13), anvil a (1), mango m (13), gravel g (7). So anvil < gravel < mango, marsh < tulip. The tie goes to the third letter: n (14) before r (18), so mango < marsh.
    answer: "anvil gravel mango marsh tulip"
