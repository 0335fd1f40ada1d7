//! `coc listen`, `coc console` and `coc mcp`: a simulated robot behind a desk.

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

use super::{
    exit_code,
    flags::RunFlags,
    keyboard::Keyboard,
    on_ros::{RosFlags, ros},
    terminal::{Terminal, printable},
};
use crate::{
    agent::{Order, Outcome, Status, Task},
    console,
    desk::{Desk, News, Response},
    fault::{Fault, FaultKind},
    mcp,
    setup::{Rig, Settings},
    stop::Stop,
    sync::lock,
    trace::Event,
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
pub fn listen(ListenFlags { audio, run }: ListenFlags) -> Result<ExitCode> {
    let samples = audio.as_deref().map(voice::read_audio).transpose()?;
    let mut station = Station::open(run.common.settings()?, run.json)?;
    let report = Arc::new(Mutex::new(Report { is_json: run.json, ..Report::default() }));
    let watcher = report.clone();
    station.desk.watch(move |news| lock(&watcher).hear(news));
    let voice = Voice::new(&station.desk, &station.settings, &station.end)?;
    voice.arrange(run.reply, run.dry_run);
    station.glance();
    let has_keyboard = std::io::stdin().is_terminal();
    if has_keyboard {
        read_keyboard(voice.clone());
    }
    let Some(samples) = samples else {
        voice.listen_to_microphone()?;
        station.desk.notice(if station.settings.push_to_talk {
            "press Enter, and then speak"
        } else {
            "listening"
        });
        station.work();
        return Ok(ExitCode::SUCCESS);
    };

    let (desk, end) = (station.desk.clone(), station.end.clone());
    let player = thread::spawn(move || {
        let heard = voice.play(&samples);
        voice.wait_until(|| {
            if let Some(prompt) = desk.prompt().filter(|_| !has_keyboard) {
                desk.respond(&prompt.id, Response::Silence("the recording holds no answer".into()));
            }
            false
        });
        end.raise();
        heard
    });
    station.work();
    let heard = player.join().ok().context("the recording could not be played")?;
    let mut report = lock(&report);
    if report.status.is_none() {
        let silence = || FaultKind::NoReply.because("no command was heard");
        let fault = heard
            .clone()
            .err()
            .unwrap_or_else(|| if report.has_stopped { Fault::stopped() } else { silence() });
        let truth = station.rig.simulator().map(|simulator| simulator.truth()).unwrap_or_default();
        let outcome =
            Outcome { world_before: truth.clone(), world_after: truth, ..Outcome::never_run(fault) };
        Terminal::new(run.json).conclude(&outcome);
        report.heard = heard.unwrap_or_default();
        report.hear(&News::Ended(outcome));
    }
    Ok(exit_code(report.status.unwrap_or_default()))
}

/// Serves the page until Ctrl-C. Somebody is watching, so the arm keeps a real one's pace and asks first.
pub fn console(flags: RosFlags) -> Result<ExitCode> {
    let (mut settings, is_on_ros) = flags.for_station()?;
    settings.console.get_or_insert_with(|| console::DEFAULT_ADDRESS.into());
    (settings.confirm, settings.realtime) = (settings.confirm.or(Some(true)), true);
    if is_on_ros {
        return ros::run_node(&settings, false).map(|()| ExitCode::SUCCESS);
    }
    let mut station = Station::open(settings, false)?;
    if let Some(url) = station.add_ways_in()? {
        writeln!(std::io::stdout(), "The console is at {url}").ok();
    }
    station.work();
    Ok(ExitCode::SUCCESS)
}

/// Serves one MCP client until it leaves.
pub fn mcp(flags: RosFlags) -> Result<ExitCode> {
    let (mut settings, is_on_ros) = flags.for_station()?;
    settings.realtime |= settings.console.is_some();
    if is_on_ros {
        return ros::run_node(&settings, true).map(|()| ExitCode::SUCCESS);
    }
    let is_attended = settings.console.is_some() || settings.voice;
    let mut station = Station::open(settings, true)?;
    if let Some(url) = station.add_ways_in()? {
        writeln!(std::io::stderr(), "The console is at {url}").ok();
    }
    mcp::serve(&station.desk, is_attended, &station.end)?;
    station.work();
    Ok(ExitCode::SUCCESS)
}

struct Station {
    settings: Settings,
    rig: Rig,
    desk: Arc<Desk>,
    keyboard: Keyboard,
    /// Raised by a signal.
    end: Stop,
}

impl Station {
    /// With `spares_stdout`, the news is shown on standard error.
    fn open(settings: Settings, spares_stdout: bool) -> Result<Self> {
        let (rig, desk, keyboard) =
            (Rig::simulated(&settings)?, Desk::new(&settings, None), Keyboard::new(Vec::new(), true)?);
        let terminal = Mutex::new(Terminal::new(spares_stdout));
        desk.watch(move |news| show(&lock(&terminal), news));
        Ok(Self { settings, rig, desk, end: keyboard.stop(), keyboard })
    }

    /// Adds the console and the voice if the settings have them, and returns the console's URL.
    fn add_ways_in(&mut self) -> Result<Option<String>> {
        let Self { settings, rig, desk, end, .. } = &*self;
        let camera = rig.simulator().filter(|_| settings.console.is_some()).map(|it| it.hardware().camera);
        let url = camera.map(|camera| console::serve(desk, settings, camera, end)).transpose()?;
        if settings.voice {
            Voice::new(desk, settings, end)?.listen_to_microphone()?;
        }
        self.glance();
        Ok(url)
    }

    /// Tells the watchers what is on the table, before there is a command.
    fn glance(&mut self) {
        let seen = |event| {
            if matches!(event, Event::Seen { .. } | Event::Preparing { .. }) {
                self.desk.announce(event);
            }
        };
        self.rig.run(&Order::glance(), &mut self.keyboard, &seen, &self.end);
    }

    fn work(&mut self) {
        let (desk, end) = (self.desk.clone(), self.end.clone());
        thread::spawn(move || {
            futures::executor::block_on(end.raised());
            desk.close();
        });
        self.desk.work(|order, operator, observer, stop| self.rig.run(order, operator, observer, stop));
    }
}

fn show(terminal: &Terminal, news: &News) {
    let tell = |text: &str| drop(writeln!(std::io::stderr(), "coc: {}", printable(text)));
    match news {
        News::Event(event) => terminal.show(event.clone()),
        News::Ended(outcome) => terminal.conclude(outcome),
        News::TurnedAway(outcome) => tell(&outcome.summary()),
        News::Opened(prompt) => tell(&format!("waiting for an answer: {}", prompt.text)),
        News::Notice(text) => tell(text),
        News::Began(_) | News::Closed(_) | News::Stopped => {}
    }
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
struct Report {
    is_json: bool,
    heard: String,
    status: Option<Status>,
    has_stopped: bool,
}

impl Report {
    fn hear(&mut self, news: &News) {
        match news {
            News::Began(Order { task: Task::Command(command), .. }) => self.heard = command.clone(),
            News::Stopped => self.has_stopped = true,
            News::Ended(outcome) => {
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
