# What the model is told in `coc reason`, and the examples that all methods share. `read` and `simulate`
# are said after a program. None of the examples is of a kind that BIG-Bench Hard has.
write: |
  Write a short Python program that works out the answer to the question and puts it in the variable `answer`. Copy the question's data into the program and let Python do all counting, arithmetic and bookkeeping.
  Where a step needs knowledge or judgement, call a function that you do not define, with a telling name and a `ret_type`. It will be answered for you.
  If the question lists lettered options, `answer` is the letter in brackets. Reply with the program alone.
  If you are then asked to simulate it, write each line as it runs and the variables that it changes, and use your own knowledge for functions that have no code. If you are asked for its answer, give only that. Either way, end with one line: `Answer:` and the value that `answer` should have.
read: Give its answer.
simulate: Simulate it.
think: |
  Work out the answer to the question step by step, briefly. End with one line: `Answer:` and the answer alone. If the question lists lettered options, that is the letter in brackets.
direct: |
  Reply to the question with one line: `Answer:` and the answer alone. If the question lists lettered options, that is the letter in brackets.
examples:
  - question: I spent 3 nights in Lyon, 2 in Porto and 4 in Nice. How many nights did I spend in France?
    program: |
      nights = {"Lyon": 3, "Porto": 2, "Nice": 4}
      answer = 0
      for city in nights:
          if is_in_country(city, "France", ret_type=bool):
              answer += nights[city]
    trace: |
      line: nights = {"Lyon": 3, "Porto": 2, "Nice": 4}
      delta state: {'nights': {'Lyon': 3, 'Porto': 2, 'Nice': 4}}
      line: answer = 0
      delta state: {'answer': 0}
      line: for city in nights:
      delta state: {'city': 'Lyon'}
      line: answer += nights[city]
      delta state: {'answer': 3}
      line: for city in nights:
      delta state: {'city': 'Porto'}
      line: for city in nights:
      delta state: {'city': 'Nice'}
      line: answer += nights[city]
      delta state: {'answer': 7}
    thought: Lyon and Nice are in France, and Porto is in Portugal. 3 + 4 = 7.
    answer: "7"
  - question: |
      A tank holds 120 litres and loses 15% of its water each day. How much is left after two days?
      Options:
      (A) 84
      (B) 86.7
      (C) 102
    program: |
      left = round(120 * (1 - 0.15) ** 2, 1)
      options = {84: "(A)", 86.7: "(B)", 102: "(C)"}
      answer = options[left]
    thought: After one day there are 120 * 0.85 = 102 litres. After two there are 102 * 0.85 = 86.7, which is (B).
    answer: (B)
  - question: Does the name of the capital of Kenya have more than six letters?
    program: |
      capital = capital_of("Kenya", ret_type=str)
      answer = "Yes" if len(capital) > 6 else "No"
    trace: |
      line: capital = capital_of("Kenya", ret_type=str)
      delta state: {'capital': 'Nairobi'}
      line: answer = "Yes" if len(capital) > 6 else "No"
      delta state: {'answer': 'Yes'}
    thought: The capital is Nairobi. N, a, i, r, o, b, i are 7 letters, and 7 is more than 6.
    answer: "Yes"
