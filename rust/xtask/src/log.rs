//! Records an engine run and judges it. Godot plays on after an error or a panic and still exits
//! with 0, so only its log tells.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::process::cannot_start;

/// An error on every frame would fill the memory long before the timeout.
const MOST_FAULTS: usize = 100;

/// A panic often leaves the game idling. This is time enough for its backtrace.
const AFTER_PANIC: Duration = Duration::from_secs(5);

const EXCERPT_LINES: usize = 40;

/// Something in a log that fails a run.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Panic,
    Placeholder,
    Leak,
    ScriptError,
    EngineError,
}

impl Fault {
    /// The fault that one line reports.
    fn in_line(line: &str) -> Option<Self> {
        let has = |text| line.contains(text);
        let complains = has("ERROR:") || has("WARNING:");
        if has("[panic") || has("panicked at") {
            Some(Self::Panic)
        } else if complains && (has("placeholder") || has("Cannot get class")) {
            Some(Self::Placeholder)
        } else if complains && (has("leaked") || has("still in use at exit")) {
            Some(Self::Leak)
        } else if has("SCRIPT ERROR:") || has("SHADER ERROR:") {
            Some(Self::ScriptError)
        } else if has("ERROR:") || has("Program crashed") {
            Some(Self::EngineError)
        } else {
            None
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Panic => "a Rust panic",
            Self::Placeholder => "a placeholder node",
            Self::Leak => "a leak",
            Self::ScriptError => "a script error",
            Self::EngineError => "an engine error",
        }
    }
}

/// All that a run printed, and how it ended.
pub struct Log {
    pub text: String,
    /// Its exit code, or why it has none.
    pub exit: Result<i32, String>,
}

impl Log {
    /// Runs `command` to its end, or stops it after `timeout`.
    pub fn record(command: &mut Command, timeout: Duration) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        command
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        let mut child = command.spawn().with_context(|| cannot_start(command))?;
        // The pipe ends only when our own copies of its writing end are gone too.
        command.stdout(Stdio::null()).stderr(Stdio::null());

        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });

        let mut text = String::new();
        let stopped = collect(&lines, timeout, &mut text).err();
        if stopped.is_some() {
            child.kill()?;
        }
        let status = child.wait()?;
        Ok(Self {
            text,
            exit: stopped.map_or_else(|| code_of(status), Err),
        })
    }

    /// What is wrong with a run that should end with `code`. An engine error that holds `expected`
    /// is the refusal that the run was meant to provoke.
    pub fn problems(&self, code: i32, expected: Option<&str>) -> Vec<String> {
        let mut problems = Vec::new();
        match &self.exit {
            Ok(actual) if *actual == code => {}
            Ok(actual) => problems.push(format!("exited with {actual}, not {code}")),
            Err(reason) => problems.push(reason.clone()),
        }
        let mut reported = Vec::new();
        for line in self.text.lines() {
            let Some(fault) = Fault::in_line(line) else {
                continue;
            };
            let meant =
                fault == Fault::EngineError && expected.is_some_and(|text| line.contains(text));
            if !meant && !reported.contains(&fault) {
                reported.push(fault);
                problems.push(format!("logged {}: {}", fault.name(), line.trim()));
            }
        }
        if let Some(text) = expected.filter(|text| !self.text.contains(text)) {
            problems.push(format!("never printed {text:?}"));
        }
        problems
    }

    /// The rest of the first line that starts with `prefix`.
    pub fn after(&self, prefix: &str) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix(prefix))
    }

    /// Fails unless the run exited with 0 and logged no fault.
    pub fn require_clean(&self) -> Result<()> {
        self.require_none(&self.problems(0, None))
    }

    /// Fails if there are `problems`, with the part of the log that explains them.
    pub fn require_none(&self, problems: &[String]) -> Result<()> {
        if problems.is_empty() {
            return Ok(());
        }
        let lines: Vec<&str> = self.text.lines().collect();
        let first_fault = lines.iter().position(|line| Fault::in_line(line).is_some());
        let start = first_fault.map_or(lines.len().saturating_sub(EXCERPT_LINES), |at| {
            at.saturating_sub(3)
        });
        let excerpt = lines[start..]
            .iter()
            .take(EXCERPT_LINES)
            .flat_map(|line| ["\n    | ", line]);
        bail!(
            "the run {}{}",
            problems.join(",\n  and "),
            excerpt.collect::<String>()
        )
    }
}

/// Gathers `lines` into `text` until they end, or tells why the run must be stopped.
fn collect(lines: &Receiver<String>, timeout: Duration, text: &mut String) -> Result<(), String> {
    let started = Instant::now();
    let (mut allowed, mut reason) = (timeout, format!("timed out after {} s", timeout.as_secs()));
    let mut faults = 0;
    while let Some(remaining) = allowed.checked_sub(started.elapsed()) {
        let line = match lines.recv_timeout(remaining) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        text.extend([line.trim_end(), "\n"]);
        let fault = Fault::in_line(&line);
        if fault == Some(Fault::Panic) {
            allowed = allowed.min(started.elapsed() + AFTER_PANIC);
            reason = "was stopped".to_owned();
        }
        faults += usize::from(fault.is_some());
        if faults >= MOST_FAULTS {
            return Err(format!("was stopped after {faults} errors"));
        }
    }
    Err(reason)
}

fn code_of(status: ExitStatus) -> Result<i32, String> {
    status.code().ok_or_else(|| format!("crashed ({status})"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files, paths};

    /// A real log of Godot 4.6.3. Each of these runs exited with 0.
    fn recorded(name: &str) -> Log {
        let text = files::read(&paths::root().join(format!("rust/xtask/logs/{name}.log"))).unwrap();
        Log { text, exit: Ok(0) }
    }

    #[test]
    fn each_kind_of_fault_fails_a_run_by_name() {
        for (log, fault) in [
            ("panic", "a Rust panic"),
            ("placeholder", "a placeholder node"),
            ("leaked-node", "a leak"),
            ("leaked-rid", "a leak"),
            ("script-error", "a script error"),
            ("engine-error", "an engine error"),
        ] {
            let error = recorded(log).require_clean().unwrap_err().to_string();
            assert!(
                error.starts_with(&format!("the run logged {fault}: ")),
                "{error}"
            );
        }
    }

    #[test]
    fn a_clean_log_passes_only_with_the_expected_end() {
        let log = recorded("clean");
        assert!(log.problems(0, None).is_empty());
        assert_eq!(
            log.problems(1, Some("no cave")),
            ["exited with 0, not 1", "never printed \"no cave\""]
        );
    }

    #[test]
    fn an_expected_refusal_is_no_fault_unless_it_is_a_panic() {
        assert!(
            recorded("engine-error")
                .problems(0, Some("Node not found"))
                .is_empty()
        );
        assert!(recorded("panic").problems(0, Some("lib.rs"))[0].contains("a Rust panic"));
    }

    #[test]
    fn silent_and_flooding_runs_are_stopped() {
        let (sender, lines) = mpsc::channel();
        let end = |timeout| collect(&lines, timeout, &mut String::new()).unwrap_err();
        assert_eq!(end(Duration::from_millis(1)), "timed out after 0 s");
        (0..MOST_FAULTS).for_each(|_| sender.send("ERROR: again".to_owned()).unwrap());
        assert_eq!(end(Duration::from_secs(60)), "was stopped after 100 errors");
    }
}
