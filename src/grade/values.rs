//! Between Rust's values and those that pass to and from a program.

use glam::DVec2;

use super::call::{Argument, Returned};

impl Returned {
    /// Of one kind, and with no number off by more than `slack`.
    pub fn is_near(&self, other: &Self, slack: f64) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => (a - b).abs() <= slack,
            (Self::Pair(a), Self::Pair(b)) => DVec2::from(*a).abs_diff_eq(DVec2::from(*b), slack),
            _ => self == other,
        }
    }

    pub fn numbers(&self) -> &[f64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Pair(pair) => pair,
            _ => &[],
        }
    }
}

macro_rules! returned {
    ($($type:ty => $variant:ident),+) => {$(
        impl From<$type> for Returned {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}
returned!(bool => Bool, f64 => Number, DVec2 => Pair, (f64, f64) => Pair);

impl<T: Into<Self>> From<Option<T>> for Returned {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, T::into)
    }
}

macro_rules! argument {
    ($($variant:ident($value:ident) => $type:ty: $passed:expr;)+) => {$(
        impl<'a> From<&'a Argument> for $type {
            fn from(argument: &'a Argument) -> Self {
                let Argument::$variant($value) = argument else {
                    unreachable!("a case fits its task")
                };
                $passed
            }
        }
    )+};
}
argument! {
    Number(number) => f64: *number;
    Vector(vector) => DVec2: *vector;
    Polygon(corners) => &'a [DVec2]: corners;
}
