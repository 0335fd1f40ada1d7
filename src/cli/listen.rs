//! `coc listen`: spoken commands for a simulated robot.

use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    sync::{Arc, Mutex},
    thread,
};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::{exit_code::exit_code, flags::RunFlags, station::Station, terminal::Terminal};
use crate::{
    agent::{Order, Outcome, Status, Task},
    dispatch::{Notification, Response},
    fault::{Fault, FaultKind},
    sync::lock,
    voice::{self, Voice},
};

#[derive(Args)]
pub struct ListenFlags {
    /// A recording to listen to in place of the microphone: WAV, FLAC, MP3, Ogg Vorbis or M4A
    #[arg(long, value_name = "FILE")]
    audio: Option<PathBuf>,
    #[command(flatten)]
    run: RunFlags,
}

/// Takes commands from the microphone until Ctrl-C, or from a recording until its end.
pub fn run(ListenFlags { audio, run }: ListenFlags) -> Result<ExitCode> {
    let samples = audio.as_deref().map(voice::read_audio).transpose()?;
    let mut station = Station::open(run.common.settings()?, run.json)?;
    let results = Arc::new(Mutex::new(SpokenResults { is_json: run.json, ..SpokenResults::default() }));
    let watcher = results.clone();
    station.dispatcher.watch(move |notification| lock(&watcher).hear(notification));
    let voice = Voice::new(&station.dispatcher, &station.settings, &station.end)?;
    voice.arrange(run.reply, run.dry_run);
    if let Some(url) = station.add_console()? {
        writeln!(std::io::stderr(), "The console is at {url}").ok();
    }
    station.glance();
    let has_keyboard = std::io::stdin().is_terminal();
    if has_keyboard {
        read_keyboard(voice.clone());
    }
    let Some(samples) = samples else {
        voice.listen_to_microphone()?;
        station.dispatcher.notice(if station.settings.push_to_talk {
            "press Enter, and then speak"
        } else {
            "listening"
        });
        station.work();
        return Ok(ExitCode::SUCCESS);
    };

    let (dispatcher, end) = (station.dispatcher.clone(), station.end.clone());
    let player = thread::spawn(move || {
        let heard = voice.play(&samples);
        voice.wait_until(|| {
            if let Some(prompt) = dispatcher.prompt().filter(|_| !has_keyboard) {
                dispatcher.respond(&prompt.id, Response::Silence("the recording holds no answer".into()));
            }
            false
        });
        end.raise();
        heard
    });
    station.work();
    let heard = player.join().ok().context("the recording could not be played")?;
    let mut results = lock(&results);
    if results.status.is_none() {
        let silence = || FaultKind::NoReply.because("no command was heard");
        let fault = heard
            .clone()
            .err()
            .unwrap_or_else(|| if results.has_stopped { Fault::stopped() } else { silence() });
        let truth = station.rig.simulator().map(|simulator| simulator.truth()).unwrap_or_default();
        let outcome =
            Outcome { world_before: truth.clone(), world_after: truth, ..Outcome::never_run(fault) };
        Terminal::new(run.json).conclude(&outcome);
        results.heard = heard.unwrap_or_default();
        results.hear(&Notification::Ended(outcome));
    }
    Ok(exit_code(results.status.unwrap_or_default()))
}

/// Enter alone is the push to talk, and a line counts as spoken.
fn read_keyboard(voice: Arc<Voice>) {
    thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            if line.trim().is_empty() { voice.attend() } else { voice.read(line) }
        }
    });
}

/// The result of each spoken command.
#[derive(Default)]
struct SpokenResults {
    is_json: bool,
    heard: String,
    status: Option<Status>,
    has_stopped: bool,
}

impl SpokenResults {
    fn hear(&mut self, notification: &Notification) {
        match notification {
            Notification::Began(Order { task: Task::Command(command), .. }) => self.heard = command.clone(),
            Notification::Stopped => self.has_stopped = true,
            Notification::Ended(outcome) => {
                self.status = Some(outcome.status);
                if self.is_json {
                    let mut result = json!(outcome);
                    result["heard"] = self.heard.as_str().into();
                    writeln!(std::io::stdout(), "{result}").ok();
                }
            }
            _ => {}
        }
    }
}
