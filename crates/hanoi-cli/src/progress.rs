use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output::Destination;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// A progress bar on standard error, if that is a terminal. It clears itself when dropped.
pub struct Bar {
    template: &'static str,
    unit: &'static str,
    started: Instant,
    is_wanted: bool,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub fn new(unit: &'static str) -> Self {
        let template = "{wide_bar} {percent}% of {human_len} {msg}, {eta} left";
        Self { template, unit, started: Instant::now(), is_wanted: true, shown: None }
    }

    /// A search can end at any moment, so its bar gives no time left.
    pub fn for_search() -> Self {
        Self {
            template: "{wide_bar} {percent}% of at most {human_len} {msg}",
            ..Self::new("positions")
        }
    }

    /// A bar that stays away while the results themselves go to the terminal.
    pub fn beside(destination: &Destination, unit: &'static str) -> Self {
        Self { is_wanted: !destination.is_terminal(), ..Self::new(unit) }
    }

    /// A `total` of [`u64::MAX`] stands for that many or more, so it gets no time left.
    pub fn update(&mut self, done: u64, total: u64) {
        if !self.is_wanted || self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.shown.get_or_insert_with(|| {
            let template = match total {
                u64::MAX => "{spinner} {human_pos} {msg}, with centuries to go",
                _ => self.template,
            };
            let style = ProgressStyle::with_template(template).expect("a valid template");
            let bar = ProgressBar::new(total).with_style(style).with_message(self.unit);
            let bar = bar.with_finish(ProgressFinish::AndClear).with_position(done);
            bar.reset_eta();
            bar
        });
        bar.set_position(done);
    }
}
