//! `coc node`: takes commands over ROS, for hardware on ROS or for its own simulator.

mod broadcast;
mod desk;
mod health;
mod prompts;
mod worker;

use std::{
    ops::ControlFlow,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use r2r::{LogSeverity, QosProfile, coc_arm_msgs::action::RunCommand, std_msgs, std_srvs::srv::Trigger};

use self::{broadcast::Broadcast, desk::Desk, health::Health, prompts::Prompts, worker::Worker};
use super::{
    graph::{Link, serve_action, wire_text},
    hardware::{Devices, Latch},
    settings,
    shutdown::Shutdown,
    skeleton::Skeleton,
};
use crate::{
    setup::Settings,
    sim::{Simulator, State},
    stop::Stop,
};

/// Between two rounds of housekeeping. Stop does not wait for one.
const TICK: Duration = Duration::from_millis(50);

/// Runs the node until SIGINT or SIGTERM, which cancel the running goal first.
pub fn run_node(settings: &Settings) -> Result<()> {
    let mut shutdown = Shutdown::listen()?;
    let link = Link::open("coc")?;
    let served = serve(&link, settings, &mut shutdown);
    link.close();
    served
}

fn serve(link: &Link, settings: &Settings, shutdown: &mut Shutdown) -> Result<()> {
    let (settings, use_sim_time) = settings::read(link, settings, settings::OF_NODE)?;
    let settings = settings.with_defaults(settings.sim.is_some());
    if use_sim_time {
        link.use_sim_time()?;
    }
    let robot = settings.load_robot()?;
    let latch = Latch::default();
    let desk = Arc::new(Desk::new(link, &latch, settings.queue as usize));
    let health = Health::new(link, &latch, &desk)?;
    let broadcast = Arc::new(Broadcast::new(link, &robot.base_frame)?);
    let prompts = Prompts::new(link, Duration::from_secs_f64(settings.prompt_seconds))?;

    let devices = settings.sim.is_none().then(|| Devices::connect(link, robot, &latch)).transpose()?;
    let mut worker = Worker::new(link, settings.clone(), devices.clone(), prompts.clone())?;
    let mut mirror = worker.simulator().map(|simulator| Mirror::new(link, simulator)).transpose()?;

    settings::serve(link, &settings, use_sim_time, settings::OF_NODE)?;
    offer_stop(link, &desk, &latch, devices.clone())?;
    offer_commands(link, &desk, prompts, &broadcast)?;
    link.log(LogSeverity::Info, format!("taking commands on {}", link.resolve("~/run_command")));

    let end = Stop::default();
    thread::scope(|scope| {
        let working = scope.spawn(|| worker.work(&desk, &health, &broadcast));
        let monitor = devices.as_ref().map(|devices| scope.spawn(|| health.monitor(devices, &end)));
        let served = shutdown.wait(link, TICK, || {
            ensure!(!working.is_finished(), "the thread that runs commands has died");
            desk.sweep();
            health.publish();
            mirror.iter_mut().for_each(|mirror| mirror.publish(link));
            Ok(())
        });
        desk.close();
        end.raise();
        monitor.inspect(|monitor| monitor.thread().unpark());
        served
    })
}

/// Stop runs on the node's own thread, so it waits for neither the model nor the interpreter.
fn offer_stop(link: &Link, desk: &Arc<Desk>, latch: &Latch, devices: Option<Arc<Devices>>) -> Result<()> {
    let (desk, log) = (desk.clone(), link.clone());
    link.serve::<Trigger::Service>("~/stop", move |_| {
        desk.stop(|| devices.iter().for_each(|devices| devices.halt()));
        log.log(LogSeverity::Warn, "stop was called");
        Trigger::Response { success: true, message: "stopped until resume is called".into() }
    })?;
    let (latch, log) = (latch.clone(), link.clone());
    link.serve::<Trigger::Service>("~/resume", move |_| {
        let message =
            latch.release().map_or("was not stopped".into(), |cause| format!("resumed after: {cause}"));
        log.log(LogSeverity::Info, &message);
        Trigger::Response { success: true, message: wire_text(message) }
    })
}

fn offer_commands(link: &Link, desk: &Arc<Desk>, prompts: Prompts, broadcast: &Arc<Broadcast>) -> Result<()> {
    let (spoken, broadcast) = (desk.clone(), broadcast.clone());
    link.subscribe("~/command", QosProfile::default(), move |std_msgs::msg::String { data }| {
        // Speech recognisers publish empty text for silence.
        if !data.trim().is_empty()
            && !prompts.overhear(&data)
            && let Some(refusal) = spoken.submit_text(data)
        {
            broadcast.speak(&refusal.message);
        }
        ControlFlow::Continue(())
    })?;
    let desk = desk.clone();
    serve_action::<RunCommand::Action>(link, "~/run_command", |_| true, move |goal| desk.submit_goal(goal))
}

/// Shows the embedded simulator's arm to RViz.
struct Mirror {
    simulator: Simulator,
    skeleton: Skeleton,
    published: Option<(Instant, State)>,
}

impl Mirror {
    fn new(link: &Link, simulator: &Simulator) -> Result<Self> {
        Ok(Self {
            simulator: simulator.clone(),
            skeleton: Skeleton::new(link, simulator.robot())?,
            published: None,
        })
    }

    /// Once a second is enough while nothing moves.
    fn publish(&mut self, link: &Link) {
        let state = self.simulator.state();
        if self.published.as_ref().is_none_or(|(at, last)| *last != state || at.elapsed().as_secs() >= 1) {
            self.skeleton.publish_joints(link.stamp(), &state);
            self.skeleton.publish_links(link.stamp(), &state);
            self.published = Some((Instant::now(), state));
        }
    }
}
