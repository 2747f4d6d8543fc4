//! An algorithm as a value, which a scene can run with or without a mistake.

use std::marker::PhantomData;

use super::code::Code;
use super::trace::{Named, Recording, Silent, Trace};

/// `Function` takes the listed function's arguments, and then a trace.
pub struct Algorithm<Function: 'static, Step> {
    pub code: Code,
    /// The right one, and then one for each of the code's mistakes.
    pub(super) functions: &'static [Function],
    pub(super) step: PhantomData<Step>,
}

impl<Function: Copy, Step: Named> Algorithm<Function, Step> {
    /// The copy with this mistake, or the right one if the mistake is in some other algorithm.
    pub fn with(&self, mistake: Option<&str>) -> Function {
        let index = self.code.mistakes.iter().position(|known| Some(known.id) == mistake);
        self.functions[index.map_or(0, |index| index + 1)]
    }

    /// The answer and the steps of one run, which `call` makes by passing the arguments.
    pub fn record<Answer>(
        &'static self,
        mistake: Option<&str>,
        call: impl Fn(Function, &mut dyn Trace<Step>) -> Answer,
    ) -> (Answer, Recording<Step>) {
        let mut recording = Recording::new(&self.code);
        let answer = call(self.with(mistake), &mut recording);
        // A run that was kept going past its early return has lost its answer.
        match recording.stop {
            Some(_) => (call(self.with(mistake), &mut Silent), recording),
            None => (answer, recording),
        }
    }
}

/// Declares an algorithm, for a function in the `listing` module at hand.
///
/// `example` has the arguments that a copied file tries it on, and `prints` says what the answer is.
/// `cases` makes seeded arguments, on which the tests hold every listing and every mistake against
/// the Rust.
macro_rules! algorithm {
    (
        $(#[$about:meta])*
        pub static $name:ident = $function:ident($($parameter:ident: $type:ty),+) -> $answer:ty;
        $(mistakes: $($mistake:ident),+;)?
        example: $($example:expr),+;
        prints: $prints:literal;
        cases: $cases:expr;
    ) => {
        $(#[$about])*
        #[allow(clippy::type_complexity)]
        pub static $name: $crate::taught::Algorithm<
            fn($($type,)+ &mut dyn $crate::taught::Trace<Step>) -> $answer,
            Step,
        > = $crate::taught::Algorithm {
            code: $crate::taught::Code {
                function: stringify!($function),
                parameters: &[$(stringify!($parameter)),+],
                answer: stringify!($answer),
                mistakes: &[$($($mistake::MISTAKE),+)?],
                prints: $prints,
                example: || vec![$($crate::taught::ToValue::to_value(&$example)),+],
            },
            functions: algorithm!(@each $function ($($parameter),+) listing $($($mistake)+)?),
            step: std::marker::PhantomData,
        };

        #[cfg(test)]
        mod $function {
            use super::*;
            use $crate::taught::tests::{self, *};

            fn trials() -> Trials {
                Trials::of(&$name, $cases, |run, ($($parameter,)+), trace| {
                    let arguments = vec![$($crate::taught::ToValue::to_value($parameter)),+];
                    let answer = run($(Argument::pass($parameter),)+ trace);
                    (arguments, $crate::taught::ToValue::to_value(&answer))
                })
            }

            #[test]
            fn every_listing_follows_the_steps() {
                tests::assert_listed(&trials());
            }

            #[test]
            #[ignore = "needs Python, .NET and Node.js"]
            fn every_listing_answers_as_the_app_does() {
                tests::assert_same_answers(&trials());
            }
        }
    };
    (@each $function:ident $parameters:tt $($module:ident)+) => {
        &[$(algorithm!(@one $module $function $parameters)),+]
    };
    (@one $module:ident $function:ident ($($parameter:ident),+)) => {
        |$($parameter,)+ mut trace| {
            (*trace).start(&[$((stringify!($parameter), &$parameter)),+]);
            $module::$function($($parameter,)+ &mut trace)
        }
    };
}
