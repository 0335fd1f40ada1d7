//! A Gazebo process that does not outlive this one.

use std::{
    fs::{self, File},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The server can outlive SIGINT, and this process may be killed with no chance to end it. So a
/// watcher waits for the end of a pipe that only this process holds, and then kills the group.
const SCRIPT: &str = r#"
folder=$1 window=$2 gz=${COC_GZ:-gz}
exec 3<&0 </dev/null
(read -r _ <&3; rm -rf "$folder"; kill -s KILL 0) &
if [ -n "$window" ]; then "$gz" sim -g & fi
exec "$gz" sim -s -r --headless-rendering "$folder/world.sdf"
"#;
/// What a shell exits with when it cannot run a program.
const NO_PROGRAM: [i32; 2] = [126, 127];

pub struct Server {
    child: Child,
    folder: TempDir,
}

impl Server {
    pub fn start(world: &str, partition: &str, gui: bool) -> Result<Self> {
        let folder =
            TempDir::with_prefix("coc-gazebo-").context("cannot make a folder for Gazebo's world")?;
        fs::write(folder.path().join("world.sdf"), world)?;
        let log = File::create(folder.path().join("log"))?;
        let child = Command::new("/bin/sh")
            .args(["-c", SCRIPT, "gazebo"])
            .arg(folder.path())
            .arg(if gui { "yes" } else { "" })
            .envs([("GZ_IP", "127.0.0.1"), ("GZ_PARTITION", partition)])
            .env_remove("GZ_RELAY")
            .env_remove("GZ_TRANSPORT_TOPIC_STATISTICS")
            .env_remove("GZ_DISCOVERY_MSG_PORT")
            .env_remove("GZ_DISCOVERY_MULTICAST_IP")
            .stdin(Stdio::piped())
            .stdout(log.try_clone()?)
            .stderr(log)
            // Ctrl-C must stop the arm and leave the world there to be reported.
            .process_group(0)
            .spawn()
            .context("cannot start a shell for Gazebo")?;
        Ok(Self { child, folder })
    }

    /// Why it is gone, if it is.
    pub fn obituary(&mut self) -> Option<String> {
        let status = self.child.try_wait().ok()??;
        if status.code().is_some_and(|code| NO_PROGRAM.contains(&code)) {
            let advice = "Install Gazebo Harmonic so that `gz` is on PATH, or start with ./coc, which does";
            return Some(format!("Gazebo is not installed. {advice}{}", self.complaint()));
        }
        let log = self.log();
        let is_blind = ["Ogre", "OGRE", "EGL", "render engine", "rendering window"]
            .iter()
            .any(|sign| log.lines().any(|line| line.contains("[Err]") && line.contains(sign)));
        let what = if is_blind {
            "cannot render; it needs EGL, from a GPU's driver or from Mesa"
        } else {
            "has ended"
        };
        Some(format!("Gazebo {what} ({status}){}", self.complaint()))
    }

    /// The first error in its log, or else the last line, ready to be appended to a message.
    pub fn complaint(&self) -> String {
        let log = self.log();
        let mut lines = log.lines().map(str::trim).filter(|line| !line.is_empty());
        let line = lines.clone().find(|line| line.contains("[Err]")).or(lines.next_back());
        line.map(|line| format!(". It said: {line:.300}")).unwrap_or_default()
    }

    fn log(&self) -> String {
        let bytes = fs::read(self.folder.path().join("log")).unwrap_or_default();
        console::strip_ansi_codes(&String::from_utf8_lossy(&bytes)).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // SAFETY: this touches no memory. The watcher keeps the group, so its id cannot have been reused.
        unsafe { libc::killpg(self.child.id().cast_signed(), libc::SIGKILL) };
        self.child.wait().ok();
    }
}

/// Calls one of the world's services through Gazebo's own tool, which is slow and rarely needed.
pub fn request(partition: &str, service: &str, kind: &str, request: &str) {
    Command::new(std::env::var_os("COC_GZ").unwrap_or("gz".into()))
        .args(["service", "-s", &format!("/world/{}/{service}", super::names::WORLD), "--timeout", "5000"])
        .args(["--reqtype", kind, "--reptype", "gz.msgs.Boolean", "--req", request])
        .envs([("GZ_IP", "127.0.0.1"), ("GZ_PARTITION", partition)])
        .env_remove("GZ_RELAY")
        .output()
        .ok();
}
