//! How many threads a command works on.

#[derive(clap::Args, Default)]
pub struct Jobs {
    /// How many threads to use. All cores if left out
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn start_threads(&self) -> anyhow::Result<()> {
        let mut jobs = self.jobs.map(usize::from);
        if let Some(most) = most_threads() {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            jobs = Some(jobs.unwrap_or(cores).min(most));
        }
        let Some(jobs) = jobs else { return Ok(()) };
        let mut pool = rayon::ThreadPoolBuilder::new().num_threads(jobs);
        // A lone worker would only take turns with this thread, so this thread does the work.
        if jobs == 1 {
            pool = pool.use_current_thread();
        }
        Ok(pool.build_global()?)
    }
}

/// How many threads fit under `ulimit -v`. The allocator sets 64 MiB or more aside for each, and a
/// thread that finds none left aborts the process.
#[cfg(target_os = "linux")]
fn most_threads() -> Option<usize> {
    const BYTES_A_THREAD: u64 = 256 << 20;
    let limit = rustix::process::getrlimit(rustix::process::Resource::As).current?;
    usize::try_from((limit / BYTES_A_THREAD).max(1)).ok()
}

#[cfg(not(target_os = "linux"))]
fn most_threads() -> Option<usize> {
    None
}
