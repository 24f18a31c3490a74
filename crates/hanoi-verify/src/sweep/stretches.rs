//! Which moves of a run are replayed, and in what pieces.

use hanoi_core::BigUint;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const LONGEST_WHOLE_RUN: u64 = 1 << 48;

/// Milliseconds of work: long enough to hide the set-up, and short enough to share out evenly.
const MOVES_IN_A_STRETCH: u64 = 1 << 21;

/// How far a sample reaches to each side of a chosen place.
const SAMPLE_REACH: u64 = 1024;
const RANDOM_PLACES: usize = 256;

#[derive(Clone)]
pub(super) struct Stretch {
    pub skip: BigUint,
    pub take: u64,
}

pub(super) enum Stretches {
    Whole { count: u64 },
    Sample(Vec<Stretch>),
}

impl Stretches {
    /// `None` if there are too many moves.
    pub fn whole(count: &BigUint) -> Option<Self> {
        let count = count.try_into().ok().filter(|&count| count <= LONGEST_WHOLE_RUN)?;
        Some(Self::Whole { count })
    }

    /// Overflow and parity faults gather at the ends and at powers of two.
    pub fn sample(count: &BigUint) -> Self {
        let powers = (0..count.bits()).map(|bit| BigUint::from(1_u8) << bit);
        let mut places: Vec<_> = powers.flat_map(|power| [count - &power, power]).collect();
        let mut random = Pcg32::new(count.bits(), 0);
        places.extend((0..RANDOM_PLACES).map(|_| {
            let digits = (0..count.bits() / 32 + 2).map(|_| random.next_u32());
            BigUint::new(digits.collect()) % (count + 1_u8)
        }));
        places.sort();

        let mut ranges: Vec<(BigUint, BigUint)> = Vec::new();
        for place in places {
            let end = (&place + SAMPLE_REACH).min(count.clone());
            let start = place.max(SAMPLE_REACH.into()) - SAMPLE_REACH;
            match ranges.last_mut() {
                Some((_, last_end)) if *last_end >= start => *last_end = end,
                _ => ranges.push((start, end)),
            }
        }
        let stretch = |(skip, end): (BigUint, BigUint)| Stretch {
            take: (end - &skip).try_into().expect("a sample is short"),
            skip,
        };
        Self::Sample(ranges.into_iter().map(stretch).collect())
    }

    /// At least one, so that even a solution of no moves is seen to end.
    pub fn len(&self) -> usize {
        match self {
            Self::Whole { count } => count.div_ceil(MOVES_IN_A_STRETCH).max(1) as usize,
            Self::Sample(stretches) => stretches.len(),
        }
    }

    pub fn get(&self, index: usize) -> Stretch {
        match self {
            Self::Whole { count } => {
                let skip = index as u64 * MOVES_IN_A_STRETCH;
                Stretch { skip: skip.into(), take: MOVES_IN_A_STRETCH.min(count - skip) }
            }
            Self::Sample(stretches) => stretches[index].clone(),
        }
    }

    pub fn moves(&self) -> u64 {
        match self {
            Self::Whole { count } => *count,
            Self::Sample(stretches) => stretches.iter().map(|stretch| stretch.take).sum(),
        }
    }
}
