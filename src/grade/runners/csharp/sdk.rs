//! Finds the newest .NET SDK that the user has.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::grade::runners::group::without_window;

/// The first with `global using`.
const OLDEST: u32 = 6;

pub struct Sdk {
    pub dotnet: PathBuf,
    pub compiler: PathBuf,
    /// The version of the runtime that came with it.
    pub runtime: String,
    pub major: u32,
    pub libraries: Vec<PathBuf>,
}

impl Sdk {
    pub fn find() -> Option<Self> {
        // A program started from the desktop may not have these on its path.
        let usual = [
            std::env::var_os("DOTNET_ROOT").map(PathBuf::from),
            std::env::home_dir().map(|home| home.join(".dotnet")),
            std::env::var_os("ProgramFiles").map(|folder| Path::new(&folder).join("dotnet")),
            Some("/usr/local/share/dotnet".into()),
            Some("/opt/homebrew/bin".into()),
        ];
        let usual = usual.into_iter().flatten().map(|folder| folder.join("dotnet"));
        let candidates = std::iter::once("dotnet".into()).chain(usual);
        candidates.flat_map(which::which_all).flatten().find_map(|dotnet| Self::of(&dotnet))
    }

    fn of(dotnet: &Path) -> Option<Self> {
        // Lines such as `8.0.100 [/usr/lib/dotnet/sdk]`, oldest first.
        let listed = without_window(Command::new(dotnet).arg("--list-sdks")).output().ok()?.stdout;
        String::from_utf8_lossy(&listed).lines().rev().find_map(|line| {
            let (version, folder) = line.trim().strip_suffix(']')?.split_once(" [")?;
            let major = version.split('.').next()?.parse().ok().filter(|major| *major >= OLDEST)?;
            let tools = Path::new(folder).join(version).join("Roslyn").join("bincore");
            let settings = std::fs::read(tools.join("csc.runtimeconfig.json")).ok()?;
            let settings: serde_json::Value = serde_json::from_slice(&settings).ok()?;
            let runtime = settings["runtimeOptions"]["framework"]["version"].as_str()?.to_owned();
            let packs = Path::new(folder).with_file_name("packs").join("Microsoft.NETCore.App.Ref");
            let references = |pack: PathBuf| pack.join("ref").join(format!("net{major}.0"));
            let references = entries(&packs).map(references).filter(|path| path.is_dir()).max()?;
            let libraries =
                entries(&references).filter(|path| path.extension() == Some("dll".as_ref()));
            let (dotnet, compiler) = (dotnet.to_owned(), tools.join("csc.dll"));
            Some(Self { dotnet, compiler, runtime, major, libraries: libraries.collect() })
        })
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
