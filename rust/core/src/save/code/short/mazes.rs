//! The facts of mazes and authored areas.

use super::Facts;
use crate::game::{Game, Place};
use crate::reading::ReadError;
use crate::underworks::area::AreaId;
use crate::underworks::maze::Plan;
use crate::underworks::progress::{MazeRecord, Progress};
use crate::underworks::rules::{LAST_MAZE, STORY_MAZES};

/// Only the deepest of the endless mazes is described, since it vouches for the rest.
fn described(deepest: u32) -> impl Iterator<Item = (u32, String)> {
    let story = (1..=STORY_MAZES).map(|number| (number, number.to_string()));
    story.chain((deepest > STORY_MAZES).then(|| (deepest, "deepest".to_owned())))
}

fn deepest(progress: &Progress) -> u32 {
    progress.mazes.keys().next_back().copied().unwrap_or(0)
}

/// The flag that stands for a mark in a maze. One fight won counts as all but the guardian's.
fn flag_of(mark: &str) -> &'static str {
    match mark {
        "won/guardian" => "guardian",
        _ if mark.starts_with("won/") => "fought",
        _ => "looted",
    }
}

pub(super) fn note(game: &Game, facts: &mut Facts) {
    let progress = &game.state().underworks;
    let deepest = deepest(progress);
    facts.note("below/maze", progress.maze);
    facts.note(
        "below/there",
        matches!(game.state().place, Place::Underworks(_)),
    );
    facts.note("endless/reached", deepest.saturating_sub(STORY_MAZES));
    let between = progress.mazes.range(STORY_MAZES + 1..).rev().skip(1);
    let open = between.filter(|(_, record)| record.mechanisms.sluice_open);
    facts.note(
        "endless/sluices",
        progress.forgotten_sluices + open.count() as u32,
    );
    for (number, name) in described(deepest) {
        if let Some(record) = progress.mazes.get(&number) {
            note_maze(game, facts, number, &name, record);
        }
    }
    for id in game.almanac().areas.ids() {
        for mark in game.marks_made(&AreaId::Authored(id.to_owned())) {
            facts.note(format!("area/{id}/{mark}"), true);
        }
    }
}

fn note_maze(game: &Game, facts: &mut Facts, number: u32, name: &str, record: &MazeRecord) {
    // In a finished maze only pages, pieces, tools and the Stone are still there to be fetched.
    let missed = !record.taken & ((1 << Plan::fixed_finds(game.rules(), number).count()) - 1);
    if record.done && record.mechanisms.sluice_open && missed == 0 {
        return facts.note(format!("cleared/{name}"), true);
    }
    let mut note = |fact: &str, value: u16| facts.note(format!("maze/{name}/{fact}"), value);
    note("stage", 1 + u16::from(record.done));
    note("sluice", record.mechanisms.sluice_open.into());
    note("finds", if record.done { missed } else { record.taken });
    for (lock, &unlocked) in record.mechanisms.unlocked.iter().enumerate() {
        note(&format!("lock_{lock}"), unlocked.into());
    }
    for mark in game.marks_made(&AreaId::Maze(number)) {
        note(flag_of(&mark), 1);
    }
}

pub(super) fn restore_records(facts: &mut Facts, progress: &mut Progress) -> Result<(), ReadError> {
    progress.maze = facts.take("below/maze", LAST_MAZE)?;
    let reached = facts.take("endless/reached", LAST_MAZE - STORY_MAZES)?;
    progress.forgotten_sluices = facts.take("endless/sluices", LAST_MAZE)?;
    for (number, name) in described(STORY_MAZES + reached) {
        if facts.take_flag(&format!("cleared/{name}"))? {
            progress.mazes.insert(number, MazeRecord::spent());
            continue;
        }
        let fact = |fact: &str| format!("maze/{name}/{fact}");
        let mut record = MazeRecord::default();
        match facts.take(&fact("stage"), 2_u8)? {
            0 => continue,
            stage => record.done = stage == 2,
        }
        let finds = facts.take(&fact("finds"), u16::MAX)?;
        record.taken = if record.done { !finds } else { finds };
        record.mechanisms.sluice_open = facts.take_flag(&fact("sluice"))?;
        for (lock, unlocked) in record.mechanisms.unlocked.iter_mut().enumerate() {
            *unlocked = facts.take_flag(&fact(&format!("lock_{lock}")))?;
        }
        progress.mazes.insert(number, record);
    }
    Ok(())
}

/// Empties the chests, clears the enemies, and takes a player who was below to their maze's entry.
pub(super) fn restore_places(facts: &mut Facts, game: &mut Game) -> Result<(), ReadError> {
    for (number, name) in described(deepest(&game.state().underworks)) {
        let flags: Vec<String> = facts.take_ids(&format!("maze/{name}/"))?;
        if !flags.is_empty() {
            game.make_marks(&AreaId::Maze(number), |mark| {
                flags.iter().any(|flag| flag == flag_of(mark))
            });
        }
    }
    for id in game.content().clone().underworks.almanac.areas.ids() {
        let marks: Vec<String> = facts.take_ids(&format!("area/{id}/"))?;
        game.make_marks(&AreaId::Authored(id.to_owned()), |mark| {
            marks.iter().any(|made| made == mark)
        });
    }
    if facts.take_flag("below/there")? {
        let maze = AreaId::Maze(game.state().underworks.maze);
        game.go_to(maze, |area| area.spawn).map_err(|refusal| {
            ReadError::new("below/maze", game.content().say(&game.explain(&refusal)))
        })?;
    }
    Ok(())
}
