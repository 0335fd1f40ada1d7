//! Python stays Python in the sandbox: its library, its errors, its values and its trace.

use coc_arm::sandbox::Job;

use crate::it::sandbox_host::{check, fits, job, transcript};

#[test]
fn the_everyday_library_works() {
    let row = |(modules, expression, expected): (&str, &str, &str)| {
        (format!("import {modules}\nanswer = {expression}"), format!("= {expected}"))
    };
    let rows = [
        ("math", "math.dist((0, 0), (3, 4))", "5.0"),
        ("re", r"re.findall(r'\d+', '3 cups, 12 forks')", "['3', '12']"),
        ("json", "json.loads('{\"n\": [2.5, null]}')", "{'n': [2.5, None]}"),
        ("itertools", "len(list(itertools.permutations('abc')))", "6"),
        ("functools, operator", "functools.reduce(operator.mul, [2, 3]), functools.cache(abs)(-1)", "(6, 1)"),
        (
            "collections as c",
            "c.Counter('aab'), c.deque([1]), c.defaultdict(int)[0]",
            "({'a': 2, 'b': 1}, [1], 0)",
        ),
        ("string, textwrap", "textwrap.wrap(string.capwords('a bc'), 2)", "['A', 'Bc']"),
        (
            "datetime as d",
            "(d.date(2024, 2, 28) + d.timedelta(2)).strftime('%a %m/%d/%Y')",
            "'Fri 03/01/2024'",
        ),
        (
            "datetime as d",
            "d.datetime.strptime('3 May 2021 4pm', '%d %B %Y %I%p').isoformat()",
            "'2021-05-03T16:00:00'",
        ),
        ("datetime as d", "d.datetime.strptime('May 3', '%B %d').day", "3"),
        ("time", "time.strptime('2021', '%Y').tm_year", "2021"),
        (
            "random",
            "sorted(random.sample(range(3), 3)), random.Random(1).random()",
            "([0, 1, 2], 0.13436424411240122)",
        ),
        ("statistics as s", "s.mean([1, 2]), s.median([3, 1, 2]), s.stdev([1, 3, 5])", "(1.5, 2, 2.0)"),
        ("heapq, bisect", "heapq.nlargest(1, [1, 3]), bisect.bisect([1, 3], 2)", "([3], 1)"),
        ("fractions as f, decimal as d", "f.Fraction(1, 3) * 2, d.Decimal('0.1') * 3", "(`2/3`, `0.3`)"),
        (
            "calendar as c",
            "c.monthrange(2024, 2)[1], c.day_name[0], c.month_abbr[2]",
            "(29, 'Monday', 'Feb')",
        ),
        ("unicodedata", "len(unicodedata.normalize('NFD', 'é'))", "2"),
        ("io, csv", "list(csv.reader(io.StringIO('a,b')))", "[['a', 'b']]"),
        ("difflib", "difflib.get_close_matches('aple', ['apple', 'fig'])", "['apple']"),
        ("ast", "ast.literal_eval('[1]')", "[1]"),
        ("importlib", "importlib.import_module('math').floor(1.5)", "1"),
    ]
    .map(row);
    check(&rows.each_ref().map(|(program, expected)| (program.as_str(), expected.as_str())));
    check(&[
        (
            "from dataclasses import dataclass, field\nfrom typing import ClassVar, Optional\n\
             @dataclass(order=True, frozen=True, slots=True)\nclass A:\n  n: ClassVar[int] = 0\n  x: Optional[int]\n  \
             y: list = field(default_factory=list)\nanswer = repr(A(1)), A(1) < A(2), A(3)",
            "= ('A(x=1, y=[])', true, {'x': 3, 'y': []})",
        ),
        (
            "from typing import NamedTuple\nclass P(NamedTuple):\n  x: int\nanswer = P(1), P(2).x",
            "= ((1), 2)",
        ),
        (
            "import enum\nclass C(enum.Enum):\n  A = enum.auto()\nmatch C(1):\n  case C.A: answer = C.A.name, C.A",
            "= ('A', `C.A`)",
        ),
        (
            "import abc\nclass A(abc.ABC):\n  @abc.abstractmethod\n  def f(self): ...\nA()",
            "5 Program: TypeError: …abstract…",
        ),
        ("import contextlib\nwith contextlib.suppress(KeyError):\n  {}[1]\nanswer = 1", "= 1"),
        ("import logging\nlogging.warning('low')", "2 > WARNING:root:low; = None"),
        (
            "import traceback\ntry: 1 / 0\nexcept Exception: answer = traceback.format_exc()",
            "= '…ZeroDivisionError…'",
        ),
        ("import warnings\nwarnings.warn('old')", "2 > …UserWarning: old…; = None"),
        ("import scipy\nanswer = scipy.pi", "2 ~all(answer); = None"),
    ]);
}

#[test]
fn rewriting_leaves_the_language_as_it_was() {
    check(&[
        ("if __name__ == '__main__': answer = 1", "= 1"),
        (
            "'doc'\nfrom __future__ import annotations\ndef f(x: a.b):\n  'help'\nanswer = f.__doc__, f.__annotations__",
            "= ('help', {'x': 'a.b'})",
        ),
        (
            "class A:\n  def f(self): return self.__x\n  __x = 1\nclass B(A):\n  def f(self): return super().f() + 1\n  \
             @property\n  def p(self): return self.q\n  @p.setter\n  def p(self, v): self.q = v\n\
             b = B()\nb.p = 1\nb.p += 1\nanswer = b.f(), b.p",
            "= (2, 2)",
        ),
        ("def g():\n  x = yield 1\n  return (yield x)\ni = g()\nanswer = next(i), i.send(2)", "= (1, 2)"),
        ("def f():\n  n = 0\n  def g():\n    nonlocal n\n    n += 1\n  g()\n  return n\nanswer = f()", "= 1"),
        ("for i in range(3):\n  if i == 1: continue\nelse:\n  answer = i", "= 2"),
        ("n = 3\nwhile xs := [i for i in range(n) if i]:\n  n -= 1\nanswer = n", "= 1"),
        ("def f():\n  try: return 1\n  finally: say(0)\nanswer = f()", "3 say(0); = 1"),
        ("def f(n): return n and 1 + f(n - 1)\nanswer = f(900)", "= 900"),
        ("x = 1\r\ny = '''a\r\nb'''\r\nanswer = y", "= 'a\nb'"),
        ("if True:\n  x: int = 1\nclass A:\n  if x:\n    y: int = 2\nanswer = x, A.y", "= (1, 2)"),
        ("class A:\n  def __bool__(self): return bool(say(0))\nif A(): pass", "2 say(0); = None"),
        ("x = 5\nfs = [lambda: x for x in range(3)]\ny = 1\nanswer = x, fs[0]()", "= (5, 2)"),
        ("", "= None"),
    ]);
}

#[test]
fn printing_and_exiting() {
    check(&[
        ("print('a', 1, sep='-')\nprint()\nprint('b\\nc', end='')", "1 > a-1; 2 > ; 3 > b\nc; = None"),
        ("import sys\nprint('a', file=sys.stderr)\nsys.stdout.write('b')", "2 > a; 3 > b; = None"),
        ("answer = 1\nexit()\nanswer = 2", "= 1"),
        ("import sys\nanswer = 1\nsys.exit(0)", "= 1"),
        ("quit(None)", "= None"),
        ("exit(2)", "1 Program: SystemExit: 2"),
        ("raise SystemExit('no cups')", "1 Program: SystemExit: no cups"),
    ]);
}

#[test]
fn an_error_names_its_cause_and_the_innermost_line_of_the_program() {
    check(&[
        ("def f():\n  return 1 / 0\nf()", "2 Program: ZeroDivisionError: division by zero"),
        ("import json\n\njson.loads(\n  '{'\n)", "3 Program: JSONDecodeError: …"),
        ("x = 1\nsay(\n  1,\n  b=x,\n)\nrobot.say(\n  *[2],\n)", "2 say(1, b=1); 6 say(2); = None"),
        ("xs = [\n  1,\n  weight(\n    'a'),\n]", "3 weight('a')?; = None"),
        (
            "apples = 1\nsay(aples)",
            "2 Program: NameError: name 'aples' is not defined. Did you mean: 'apples'?",
        ),
        ("\neval('1 / 0')", "2 Program: ZeroDivisionError: …"),
        ("assert 1 > 2, 'wrong'", "1 Program: AssertionError: wrong"),
        ("class E(Exception):\n  def __str__(self): return 1\nraise E()", "3 Program: E"),
        ("say(1)\npick(o) and then put it down gently", "2 Program: SyntaxError: …"),
        ("say(1)\nsay((2)\n", "2 Program: SyntaxError: '(' was never closed"),
        ("if 1:\nsay(1)", "… Program: SyntaxError: Expected an indented block…"),
        ("say(1)\nreturn 2", "2 Program: SyntaxError: 'return' outside function"),
    ]);
}

#[test]
fn any_value_can_leave_the_program() {
    check(&[
        (
            "answer = float('nan'), -float('inf'), 2**70, 1j, b'a'",
            "= (`nan`, `-inf`, `1180591620717411303424`, `1j`, `b'a'`)",
        ),
        ("answer = 10**5000", "= `1000…0`"),
        (
            "answer = (x for x in 'a'), range(2), {1: 2}.items(), frozenset([1])",
            "= (['a'], [0, 1], [(1, 2)], {1})",
        ),
        ("answer = [1]\nanswer.append(answer)", "= [1, `...`]"),
        ("x = [1]\nanswer = [x, x]", "= [[1], [1]]"),
        ("answer = 1\nfor _ in range(500): answer = {1: answer}", "= {1: {1: …`...`…}}"),
        ("answer = '\\ud800'", "= '\u{fffd}'"),
        ("answer = str, list[int], len", "= (`<class 'str'>`, `list[int]`, `<built-in function len>`)"),
        ("answer = (1 / x for x in [0])", "1 Program: ZeroDivisionError: …"),
        ("import itertools\nsay(itertools.count())", "2 Limit: a value is too large…"),
        ("say('a' * 10**7)", "1 Limit: a value is too large…"),
        ("answer = [0]\nfor _ in range(30): answer = [answer, answer]", "0 Limit: a value is too large…"),
    ]);
}

#[test]
fn the_clock_is_the_jobs() {
    check(&[
        ("import time\nanswer = time.time()", "= 1700000000.0"),
        (
            "import time\nt = time.monotonic()\ntime.sleep(3600)\nanswer = round(time.monotonic() - t)",
            "= 3600",
        ),
        ("import time\nend = time.time() + 1\nwhile time.time() < end: pass", "= None"),
        (
            "import time\nanswer = time.strftime('%F %H'), time.ctime()",
            "= ('2023-11-14 22', 'Tue Nov 14 22:13:20 2023')",
        ),
        ("import datetime as d\nanswer = d.date.today(), d.datetime.now().hour", "= (`2023-11-14`, 22)"),
    ]);
}

#[test]
fn the_same_job_makes_the_same_requests() {
    let program = "import random, time\nclass A: pass\n\
        say(random.random(), random.Random().random(), random.SystemRandom().random(), hash('a'), time.time())\n\
        say(A(), str(A()), f'{(lambda: 0)}', id(A()), list({'a', 'b', 'c'}), len({A(), A()}))\nprint(A())";
    let first = transcript(&job(program), true);
    assert!(first.ends_with("= None"), "{first}");
    assert_eq!(first, transcript(&job(program), true));
    for program in ["import random\nanswer = random.random()", "answer = hash('a')"] {
        assert_ne!(transcript(&job(program), false), transcript(&Job { seed: 8, ..job(program) }, false));
    }
}

#[test]
fn each_line_reports_what_it_changed() {
    for (program, expected) in [
        ("x = 1\nx = 1\nx += 1", "1 x=1; 2; 3 x=2; = None"),
        (
            "xs = []\nfor o in detect():\n  if is_x(o):\n    xs.append(o)",
            "1 xs=[]; 2 o='apple'; 3 is_x(<apple>)?bool; 3; 4 xs=['apple']; 2 o='steel fork'; 3 is_x(<steel fork>)?bool; 3; = None",
        ),
        (
            "def f(a):\n  b = a + 1\n  return b\nx = f(1)\nx = f(1)",
            "1 a=1; 2 b=2; 3; 4 x=2; 1 a=1; 2 b=2; 3; 5; = None",
        ),
        ("d = {}\ndef f():\n  d[1] = {2}\nf()", "1 d={}; 2; 3 d={1: {2}}; 4; = None"),
        ("xs = [\n  i * 2\n  for i in range(2)\n]", "1 xs=[0, 2]; = None"),
        (
            "xs = list(range(1000))\nxs.append(1)",
            "1 xs=[0, 1, …1000 in all]; 2 xs=[0, 1, …1001 in all]; = None",
        ),
        (
            "import collections, datetime\nq = collections.deque([datetime.date(2020, 1, 2)])",
            "1; 2 q=deque([datetime.date(2020, 1, 2)]); = None",
        ),
        ("g = (x for x in [1])\nanswer = list(g)", "1 g=<generator>; 2 answer=[1]; = [1]"),
        (
            "class A:\n  def __repr__(self): say('seen')\na = A()\na.x = [a]",
            "3 a=A(); 4 a=A(x=[A(x=…; = None",
        ),
    ] {
        let actual = transcript(&job(program), true);
        assert!(fits(&actual, expected), "{program}\n{actual}");
    }
}

#[test]
fn tracing_ends_and_the_program_goes_on() {
    let actual = transcript(&job("answer = 0\nwhile answer < 20000:\n  answer += 1\nsay(1)"), true);
    assert!(actual.ends_with("4 say(1); = 20000"), "{actual}");
    assert_eq!(actual.split("; ").count(), 500 + 2);
}
