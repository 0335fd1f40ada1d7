//! What the node says of itself and its hardware on `/diagnostics`.

use std::{
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use r2r::{
    LogSeverity, QosProfile,
    diagnostic_msgs::msg::{DiagnosticArray, DiagnosticStatus, KeyValue},
    std_msgs::msg::Header,
};

use crate::{
    agent::Outcome,
    dispatch::Dispatcher,
    doctor::Finding,
    fault::{FaultKind, Result},
    ros::{
        graph::{NodeHandle, Publisher, lock, wire_text},
        hardware::Devices,
    },
    stop::Stop,
};

const PERIOD: Duration = Duration::from_secs(1);

const OK: u8 = DiagnosticStatus::OK as u8;
const WARN: u8 = DiagnosticStatus::WARN as u8;
const ERROR: u8 = DiagnosticStatus::ERROR as u8;

/// The latest findings, and their publisher.
pub struct Health {
    handle: NodeHandle,
    dispatcher: Arc<Dispatcher>,
    publisher: Publisher<DiagnosticArray>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    findings: Vec<Finding>,
    /// The last command's fault, if that was the hardware's.
    hardware_fault: Option<String>,
    /// The name of the object in the gripper, between commands.
    held: Option<String>,
    published: Option<(Instant, Vec<DiagnosticStatus>)>,
}

impl Health {
    /// Has found nothing yet.
    pub fn new(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>) -> anyhow::Result<Self> {
        let publisher = handle.publisher("/diagnostics", QosProfile::default())?;
        Ok(Self {
            handle: handle.clone(),
            dispatcher: dispatcher.clone(),
            publisher,
            state: Mutex::default(),
        })
    }

    /// Gives the devices a checkup, and fails with all that is wrong.
    pub fn examine(&self, devices: &Devices, stop: &Stop) -> Result<()> {
        let findings = devices.checkup(stop)?;
        let before = std::mem::replace(&mut lock(&self.state).findings, findings.clone());
        let mut problems = Vec::new();
        for finding in &findings {
            if let Some(remedy) = &finding.remedy
                && !problems.contains(&finding.text.as_str())
            {
                problems.push(&finding.text);
                if !before.iter().any(|it| it.subject == finding.subject && it.remedy.is_some()) {
                    self.handle.log(LogSeverity::Error, format!("{}. {remedy}", finding.text));
                }
            }
        }
        if problems.is_empty() && (before.is_empty() || before.iter().any(|finding| finding.remedy.is_some()))
        {
            self.handle.log(LogSeverity::Info, "the arm, the gripper and the camera are ready");
        }
        if problems.is_empty() { Ok(()) } else { Err(FaultKind::Hardware.because(problems.join("; "))) }
    }

    /// Keeps the findings fresh until `end`. While all is well only the graph is looked at, which
    /// costs next to nothing.
    pub fn monitor(&self, devices: &Devices, end: &Stop) {
        while !end.is_raised() {
            let is_well = {
                let findings = &lock(&self.state).findings;
                !findings.is_empty() && findings.iter().all(|finding| finding.remedy.is_none())
            };
            if !is_well || !devices.is_in_graph() {
                self.examine(devices, end).ok();
            }
            thread::park_timeout(PERIOD);
        }
    }

    /// Remembers how a command ended.
    pub fn record(&self, outcome: &Outcome) {
        let fault = outcome.error.as_ref().filter(|fault| fault.kind == FaultKind::Hardware);
        lock(&self.state).hardware_fault = fault.map(|fault| fault.message.clone());
        // A command that never began knows nothing of the gripper.
        if !outcome.world_after.is_empty() {
            let held = outcome.world_after.iter().find(|object| object.support == "gripper");
            self.record_hold(held.map(|object| object.name.clone()));
        }
    }

    /// Remembers what the gripper holds.
    pub fn record_hold(&self, name: Option<String>) {
        lock(&self.state).held = name;
    }

    /// The first thing that the last checkup found wrong.
    pub fn problem(&self) -> Option<String> {
        lock(&self.state).findings.iter().find(|it| it.remedy.is_some()).map(|it| it.text.clone())
    }

    /// Publishes if anything has changed, or a second has passed.
    pub fn publish(&self) {
        let (is_busy, waiting) = self.dispatcher.load();
        let mut state = lock(&self.state);
        let (level, message) = match (self.dispatcher.stop_cause(), &state.hardware_fault) {
            (Some(cause), _) if cause.kind == FaultKind::Stopped => (WARN, cause.message),
            (Some(cause), _) => (ERROR, format!("stopped: {cause}")),
            (None, _) if is_busy => (OK, "busy".into()),
            (None, Some(fault)) => (WARN, format!("the last command met a fault: {fault}")),
            (None, None) => match &state.held {
                Some(name) => (WARN, format!("idle, and holding \"{name}\"")),
                None => (OK, "idle".into()),
            },
        };
        let own = self.status("state", level, &message, Some(("waiting", &waiting.to_string())));
        let findings = state.findings.iter().map(|Finding { subject, text, remedy }| {
            let level = if remedy.is_some() { ERROR } else { OK };
            self.status(subject, level, text, remedy.as_deref().map(|remedy| ("remedy", remedy)))
        });
        let status: Vec<_> = [own].into_iter().chain(findings).collect();
        if state.published.as_ref().is_none_or(|(at, last)| at.elapsed() >= PERIOD || *last != status) {
            state.published = Some((Instant::now(), status.clone()));
            let header = Header { stamp: self.handle.stamp(), ..Default::default() };
            self.publisher.publish(&DiagnosticArray { header, status });
        }
    }

    fn status(
        &self,
        subject: &str,
        level: u8,
        message: &str,
        value: Option<(&str, &str)>,
    ) -> DiagnosticStatus {
        DiagnosticStatus {
            level,
            name: format!("{}: {subject}", self.handle.name().trim_start_matches('/')),
            message: wire_text(message),
            hardware_id: self.handle.name(),
            values: value
                .map(|(key, value)| KeyValue { key: key.into(), value: value.into() })
                .into_iter()
                .collect(),
        }
    }
}
