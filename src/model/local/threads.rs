//! How many threads llama.cpp gets, and at what priority.
//!
//! Its threads wait for each other by spinning, a thousand times for each token. If one of them must share
//! a core with another program, all are several times slower than one thread alone. So the count follows
//! the cores that other programs leave free.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

/// The load is judged over at least this long, because each change of count costs a new context.
const WINDOW: Duration = Duration::from_secs(2);
/// A core counts as free if other programs take less of it than this.
const TOLERATED_LOAD: f64 = 0.35;
/// llama.cpp has a fixed table of threads.
pub const MOST_THREADS: u16 = 256;

/// Lowers the priority of this thread and of those that it starts, so that a stop never queues behind them.
pub fn give_way() {
    const NICENESS: i32 = 7;
    // SAFETY: the call takes no pointer. On Linux it acts on the calling thread alone.
    unsafe { libc::nice(NICENESS) };
}

pub struct Threads {
    count: u16,
    /// `None` if the count is fixed.
    last: Option<Usage>,
}

impl Threads {
    pub fn new(fixed: Option<u16>) -> Self {
        Self { count: fixed.unwrap_or_else(available), last: fixed.is_none().then(Usage::now).flatten() }
    }

    /// The count to use from now on.
    pub fn review(&mut self) -> u16 {
        if let Some(last) = &self.last
            && last.when.elapsed() >= WINDOW
            && let Some(now) = Usage::now()
        {
            let load =
                (now.seconds_of_others - last.seconds_of_others) / (now.when - last.when).as_secs_f64();
            self.count = next_count(self.count, f64::from(now.cores) - load, available());
            self.last = Some(now);
        }
        self.count
    }
}

fn available() -> u16 {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS.into()) as u16
}

/// Too many threads cost far more than too few, so the count falls at once and rises only for a clear gain.
fn next_count(count: u16, free_cores: f64, most: u16) -> u16 {
    let fitting = ((free_cores + TOLERATED_LOAD) as u16).clamp(1, most);
    if (count..count + count / 4).contains(&fitting) { count } else { fitting }
}

/// Processor time so far, on the cores that this process may use.
struct Usage {
    when: Instant,
    cores: u32,
    seconds_of_others: f64,
}

impl Usage {
    fn now() -> Option<Self> {
        const TICKS_A_SECOND: f64 = 100.0;
        // SAFETY: all zeros is a valid value of both types, and each call is given the size that it fills.
        let (allowed, own) = unsafe {
            let (mut allowed, mut own): (libc::cpu_set_t, libc::timespec) = std::mem::zeroed();
            libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed);
            libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut own);
            (allowed, Duration::new(own.tv_sec as u64, own.tv_nsec as u32))
        };
        // SAFETY: the index is within the set.
        let is_allowed =
            |core| core < libc::CPU_SETSIZE as usize && unsafe { libc::CPU_ISSET(core, &allowed) };
        let table = fs::read_to_string("/proc/stat").ok()?;
        let busy = table.lines().filter_map(busy_ticks).filter(|&(core, _)| is_allowed(core));
        let (cores, ticks) = busy.fold((0, 0), |(cores, sum), (_, ticks)| (cores + 1, sum + ticks));
        let seconds_of_others = ticks as f64 / TICKS_A_SECOND - own.as_secs_f64();
        (cores > 0).then(|| Self { when: Instant::now(), cores, seconds_of_others })
    }
}

/// One core's number, and the time that it has spent on programs.
fn busy_ticks(line: &str) -> Option<(usize, u64)> {
    let mut fields = line.strip_prefix("cpu")?.split(' ').map(|field| field.parse::<u64>().ok());
    let [core, user, nice, system] = [(); 4].map(|()| fields.next().flatten());
    Some((core? as usize, user? + nice? + system?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_follows_the_free_cores() {
        for (count, free_cores, most, next) in [
            (2, 1.8, 2, 2),
            (2, 1.5, 2, 1),
            (2, -0.1, 2, 1),
            (1, 1.9, 2, 2),
            (2, 64.0, 2, 2),
            (16, 15.0, 16, 15),
            (15, 16.0, 16, 15),
            (8, 16.0, 16, 16),
        ] {
            assert_eq!(next_count(count, free_cores, most), next, "{count} threads, {free_cores} cores");
        }
    }

    #[test]
    fn giving_way_passes_to_new_threads_and_spares_the_others() {
        // SAFETY: the call takes no pointer.
        let niceness = || unsafe { libc::nice(0) };
        let before = niceness();
        let model = thread::spawn(move || {
            give_way();
            thread::spawn(niceness).join().unwrap()
        });
        assert_eq!(model.join().unwrap(), (before + 7).min(19));
        assert_eq!(niceness(), before);
    }

    #[test]
    fn the_kernels_table_is_understood() {
        let lines = ["cpu  9 9 9 9", "cpu3 10 200 3 4000 5", "intr 1 2 3 4"];
        assert_eq!(lines.map(busy_ticks), [None, Some((3, 213)), None]);
        assert!(Usage::now().unwrap().cores >= u32::from(available()));
    }
}
