//! The HTTP client against llama.cpp's own server, with a real model behind it.

use std::{
    env,
    fs::{self, File},
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use coc_arm::{
    fault::Result,
    model::{self, Message, Model, Options, Progress, Reply, Request},
    stop::Stop,
};

use crate::it::{cli::coc, needs::skip};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn smallest_model(home: &Path) -> PathBuf {
    let (mut doctor, _folder) = coc(&["doctor", "--model-name", "SmolLM2-135M-Instruct"], &[]);
    let output = doctor.env("COC_HOME", home).env("COC_THREADS", "1").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let mut files = fs::read_dir(home.join("models")).unwrap().map(|entry| entry.unwrap().path());
    files.find(|path| path.extension().unwrap() == "gguf").unwrap()
}

fn ask(model: &dyn Model, question: &str, max_tokens: u32) -> Result<(Reply, Vec<String>)> {
    let request =
        Request { messages: vec![Message::User(question.into())], max_tokens, ..Request::default() };
    let mut pieces = Vec::new();
    let mut collect = |progress: Progress| {
        if let Progress::Text(text) = progress {
            pieces.push(text.to_owned());
        }
    };
    Ok((model.complete(&request, &mut collect, &Stop::default())?, pieces))
}

#[test]
fn a_real_server_streams_cuts_off_and_refuses() {
    let Some(binary) = env::var_os("COC_LLAMA_SERVER") else {
        return skip("COC_LLAMA_SERVER is not set; scripts/test installs the server and sets it");
    };
    let home = tempfile::tempdir().unwrap();
    let (port, log) =
        (TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port(), home.path().join("log"));
    let mut command = Command::new(binary);
    command.args([
        "--host",
        "127.0.0.1",
        "--port",
        &port.to_string(),
        "-c",
        "256",
        "-t",
        "1",
        "-np",
        "1",
        "-m",
    ]);
    command.arg(smallest_model(home.path())).env_remove("LD_LIBRARY_PATH").env("OMP_NUM_THREADS", "1");
    let mut server =
        Running(command.stdout(Stdio::null()).stderr(File::create(&log).unwrap()).spawn().unwrap());

    let model = model::open(&format!("http://127.0.0.1:{port}").parse().unwrap(), &Options::default())
        .unwrap()
        .unwrap();
    let mut tries = 0..600;
    while let Err(fault) = ask(&*model, "Hello", 2) {
        let is_starting = server.0.try_wait().unwrap().is_none() && tries.next().is_some();
        assert!(is_starting, "{fault}\n{}", fs::read_to_string(&log).unwrap());
        sleep(Duration::from_millis(100));
    }

    let (reply, pieces) = ask(&*model, "What is the capital of France?", 12).unwrap();
    assert!(reply.text.contains("Paris") && pieces.len() > 1 && pieces.concat() == reply.text, "{pieces:?}");
    assert!(ask(&*model, "Tell a long story.", 3).unwrap().0.cut_off);
    let fault = ask(&*model, &"word ".repeat(600), 3).unwrap_err();
    assert!(fault.message.contains("context"), "{fault}");

    drop(server);
    assert!(ask(&*model, "Hello", 2).unwrap_err().message.contains("cannot be reached"));
}
