#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

pub use self::listing::{Step, StepName};

algorithm! {
    pub static HITS_WALL = hits_wall(x: f64, width: f64, wall: f64) -> (bool, bool, bool);
    example: 0.1, 0.7, 0.8;
    prints: "A hit by <, by <= and with a tolerance";
    // Quarters, since C# is handed its cases as 32-bit floats.
    cases: |random| {
        let mut quarters = |limit: usize| random.below(limit) as f64 / 4.0;
        (quarters(4), quarters(4), quarters(8))
    };
}
