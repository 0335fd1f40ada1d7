//! Input that is past a limit, or is not as it should be, is refused with its cause.

use std::{fs, io, os::unix::process::CommandExt, process::Command};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::it::cli::{coc, json};

/// Gives the process 400 MB of data and 10 s of processor time, past which the kernel ends it.
fn cap(command: &mut Command) {
    let set_limits = || {
        for (resource, most) in [(libc::RLIMIT_DATA, 400 << 20), (libc::RLIMIT_CPU, 10)] {
            // SAFETY: the pointer is to a valid `rlimit`.
            if unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) } != 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    };
    // SAFETY: `setrlimit` may be called between fork and exec.
    unsafe { command.env("OPENBLAS_NUM_THREADS", "1").pre_exec(set_limits) };
}

fn assert_refused(arguments: &[&str], input: impl AsRef<[u8]>, cause: &str) {
    let (mut command, folder) = coc(arguments, &[("idle.py", "")]);
    fs::write(folder.path().join("input"), input).unwrap();
    cap(&mut command);
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(matches!(output.status.code(), Some(2 | 3)) && said.contains(cause), "{cause}: {said}");
}

fn assert_file_refused(flag: &str, input: impl AsRef<[u8]>, cause: &str) {
    assert_refused(&["exec", "idle.py", "--model", "none", flag, "input"], input, cause);
}

#[test]
fn yaml_that_is_too_large_too_deep_or_too_prolific_is_refused() {
    let laughs: String =
        (1..30).map(|n| format!("f{n}: {{x: &a{n} [{}]}}\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    assert_file_refused("--facts", format!("f0: {{x: &a0 [ha]}}\n{laughs}"), "aliases");
    assert_file_refused("--facts", format!("f: {{x: {}", "[".repeat(1_000_000)), "line 1");
    assert_file_refused("--scene", format!("objects: [{}]", "a, ".repeat(101)), "more than 100 objects");
    for flag in ["--scene", "--robot", "--facts", "--config", "--skills", "--programs"] {
        assert_refused(&["exec", "idle.py", flag, "/dev/zero"], "", "larger than 4 MB");
    }
}

#[test]
fn a_long_program_or_command_is_refused() {
    assert_refused(&["exec", "input", "--model", "none"], "x = 1\n".repeat(20_000), "the limit is 65536");
    assert_refused(&["run", &"go ".repeat(2000), "--model", "none"], "", "the limit is 4096");
}

#[test]
fn a_huge_picture_or_a_long_sound_is_refused() {
    let mut picture = io::Cursor::new(Vec::new());
    image::GrayImage::new(60_000, 1).write_to(&mut picture, image::ImageFormat::Png).unwrap();
    let picture = picture.into_inner();
    assert_refused(&["detect", "--color", "input"], picture, "longer than 4096 pixels");

    // Eleven minutes of 8-bit mono at 8 kHz.
    let (format, length) =
        (b"\x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0", 11 * 60 * 8000_u32);
    let header =
        [b"RIFF", &(length + 36).to_le_bytes()[..], b"WAVEfmt ", format, b"data", &length.to_le_bytes()];
    let sound = [header.concat(), vec![128; length as usize]].concat();
    assert_refused(&["listen", "--audio", "input", "--model", "none"], sound, "longer than 10 minutes");
}

#[test]
fn a_mistake_is_named_with_its_file_its_line_and_its_remedy() {
    for (flag, input, cause) in [
        (
            "--config",
            &b"seed: 1\nspead: 0.5"[..],
            "input is not a valid config file: line 2, column 1: unknown key `spead`; did you mean `speed`?",
        ),
        ("--config", b"seed: 1\nspeed: 50", "line 2: `speed` is a share"),
        ("--config", b"speed: 0,5", "line 1, column 8: expected a number such as 0.05"),
        ("--config", b"seed: '1'", "with no quotes"),
        ("--config", b"seed: 1\nmax_motions: -1", "line 2, column 14: expected a whole number"),
        ("--config", b"\xff\xfes\0e\0e\0t\0:\0 \x001\0", "unknown key `seet`; did you mean `seed`?"),
        ("--facts", b"is_soft: plum", "line 1, column 10: expected `key: value`"),
        ("--config", b"seed: 1\nseed: 2", "line 2, column 1: the key `seed` is given twice"),
        ("--scene", b"objects:\n- caf\xe9", "line 2 is not UTF-8"),
        ("--scene", b"objects: [{name: a, at: [400, 100]}]", "millimetres"),
    ] {
        assert_file_refused(flag, input, cause);
    }
}

#[test]
fn a_kernel_that_lacks_a_protection_is_named() {
    for (call, protection) in
        [(libc::SYS_landlock_create_ruleset, "no Landlock"), (libc::SYS_seccomp, "no seccomp")]
    {
        let (absent, machine) =
            (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into().unwrap());
        let filter =
            SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, absent, machine).unwrap();
        let filter = BpfProgram::try_from(filter).unwrap();
        let (mut command, _folder) =
            coc(&["exec", "p.py", "--model", "none", "--json"], &[("p.py", "open('x')")]);
        // SAFETY: a filter that is built already is applied with two system calls.
        unsafe {
            command
                .pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error()))
        };
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains("not fully confined") && said.contains(protection), "{said}");
        assert_eq!(json(&output)["error"]["kind"], "forbidden");
    }
}
