use glam::dvec2;

use super::{Program, Runner};
use crate::grade::call::{
    Argument, Batch, Breakdown, Defined, Kind, Reply, Report, Returned, Signature,
};
use crate::grade::source::decode_source;
use crate::taught::CodeLanguage::{self, CSharp, JavaScript, Python};

static SHIFT: Signature = Signature {
    function: "shift_corner",
    parameters: &[("polygon", Kind::Polygon), ("by", Kind::Vector), ("times", Kind::Number)],
    answer: Kind::Vector,
};
/// `polygon[1] + by * times`
const SHIFTED: Reply = Reply::Returned(Returned::Pair([5.0, -0.5]));

fn batch(cases: usize) -> Batch {
    let polygon = Argument::Polygon(vec![dvec2(0.0, 0.0), dvec2(4.0, 1.5), dvec2(0.0, 3.0)]);
    let case = vec![polygon, Argument::Vector(dvec2(0.5, -1.0)), Argument::Number(2.0)];
    Batch { signature: &SHIFT, cases: vec![case; cases] }
}

fn source(language: CodeLanguage, text: &str) -> Program {
    Program::Source { language, text: text.to_owned(), folder: None }
}

#[derive(Debug)]
struct Heard {
    defined: Vec<Defined>,
    printed: String,
    /// To the second of two cases.
    reply: Result<Reply, Breakdown>,
}

fn hear(program: Program) -> Heard {
    let runner = Runner::start(program, || {});
    runner.send(batch(2));
    let (mut defined, mut printed) = (Vec::new(), String::new());
    let reply = loop {
        match runner.wait() {
            Report::Loaded(functions) => defined = functions,
            Report::Printed(text) => printed += &text,
            Report::Replies(mut replies) => break Ok(replies.remove(1)),
            Report::Broke(breakdown) => break Err(breakdown),
        }
    };
    runner.end();
    Heard { defined, printed, reply }
}

fn all_shift(language: CodeLanguage, programs: &[&str]) {
    for text in programs {
        let heard = hear(source(language, text));
        assert_eq!(heard.reply, Ok(SHIFTED), "{text}");
        let name = language.function(SHIFT.function);
        let defined = heard.defined.iter().find(|defined| defined.name == name).expect(text);
        assert!(defined.arguments.as_ref().is_some_and(|range| range.contains(&3)), "{text}");
    }
}

/// A program whose function has this body, on line 2.
fn with_body(language: CodeLanguage, body: &str) -> Heard {
    let text = match language {
        Python => format!("def shift_corner(p, by, t):\n    {body}\n"),
        CSharp => {
            format!("static object ShiftCorner(Vector2[] p, Vector2 by, float t) {{\n{body}\n}}")
        }
        _ => format!("function shiftCorner(p, by, t) {{\n{body}\n}}\n"),
    };
    hear(source(language, &text))
}

/// Each outcome is the start of how it is printed, with `…` for any text.
fn all_end(language: CodeLanguage, bodies: &[(&str, &str)]) {
    for (body, outcome) in bodies {
        let found = format!("{:?}", with_body(language, body).reply);
        let (start, rest) = outcome.split_once('…').unwrap_or((outcome, ""));
        assert!(found.starts_with(start) && found.contains(rest), "{body}: {found}");
    }
}

#[test]
#[cfg(feature = "javascript")]
fn javascript_runs_in_any_style() {
    all_shift(JavaScript, &[
        "function shiftCorner(p, by, t) { return { x: p[1].x + by.x * t, y: p[1].y + by.y * t }; }",
        "export const shiftCorner = (p, [x, y], t = 1) => [p[1][0] + x * t, p[1][1] + y * t];",
        "'use strict';\nlet shiftCorner = (p, by, t) => p[1].add(by.scale(t));\nexport {\n shiftCorner };",
        "export default function shiftCorner(p, by, t) { by.x *= t; by.y *= t; return p[1].add(by); }",
        "#!/usr/bin/env node\nexports.shiftCorner = function (p, by, t) { v = by.scale(t); return v.add(p[1]); };
         if (require.main === module) process.exit(1);",
        "class Vector { constructor(x, y) { this.x = x; this.y = y; }
           plus(o, t) { return new Vector(this.x + o.x * t, this.y + o.y * t); } }
         class Collisions { static shiftCorner(p, by, t) { return this.second(p).plus(by, t); }
           static second(p) { return p[1]; } }",
        "const Map = 1, JSON = 2; const shiftCorner = (p, by, t) => new Vector(5, -0.5);",
    ]);
}

#[test]
#[cfg(feature = "javascript")]
fn javascript_that_goes_wrong_is_reported() {
    all_end(
        JavaScript,
        &[
            ("", "Ok(Returned(Nothing))"),
            ("return 0 / 0;", "Ok(Returned(Number(NaN)))"),
            ("return [1, -1 / 0];", "Ok(Returned(Pair([1.0, -inf])))"),
            ("return 'NaN';", "Ok(Returned(Other("),
            ("return p[9].x;", "Ok(Threw { text: \"TypeError…line: Some(2)"),
            ("throw '\\ud800';", "Ok(Threw"),
            ("return 1 +* 2;", "Err(NotLoaded { text: \"SyntaxError…line: Some(2)"),
            ("return shiftCorner(p, by, t) + 1;", "Ok(RecursedTooDeep"),
            ("for (;;) try { for (;;); } catch {}", "Err(Hung { case: Some(0) })"),
            ("for (;;) console.log('x'.repeat(99));", "Err(FloodedOutput)"),
            ("for (const all = []; ; ) all.push(new Uint8Array(1e7));", "Err(OutOfMemory)"),
            ("}\nimport fs from 'fs';\n{", "Err(NotLoaded {…cannot be imported"),
            ("if (t) {", "Err(NotLoaded {…end of input"),
            ("process.exit(3);", "Err(Exited { code: Some(3) })"),
        ],
    );
    let printed = with_body(JavaScript, "console.log('ž', by, t);").printed;
    assert_eq!(printed, "ž {\"x\":0.5,\"y\":-1} 2\n".repeat(2));
}

#[test]
#[cfg(feature = "javascript")]
fn a_runner_answers_batch_after_batch_and_wakes_its_owner() {
    let (wake, woken) = std::sync::mpsc::channel();
    let program = source(JavaScript, "const shiftCorner = (p, by, t) => p[1].add(by.scale(t));");
    let runner = Runner::start(program, move || _ = wake.send(()));
    let next = || woken.recv().ok().and_then(|()| runner.poll());
    let sizes = [0, 3, 0, 0, 1, 500];
    sizes.iter().for_each(|size| runner.send(batch(*size)));
    assert!(matches!(next(), Some(Report::Loaded(_))));
    for size in sizes {
        assert_eq!(next(), Some(Report::Replies(vec![SHIFTED; size])));
    }
    assert_eq!(runner.poll(), None);
}

#[test]
#[ignore = "needs Python"]
fn python_runs_in_any_style() {
    all_shift(
        Python,
        &[
            "def shift_corner(p, by, t):\n    return p[1] + t * by\nif __name__ == '__main__':\n    exit(1)",
            "def shift_corner(p: list[Vec], by, t=1):\n    x, y = by\n    return [p[1][0] + x * t, p[1][1] + y * t]",
            "def shift_corner(p, by, t):\n    by.x *= t\n    by[1] *= t\n    return sum([p.pop(1), by])",
            "n = float(input('n? '))\nprint(n)\nshift_corner = lambda p, by, t: (4, 1.5) + by * t\ninput()",
            "import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')
sys.stderr.reconfigure(encoding='utf-8')
count = int(sys.stdin.buffer.readline())
def shift_corner(p, by, t): return print('円') or p[1] + by * t",
            "class Vector:
    def __init__(self, x, y): self.x, self.y = x, y
    def plus(self, other):
        assert isinstance(other, Vector)
        return Vector(self.x + other.x, self.y + other.y)
def shift_corner(p, by, t): return p[1].plus(by * t)",
            "from typing import NamedTuple
class Point(NamedTuple):
    x: float
    y: float
def shift_corner(p, by, t): return p[1] + by * t",
            "from __future__ import annotations
from dataclasses import dataclass
@dataclass(frozen=True)
class Vec2:
    x: float
    y: float
class Collisions:
    @staticmethod
    def shift_corner(p, by, t): return Vec2(*p[1]) - -by * t",
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_that_goes_wrong_is_reported() {
    all_end(
        Python,
        &[
            ("pass", "Ok(Returned(Nothing))"),
            ("return float('nan')", "Ok(Returned(Number(NaN)))"),
            ("return 'nan'", "Ok(Returned(Other("),
            ("return by / 0", "Ok(Threw { text: \"ZeroDivisionError…line: Some(2)"),
            ("return input()", "Ok(Threw {…input()"),
            ("return 1 +* 2", "Err(NotLoaded { text: \"SyntaxError…line: Some(2)"),
            ("pass\nimport no_such_module", "Err(NotLoaded { text: \"ModuleNotFound…line: Some(3)"),
            ("return shift_corner(p, by, t)", "Ok(RecursedTooDeep { line: Some(2)"),
            ("while True: pass", "Err(Hung { case: Some(0) })"),
            ("while True: print(1)", "Err(FloodedOutput)"),
            ("while True: p.append(b'x' * 50_000_000)", "Err(OutOfMemory)"),
            ("exit(3)", "Err(Exited { code: Some(3) })"),
            ("import os; os._exit(4)", "Err(Exited { code: Some(4) })"),
        ],
    );
    assert_eq!(
        with_body(Python, "print('ž', by, end='')").printed,
        "ž Vector(0.5, -1.0)".repeat(2)
    );
}

#[test]
#[ignore = "needs .NET"]
fn csharp_runs_in_any_style() {
    all_shift(CSharp, &[
        "// class {\nconst string Brace = \"}\";\npublic static Vector2? ShiftCorner(Vector2[] p, Vector2 by, float t) => p[1] + by * t;",
        "using System.Numerics;
         float one = 1;
         var polygon = new List<Vector2> { new(0, 0) };
         if (polygon.Count > 0) { Console.WriteLine(ShiftCorner(polygon, default, 1)); } else { return; }
         (double, double) ShiftCorner(List<Vector2> p, Vector2 by, double t) { return (p.Second().X + by.X * t, p[1].Y + by.Y * t * one); }
         static class More { public static T Second<T>(this List<T> all) => all[1]; }",
        "namespace Game.Physics;
         public struct Vector2 { public double x, y; }
         class Program {
             static void Main() { Console.ReadKey(); }
             static int ShiftCorner(int a, int b, int c) => 0;
             double[] ShiftCorner(IReadOnlyList<Vector2> p, in Vector2 by, float t, bool log = false) =>
                 new[] { p[1].x + by.x * t, p[1].y + by.y * t };
         }",
    ]);
}

#[test]
#[ignore = "needs .NET"]
fn csharp_that_goes_wrong_is_reported() {
    all_end(
        CSharp,
        &[
            (
                "Console.Write(Console.ReadLine() + \"ž\"); return float.NaN;",
                "Ok(Returned(Number(NaN)))",
            ),
            ("return p[9];", "Ok(Threw { text: \"IndexOutOfRange…line: Some(2)"),
            ("return 1", "Err(NotLoaded { text: \"CS1002…line: Some(2)"),
            ("return ShiftCorner(p, by, t);", "Err(RecursedTooDeep)"),
            ("Environment.Exit(3); return null;", "Err(Exited { code: Some(3) })"),
        ],
    );
}

#[cfg(unix)]
fn command(line: &str) -> Heard {
    hear(Program::Command { line: line.to_owned(), file: Some("-a $(b); 'c'.cpp".into()) })
}

#[test]
#[cfg(unix)]
fn a_command_may_print_among_its_replies() {
    let heard = command(
        r#"echo '{ "functions": ["shift_corner"] }'; echo {file} >&2
           while read -r line; do printf '%s{"returned": [5, -0.5]}\r\n' "$line"; done"#,
    );
    assert_eq!(heard.reply, Ok(SHIFTED));
    assert_eq!(heard.defined, [Defined { name: "shift_corner".into(), arguments: None }]);
    let request = r#"{"function":"shift_corner","arguments":[[[0.0,0.0],[4.0,1.5],[0.0,3.0]],[0.5,-1.0],2.0]}"#;
    assert_eq!(heard.printed, format!("./-a $(b); 'c'.cpp\n{request}{request}"));
}

#[test]
#[cfg(unix)]
fn a_command_that_goes_wrong_is_reported() {
    let text = "a.cpp:3: error".to_owned();
    assert_eq!(
        command("echo a.cpp:3: error >&2; exit 1").reply,
        Err(Breakdown::NotLoaded { text, line: None, inside: None })
    );
    assert_eq!(command("yes").reply, Err(Breakdown::FloodedOutput));
    assert_eq!(command("cat /dev/zero").reply, Err(Breakdown::FloodedOutput));
    let infinite =
        r#"echo '{"functions": []}'; while read -r _; do echo '{"returned": -inf}'; done"#;
    assert_eq!(command(infinite).reply, Ok(Reply::Returned(Returned::Number(f64::NEG_INFINITY))));
}

#[test]
#[cfg(unix)]
fn what_a_program_leaves_running_is_ended() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let line = "exec 3>{file}; (sleep 20; echo survived >&3) & exit 5".to_owned();
    // Reading ends once no process has the pipe open.
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || std::fs::read_to_string(pipe).unwrap()
    });
    let heard = hear(Program::Command { line, file: Some(pipe) });
    assert_eq!(heard.reply, Err(Breakdown::Exited { code: Some(5) }));
    assert_eq!(reader.join().unwrap(), "");
}

#[test]
fn a_source_is_read_as_any_editor_saves_it() {
    let text = "\u{feff}# ž 円\r\nx = 1\r";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(decode_source(bytes).as_deref(), Ok("# ž 円\nx = 1\n"));
    }
    assert_eq!(decode_source(b"# \x9e\nx").as_deref(), Ok("# \u{fffd}\nx"));
    assert_eq!(decode_source(b"PK\x03\x04\0"), Err(message!("source-not-text")));
    assert!(decode_source(&vec![b' '; 1_000_000]).is_ok());
    assert_eq!(decode_source(&vec![b' '; 1_000_001]), Err(message!("source-too-large")));
}
