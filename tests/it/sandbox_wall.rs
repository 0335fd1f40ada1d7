//! What a program cannot do, and what a broken child cannot do to its host.
//!
//! `src/sandbox/child/confine.rs` tests the kernel's refusals with no interpreter in the way.

use std::io::{BufRead, BufReader, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};

use coc_arm::fault::{Fault, FaultKind};
use coc_arm::sandbox::{Job, ProgramEvent, Sandbox, Session, Value};
use coc_arm::stop::Stop;

use crate::it::sandbox_host::{check, fits, job, start, transcript};

fn swallowing(line: &str) -> String {
    format!("try:\n  {line}\nexcept BaseException:\n  pass\nfinally:\n  say('went on')")
}

#[test]
fn files_processes_and_the_network_are_forbidden() {
    for line in [
        "open('note.txt', 'w')",
        "import os",
        "import os.path as p",
        "import math, subprocess",
        "from pathlib import Path",
        "from urllib.request import urlopen",
        "import socket",
        "import shutil",
        "import ctypes",
        "import requests",
        "import threading",
        "os.getcwd()",
        "x = subprocess.run(['true'])",
        "__import__('os')",
        "import importlib; importlib.import_module('os')",
        "import importlib; importlib.__import__('socket')",
        "eval('__import__(\"os\")')",
        "exec('import socket', {})",
        "import io; io.open('note.txt')",
        "import io; io.FileIO('note.txt')",
        "import builtins; builtins.open('note.txt')",
        "import random; random._os.getcwd()",
        "import sys; sys.modules['os'].listdir()",
    ] {
        check(&[(&swallowing(line), "2 Forbidden: … is forbidden: …")]);
    }
    check(&[("signal = 'go'\nanswer = signal.upper(), select('a')", "2 select('a')?; = ('GO', 'red')")]);
}

#[test]
fn memory_and_depth_have_limits_that_no_handler_sees() {
    for (line, cause) in [
        ("x = list(range(10**10))", "128 MB"),
        ("x = [0] * 10**12", "128 MB"),
        ("x = 'a' * 2**62", "128 MB"),
        ("x = bytearray(200 * 2**20)", "128 MB"),
        ("exec('s = \"a\"\\nwhile True: s += s')", "128 MB"),
        ("f = lambda: f(); f()", "recursion"),
        ("import sys; sys.setrecursionlimit(10**8); f = lambda: f(); f()", ""),
        ("exec('x = []\\nfor _ in range(10**4): x = [x]\\nrepr(x)')", "recursion"),
    ] {
        check(&[(&swallowing(line), &format!("2 Limit: …{cause}…"))]);
    }
    check(&[
        ("answer = len(bytearray(100 * 2**20))", "= 104857600"),
        (&format!("x = {}1", "-".repeat(2_000_000)), "0 Limit: …"),
    ]);
}

#[test]
fn processor_time_has_a_limit_that_no_handler_sees() {
    for line in ["while True: pass", "sum(range(10**12))"] {
        let actual = transcript(&Job { cpu_seconds: 1, ..job(&swallowing(line)) }, false);
        assert_eq!(actual, "2 Limit: the program used more than 1 s of processor time");
    }
}

#[test]
fn floods_have_limits() {
    for (line, cause) in
        [("print()", "printed"), ("print('a' * 10**5)", "printed"), ("print('a' * 2 * 10**7)", "")]
    {
        let actual = transcript(&job(&format!("while True: {line}")), false);
        let ending = actual.rsplit("; ").next().unwrap();
        assert!(fits(ending, &format!("… Limit: …{cause}…")), "{line}: {ending}");
    }
    check(&[
        ("while True: find('cup')", "1 Limit: …"),
        ("text = 'a' * 10**6\nwhile True: detect(text)", "… Limit: the program sent more than 64 MB…"),
    ]);
}

fn until_request(session: &mut Session) {
    while !matches!(session.next(&Stop::default()).unwrap(), ProgramEvent::Request { .. }) {}
}

fn until_fault(session: &mut Session, stop: &Stop) -> Fault {
    loop {
        if let Err(fault) = session.next(stop) {
            return fault;
        }
    }
}

#[test]
fn the_child_holds_nothing_of_its_parents() {
    let file = tempfile::tempfile().unwrap();
    // SAFETY: clears close-on-exec on a descriptor that this test owns, as a careless library would.
    unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFD, 0) };
    let mut session = start(&job("say(1)"));
    until_request(&mut session);
    let id = session.process_id();
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{id}/{name}")).unwrap();

    assert!(std::env::var_os("PATH").is_some());
    let is_given = |entry: &str| entry.starts_with("LD_LIBRARY_PATH=") || entry == "OPENBLAS_NUM_THREADS=1";
    assert!(read("environ").split_terminator('\0').all(is_given));
    assert_eq!(std::fs::read_dir(format!("/proc/{id}/fd")).unwrap().count(), 3);
    // SAFETY: `getpgid` has no preconditions.
    assert_eq!(unsafe { libc::getpgid(id as i32) }, id as i32);
    if session.missing_protections().is_empty() {
        assert!(fits(&read("status"), "…NoNewPrivs:\t1\nSeccomp:\t2\n…"));
    } else {
        assert_ne!(std::env::var("CI").as_deref(), Ok("true"), "{:?}", session.missing_protections());
        writeln!(std::io::stderr(), "SKIPPED in part: {:?}", session.missing_protections()).unwrap();
    }

    drop(session);
    assert!(!Path::new(&format!("/proc/{id}")).exists());
}

#[test]
fn the_child_outlives_the_thread_that_started_it() {
    let starter = std::thread::spawn(|| {
        let mut session = start(&job("say(1)\nsay(2)"));
        until_request(&mut session);
        session
    });
    let mut session = starter.join().unwrap();
    session.reply(Ok(Value::None)).unwrap();
    until_request(&mut session);
}

#[test]
fn a_busy_child_dies_when_its_parents_descriptors_close() {
    use std::os::unix::process::ExitStatusExt;
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    let mut command = Command::new(crate::it::binary());
    let mut child =
        command.arg("--serve-sandbox").stdin(OwnedFd::from(theirs)).stderr(Stdio::piped()).spawn().unwrap();
    writeln!(ours, "{}", serde_json::to_string(&job("sum(range(10**12))")).unwrap()).unwrap();
    BufReader::new(&ours).read_line(&mut String::new()).unwrap();
    drop((ours, child.stderr.take()));
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGIO));
}

#[test]
fn a_stop_does_not_wait_for_the_child() {
    let mut session = start(&Job { cpu_seconds: 600, ..job("say(1)\nsum(range(10**14))") });
    until_request(&mut session);
    session.reply(Ok(Value::None)).unwrap();
    let stop = Stop::default();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            stop.raise();
        });
        assert_eq!(until_fault(&mut session, &stop).kind, FaultKind::Stopped);
    });
}

#[test]
fn calls_out_of_turn_are_errors() {
    let (mut session, stop) = (start(&job("say(1)")), Stop::default());
    assert!(session.reply(Ok(Value::None)).is_err());
    until_request(&mut session);
    assert!(session.next(&stop).is_err());
    session.reply(Ok(Value::Str("a".repeat(1 << 20)))).unwrap();
    assert_eq!(until_fault(&mut session, &stop).message, "the program has already finished");
    let missing = Sandbox::new("/no/such/coc".into()).start(&job("")).unwrap_err();
    assert!(missing.message.contains("/no/such/coc"), "{missing}");
}

#[test]
fn a_broken_child_is_a_fault() {
    let confined = r#"echo '{"Confined":{"missing_protections":[]}}' >&0"#;
    let send = |message: &str| format!("{confined}; echo '{message}' >&0; exec sleep 60");
    let nested = format!(r#"{{"Report":{{"Finished":{{"answer":{}"#, r#"{"List":["#.repeat(5000));
    let stranger = r#"{"Report":{"Request":{"line":1,"request":{"Native":{"function":"f","arguments":[],"keywords":[]}}}}}"#;
    let folder = tempfile::tempdir().unwrap();
    for (index, (script, expected)) in [
        (send("nonsense"), "Program: the sandbox sent a malformed message"),
        (send(&nested), "Program: the sandbox sent a malformed message"),
        (
            send(r#"{"Report":{"Printed":{"line":9,"text":""}}}"#),
            "Program: …a line that is not in the program",
        ),
        (send(r#"{"Failed":{"failure":{"Unhandled":3},"line":1}}"#), "Program: …an error of its own making"),
        (send(stranger), "Program: …a function that it was not given"),
        (format!("{confined}; {confined}; exec sleep 60"), "Program: …out of turn"),
        ("exec cat /dev/zero >&0".into(), "Limit: …more data at once…"),
        (
            "echo 'index out of bounds' >&2; exit 134".into(),
            "Program: the interpreter crashed: index out of bounds",
        ),
        ("exit 0".into(), "Program: the interpreter crashed (exit status: 0)"),
    ]
    .into_iter()
    .enumerate()
    {
        let path = folder.path().join(index.to_string());
        std::fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
        // Starting fails while another test's fork still holds the script open for writing.
        let mut session = (0..1000).find_map(|_| Sandbox::new(path.clone()).start(&job("")).ok()).unwrap();
        let fault = until_fault(&mut session, &Stop::default());
        assert!(fits(&format!("{:?}: {fault}", fault.kind), expected), "{expected}: {fault:?}");
    }
}
