//! Which statements go to the host, and what its reply does. A line's comment is the reply.

use coc_arm::sandbox::{Emulation, Job, Library};

use crate::it::sandbox_host::{check, check_with, fits, job, transcript};

#[test]
fn pseudocode_is_emulated_in_every_position() {
    check(&[
        ("n = the number of planets  # {\"n\": 8}\nanswer = n + 1", "1 ~all(n); = 9"),
        ("n = 1\nadd the user's age to n  # {\"n\": 31}\nanswer = n", "2 ~; = 31"),
        ("n = 1\nn += the legs of a cat  # {\"n\": 5}\nanswer = n", "2 ~all(n); = 5"),
        ("a, b = two small primes  # {\"a\": 2, \"b\": 3}\nanswer = a * b", "1 ~all(a b); = 6"),
        ("answer = {}\nanswer['k'] = the legs of a cat  # 4", "2 ~any; = {'k': 4}"),
        ("def f():\n    return the legs of a cat  # 4\nanswer = f()", "2 ~any; = 4"),
        (
            "if pigs can fly:  # false\n    answer = 1\nelif fish can swim:  # true\n    answer = 2\nelse:\n    answer = 3",
            "1 ~bool; 3 ~bool; = 2",
        ),
        ("if tea is brewed from leaves: answer = 1  # true", "1 ~bool; = 1"),
        ("if fish can swim: answer = 1  # true", "1 ~bool; = 1"),
        (
            "answer = 0\nwhile the sun shines:  # true\n    answer += 1\n    if answer == 2: break",
            "2 ~bool; 2 ~bool; = 2",
        ),
        ("while pigs can fly:  # false\n    pass\nelse:\n    answer = 1", "1 ~bool; = 1"),
        ("answer = 0\nfor each odd digit of pi:  # [3, 1]\n    answer += digit", "2 ~list; = 4"),
        ("for i, w in numbered words:  # [[1, \"a\"]]\n    answer = w * i", "1 ~list; = 'a'"),
        (
            "try:\n    answer = the legs of a cat  # {\"answer\": 4}\nexcept Exception:\n    answer = 0",
            "2 ~all(answer); = 4",
        ),
    ]);
}

#[test]
fn a_reply_changes_the_variables_where_the_statement_stands() {
    check(&[
        (
            "n = 0\ndef f(n):\n    double that n  # {\"n\": 6}\n    return n\nanswer = [f(3), n]",
            "3 ~; = [6, 0]",
        ),
        (
            "n = 0\ndef f():\n    global n\n    n += 1\n    double that n  # {\"n\": 2}\nf()\nanswer = n",
            "5 ~; = 2",
        ),
        (
            "def f():\n    n = 1\n    def g():\n        nonlocal n\n        double that n  # {\"n\": 2}\n    g()\n    return n\nanswer = f()",
            "5 ~; = 2",
        ),
        ("def f(xs):\n    append one to xs  # {\"xs\": [1]}\nanswer = []\nf(answer)", "2 ~; = [1]"),
        ("old = xs = [1]\nxs = twice those xs  # {\"xs\": [2]}\nanswer = old + xs", "2 ~all(xs); = [1, 2]"),
        (
            "class C:\n    def __init__(self):\n        self.n = the legs of a cat  # 4\nanswer = C().n",
            "3 ~any; = 4",
        ),
        (
            "def f():\n    for i in range(2):\n        n = a small prime  # {\"n\": 2}\n        yield n + i\nanswer = list(f())",
            "3 ~all(n); 3 ~all(n); = [2, 3]",
        ),
    ]);
}

#[test]
fn missing_modules_and_methods_are_emulated_and_bugs_are_not() {
    check(&[
        (
            "import scipy as np, math\nm = np.mean([1, 3])  # {\"m\": 2}\nanswer = math.sqrt(m * 2)",
            "2 ~all(m); = 2.0",
        ),
        ("def f():\n    from scipy import pi\n    return pi * 2  # 6\nanswer = f()", "3 ~any; = 6"),
        (
            "import scipy\nfor i in scipy.arange(1):  # [0]\n    assert scipy.isclose(i, 0)  # true",
            "2 ~list; 3 ~bool; = None",
        ),
        (
            "import scipy\nanswer = [2, 1]\nscipy.random.shuffle(answer)  # {\"answer\": [1, 2]}",
            "3 ~some(answer); = [1, 2]",
        ),
        ("answer = 'ab'.reverse()  # {\"answer\": \"ba\"}", "1 ~all(answer); = 'ba'"),
        ("try:\n    import scipy\nexcept ImportError:\n    answer = 1", "= 1"),
        ("try:\n    [].mean()\nexcept AttributeError:\n    answer = 1", "= 1"),
        ("x = None\nx.mean()", "2 Program: AttributeError…"),
        ("answer = [].size", "1 Program: AttributeError…"),
        ("answer = unset", "1 Program: NameError…"),
        ("answer = 1 / 0", "1 Program: ZeroDivisionError…"),
        ("import subprocess\nsubprocess.run()", "1 Forbidden…"),
        ("import os, math\nanswer = math.floor(1.5)", "= 1"),
    ]);
}

#[test]
fn a_line_that_holds_an_action_is_never_emulated() {
    let refused = "Program: …never emulated";
    check(&[
        ("say('a')\npick('apple') and then put it down gently", "2 Program: SyntaxError…"),
        ("done = pick up the apple", "1 Program: SyntaxError…"),
        ("pick up the apple", "1 Program: SyntaxError…"),
        ("if it looks ripe: pick('apple')", "1 Program: SyntaxError…"),
        ("have the robot.pour it", "1 Program: SyntaxError…"),
        ("import scipy\nsay(scipy.pi)", &format!("2 {refused}")),
        ("import scipy\ndef f():\n    pick('apple')\nx = scipy.array(f())", &format!("4 {refused}")),
        ("import scipy\ngrab = [pick]\nx = scipy.array(grab[0]('apple'))", &format!("3 {refused}")),
        (
            "def tidy():\n    pick('apple')\ntry:\n    now do tidy() twice\nexcept:\n    pass",
            &format!("4 {refused}"),
        ),
        (
            "import scipy\nclass C:\n    def go(self):\n        robot.pick('apple')\nc = C()\nx = scipy.array(c.go())",
            &format!("6 {refused}"),
        ),
        ("x = [pick('apple')].mean()", "1 pick('apple'); 1 Program: AttributeError…"),
        ("import scipy\nxs = detect()\nanswer = scipy.size(xs)  # {\"answer\": 2}", "3 ~all(answer); = 2"),
    ]);
}

#[test]
fn a_sites_own_skill_is_an_action_too() {
    let library = Library::parse("own.py", "def wave():\n    'Waves.'\n    say('hi')".into()).unwrap();
    for program in ["wave at me", "import scipy\nx = scipy.array(wave())"] {
        let ending = transcript(&Job { libraries: vec![library.clone()], ..job(program) }, false);
        assert!(fits(&ending, "… Program: …") && !ending.contains('~'), "{ending}");
    }
}

#[test]
fn broken_python_is_not_pseudocode() {
    for program in
        ["x = = 1", "x = (1,", "if x\n    pass", "def f x:\n    pass", "print 'a'", "  x = 1", "x = 'a"]
    {
        check(&[(program, "… Program: SyntaxError…")]);
    }
    check_with(Emulation::Off, &[("n = the number of planets", "1 Program: SyntaxError…")]);
}

#[test]
fn with_no_robot_any_error_that_the_program_leaves_is_emulated() {
    check_with(
        Emulation::Everything,
        &[
            ("answer = int('four')  # {\"answer\": 4}", "1 ~all(answer); = 4"),
            ("def f(x):\n    y = x + unset  # {\"y\": 2}\n    return y\nanswer = f(1)", "2 ~all(y); = 2"),
            ("answer = [1, 2]\nswap_ends(answer)  # {\"answer\": [2, 1]}", "2 ~some(answer); = [2, 1]"),
            (
                "def f():\n    return 1 / 0\ntry:\n    f()\nexcept (KeyError, ArithmeticError):\n    answer = 1",
                "= 1",
            ),
            (
                "try:\n    answer = 1 / 0  # {\"answer\": 2}\nexcept KeyError:\n    pass",
                "2 ~all(answer); = 2",
            ),
            (
                "try:\n    def f():\n        return 1 / 0  # 2\nexcept Exception:\n    pass\nanswer = f()",
                "3 ~any; = 2",
            ),
            ("import contextlib\nwith contextlib.suppress(KeyError):\n    {}[1]\nanswer = 1", "= 1"),
            ("def f():\n    raise ValueError('mine')\nanswer = f()", "2 Program: ValueError: mine"),
            ("assert 1 > 2, 'mine'", "1 Program: AssertionError: mine"),
            ("pick('moon')", "1 pick('moon'); 1 Impossible: out of reach"),
            // The pop has happened, and the reply's second one is ignored.
            (
                "xs = [1, 2]\nn = xs.pop() + unset  # {\"n\": 5, \"xs\": []}\nanswer = xs + [n]",
                "2 ~all(n); = [1, 5]",
            ),
        ],
    );
}
