//! Records an engine run and judges it. Godot plays on after an error or a panic and still exits
//! with 0, so only its log tells.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::process::cannot_start;

/// An error on every frame would fill the memory long before the timeout.
const MOST_FAULTS: usize = 100;

const EXCERPT_LINES: usize = 40;

/// Something in a log that fails a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Panic,
    Placeholder,
    Leak,
    ScriptError,
    EngineError,
}

impl Fault {
    /// The fault that one line reports.
    pub fn in_line(line: &str) -> Option<Self> {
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

        let started = Instant::now();
        let (mut text, mut faults) = (String::new(), 0);
        let stopped = loop {
            let Some(remaining) = timeout.checked_sub(started.elapsed()) else {
                break Some(format!("timed out after {} s", timeout.as_secs()));
            };
            match lines.recv_timeout(remaining) {
                Ok(line) => {
                    faults += usize::from(Fault::in_line(&line).is_some());
                    text.extend([line.trim_end(), "\n"]);
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => break None,
            }
            if faults >= MOST_FAULTS {
                break Some(format!("was stopped after {faults} errors"));
            }
        };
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

fn code_of(status: ExitStatus) -> Result<i32, String> {
    status.code().ok_or_else(|| format!("crashed ({status})"))
}
