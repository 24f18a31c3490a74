//! A record of the textbook function at work, line by line.

use hanoi_core::{Disk, Move, Peg};
use serde::Serialize;

use crate::graph::{Graph, Node};

/// The lines of the program that the page shows, by their numbers.
mod line {
    pub const HEAD: u8 = 1;
    pub const TEST: u8 = 2;
    pub const ONLY_MOVE: u8 = 3;
    pub const FIRST_CALL: u8 = 5;
    pub const LARGEST_MOVE: u8 = 6;
    pub const SECOND_CALL: u8 = 7;
    pub const OUTER_CALL: u8 = 8;
}

#[derive(Default, Serialize)]
pub struct Trace {
    /// In the order in which they begin.
    pub calls: Vec<Call>,
    pub steps: Vec<Step>,
}

#[derive(Serialize)]
pub struct Call {
    pub n: usize,
    pub source: usize,
    pub target: usize,
    pub spare: usize,
    /// The call that waits for this one, and the line at which it waits.
    pub caller: Option<usize>,
    pub line: u8,
    /// The step that enters the call, and the step at which its caller goes on.
    pub begin: usize,
    pub end: usize,
}

#[derive(Serialize)]
pub struct Step {
    #[serde(flatten)]
    pub event: Event,
    pub line: u8,
    /// The call that is running, unless the line is outside the function.
    pub call: Option<usize>,
    /// The position and the number of moves made, once this step is done.
    pub place: Node,
    pub moves: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The line is about to make a call.
    Call { callee: usize },
    /// A call begins.
    Enter,
    /// It asks whether it is the base case.
    Test,
    /// It moves its largest disk.
    Move,
    /// The line's call has returned.
    Resume { callee: usize },
}

impl Trace {
    pub fn new(graph: &Graph, disks: usize, source: Peg, target: Peg) -> Self {
        let trace = Self::default();
        let mut recorder = Recorder { graph, trace, running: None, place: Graph::START, moves: 0 };
        recorder.call(line::OUTER_CALL, disks, source, target, source.third(target));
        recorder.trace
    }
}

struct Recorder<'a> {
    graph: &'a Graph,
    trace: Trace,
    running: Option<usize>,
    place: Node,
    moves: usize,
}

impl Recorder<'_> {
    /// The function that the page shows.
    fn hanoi(&mut self, n: usize, source: Peg, target: Peg, spare: Peg) {
        self.record(line::TEST, Event::Test);
        if n == 1 {
            self.move_disk(line::ONLY_MOVE, 1, source, target);
        } else {
            self.call(line::FIRST_CALL, n - 1, source, spare, target);
            self.move_disk(line::LARGEST_MOVE, n, source, target);
            self.call(line::SECOND_CALL, n - 1, spare, target, source);
        }
    }

    fn call(&mut self, line: u8, n: usize, source: Peg, target: Peg, spare: Peg) {
        let (caller, callee) = (self.running, self.trace.calls.len());
        self.record(line, Event::Call { callee });
        let begin = self.trace.steps.len();
        self.trace.calls.push(Call {
            n,
            source: source.index(),
            target: target.index(),
            spare: spare.index(),
            caller,
            line,
            begin,
            end: begin,
        });

        self.running = Some(callee);
        self.record(line::HEAD, Event::Enter);
        self.hanoi(n, source, target, spare);
        self.running = caller;

        self.trace.calls[callee].end = self.trace.steps.len();
        self.record(line, Event::Resume { callee });
    }

    fn move_disk(&mut self, line: u8, n: usize, from: Peg, to: Peg) {
        let disk = Disk::new(n).expect("the recursion stops at disk 1");
        self.place = self.graph.after(self.place, Move { disk, from, to });
        self.moves += 1;
        self.record(line, Event::Move);
    }

    fn record(&mut self, line: u8, event: Event) {
        let Self { running: call, place, moves, .. } = *self;
        self.trace.steps.push(Step { event, line, call, place, moves });
    }
}
