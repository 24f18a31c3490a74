//! `hanoi-verify run` from outside. The crate `hanoi-exam` has the tests that need no command line.

mod command;
mod formats;
#[cfg(target_os = "linux")]
mod reach;
#[path = "../../../hanoi-exam/tests/run/support.rs"]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
mod support;

use support::STUDENT;
