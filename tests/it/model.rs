//! The model module from outside: `--model`, `open`, the environment, and leaving the process.

use std::{fs, time::Duration};

use coc_arm::{
    fault::FaultKind,
    model::{self, Choice, Options},
};

fn options(name: Option<&str>) -> Options {
    Options { name: name.map(String::from), ..Options::default() }
}

#[test]
fn a_choice_prints_as_it_was_typed() {
    for text in ["none", "local", "models/a b.GGUF", "http://localhost:11434/v1", "https://example.org"] {
        assert_eq!(text.parse::<Choice>().unwrap().to_string(), text);
    }
}

#[test]
fn a_choice_never_prints_a_credential() {
    let choice: Choice = "https://me:hunter2@example.org/v1?key=hunter2".parse().unwrap();
    assert_eq!(format!("{choice} {choice:?}"), "https://example.org/v1 Server(https://example.org/v1)");
    for (text, expected) in [
        ("me:hunter2@example.org", "starts with http://"),
        ("ftp://me:hunter2@example.org", "start with http://"),
        ("http://me:hunter2@example.org:port", "invalid port"),
        ("", "FILE.gguf"),
    ] {
        let message = text.parse::<Choice>().unwrap_err().message;
        assert!(message.contains(expected) && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn opening_checks_what_it_can_at_once() {
    assert!(model::open(&Choice::None, &options(None)).unwrap().is_none());
    let folder = tempfile::tempdir().unwrap();
    let text = folder.path().join("text.gguf");
    fs::write(&text, "GG").unwrap();
    for (choice, expected) in [
        (Choice::File(folder.path().join("absent.gguf")), "absent.gguf: No such file"),
        (Choice::File(folder.path().into()), "Is a directory"),
        (Choice::File(text), "not a GGUF file"),
        (Choice::Local, "there are SmolLM3-3B"),
    ] {
        let fault = model::open(&choice, &options(Some("unheard-of"))).err().unwrap();
        let expected = if cfg!(feature = "local-model") { expected } else { "`local-model` feature" };
        assert!(fault.kind == FaultKind::Model && fault.message.contains(expected), "{fault}");
    }
}

/// Each of these runs again in a process of its own, which has an environment to set and an exit to watch.
#[cfg(feature = "local-model")]
mod in_a_process {
    use std::{
        env,
        path::Path,
        process::{self, Command, Output},
        thread,
    };

    use coc_arm::{
        fault::{Fault, Result},
        model::{Message, Progress, Reply, Request},
        stop::Stop,
    };

    use super::*;

    const CHILD: &str = "COC_TEST_CHILD";

    fn run_again(home: &Path, role: &str) -> Output {
        Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
            .envs([(CHILD, role), ("COC_THREADS", "1")])
            .env("COC_HOME", home)
            .output()
            .unwrap()
    }

    fn ask(instructions: &str, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        let request = Request {
            preamble: vec![Message::System(instructions.into())],
            messages: vec![Message::User("What is the capital of France?".into())],
            max_tokens: 12,
            ..Request::default()
        };
        let model = model::open(&Choice::Local, &options(Some("SmolLM2-135M-Instruct")))?.unwrap();
        model.complete(&request, progress, stop)
    }

    fn first_use() {
        let mut tasks = Vec::new();
        let mut note = |progress: Progress| {
            if let Progress::Preparing { task, .. } = progress {
                tasks.push(task.to_owned());
            }
        };
        assert!(ask("Be brief.", &mut note, &Stop::default()).unwrap().text.contains("Paris"));
        tasks.dedup();
        assert!(tasks[0].starts_with("Downloading SmolLM2-135M-Instruct (272 MB)"), "{tasks:?}");
        assert!(tasks[1].starts_with("Converting"), "{tasks:?}");
    }

    fn exit_after(milliseconds: u64) -> ! {
        let stop = Stop::default();
        let latch = stop.clone();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(milliseconds));
            latch.raise();
        });
        assert_eq!(ask(&"word ".repeat(8000), &mut |_| {}, &stop), Err(Fault::stopped()));
        model::exit(process::ExitCode::from(130))
    }

    #[test]
    fn the_first_use_fetches_the_model_and_a_busy_one_does_not_spoil_the_exit() {
        match env::var(CHILD).as_deref() {
            Ok("first use") => return first_use(),
            Ok(milliseconds) => exit_after(milliseconds.parse().unwrap()),
            Err(_) => {}
        }
        let home = tempfile::tempdir().unwrap();
        let output = run_again(home.path(), "first use");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let kept = fs::read_dir(home.path().join("models")).unwrap().map(|entry| entry.unwrap().path());
        let mut kinds: Vec<_> = kept.map(|path| path.extension().unwrap().to_owned()).collect();
        kinds.sort();
        assert_eq!(kinds, ["gguf", "lock"]);

        for milliseconds in ["0", "20", "60", "150", "400", "1000"] {
            let output = run_again(home.path(), milliseconds);
            assert!(output.status.code() == Some(130) && output.stderr.is_empty(), "{output:?}");
        }
    }
}
