//! Serde for the types that must be checked on the way in.
//!
//! A disk is its number, a peg its index from 0, a position its stacks, and names a list. A
//! puzzle is the fields of a batch row.

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::puzzle::spec::Typed;
use crate::{Disk, Peg, PegNames, Place, Position, Puzzle, PuzzleSpec, Variant};

impl Serialize for Disk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Disk {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(usize::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("disks are numbered from 1 to 10000"))
    }
}

impl Serialize for Peg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Peg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_index(usize::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("pegs are numbered from 0 to 25"))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stacks().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_stacks(&Vec::<Vec<usize>>::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// People write a name or a count with or without quotes.
#[derive(Deserialize)]
#[serde(untagged)]
enum Word {
    Text(String),
    Number(u64),
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        match word {
            Word::Text(text) => text,
            Word::Number(number) => number.to_string(),
        }
    }
}

impl Serialize for PegNames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().map(|(_, name)| name).collect::<Vec<_>>().serialize(serializer)
    }
}

/// Takes a list of names and, in formats that people write, also what [`str::parse`] takes.
impl<'de> Deserialize<'de> for PegNames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "`pegs` must be a number of pegs or a list of their names")]
        enum Written {
            List(Vec<Word>),
            Word(Word),
        }

        if !deserializer.is_human_readable() {
            return Self::new(Vec::<String>::deserialize(deserializer)?).map_err(Error::custom);
        }
        match Written::deserialize(deserializer)? {
            Written::Word(word) => String::from(word).parse().map_err(Error::custom),
            Written::List(names) => Self::new(names).map_err(Error::custom),
        }
    }
}

/// Takes a list of stacks, or what [`str::parse`] takes.
impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "`from` and `to` must each be a peg's name or a position")]
        enum Written {
            Word(Word),
            Stacks(Vec<Vec<usize>>),
        }

        match Written::deserialize(deserializer)? {
            Written::Word(word) => String::from(word).parse().map_err(Error::custom),
            Written::Stacks(stacks) => Ok(Self(Typed::Stacks(stacks))),
        }
    }
}

/// Writes `disks`, `pegs`, `from`, `to`, `variant` and `roads`. One of the last two is null.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_custom = self.variant() == Variant::Custom;
        let mut row = serializer.serialize_struct("Puzzle", 6)?;
        row.serialize_field("disks", &self.disks())?;
        row.serialize_field("pegs", self.names())?;
        row.serialize_field("from", self.start())?;
        row.serialize_field("to", self.goal())?;
        row.serialize_field("variant", &(!is_custom).then(|| self.variant()))?;
        row.serialize_field("roads", &is_custom.then(|| self.roads().describe(self.names())))?;
        row.end()
    }
}

/// Takes `disks` and the fields of a [`PuzzleSpec`], in formats that name their fields.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Row {
            disks: usize,
            #[serde(flatten)]
            spec: PuzzleSpec,
        }

        let Row { disks, spec } = Row::deserialize(deserializer)?;
        spec.puzzle(disks).map_err(Error::custom)
    }
}
