//! Speech, from eSpeak NG and from people, through real Whisper.

use std::{fs, path::Path, process::Command};

use coc_arm::{
    dispatch::Dispatcher,
    model::SAMPLE_RATE,
    setup::Settings,
    stop::Stop,
    voice::{Listener, dictate, read_audio},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::it::{cli, needs, server::Server};

const SCENE: &str = "objects: [walnut, sponge, {name: basket, shape: bin}]";

/// Has eSpeak NG say `text`, which may hold SSML.
fn synthesise(text: &str, voice: &str, file: &Path) -> bool {
    let status =
        Command::new("espeak-ng").args(["-m", "-s", "145", "-v", voice, "-w"]).arg(file).arg(text).status();
    status.inspect_err(|_| needs::skip("espeak-ng is not installed")).is_ok_and(|status| status.success())
}

/// The result of `coc listen`, with a model that writes `program` for any command.
fn listen(text: &str, program: &'static str, flags: &[&str]) -> Option<Value> {
    let model = Server::new(|_| program.into());
    let given = ["listen", "--audio", "a.wav", "--scene", "scene.yaml", "--speaker", "none", "--json"];
    let arguments = [&given, &["--model", &model.url, "--model-name", "any"][..], flags].concat();
    let (mut command, folder) = cli::coc(&arguments, &[("scene.yaml", SCENE)]);
    synthesise(text, "en-us", &folder.path().join("a.wav")).then(|| cli::json(&command.output().unwrap()))
}

/// What a recording comes to, with these objects on the table.
fn hear(samples: &[f32], scene: &Path) -> Option<(String, bool)> {
    let settings = Settings { scene: Some(scene.into()), ..Settings::default() };
    let dispatcher = Dispatcher::new(&settings, None);
    dictate(&Listener::new(&dispatcher, &settings).unwrap(), &dispatcher, samples, &Stop::default()).unwrap()
}

fn trash() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/sim/scenes/trash.yaml"))
}

#[test]
fn a_spoken_command_moves_an_object_by_the_local_model() {
    let (mut command, folder) = cli::coc(&["listen", "--audio", "a.wav", "--speaker", "none", "--json"], &[]);
    if synthesise("Put the soda can in the recycle bin.", "en-us", &folder.path().join("a.wav")) {
        let result = cli::json(&command.output().unwrap());
        assert!(result["heard"].as_str().unwrap().contains("soda can"), "{result}");
        assert_eq!(
            result["motions"][1],
            json!({"action": "place", "object": "soda can", "target": "recycle bin"})
        );
    }
}

#[test]
fn questions_and_plans_are_answered_aloud() {
    let program = "assert 'sponge' in ask('Which?').lower()\npick_place('sponge', 'basket')";
    let talk =
        |last| format!("Put something away. <break time='3s'/> I want the sponge. <break time='3s'/> {last}");
    let Some(approved) = listen(&talk("Yes, go ahead."), program, &["--confirm"]) else { return };
    assert_eq!(
        (&approved["status"], &approved["world_after"][1]["support"]),
        (&json!("done"), &json!("basket"))
    );
    for (last, kind) in [("No, do not do that.", "declined"), ("The weather is nice today.", "no_reply")] {
        let result = listen(&talk(last), program, &["--confirm"]).unwrap();
        assert_eq!((&result["error"]["kind"], &result["motions"]), (&json!(kind), &json!([])), "{result}");
    }
}

#[test]
fn a_spoken_stop_halts_the_arm_and_a_wake_word_guards_commands() {
    let endless = "for _ in range(50): pick_place('walnut', 'basket'); pick_place('walnut', 'table')";
    let flags = ["--realtime", "--wake-word", "computer"];
    let Some(stopped) = listen("Computer, move the walnut. <break time='3s'/> Please stop.", endless, &flags)
    else {
        return;
    };
    assert_eq!((&stopped["status"], &stopped["model_requests"]), (&json!("stopped"), &json!(1)), "{stopped}");
    assert!(!stopped["heard"].as_str().unwrap().to_lowercase().contains("computer"));
    let ignored = listen("Move the walnut.", endless, &flags).unwrap();
    assert_eq!((&ignored["status"], &ignored["model_requests"]), (&json!("refused"), &json!(0)));
}

#[test]
fn a_server_can_transcribe() {
    let server = Server::new(|_| " Tidy up. ".into());
    let Some(result) =
        listen("Anything at all.", "say('ok')", &["--transcriber", &server.url, "--language", "de"])
    else {
        return;
    };
    assert_eq!((&result["heard"], &result["said"]), (&json!("Tidy up."), &json!(["ok"])));
    let request = server.received().pop().unwrap();
    for part in ["\"model\"\r\n\r\nwhisper-1", "\"language\"\r\n\r\nde", "basket, sponge, walnut", "WAVEfmt "]
    {
        assert!(request.body.as_str().unwrap().contains(part), "{part}");
    }
}

#[test]
fn people_who_say_stop_stop_it_and_no_others_do() {
    let Some(folder) = needs::outside_data("speech") else { return };
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let recordings: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "wav")).collect();
    assert_eq!(recordings.len(), 28);
    for path in recordings {
        let heard = hear(&read_audio(&path).unwrap(), trash());
        let says_stop = path.file_name().unwrap().to_string_lossy().starts_with("stop");
        assert_eq!(heard.as_ref().is_some_and(|(_, is_stop)| *is_stop), says_stop, "{path:?}: {heard:?}");
    }
}

#[test]
fn the_names_in_18_of_20_commands_are_heard_right() {
    let objects = ["banana peel", "apple core", "soda can", "plastic bottle", "egg shell"];
    let forms = [
        "Put the # in the @.",
        "Move the # next to the @.",
        "Could you drop the # into the @?",
        "The # belongs in the @.",
    ];
    let voices = ["en-us", "en-gb", "en-us+f3", "en-gb-x-rp+m3", "en-us+m7", "en-gb+f4", "en-gb-scotland"];
    let (folder, mut misheard) = (tempfile::tempdir().unwrap(), Vec::new());
    for number in 0..20 {
        let (object, bin) = (objects[number % 5], ["compost bin", "recycle bin"][number / 3 % 2]);
        let file = folder.path().join("a.wav");
        if !synthesise(&forms[number % 4].replace('#', object).replace('@', bin), voices[number % 7], &file) {
            return;
        }
        let heard = hear(&read_audio(&file).unwrap(), trash()).unwrap_or_default().0.to_lowercase();
        misheard.extend((!(heard.contains(object) && heard.contains(bin))).then_some(heard));
    }
    println!("misheard: {misheard:?}");
    assert!(misheard.len() <= 2);
}

#[test]
fn a_minute_of_silence_or_noise_is_no_command() {
    let (mut random, mut rumble) = (ChaCha8Rng::seed_from_u64(0), 0.0);
    let mut sample = |kind, at: usize| {
        let (white, seconds) = (random.random_range(-1.0..1.0), at as f32 / SAMPLE_RATE as f32);
        let hum = |hertz: f32| {
            (1..6).map(|n| (seconds * hertz * n as f32 * std::f32::consts::TAU).sin() / n as f32).sum::<f32>()
        };
        rumble = 0.98 * rumble + 0.03 * white;
        match kind {
            "hiss" => 0.2 * white,
            "rumble" => rumble,
            "clatter" => white * (-30.0 * (seconds % 2.3)).exp(),
            "motor" if seconds % 9.0 < 2.0 => 0.1 * hum(140.0) + 0.01 * white,
            _ => 0.0,
        }
    };
    for kind in ["silence", "hiss", "rumble", "clatter", "motor"] {
        let samples: Vec<f32> = (0..60 * SAMPLE_RATE).map(|at| sample(kind, at)).collect();
        assert_eq!(hear(&samples, trash()), None, "{kind}");
    }
}

#[test]
fn what_is_not_sound_and_a_missing_microphone_are_named() {
    for (arguments, message) in [
        (["listen", "--audio", "a.wav"], "cannot read the sound in a.wav"),
        (["listen", "--microphone", "no such device"], "microphone"),
        (["listen", "--transcriber", "none"], "`transcriber` is `local`"),
    ] {
        let output = cli::run(&arguments, &[("a.wav", "RIFF....WAVEfmt nonsense")]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(message), "{said}");
    }
}
