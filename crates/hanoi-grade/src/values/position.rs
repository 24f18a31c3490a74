//! A value as a position.

use serde_json::Value;

use crate::read::grammar::board::Stacks;

/// `[[3, 2], [], [1]]`, or `{"A": [3, 2], "B": [], "C": [1]}` with its labels.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub labels: Vec<String>,
    pub stacks: Stacks,
}

impl Position {
    pub fn of_value(value: &Value) -> Option<Self> {
        match value {
            Value::Array(stacks) if !stacks.is_empty() => {
                let stacks = stacks.iter().map(stack).collect::<Option<_>>()?;
                Some(Self { labels: Vec::new(), stacks })
            }
            Value::Object(fields) => Self::of_fields(fields),
            _ => None,
        }
    }

    pub fn of_fields<'a>(
        fields: impl IntoIterator<Item = (&'a String, &'a Value)>,
    ) -> Option<Self> {
        let mut position = Self::default();
        for (label, disks) in fields {
            position.stacks.push(stack(disks)?);
            position.labels.push(label.clone());
        }
        if position.stacks.is_empty() { None } else { Some(position) }
    }
}

fn stack(disks: &Value) -> Option<Vec<u64>> {
    disks.as_array()?.iter().map(whole_number).collect()
}

/// Numeric libraries write 4 as `4.0`.
pub fn whole_number(value: &Value) -> Option<u64> {
    if let Some(number) = value.as_u64() {
        return Some(number);
    }
    let number = value.as_f64()?;
    let is_whole = number.fract() == 0.0 && number >= 0.0;
    is_whole.then_some(number as u64)
}
