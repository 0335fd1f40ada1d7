//! Real, headless Gazebo under the binary.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::it::bench::Bench;

const SCENE: &str = "objects: [{name: weight, mass: 0.3}, {name: crate, shape: bin}]";
const STOW: &str = "pick_place('weight', 'crate')";

fn gz() -> Command {
    let mut gz = Command::new(std::env::var_os("COC_GZ").unwrap_or("gz".into()));
    gz.env("GZ_IP", "127.0.0.1");
    gz
}

fn lacks_gazebo() -> bool {
    let is_missing = gz().args(["sim", "--versions"]).output().is_err();
    if is_missing {
        crate::it::needs::skip("Gazebo is not installed; `./coc world --sim gazebo` installs it");
    }
    is_missing
}

/// A folder with a scene and a program. It is also the temporary folder of all that runs in it,
/// which marks those processes.
struct Site(TempDir);

impl Site {
    fn new(scene: &str, program: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("scene.yaml"), scene).unwrap();
        fs::write(folder.path().join("task.py"), program).unwrap();
        Self(folder)
    }

    fn coc(&self, arguments: &[&str]) -> Command {
        let mut coc = Command::new(crate::it::binary());
        coc.args(arguments).args(["--sim", "gazebo", "--model", "none", "--scene", "scene.yaml"]);
        coc.current_dir(&self.0).env("TMPDIR", self.0.path()).stdin(Stdio::null());
        coc.env("XDG_DATA_HOME", self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        coc
    }

    /// Returns once the task is being executed.
    fn begin(&self, flags: &[&str]) -> Child {
        let mut coc = self.coc(&["exec", "task.py"]).args(flags).spawn().unwrap();
        let mut lines = BufReader::new(coc.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("Executing")), "{:?}", coc.wait_with_output());
        coc
    }

    /// The ids of the processes that run here.
    fn processes(&self) -> Vec<i32> {
        let mark = format!("TMPDIR={}\0", self.0.path().display());
        let is_marked = |id: &i32| {
            String::from_utf8_lossy(&fs::read(format!("/proc/{id}/environ")).unwrap_or_default())
                .contains(&mark)
        };
        let ids =
            fs::read_dir("/proc").unwrap().filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        ids.filter(is_marked).collect()
    }

    fn assert_nothing_is_left(&self) {
        let is_temporary = |entry: fs::DirEntry| entry.path().is_dir() && entry.file_name() != "coc-arm";
        let has_folder = || fs::read_dir(&self.0).unwrap().flatten().any(is_temporary);
        let is_clean = |_| {
            sleep(Duration::from_millis(50));
            self.processes().is_empty() && !has_folder()
        };
        assert!((0..400).any(is_clean), "left behind: {:?}", self.processes());
    }
}

fn supports(coc: &mut Command) -> Vec<String> {
    let output = coc.arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let support = |object: &Value| object["support"].as_str().unwrap().to_owned();
    result["world_after"].as_array().unwrap().iter().map(support).collect()
}

fn complaint(coc: &mut Command) -> String {
    let output = coc.output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_small_ball_does_not_slide_in_the_fingers() {
    if lacks_gazebo() {
        return;
    }
    let program = "hold('ball')";
    let site = Site::new("objects: [{name: ball, shape: sphere, size: [0.024, 0.024, 0.024]}]", program);
    let output = site.coc(&["exec", "task.py", "--json"]).output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rigid = Bench::new("[{name: ball, shape: sphere, size: [0.024, 0.024, 0.024]}]", &[]).exec(program);
    let height = result["world_after"][0]["position"][2].as_f64().unwrap();
    assert!((height - rigid.world_after[0].position[2]).abs() < 0.004, "{result}");
}

#[test]
fn a_cup_and_a_wrist_camera_stack_two_blocks() {
    if lacks_gazebo() {
        return;
    }
    let site = Site::new("objects: [upper, lower]", "pick_place('upper', 'lower')");
    let robot = concat!(env!("CARGO_MANIFEST_DIR"), "/config/robots/sim_suction_wrist.yaml");
    assert_eq!(supports(&mut site.coc(&["exec", "task.py", "--robot", robot])), ["lower", "table"]);
    site.assert_nothing_is_left();
}

#[test]
fn fingers_keep_their_hold_while_they_stand_a_flask_up() {
    if lacks_gazebo() {
        return;
    }
    let scene =
        "objects: [{name: flask, size: [0.046, 0.05, 0.095], at: [0.45, -0.13], yaw: 75, lying: true}]";
    let site = Site::new(scene, "stand_up('flask')\nassert find('flask').is_upright");
    assert_eq!(supports(&mut site.coc(&["exec", "task.py"])), ["table"]);
}

#[test]
fn a_pause_of_an_attached_server_pauses_the_task() {
    /// Ends the server even if the test fails.
    struct Server(Child);
    impl Drop for Server {
        fn drop(&mut self) {
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }

    if lacks_gazebo() {
        return;
    }
    let (site, partition) = (Site::new(SCENE, STOW), format!("test-{}", uuid::Uuid::new_v4()));
    let world = site.0.path().join("world.sdf");
    fs::write(&world, site.coc(&["world"]).output().unwrap().stdout).unwrap();
    let mut server = gz();
    server.args(["sim", "-s", "-r", "--headless-rendering"]).arg(world).env("GZ_PARTITION", &partition);
    let _server = Server(server.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    let pause = |on: bool| {
        let service =
            "service -s /world/coc/control --reqtype gz.msgs.WorldControl --reptype gz.msgs.Boolean";
        let mut call = gz();
        call.args(service.split(' ')).args(["--timeout", "10000", "--req", &format!("pause: {on}")]);
        call.env("GZ_PARTITION", &partition);
        assert!((0..5).any(|_| call.output().unwrap().stdout.starts_with(b"data: true")));
    };
    pause(false);

    let mut coc = site.begin(&["--attach", &partition]);
    pause(true);
    // Longer than a silent server is given.
    sleep(Duration::from_secs(9));
    assert_eq!(coc.try_wait().unwrap(), None);
    pause(false);
    assert!(coc.wait_with_output().unwrap().status.success());

    // The server is not ours to end, and a second client finds the world as it was left.
    fs::write(site.0.path().join("look.py"), "say('here')").unwrap();
    assert_eq!(supports(&mut site.coc(&["exec", "look.py", "--attach", &partition])), ["crate", "table"]);
}

#[test]
fn the_death_of_either_side_ends_the_other() {
    if lacks_gazebo() {
        return;
    }
    let site = Site::new(SCENE, STOW);
    let mut coc = site.begin(&[]);
    assert!(site.processes().len() > 1);
    coc.kill().unwrap();
    coc.wait().unwrap();
    site.assert_nothing_is_left();

    let coc = site.begin(&[]);
    let is_server =
        |id: &i32| fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().starts_with(b"gz sim");
    // SAFETY: this touches no memory, and the process is this test's own.
    unsafe { libc::kill(site.processes().into_iter().find(is_server).unwrap(), libc::SIGKILL) };
    let output = coc.wait_with_output().unwrap();
    assert!(!output.status.success() && format!("{output:?}").contains("Gazebo has ended"), "{output:?}");
    site.assert_nothing_is_left();
}

#[test]
fn a_gazebo_that_is_missing_or_cannot_render_is_named() {
    let site = Site::new(SCENE, STOW);
    let exec = || site.coc(&["exec", "task.py"]);
    assert!(complaint(exec().env("COC_GZ", site.0.path().join("gz"))).contains("Gazebo is not installed"));
    assert!(complaint(exec().args(["--attach", "nobody"])).contains("no Gazebo answers"));
    if !lacks_gazebo() {
        let said = complaint(exec().env("__EGL_VENDOR_LIBRARY_FILENAMES", "").env_remove("DISPLAY"));
        assert!(said.contains("cannot render"), "{said}");
    }
    site.assert_nothing_is_left();
}
