//! `test --windows` and `soak --windows`: the Windows package, under Wine on any other system.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::table::{self, Suite};
use super::{playthrough, summarise};
use crate::engine::{HEADLESS, isolate};
use crate::log::Log;
use crate::process::{Run, step};
use crate::toolchain::{require, unless_runs};
use crate::{archive, cargo, files, paths, windows};

const KILLS: usize = 8;
const TIMEOUT: Duration = Duration::from_secs(300);

/// Written on Linux.
const LINUX_SAVE: &str = "tests/saves/v4/pool-pond.json";

/// What every Windows has. The sets `api-ms-win-*` are too.
const SYSTEM_LIBRARIES: &str = "advapi32 avrt bcrypt bcryptprimitives crypt32 dinput8 dwmapi dwrite \
    dxgi gdi32 hid imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32 propsys setupapi shcore shell32 \
    shlwapi uiautomationcore user32 userenv version winmm ws2_32 wsock32";

/// The package, unpacked where a careless program would lose its way.
struct Unpacked {
    folder: TempDir,
    wine_prefix: PathBuf,
}

/// Plays the short packaged rows, and checks saves and imports.
pub fn test() -> Result<()> {
    let game = Unpacked::new()?;
    summarise(&[
        ("imports", game.check_imports()),
        ("playthroughs", game.play(Suite::Test, None)),
        ("saves", game.carry_on_from_linux()),
        ("kills", game.kill_while_saving()),
    ])
}

/// Plays the long packaged rows.
pub fn soak(filter: Option<&str>) -> Result<()> {
    summarise(&[("windows", Unpacked::new()?.play(Suite::Soak, filter))])
}

impl Unpacked {
    fn new() -> Result<Self> {
        let wine = unless_runs("wine", ("Wine 9 or newer", "sudo apt install wine"));
        require(
            "testing the Windows package",
            [wine.filter(|_| !cfg!(windows))],
        )?;
        let folder = tempfile::Builder::new()
            .prefix("Zoë's 沼 games ")
            .tempdir()?;
        archive::unpack(&windows::package()?, folder.path())?;
        Ok(Self {
            folder,
            wine_prefix: paths::cache()?.join("wine"),
        })
    }

    fn command(&self) -> Command {
        let program = self.folder.path().join(windows::PROGRAM);
        if cfg!(windows) {
            return Command::new(program);
        }
        let mut wine = Command::new("wine");
        wine.arg(program)
            .env("WINEPREFIX", &self.wine_prefix)
            .env("WINEDEBUG", "-all")
            // Or a new prefix offers to download .NET and a browser engine.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
            // Wine reads file names in the locale's encoding.
            .env("LC_ALL", "C.UTF-8");
        wine
    }

    fn play(&self, suite: Suite, filter: Option<&str>) -> Result<String> {
        let mut rows = table::load(suite, filter, false)?;
        rows.retain(|row| row.packaged);
        ensure!(!rows.is_empty(), "none of these playthroughs is `packaged`");
        playthrough::run_all(|| self.command(), &rows)
    }

    fn check_imports(&self) -> Result<String> {
        for name in [windows::PROGRAM, windows::LIBRARY] {
            let headers = Command::new("x86_64-w64-mingw32-objdump")
                .arg("--private-headers")
                .arg(self.folder.path().join(name))
                .read()?
                .to_lowercase();
            let imports = headers
                .lines()
                .filter_map(|line| line.trim().strip_prefix("dll name: "));
            let imports = Vec::from_iter(imports.map(|file| file.trim_end_matches(".dll")));
            ensure!(
                imports.contains(&"kernel32"),
                "{name}'s imports cannot be read"
            );
            for import in imports {
                ensure!(
                    import.starts_with("api-ms-win-")
                        || SYSTEM_LIBRARIES.split(' ').any(|it| it == import),
                    "{name} needs {import}.dll, which Windows may not have"
                );
            }
        }
        Ok("only what Windows comes with".to_owned())
    }

    /// The bot plays on from a save towards `goal`, and saves into a new folder.
    fn autoplay(&self, from: &Path, goal: &str, saves: &Path) -> Command {
        let mut game = self.command();
        isolate(&mut game, self.folder.path())
            .args(HEADLESS)
            .args(["--", "--strategy", "no-mazes", "--autoplay", goal, "--load"])
            .arg(from)
            .arg("--save-dir")
            .arg(saves);
        game
    }

    fn carry_on_from_linux(&self) -> Result<String> {
        step("Playing on from a Linux save");
        let (from, saves) = (
            paths::root().join(LINUX_SAVE),
            self.folder.path().join("saves"),
        );
        Log::record(&mut self.autoplay(&from, "pool_drained:3", &saves), TIMEOUT)?
            .require_clean()?;
        let (before, after) = (ticks_in(&from)?, ticks_in(&saves.join("slot-1.json"))?);
        ensure!(
            after > before,
            "the save stands at tick {after}, from {before}"
        );
        Ok(format!("a Linux save went from tick {before} to {after}"))
    }

    /// Each run carries on from what the last one left.
    fn kill_while_saving(&self) -> Result<String> {
        step("Killing the game while it saves");
        let mut save = paths::root().join(LINUX_SAVE);
        let mut caught_writing = 0;
        for kill in 0..KILLS {
            let saves = self.folder.path().join(format!("killed {kill}"));
            let mut game = self.autoplay(&save, "ending", &saves);
            let mut game = game.stdout(Stdio::null()).spawn()?;
            let (draft, started) = (saves.join("slot-1.tmp"), Instant::now());
            let is_saving_again = || saves.join("last-played").exists() && draft.exists();
            while !is_saving_again() && started.elapsed() < TIMEOUT && game.try_wait()?.is_none() {
                std::thread::yield_now();
            }
            game.kill()?;
            game.wait()?;
            caught_writing += usize::from(draft.exists());

            let before = ticks_in(&save)?;
            save = saves.join("slot-1.json");
            ensure!(ticks_in(&save)? >= before, "kill {kill} lost progress");
            let names = format!("{:?}", files::list(&saves)?);
            ensure!(!names.contains("damaged"), "kill {kill} left {names}");
        }
        ensure!(caught_writing > 0, "no kill came in the middle of a save");
        Ok(format!(
            "{KILLS} lost nothing, {caught_writing} in the middle of a file"
        ))
    }
}

/// The clock of a save, as this machine's build reads and checks it.
fn ticks_in(save: &Path) -> Result<u64> {
    let mut cli = cargo::program("bailiwick-cli", "bailiwick-cli");
    let state: serde_json::Value = serde_json::from_str(&cli.arg("save").arg(save).read()?)?;
    state["ticks"].as_u64().context("the save has no clock")
}
