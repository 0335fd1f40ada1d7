//! `coc node`: takes commands over ROS, for hardware on ROS or for its own simulator.

mod audio;
mod broadcast;
mod commands;
mod health;
mod mirror;
mod objects;
mod prompts;
mod services;
mod state;
mod worker;

use std::{sync::Arc, thread, time::Duration};

use anyhow::{Result, ensure};
use r2r::{LogSeverity, std_srvs::srv::Trigger};

use self::{broadcast::Broadcast, health::Health, mirror::Mirror, state::StateTopic, worker::Worker};
use super::{
    graph::{NodeHandle, parameters::Dial, wire_text},
    hardware::Devices,
    settings,
    shutdown::Shutdown,
};
use crate::{
    console,
    dispatch::{Dispatcher, StopHandle},
    mcp,
    motion::Steering,
    setup::Settings,
    stop::{Latch, Stop},
};

/// Between two rounds of housekeeping. Stop does not wait for one.
const TICK: Duration = Duration::from_millis(50);

/// Runs the node until SIGINT or SIGTERM, which cancel the running goal first. With `serves_mcp` it also
/// serves MCP on standard input and output, and ends when that client leaves.
pub fn run_node(settings: &Settings, serves_mcp: bool) -> Result<()> {
    let mut shutdown = Shutdown::listen()?;
    let (handle, end) = (NodeHandle::open("coc")?, Stop::default());
    let served = serve(&handle, settings, serves_mcp, &mut shutdown, &end);
    end.raise();
    handle.close();
    served
}

fn serve(
    handle: &NodeHandle,
    settings: &Settings,
    serves_mcp: bool,
    shutdown: &mut Shutdown,
    end: &Stop,
) -> Result<()> {
    let (settings, use_sim_time) = settings::read(handle, settings, settings::OF_NODE)?;
    let settings = settings.with_defaults(settings.sim.is_some());
    if use_sim_time {
        handle.use_sim_time()?;
    }
    let robot = settings.load_robot()?;
    let broadcast = Arc::new(Broadcast::new(handle, &robot.base_frame)?);
    let latch = Latch::default();
    let devices = settings.sim.is_none().then(|| Devices::connect(handle, robot, &latch)).transpose()?;
    let dispatcher = Dispatcher::new(&settings, Some(stop_handle(handle, latch, devices.clone())));
    let health = Health::new(handle, &dispatcher)?;
    let (state, steering) = (StateTopic::new(handle, &dispatcher)?, Steering::default());
    let mut worker = Worker::new(handle, settings.clone(), devices.clone(), steering.clone())?;
    let mut mirror = worker.simulator().map(|simulator| Mirror::new(handle, simulator)).transpose()?;

    let watcher = broadcast.clone();
    dispatcher.watch(move |notification| watcher.hear(notification));
    services::offer(handle, &dispatcher, &steering)?;
    let dial: Dial = ("speed", Box::new(move |speed| steering.set_speed(speed)));
    settings::serve(handle, &settings, use_sim_time, settings::OF_NODE, Some(dial))?;
    offer_stop(handle, &dispatcher)?;
    prompts::offer(handle, &dispatcher)?;
    let simulated = worker.simulator().map(|simulator| simulator.hardware().camera);
    if let (Some(_), Some(camera)) =
        (&settings.console, simulated.or_else(|| Some(devices.as_ref()?.camera())))
    {
        // The log is a topic, and the address holds the token.
        eprintln!("The console is at {}", console::serve(&dispatcher, &settings, camera, end)?);
    }
    if settings.voice {
        // Whisper may have to be downloaded.
        shutdown.during(end, || audio::offer(handle, &dispatcher, &settings, end))?;
    }
    if serves_mcp {
        mcp::serve(&dispatcher, &settings, true, end)?;
    }
    commands::offer(handle, &dispatcher, &broadcast)?;
    handle.log(LogSeverity::Info, format!("taking commands on {}", handle.resolve("~/run_command")));

    thread::scope(|scope| {
        let working = scope.spawn(|| worker.work(&dispatcher, &health, end));
        let monitor = devices.as_ref().map(|devices| scope.spawn(|| health.monitor(devices, end)));
        let served = shutdown.wait(handle, TICK, end, || {
            ensure!(!working.is_finished(), "the thread that runs commands has died");
            dispatcher.sweep();
            health.publish();
            state.refresh(health.problem());
            mirror.iter_mut().for_each(|mirror| mirror.publish(handle));
            Ok(())
        });
        dispatcher.close();
        end.raise();
        monitor.inspect(|monitor| monitor.thread().unpark());
        served
    })
}

fn stop_handle(handle: &NodeHandle, latch: Latch, devices: Option<Arc<Devices>>) -> StopHandle {
    let halt = Box::new(move || devices.iter().for_each(|devices| devices.halt()));
    StopHandle { latch, halt, remedy: format!("{} is called", handle.resolve("~/resume")) }
}

/// Stop runs on the node's own thread, so it waits for neither the model nor the interpreter.
fn offer_stop(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>) -> Result<()> {
    let (stopped, resumed, log) = (dispatcher.clone(), dispatcher.clone(), handle.clone());
    handle.serve::<Trigger::Service>("~/stop", move |_| {
        stopped.stop();
        log.log(LogSeverity::Warn, "stop was called");
        Trigger::Response { success: true, message: "stopped until resume is called".into() }
    })?;
    handle.serve::<Trigger::Service>("~/resume", move |_| {
        let message =
            resumed.resume().map_or("was not stopped".into(), |cause| format!("resumed after: {cause}"));
        Trigger::Response { success: true, message: wire_text(message) }
    })
}
