//! What a program has beyond Python: natives, semantic calls, actions and objects.

use crate::it::sandbox_host::check;

#[test]
fn natives_are_functions_like_any_other() {
    check(&[
        ("say('hi', 2, loud=True, at=None)", "1 say('hi', 2, loud=true, at=None); = None"),
        ("robot.say('a')\nf = robot.say\nf('b')", "1 say('a'); 3 say('b'); = None"),
        ("list(map(pick, detect()))", "1 pick(<apple>); 1 pick(<steel fork>); = None"),
        ("import robot\nrobot.say(1)", "2 say(1); = None"),
        ("import robot as r\nr.say(1)", "2 say(1); = None"),
        ("from robot import say as speak, robot\nspeak(1)\nrobot.say(2)", "2 say(1); 3 say(2); = None"),
        ("from robot import *\nsay(is_ripe('apple'))", "2 is_ripe('apple')?; 2 say(true); = None"),
        ("def say(x): return x + 1\nanswer = say(1)\nrobot.say(0)", "3 say(0); = 2"),
        ("answer = input('ok?')", "1 input('ok?'); = 'yes'"),
        ("answer = type(pick) is type(len)", "= true"),
        ("answer = samples()", "1 samples(); = ({-9223372036854775808}, {<apple>: 0.1}, (1.0, 2.0, 3.0))"),
        ("say('西红柿 \\n\\0 é')", "1 say('西红柿 \n\0 é'); = None"),
    ]);
}

#[test]
fn a_forgotten_import_is_no_question() {
    check(&[
        ("answer = len(list(permutations('abc')))", "= 6"),
        ("date = date(2001, 2, 28) + timedelta(days=1)\nanswer = date.month", "= 3"),
        ("def product(a, b): return a * b\nanswer = product(2, 3)", "= 6"),
        ("answer = date('ab')", "1 date('ab')?; = 'red'"),
    ]);
}

#[test]
fn the_hosts_errors_are_exceptions() {
    let caught = |by: &str| format!("try:\n  find('pear')\nexcept {by} as e:\n  answer = str(e)");
    for by in ["Exception", "RobotError", "NotFoundError", "LookupError", "ValueError"] {
        check(&[(&caught(by), "= 'no pear'")]);
    }
    check(&[
        (&caught("ImpossibleError"), "2 NotFound: no pear"),
        (
            "try:\n  pick('moon')\nexcept ImpossibleError as e:\n  say(e)",
            "2 pick('moon'); 4 say(`out of reach`); = None",
        ),
        ("def f():\n  find('pear')\nf()", "2 NotFound: no pear"),
        (
            "try:\n  find('pear')\nexcept Exception as e:\n  say(1)\n  raise e",
            "4 say(1); 2 NotFound: no pear",
        ),
        ("try:\n  find('a')\nexcept Exception:\n  pass\nfind('b')", "5 NotFound: no b"),
        ("try:\n  find('a')\nexcept Exception:\n  raise KeyError('k')", "4 Program: KeyError: 'k'"),
        ("raise NotFoundError('made up')", "1 Program: NotFoundError: made up"),
    ]);
}

#[test]
fn a_semantic_call_stands_wherever_an_expression_may() {
    check(&[
        ("answer = is_x('apple', how='very')", "1 is_x('apple', how='very')?; = true"),
        (
            "answer = [o for o in detect() if is_x(o)]",
            "1 is_x(<apple>)?bool; 1 is_x(<steel fork>)?bool; = [<apple>]",
        ),
        ("answer = {o: weight(o) for o in ['ab']}", "1 weight('ab')?; = {'ab': 2}"),
        ("f = lambda o: weight(o)\nanswer = f('ab')", "1 weight('ab')?; = 2"),
        ("answer = f'{weight(\"ab\"):>{weight(\"abc\")}}'", "…; = '  2'"),
        ("o = find('apple')\nanswer = f'{o.name=} {weight(o)=}'", "…; = 'o.name='apple' weight(o)=5'"),
        ("def f(w=weight('ab')): return w\nanswer = f()", "1 weight('ab')?; = 2"),
        (
            "class A:\n  w = weight('ab')\n  def m(self): return weight('abc')\nanswer = A.w + A().m()",
            "…; = 5",
        ),
        (
            "def f():\n  def g(): yield weight('ab')\n  return list(g())\nanswer = f()",
            "2 weight('ab')?; = [2]",
        ),
        (
            "for p in parts(\n  'apple',\n):\n  say(p)",
            "1 parts('apple')?list; 4 say('skin'); 4 say('core'); = None",
        ),
        ("say(color(weight('a')))", "1 weight('a')?; 1 color(1)?; 1 say('red'); = None"),
        (
            "answer = sorted(['abc', 'a'], key=weight)",
            "1 weight('abc')?sort key; 1 weight('a')?sort key; = ['a', 'abc']",
        ),
        ("xs = ['abc', 'a']\nxs.sort(key=weight)\nanswer = max(xs, key=weight)", "…; = 'abc'"),
        (
            "import heapq\nanswer = heapq.nsmallest(1, ['abc', 'a'], key=weight)",
            "2 weight('abc')?sort key; …; = ['a']",
        ),
        ("def best(xs, key): return key(xs[0])\nanswer = best(['ab'], key=weight)", "1 weight('ab')?; = 2"),
        ("answer = list(map(weight, ['ab']))", "1 weight('ab')?; = [2]"),
        ("answer = list(filter(is_x, ['apple']))", "1 is_x('apple')?bool; = ['apple']"),
        ("answer = 0\nanswer += 2 * is_x('apple')", "2 is_x('apple')?; = 2"),
        (
            "match color('a'):\n  case c if is_x('apple'): answer = c",
            "1 color('a')?; 2 is_x('apple')?bool; = 'red'",
        ),
        ("try:\n  answer = is_x('apple')\nexcept BaseException:\n  answer = 0", "2 is_x('apple')?; = true"),
        ("answer = f(*[1], **{'name': 2, 'function': 3})", "1 f(1, name=2, function=3)?; = 'red'"),
    ]);
}

#[test]
fn a_name_may_be_bound_from_calling_itself() {
    let twice = |line: &str| format!("answer = []\nfor o in detect():\n  {line}\n  answer.append(is_x)");
    let in_function =
        |line| format!("def f():\n  {}\n  return answer\nanswer = f()", twice(line).replace('\n', "\n  "));
    for (line, expected) in [
        ("is_x = is_x(o)", "…; = [true, false]"),
        ("is_x = not is_x(o)", "…; = [false, true]"),
        ("is_x: bool = is_x(o)", "…?bool; = [true, false]"),
        ("if (is_x := is_x(o)): pass", "…; = [true, false]"),
        ("is_x = None; is_x = is_x(o)", "…; = [true, false]"),
        ("try: is_x = is_x(o)\n  except Exception: is_x = False", "…; = [true, false]"),
        ("is_x, w = is_x(o), weight(o)", "…; = [true, false]"),
        ("is_x = [is_x(p) for p in [o]][0]", "…; = [true, false]"),
    ] {
        check(&[(&twice(line), expected), (&in_function(line), expected)]);
    }
    check(&[
        ("def f():\n  global w\n  w = w('a')\nf()\nf()\nanswer = w", "3 w('a')?; 3 w('a')?; = 'red'"),
        ("weight = max(['a', 'bc'], key=weight)\nanswer = weight", "…; = 'bc'"),
        ("def f():\n  w = w('a')\n  return w\nw = f()\nanswer = f()", "2 w('a')?; 2 w('a')?; = 'red'"),
        ("for parts in parts('a'): answer = parts", "1 parts('a')?list; = 'core'"),
        ("color = color('a')\nanswer = dict(key=color)", "1 color('a')?; = {'key': 'red'}"),
    ]);
}

#[test]
fn what_is_defined_is_never_emulated() {
    check(&[
        ("def f(weight): return weight\ndef g(): weight = 1\nanswer = weight('ab')", "3 weight('ab')?; = 2"),
        ("[weight for weight in [1]]\nanswer = weight('ab')", "2 weight('ab')?; = 2"),
        ("class A:\n  def weight(self): return weight('ab')\nanswer = A().weight()", "2 weight('ab')?; = 2"),
        ("def f(g): return g(1)\nanswer = f(str)", "= '1'"),
        ("def f(g):\n  def h(): return g(1)\n  return h()\nanswer = f(str)", "= '1'"),
        ("def f():\n  global g\n  g = str\nf()\nanswer = g(1)", "= '1'"),
        ("fact = lambda n: n * fact(n - 1) if n else 1\nanswer = fact(4)", "= 24"),
        ("def f():\n  g = lambda n: n and g(n - 1)\n  return g(2)\nanswer = f()", "= 0"),
        ("def g(): return 1\ndef f():\n  g = g()\n  return g\nanswer = f()", "= 1"),
        ("x = 5\nanswer = x(1)", "2 Program: TypeError: 'int' object is not callable"),
        ("sum = sum([1, 2])\nanswer = sum", "= 3"),
        ("from math import *\nanswer = sqrt(4)", "= 2.0"),
        ("exec('def f(): return 1')\nanswer = f()", "= 1"),
        ("answer = f()\ndef f(): pass", "1 Program: NameError: name 'f' is not defined…"),
        ("if False: meat = 1\npick(meat)", "2 Program: NameError: name 'meat' is not defined"),
        ("if unset: pass", "1 Program: NameError: name 'unset' is not defined…"),
        ("answer = dict(key=unset)", "1 Program: NameError: name 'unset' is not defined…"),
        ("raise Unheard('of')", "1 Program: NameError: name 'Unheard' is not defined"),
    ]);
}

#[test]
fn the_expected_type_comes_from_ret_type_or_from_the_place() {
    for (program, expected) in [
        ("x = f(ret_type=bool)", "bool"),
        ("x = f(ret_type='list[str]')", "list[str]"),
        ("x = f(ret_type=dict[str, int])", "dict[str, int]"),
        ("import typing; x = f(ret_type=typing.List[str])", "list[str]"),
        ("x = f(ret_type=List[Thing])", "list[Thing]"),
        ("if f(ret_type=str): pass", "str"),
        ("while not f(): pass", "bool"),
        ("x = 1 if f() else 2", "bool"),
        ("if 0 or f(): pass", "bool"),
        ("assert f()", "bool"),
        ("x = any(f() for _ in 'a')", "bool"),
        ("x = f() == True", "bool"),
        ("x = [c for c in f()]", "list"),
        ("x = 'a' in f()", "list"),
        ("x = len(f())", "list"),
        ("a, b, c = f()", "list"),
        ("x = f() > -3", "float"),
        ("x = f() / 2", "float"),
        ("x = range(f() + 1)", "int"),
        ("x = f() == 'red'", "str"),
        ("x = f() in ('red', 'blue')", "str"),
        ("x: list[int] = f()", "list[int]"),
        ("def g() -> int: return f()\nx = g()", "int"),
        ("x = 2 * f()", ""),
        ("x = f() or 'none'", ""),
        ("if x := f(): pass", ""),
    ] {
        check(&[(program, &format!("1 f()?{expected}; …"))]);
    }
}

#[test]
fn an_undefined_call_for_its_effect_is_an_action() {
    check(&[
        ("pick('apple')\npour('jug', into='cup')", "1 pick('apple'); 2 pour('jug', into='cup')!"),
        ("[pour(x) for x in 'a']", "1 pour('a')!"),
        ("list(map(pour, 'a'))", "1 pour('a')!"),
        ("is_x('apple') and pour(1)", "1 is_x('apple')?bool; 1 pour(1)!"),
        ("pour(1) if is_x('apple') else None", "1 is_x('apple')?bool; 1 pour(1)!"),
        ("pour(color('a'))", "1 color('a')?; 1 pour('red')!"),
        ("try:\n  pour(1)\nexcept BaseException:\n  pass", "2 pour(1)!"),
        ("ok = robot.pour(1)", "1 pour(1)!"),
        ("if robot.is_ready: pass", "1 is_ready()!"),
        ("robot.gripper.close()", "1 gripper()!"),
        ("from robot import pour\nok = pour(1)", "2 pour(1)!"),
        ("find('cup').wipe(2)", "1 wipe(<cup>, 2)!"),
        ("find('apple').split()", "1 split(<apple>)!"),
        ("'text'.wipe()", "1 ~some(); = None"),
    ]);
}

#[test]
fn an_objects_attributes_are_the_hosts() {
    let with_apple =
        |(line, expected): (&str, &str)| check(&[(&format!("a = find('apple'); {line}"), expected)]);
    [
        ("answer = a.color + a.color", "1 <apple>.color?; 1 <apple>.color?; = 'redred'"),
        ("answer = 1 if a.is_fragile else 0", "1 <apple>.is_fragile?bool; = 1"),
        ("answer = not a.is_in('bowl')", "1 is_in(<apple>, 'bowl')?bool; = false"),
        ("answer = a.center, a.count", "1 <apple>.center?; 1 <apple>.count?; = ('red', 'red')"),
        ("answer = a.title(), a.count('p')", "= ('Apple', 2)"),
        (
            "p = a.position; x, y, z = p; answer = p.x, p[1], z, str(p)",
            "…; = (0.5, 0.25, 0.0, '(0.5, 0.25, 0.0)')",
        ),
        ("answer = getattr(a, 'weight'), a['weight'], '{0.weight}'.format(a)", "…; = (5, 5, '5')"),
        ("import operator; answer = operator.attrgetter('weight')(a)", "1 <apple>.weight?; = 5"),
        ("answer = hasattr(a, '_private'), hasattr(a, '__array__')", "= (false, false)"),
        ("dict(a)", "1 Program: TypeError: 'apple' is one object, not a list…"),
        ("x, y = a", "1 Program: TypeError: …"),
        ("[part for part in a]", "1 Program: TypeError: 'apple' is one object, not a list…"),
        ("a.color = 'blue'", "1 Program: AttributeError: cannot set 'color' on the object 'apple'…"),
    ]
    .into_iter()
    .for_each(with_apple);
}

#[test]
fn an_object_works_as_its_name_and_keeps_its_identity() {
    check(&[
        ("a = find('apple')\nprint(a, [a], f'{a:>6}', '%s' % a)", "2 > apple ['apple']  apple apple; = None"),
        (
            "a = find('apple')\nanswer = a == 'apple', 'apple' == a, a != 'apple', a == 1",
            "= (true, true, false, false)",
        ),
        (
            "a, b = cups()\nanswer = a == b, a != b, a in [b], len({a, b}), [a, b].index(b)",
            "= (false, true, false, 2, 1)",
        ),
        ("answer = find('apple') is detect()[0]", "= true"),
        ("a = find('apple')\nanswer = {a: 1}['apple'], {'apple': 2}[a], a in {'apple'}", "= (1, 2, true)"),
        ("answer = sorted(detect(), reverse=True)", "= [<steel fork>, <apple>]"),
        ("answer = ', '.join(detect()), ', '.join(detect()[:1])", "= ('apple, steel fork', 'apple')"),
        (
            "f = detect()[1]\nanswer = 'fork' in f, f.upper(), 'a ' + f, f[:2], str(f)",
            "= (true, 'STEEL FORK', 'a steel fork', 'st', 'steel fork')",
        ),
        (
            "import json\na = find('apple')\nanswer = json.dumps({a: [a]}), json.dumps(a, indent=1)",
            "= ('{\"apple\": [\"apple\"]}', '\"apple\"')",
        ),
        (
            "import copy\na = find('apple')\nanswer = copy.copy(a) is a, copy.deepcopy([a])[0] is a",
            "= (true, true)",
        ),
        (
            "import dataclasses as d\n@d.dataclass\nclass A: o: str\nanswer = d.asdict(A(find('cup')))",
            "= {'o': <cup>}",
        ),
        (
            "import collections, pprint\npprint.pprint(collections.Counter(detect()[:1]))",
            "2 > Counter({'apple': 1}); = None",
        ),
        ("import re\nanswer = re.sub('p+', 'b', find('apple'))", "= 'able'"),
        ("match find('apple'):\n  case 'apple': answer = 1", "= 1"),
    ]);
}
