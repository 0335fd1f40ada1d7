//! A simulated robot behind a dispatcher, and the verbs `coc console` and `coc mcp`.

use std::{
    io::Write,
    process::ExitCode,
    sync::{Arc, Mutex},
    thread,
};

use anyhow::Result;

use super::{
    keyboard::Keyboard,
    on_ros::{RosFlags, ros},
    terminal::{Terminal, printable},
};
use crate::{
    agent::Order,
    console,
    dispatch::{Dispatcher, Notification},
    mcp,
    setup::{Rig, Settings},
    stop::Stop,
    sync::lock,
    trace::Event,
    voice::Voice,
};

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
    mcp::serve(&station.dispatcher, &station.settings, is_attended, &station.end)?;
    station.work();
    Ok(ExitCode::SUCCESS)
}

pub struct Station {
    pub settings: Settings,
    pub rig: Rig,
    pub dispatcher: Arc<Dispatcher>,
    keyboard: Keyboard,
    /// Raised by a signal.
    pub end: Stop,
}

impl Station {
    /// With `spares_stdout`, the news is shown on standard error.
    pub fn open(settings: Settings, spares_stdout: bool) -> Result<Self> {
        let (rig, dispatcher, keyboard) =
            (Rig::simulated(&settings)?, Dispatcher::new(&settings, None), Keyboard::new(Vec::new(), true)?);
        let terminal = Mutex::new(Terminal::new(spares_stdout));
        dispatcher.watch(move |notification| show(&lock(&terminal), notification));
        Ok(Self { settings, rig, dispatcher, end: keyboard.stop(), keyboard })
    }

    /// Adds the console and the voice if the settings have them, and returns the console's URL.
    fn add_ways_in(&mut self) -> Result<Option<String>> {
        let url = self.add_console()?;
        if self.settings.voice {
            Voice::new(&self.dispatcher, &self.settings, &self.end)?.listen_to_microphone()?;
        }
        self.glance();
        Ok(url)
    }

    /// Returns its URL, if the settings have a console.
    pub fn add_console(&self) -> Result<Option<String>> {
        let Self { settings, rig, dispatcher, end, .. } = self;
        let camera = rig.simulator().filter(|_| settings.console.is_some()).map(|it| it.hardware().camera);
        camera.map(|camera| console::serve(dispatcher, settings, camera, end)).transpose()
    }

    /// Tells the watchers what is on the table, before there is a command.
    pub fn glance(&mut self) {
        let seen = |event| {
            if matches!(event, Event::Seen { .. } | Event::Preparing { .. }) {
                self.dispatcher.announce(event);
            }
        };
        self.rig.run(&Order::glance(), &mut self.keyboard, &seen, &self.end);
    }

    pub fn work(&mut self) {
        let (dispatcher, end) = (self.dispatcher.clone(), self.end.clone());
        thread::spawn(move || {
            futures::executor::block_on(end.raised());
            dispatcher.close();
        });
        self.dispatcher.work(|order, operator, observer, stop| self.rig.run(order, operator, observer, stop));
    }
}

fn show(terminal: &Terminal, notification: &Notification) {
    let tell = |text: &str| drop(writeln!(std::io::stderr(), "coc: {}", printable(text)));
    match notification {
        Notification::Event(event) => terminal.show(event.clone()),
        Notification::Ended(outcome) => terminal.conclude(outcome),
        Notification::TurnedAway(outcome) => tell(&outcome.summary()),
        Notification::Opened(prompt) => tell(&format!("waiting for an answer: {}", prompt.text)),
        Notification::Notice(text) => tell(text),
        Notification::Began(_) | Notification::Closed(_) | Notification::Stopped => {}
    }
}
