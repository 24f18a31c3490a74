use std::ops::Deref;
use std::panic::AssertUnwindSafe;

use hanoi_core::Distances;

/// Where searches are kept. That changes no result, so all of these are equal, and a panic that
/// cuts a search short leaves nothing broken.
#[derive(Debug)]
pub struct Searches(AssertUnwindSafe<Distances>);

impl Default for Searches {
    fn default() -> Self {
        Distances::shared().into()
    }
}

impl Clone for Searches {
    fn clone(&self) -> Self {
        Distances::clone(self).into()
    }
}

impl PartialEq for Searches {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Searches {}

impl From<Distances> for Searches {
    fn from(distances: Distances) -> Self {
        Self(AssertUnwindSafe(distances))
    }
}

impl Deref for Searches {
    type Target = Distances;

    fn deref(&self) -> &Distances {
        &self.0
    }
}
