//! Tables that are built on first use.

use std::ops::Deref;

use once_cell::race::OnceBox;

/// Like `LazyLock`, but no thread waits for another. A lock would hang a process that was forked
/// while one of its parent's threads held it, as Python's workers may be.
pub(crate) struct Lazy<T> {
    value: OnceBox<T>,
    build: fn() -> T,
}

impl<T> Lazy<T> {
    pub const fn new(build: fn() -> T) -> Self {
        Self { value: OnceBox::new(), build }
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| Box::new((self.build)()))
    }
}
