//! SIGINT and SIGTERM, turned into an orderly end.

use std::{thread, time::Duration};

use anyhow::{Result, ensure};
use tokio::{
    runtime::{self, Runtime},
    signal::unix::{Signal, SignalKind, signal},
};

use super::graph::NodeHandle;
use crate::stop::Stop;

/// From its making on, these signals no longer kill the process.
pub struct Shutdown {
    runtime: Runtime,
    signals: [Signal; 3],
}

impl Shutdown {
    /// SIGHUP counts too: a closed terminal must not leave the arm moving.
    pub fn listen() -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let signals = {
            let _context = runtime.enter();
            [
                signal(SignalKind::interrupt())?,
                signal(SignalKind::terminate())?,
                signal(SignalKind::hangup())?,
            ]
        };
        Ok(Self { runtime, signals })
    }

    /// Calls `tick` every `period` until a signal or `end` comes, it fails, or the node dies.
    pub fn wait(
        &mut self,
        handle: &NodeHandle,
        period: Duration,
        end: &Stop,
        mut tick: impl FnMut() -> Result<()>,
    ) -> Result<()> {
        self.runtime.block_on(async {
            loop {
                ensure!(handle.is_open(), "the ROS node has died");
                tick()?;
                tokio::select! {
                    () = any(&mut self.signals) => return Ok(()),
                    () = end.raised() => return Ok(()),
                    () = tokio::time::sleep(period) => {}
                }
            }
        })
    }

    /// Does slow work, and raises `end` if a signal comes meanwhile.
    pub fn during<T>(&mut self, end: &Stop, work: impl FnOnce() -> T) -> T {
        let (working, finished) = tokio::sync::oneshot::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(|| {
                self.runtime.block_on(async {
                    tokio::select! {
                        () = any(&mut self.signals) => end.raise(),
                        _ = finished => {}
                    }
                });
            });
            let _working = working;
            work()
        })
    }
}

async fn any([interrupt, terminate, hangup]: &mut [Signal; 3]) {
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hangup.recv() => {}
    }
}
