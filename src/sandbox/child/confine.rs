//! The wall itself: what the kernel refuses the child, whatever the interpreter is talked into.

use std::collections::BTreeMap;
use std::io;

use anyhow::{Context, Result, bail};
use landlock::{ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetStatus, Scope};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

/// Holds Python's thousand frames several times over.
const STACK_BYTES: u64 = 64 << 20;

/// Enough to compute, to use the descriptors already open, and to exit.
const ALLOWED_SYSTEM_CALLS: &[libc::c_long] = &[
    libc::SYS_brk,
    libc::SYS_clock_gettime,
    libc::SYS_exit,
    libc::SYS_exit_group,
    libc::SYS_futex,
    libc::SYS_getpid,
    libc::SYS_getrandom,
    libc::SYS_gettid,
    libc::SYS_madvise,
    libc::SYS_mmap,
    libc::SYS_mprotect,
    libc::SYS_mremap,
    libc::SYS_munmap,
    libc::SYS_read,
    libc::SYS_restart_syscall,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_sched_yield,
    libc::SYS_write,
];

/// Closes what the parent left open, and arranges to die with it.
pub fn detach_from_parent() {
    // SAFETY: nothing in this process owns a descriptor above standard error yet, and the other
    // calls take plain numbers or an initialised signal set.
    unsafe {
        if libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) != 0 {
            for descriptor in 3..libc::sysconf(libc::_SC_OPEN_MAX).min(1 << 16) as i32 {
                libc::close(descriptor);
            }
        }
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());

        // PR_SET_PDEATHSIG would fire when the *thread* that started us ends. Standard error is a
        // pipe that only the parent holds, and SIGIO, which is fatal, comes when that end closes.
        libc::signal(libc::SIGIO, libc::SIG_DFL);
        libc::fcntl(libc::STDERR_FILENO, libc::F_SETOWN, libc::getpid());
        libc::fcntl(libc::STDERR_FILENO, libc::F_SETFL, libc::O_ASYNC);
    }
}

/// Shuts this process in for good. Returns the protections that the kernel lacks.
pub fn confine(cpu_seconds: Option<u32>, memory_megabytes: u32) -> Vec<String> {
    let protections = [
        cpu_seconds.map_or(Ok(()), limit_processor_time).context("no limit on processor time"),
        limit_memory(memory_megabytes).context("no limit on memory"),
        deny_files_and_network().context("no Landlock"),
        deny_system_calls().context("no seccomp"),
    ];
    protections.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect()
}

fn limit_processor_time(seconds: u32) -> io::Result<()> {
    // SIGXCPU at the first limit lets the child name its line. SIGKILL follows at the second.
    let seconds = u64::from(seconds.max(1));
    set_limit(libc::RLIMIT_CPU, seconds, seconds + 1)
}

fn limit_memory(megabytes: u32) -> Result<()> {
    set_limit(libc::RLIMIT_CORE, 0, 0)?;
    set_limit(libc::RLIMIT_STACK, STACK_BYTES, STACK_BYTES)?;
    // The shared libraries alone may map more than the program's budget.
    let sizes = std::fs::read_to_string("/proc/self/statm")?;
    let pages: u64 = sizes.split(' ').next().unwrap_or_default().parse()?;
    // SAFETY: `sysconf` has no preconditions.
    let page_bytes = u64::try_from(unsafe { libc::sysconf(libc::_SC_PAGESIZE) })?;
    let bytes = pages * page_bytes + (u64::from(megabytes) << 20);
    Ok(set_limit(libc::RLIMIT_AS, bytes, bytes)?)
}

/// Keeps a hard limit that is lower already.
fn set_limit(resource: libc::__rlimit_resource_t, soft: u64, hard: u64) -> io::Result<()> {
    let mut old = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both pointers are to valid `rlimit`s.
    let is_set = unsafe {
        libc::getrlimit(resource, &mut old) == 0 && {
            let new = libc::rlimit { rlim_cur: soft.min(old.rlim_max), rlim_max: hard.min(old.rlim_max) };
            libc::setrlimit(resource, &new) == 0
        }
    };
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// A ruleset with no rules denies all that it handles, as far as this kernel knows how.
fn deny_files_and_network() -> Result<()> {
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V6))?
        .handle_access(AccessNet::from_all(ABI::V6))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        bail!("it needs Linux 5.13 or later, with landlock among its security modules");
    }
    Ok(())
}

/// Fails other calls with EPERM. Killing would not do: harmless code tries `/etc/localtime`.
fn deny_system_calls() -> Result<()> {
    let mut rules: BTreeMap<_, _> = ALLOWED_SYSTEM_CALLS.iter().map(|&call| (call, Vec::new())).collect();
    // `abort` signals its own process.
    let to_itself =
        SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, std::process::id().into())?;
    rules.insert(libc::SYS_tgkill, vec![SeccompRule::new(vec![to_itself])?]);
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?;
    // A shared library may have started threads while it loaded.
    Ok(seccompiler::apply_filter_all_threads(&BpfProgram::try_from(filter)?)?)
}

#[cfg(test)]
mod tests {
    use std::io::{ErrorKind, Write};
    use std::net::{TcpListener, TcpStream, UdpSocket};
    use std::process::Command;

    use super::*;

    const FOLDER: &str = "COC_TEST_CONFINED_FOLDER";

    /// Confinement cannot be undone, so the test runs itself again in a process of its own, where
    /// `attempt` gets a folder with one file in it and says what was refused.
    fn refused_after(test: &str, shut_in: fn() -> Result<()>) -> Option<String> {
        let Some(folder) = std::env::var_os(FOLDER) else {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("old"), "text").unwrap();
            let name = format!("{}::{test}", module_path!().split_once("::").unwrap().1);
            let mut again = Command::new(std::env::current_exe().unwrap());
            let output =
                again.args(["--exact", &name, "--nocapture"]).env(FOLDER, folder.path()).output().unwrap();
            let said = String::from_utf8(output.stderr).unwrap();
            if said.starts_with("unavailable") && std::env::var("CI").as_deref() != Ok("true") {
                writeln!(io::stderr(), "SKIPPED {test}: {said}").unwrap();
                return None;
            }
            return Some(said);
        };
        let folder = std::path::Path::new(&folder);
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let said = match shut_in() {
            Err(error) => format!("unavailable: {error:#}"),
            Ok(()) => [
                ("read", std::fs::read(folder.join("old")).err()),
                ("write", std::fs::write(folder.join("new"), "text").err()),
                ("list", std::fs::read_dir(folder).err()),
                ("delete", std::fs::remove_file(folder.join("old")).err()),
                ("run", Command::new("/bin/true").status().err()),
                ("tcp", TcpStream::connect(address).err()),
                ("udp", UdpSocket::bind("127.0.0.1:0").err()),
            ]
            .into_iter()
            .filter(|(_, error)| {
                error.as_ref().is_some_and(|error| error.kind() == ErrorKind::PermissionDenied)
            })
            .map(|(attempt, _)| attempt)
            .collect::<Vec<_>>()
            .join(" "),
        };
        eprint!("{said}");
        crate::sandbox::child::channel::exit(0)
    }

    #[test]
    fn seccomp_alone_refuses_files_processes_and_sockets() {
        if let Some(refused) =
            refused_after("seccomp_alone_refuses_files_processes_and_sockets", deny_system_calls)
        {
            assert_eq!(refused, "read write list delete run tcp udp");
        }
    }

    #[test]
    fn landlock_alone_refuses_files_and_processes() {
        if let Some(refused) =
            refused_after("landlock_alone_refuses_files_and_processes", deny_files_and_network)
        {
            assert!(refused.starts_with("read write list delete run"), "{refused}");
        }
    }
}
