use hanoi_core::Peg;

/// What a key or the mouse asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go to this peg, then pick or drop.
    Touch(Peg),
    /// The mouse is over this peg.
    Hover(Peg),
    /// The mouse's button is let go over this peg, which drops a disk that was dragged there.
    Release(Peg),
    Left,
    Right,
    PickOrDrop,
    PutBack,
    Undo,
    Restart,
    Hint,
    Step,
    ToggleAuto,
    Faster,
    Slower,
    Help,
    Quit,
    /// A key that means nothing.
    Unknown(char),
    /// A letter with which several pegs' names begin.
    Ambiguous(char),
}
