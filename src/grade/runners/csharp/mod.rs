//! C#, through the compiler of the user's .NET SDK. Called directly, it needs no project and no
//! network, and takes a fraction of the time of `dotnet build`.

mod sdk;
mod top_level;

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sdk::Sdk;
use serde_json::json;

use super::engine::not_started;
use super::group::Group;
use crate::grade::call::Breakdown;

const HARNESS: &str = include_str!("../../../../assets/runners/Harness.cs");
const FILE: &str = "YourCode.cs";
/// None of the student's code runs yet, and the first start from a slow disk is long.
const TO_COMPILE: Duration = Duration::from_secs(60);

/// Compiles the source, for as long as `is_wanted`, and gives the command that runs it.
pub fn command(
    source: &str,
    group: &Group,
    is_wanted: &mut dyn FnMut() -> bool,
) -> Result<Command, Breakdown> {
    let sdk = Sdk::find().ok_or(Breakdown::NoRuntime(message!("runner-no-dotnet")))?;
    let dotnet = || {
        let mut dotnet = Command::new(&sdk.dotnet);
        // Needs no ICU library, and prints 1.5 in any country.
        dotnet.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").current_dir(group.folder());
        dotnet.envs([
            ("DOTNET_gcServer", "0"),
            ("DOTNET_EnableDiagnostics", "0"),
            ("DOTNET_TieredPGO", "0"),
        ]);
        dotnet
    };
    let log = group.folder().join("compiler.log");
    let mut compiler = write_files(source, &sdk, group)
        .and_then(|()| {
            let mut command = dotnet();
            let output = File::create(&log)?;
            command.arg(&sdk.compiler).args(["-noconfig", "@options.rsp"]);
            group.spawn(command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output))
        })
        .map_err(not_started)?;
    let started = Instant::now();
    let status = loop {
        if let Some(status) = compiler.try_wait().map_err(not_started)? {
            break status;
        }
        if !is_wanted() || started.elapsed() > TO_COMPILE {
            let _ = compiler.kill().and_then(|()| compiler.wait());
            return Err(Breakdown::Hung { case: None });
        }
        std::thread::sleep(Duration::from_millis(20));
    };
    if !status.success() {
        return Err(first_error(&String::from_utf8_lossy(
            &std::fs::read(log).map_err(not_started)?,
        )));
    }
    let mut program = dotnet();
    program.arg("YourCode.dll");
    Ok(program)
}

/// .NET cannot catch one. It prints this and ends.
pub fn is_stack_overflow(line: &str) -> bool {
    line.ends_with("Stack overflow.")
}

fn write_files(source: &str, sdk: &Sdk, group: &Group) -> io::Result<()> {
    let mut options = format!(
        "-nologo -warn:0 -unsafe -utf8output -codepage:65001 -debug:embedded -nullable:annotations\n\
         -main:ShadowgapHarness.Harness -out:YourCode.dll {FILE} Harness.cs\n"
    );
    if sdk.major >= 10 {
        options += "-define:CSHARP_14\n";
    }
    for library in &sdk.libraries {
        options += &format!("-r:\"{}\"\n", library.display());
    }
    let framework = json!({ "name": "Microsoft.NETCore.App", "version": sdk.runtime });
    let runtime = json!({ "runtimeOptions": { "framework": framework, "rollForward": "Major" } });
    let files = [
        (FILE, top_level::in_classes(source)),
        ("Harness.cs", HARNESS.to_owned()),
        ("options.rsp", options),
        ("YourCode.runtimeconfig.json", runtime.to_string()),
    ];
    files.iter().try_for_each(|(name, text)| std::fs::write(group.folder().join(name), text))
}

/// From lines such as `YourCode.cs(12,5): error CS1002: ; expected`.
fn first_error(log: &str) -> Breakdown {
    let placed = |line: &str| {
        let (place, text) = line.strip_prefix(FILE)?.split_once("): error ")?;
        let number = place.strip_prefix('(')?.split(',').next()?.parse().ok()?;
        Some((Some(number), text.replace(&format!("{}.", top_level::CLASS), "")))
    };
    let unplaced = || (None, log.lines().next().unwrap_or_default().to_owned());
    let (line, text) =
        log.lines().filter_map(placed).min_by_key(|(line, _)| *line).unwrap_or_else(unplaced);
    Breakdown::NotLoaded { text, line, inside: None }
}
