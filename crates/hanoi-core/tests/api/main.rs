//! The core from outside, held against a naive model and published tables.

mod distances;
mod generate;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod mirror;
mod model;
mod plans;
mod printing;
mod roads;
mod rules;
mod search;
mod solvers;
mod vocabulary;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
