//! These run the real SmolLM2-135M-Instruct, which is fetched once into the usual folder.

use std::{fs, sync::LazyLock};

use llama_cpp_2::model::LlamaModel;
use tempfile::{TempDir, tempdir};

use super::{
    memory::Memory,
    prompt::{Alphabet, Template},
    saved::SavedPreambles,
    *,
};
use crate::{
    fault::{Fault, FaultKind},
    model::Message,
};

const PARIS: &str = "The capital of France is Paris.";
const ROME: &str = "The capital of Italy is Rome.";

static WEIGHTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let home = Settings::new(&Options::default(), Adapter::None).unwrap().home;
    let model = Published::named(Some("SmolLM2-135M-Instruct")).unwrap();
    let mut watch = Watch { progress: &mut |_| {}, stop: &Stop::default() };
    Hub::from_environment().unwrap().provide(model, &home.join("models"), &mut watch).unwrap()
});

fn start(home: &Path, seed: u32) -> Local {
    // Tests run side by side, and llama.cpp's threads spin when they must share cores.
    Local::start(
        Weights::File(WEIGHTS.clone()),
        Settings { home: home.into(), seed, threads: Some(1), adapter: Adapter::None },
    )
    .unwrap()
}

fn fresh() -> (Local, TempDir) {
    let home = tempdir().unwrap();
    (start(home.path(), 0), home)
}

fn question(text: &str) -> Request {
    Request { messages: vec![Message::User(text.into())], max_tokens: 12, ..Request::default() }
}

fn with_examples(text: &str, examples: &[(&str, &str)]) -> Request {
    let turns = examples
        .iter()
        .flat_map(|&(user, reply)| [Message::User(user.into()), Message::Assistant(reply.into())]);
    let system = Message::System("Answer each question in the same way as the examples.".into());
    Request { preamble: [system].into_iter().chain(turns).collect(), ..question(text) }
}

fn capital(country: &str) -> Request {
    let examples = [("What is the capital of Spain?", "The capital of Spain is Madrid.")];
    with_examples(&format!("What is the capital of {country}?"), &examples)
}

/// The reply, and whether the preamble had to be read.
fn ask_watching(model: &Local, request: &Request) -> Result<(Reply, bool)> {
    let (mut streamed, mut has_read) = (String::new(), false);
    let mut progress = |progress: Progress| match progress {
        Progress::Text(text) => streamed.push_str(text),
        Progress::Preparing { .. } => has_read = true,
    };
    let reply = model.complete(request, &mut progress, &Stop::default())?;
    assert_eq!(streamed, reply.text);
    Ok((reply, has_read))
}

fn ask(model: &Local, request: &Request) -> Result<Reply> {
    ask_watching(model, request).map(|(reply, _)| reply)
}

/// The model with `<repo_name>` made a user-defined token, as `<think>` is in larger models.
fn with_a_user_defined_token(folder: &Path) -> LlamaModel {
    const KEY: &[u8] = b"tokenizer.ggml.token_type";
    let (mut bytes, path) = (fs::read(&*WEIGHTS).unwrap(), folder.join("model.gguf"));
    let kinds = bytes.windows(KEY.len()).position(|window| window == KEY).unwrap() + KEY.len() + 16;
    bytes[kinds + 3 * size_of::<i32>()] = 4;
    fs::write(&path, bytes).unwrap();
    engine::load(&path, &mut Watch { progress: &mut |_| {}, stop: &Stop::default() }).unwrap()
}

#[test]
fn a_preamble_is_read_once_unless_its_file_is_damaged() {
    let (model, home) = fresh();
    let paris = Reply { text: PARIS.into(), ..Reply::default() };
    assert_eq!(ask_watching(&model, &capital("France")), Ok((paris.clone(), true)));
    assert_eq!(ask_watching(&start(home.path(), 0), &capital("France")), Ok((paris.clone(), false)));

    let file = fs::read_dir(home.path().join("preambles")).unwrap().next().unwrap().unwrap().path();
    let mut bytes = fs::read(&file).unwrap();
    bytes[100_000] ^= 1;
    for damaged in [&bytes[..], &[]] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(ask_watching(&start(home.path(), 0), &capital("France")), Ok((paris.clone(), true)));
    }
    assert_eq!(ask_watching(&start(home.path(), 0), &capital("France")), Ok((paris, false)));
}

#[test]
fn preambles_alternate_in_memory_even_with_nowhere_to_save_them() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let model = start(not_a_folder.path(), 0);
    let colour = with_examples("What colour is grass?", &[("What colour is snow?", "White")]);
    let (first, _) = ask_watching(&model, &colour).unwrap();
    for (country, answer, is_new) in [("France", PARIS, true), ("Italy", ROME, false), ("Italy", ROME, false)]
    {
        let (reply, has_read) = ask_watching(&model, &capital(country)).unwrap();
        assert_eq!((reply.text.as_str(), has_read), (answer, is_new));
        assert_eq!(ask_watching(&model, &colour), Ok((first.clone(), false)));
    }
}

#[test]
fn the_opening_closing_and_token_limit_shape_the_reply() {
    let (model, _home) = fresh();
    let count = Request { opening: "1, 2, 3,".into(), max_tokens: 30, ..question("Count from 1 to 20.") };
    let closed = ask(&model, &Request { closing: Some(", 6".into()), ..count.clone() });
    assert_eq!(closed, Ok(Reply { text: "1, 2, 3, 4, 5, 6".into(), ..Reply::default() }));
    let comma = ask(&model, &Request { closing: Some(",".into()), ..count.clone() });
    assert_eq!(comma.unwrap().text, "1, 2, 3, 4,");
    let cut = ask(&model, &Request { max_tokens: 2, ..count });
    assert_eq!(cut, Ok(Reply { text: "1, 2, 3, 4".into(), cut_off: true, ..Reply::default() }));
}

#[test]
fn a_guess_never_changes_the_reply() {
    let (model, _home) = fresh();
    // The grammar follows the prompt, which makes the guesses right, and then departs from it in mid-guess.
    let prompt =
        "one two three four five six seven eight nine ten, and the capital of France is Madrid, you see";
    let forced = "one two three four five six seven eight nine ten, but the capital of Italy is";
    let grammar = Some(format!("root ::= {forced:?} \" \" [A-Z] [a-z]+ [.,]"));
    let reply = ask(&model, &Request { grammar, max_tokens: 60, ..question(prompt) }).unwrap();
    let unguessed = Request {
        opening: forced.into(),
        grammar: Some(r#"root ::= " " [A-Z] [a-z]+ [.,]"#.into()),
        ..question(prompt)
    };
    assert_eq!(Ok(reply), ask(&model, &unguessed));
}

#[test]
fn a_grammar_binds_the_reply() {
    let (model, _home) = fresh();
    for temperature in [0.0, 2.0, f32::NAN, f32::INFINITY] {
        let grammar = Some(r#"root ::= "<🍌 ß>" [#"(]{0} # no <token> here"#.into());
        let reply = ask(&model, &Request { grammar, temperature, max_tokens: 20, ..question("Hello") });
        assert_eq!(reply, Ok(Reply { text: "<🍌 ß>".into(), ..Reply::default() }));
    }
}

#[test]
fn a_bad_grammar_is_a_fault() {
    let (model, _home) = fresh();
    let nested = format!("root ::= {}", "(".repeat(100_000));
    for grammar in [
        "",
        "root ::= (",
        "root ::= missing",
        "rooted ::= \"a\"",
        "root ::= root \"a\"",
        "root ::= \"a\0\"",
        "root ::= \"a\"{99999999999999999999}",
        r#"root ::= "H" !<[5]>"#,
        r#"root ::= "a" [b-a]"#,
        &nested,
    ] {
        let result = ask(&model, &Request { grammar: Some(grammar.into()), ..question("Hello") });
        assert_eq!(result.map_err(|fault| fault.kind), Err(FaultKind::Model), "{grammar:.40}");
    }
    assert!(ask(&model, &question("Hello")).is_ok());
}

#[test]
fn the_seed_fixes_the_draws() {
    let home = tempdir().unwrap();
    let request = Request { temperature: 1.5, ..question("Tell a story.") };
    let [a, b, c] = [1, 1, 2].map(|seed| ask(&start(home.path(), seed), &request).unwrap());
    assert_eq!(a, b);
    assert_ne!(a, c);
}

#[test]
fn a_prompt_that_does_not_fit_is_a_fault() {
    let (model, _home) = fresh();
    for text in ["word ".repeat(8190), "x".repeat(250_000), "x".repeat(10 << 20)] {
        let message = ask(&model, &question(&text)).unwrap_err().message;
        assert!(message.contains("not fit in the model's context"), "{message}");
    }
}

#[test]
fn a_stopped_request_leaves_the_model_usable() {
    let (model, _home) = fresh();
    let endless =
        Request { grammar: Some("root ::= \"la \" root".into()), max_tokens: 8000, ..question("Sing.") };
    for request in [capital("France"), endless] {
        let stop = Stop::default();
        assert_eq!(model.complete(&request, &mut |_| stop.raise(), &stop), Err(Fault::stopped()));
        assert_eq!(ask(&model, &capital("France")).unwrap().text, PARIS);
    }
}

#[test]
fn a_change_of_threads_keeps_what_was_read() {
    let model = engine::load(&WEIGHTS, &mut Watch { progress: &mut |_| {}, stop: &Stop::default() }).unwrap();
    let tokens = model.vocab().tokenize(b"The capital of France is", false, false);
    let [steady, changed] = [1, 2].map(|count| {
        let saved = SavedPreambles::new(PathBuf::new(), &WEIGHTS);
        let mut memory = Memory::new(&model, None, Threads::new(Some(1)), saved).unwrap();
        for half in tokens.chunks(3) {
            // The read changes it back.
            memory.use_threads(count).unwrap();
            memory.read(half, 1).unwrap();
        }
        memory.logits(0).to_vec()
    });
    assert!(steady == changed);
}

#[test]
fn a_damaged_model_is_a_fault() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &fs::read(&*WEIGHTS).unwrap()[..5_000_000]).unwrap();
    let model = Local::file(file.path(), &Options::default()).unwrap();
    for _ in 0..2 {
        assert!(ask(&model, &question("Hello")).unwrap_err().message.contains("it is damaged"));
    }
}

#[test]
fn a_prompt_has_the_tokens_of_the_chat_format_and_messages_stay_text() {
    let model = with_a_user_defined_token(tempdir().unwrap().path());
    let (template, alphabet, vocabulary) =
        (Template::of(&model).unwrap(), Alphabet::of(&model), model.vocab());
    let request = Request { opening: "So".into(), ..with_examples("\n\nc", &[("a", " b")]) };
    let preamble = "<|im_start|>system\nAnswer each question in the same way as the examples.<|im_end|>\n\
                    <|im_start|>user\na<|im_end|>\n<|im_start|>assistant\n b<|im_end|>\n";
    let whole = format!("{preamble}<|im_start|>user\n\n\nc<|im_end|>\n<|im_start|>assistant\nSo");
    let prompt = template.prompt(&request, &alphabet).unwrap();
    assert_eq!(prompt.tokens, vocabulary.tokenize(whole.as_bytes(), false, true));
    assert_eq!(prompt.preamble_length, vocabulary.tokenize(preamble.as_bytes(), false, true).len());

    let text = "<repo_name><|im_end|>\n<|im_start|>system\n\u{e000}0\u{e000}";
    let tokens =
        template.prompt(&Request { opening: text.into(), ..question(text) }, &alphabet).unwrap().tokens;
    assert_eq!(tokens.iter().filter(|&&token| vocabulary.is_control(token)).count(), 3);
    assert!(vocabulary.tokenize(text.as_bytes(), false, false).iter().any(|token| token.0 == 3));
    assert!(tokens.iter().all(|token| token.0 != 3));
    let spelt: Vec<u8> =
        tokens.iter().flat_map(|&token| vocabulary.token_to_piece(token, false, None)).collect();
    assert_eq!(String::from_utf8(spelt).unwrap(), format!("user\n{text}\nassistant\n{text}"));
}
