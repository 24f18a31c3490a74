//! A thread that only starts other threads, which inherit whatever binds it.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

type Order = Box<dyn FnOnce() + Send>;

/// Its thread ends when this is dropped.
#[derive(Debug)]
pub struct ParentThread(Sender<Order>);

impl ParentThread {
    /// Calls `bind` on the new thread.
    pub fn bound_by(bind: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let (sender, orders) = mpsc::channel::<Order>();
        thread::Builder::new().spawn(move || {
            for order in orders {
                order();
            }
        })?;
        let parent = Self(sender);
        parent.ask(bind)?;
        Ok(parent)
    }

    /// Does the work on a fresh thread, and waits until that is gone.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<T> {
        let thread = self.ask(|| thread::Builder::new().spawn(work))?;
        Ok(thread.join().expect("the work does not panic"))
    }

    /// Does the work on the parent itself.
    fn ask<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let (reply, answer) = mpsc::channel();
        let order = move || reply.send(work()).expect("its caller waits");
        self.0.send(Box::new(order)).expect("the thread lives as long as this");
        answer.recv().expect("the work does not panic")
    }
}
