//! The fields of mazes and authored areas.

use super::Fields;
use crate::content::Content;
use crate::content::underworks::area::AreaId;
use crate::content::underworks::rules::{LAST_MAZE, STORY_MAZES};
use crate::game::{Game, State};
use crate::parse::ReadError;
use crate::place::Place;
use crate::underworks::area;
use crate::underworks::maze::Plan;
use crate::underworks::state::{MazeRecord, Progress};

/// Only the deepest of the endless mazes is described, since it vouches for the rest.
fn described(deepest: u32) -> impl Iterator<Item = (u32, String)> {
    let story = (1..=STORY_MAZES).map(|number| (number, number.to_string()));
    story.chain((deepest > STORY_MAZES).then(|| (deepest, "deepest".to_owned())))
}

fn deepest(progress: &Progress) -> u32 {
    progress.mazes.keys().next_back().copied().unwrap_or(0)
}

/// The field that stands for a one-time flag in a maze. One fight won counts as all but the guardian's.
fn field_of(flag: &str) -> &'static str {
    match flag {
        "won/guardian" => "guardian",
        "secret" => "secret",
        _ if flag.starts_with("won/") => "fought",
        _ => "looted",
    }
}

pub(super) fn note(game: &Game, fields: &mut Fields) {
    let progress = &game.state().underworks;
    let deepest = deepest(progress);
    fields.note("below/maze", progress.maze);
    fields.note(
        "below/there",
        matches!(game.state().place, Place::Underworks(_)),
    );
    fields.note("endless/reached", deepest.saturating_sub(STORY_MAZES));
    let between = progress.mazes.range(STORY_MAZES + 1..).rev().skip(1);
    let open = between.filter(|(_, record)| record.mechanisms.sluice_open);
    fields.note(
        "endless/sluices",
        progress.forgotten_sluices + open.count() as u32,
    );
    for (number, name) in described(deepest) {
        if let Some(record) = progress.mazes.get(&number) {
            note_maze(game, fields, number, &name, record);
        }
    }
    for id in game.underworks().data().areas.ids() {
        for flag in game.underworks().flags_in(&AreaId::Authored(id.to_owned())) {
            fields.note(format!("area/{id}/{flag}"), true);
        }
    }
}

fn note_maze(game: &Game, fields: &mut Fields, number: u32, name: &str, record: &MazeRecord) {
    let MazeRecord {
        done,
        taken,
        mechanisms,
        entered_at: _,
        ticks_taken: _,
        explored: _,
    } = *record;
    // In a finished maze only pages, pieces, tools and the Stone are still there to be fetched.
    let missed = !taken & ((1 << Plan::fixed_finds(game.underworks().rules(), number).count()) - 1);
    if done && mechanisms.sluice_open && missed == 0 {
        return fields.note(format!("cleared/{name}"), true);
    }
    let mut note = |field: &str, value: u16| fields.note(format!("maze/{name}/{field}"), value);
    note("stage", 1 + u16::from(done));
    note("sluice", mechanisms.sluice_open.into());
    note("finds", if done { missed } else { taken });
    for (lock, &unlocked) in mechanisms.unlocked.iter().enumerate() {
        note(&format!("lock_{lock}"), unlocked.into());
    }
    for flag in game.underworks().flags_in(&AreaId::Maze(number)) {
        note(field_of(&flag), 1);
    }
}

pub(super) fn restore_records(
    fields: &mut Fields,
    progress: &mut Progress,
) -> Result<(), ReadError> {
    progress.maze = fields.take("below/maze", LAST_MAZE)?;
    let reached = fields.take("endless/reached", LAST_MAZE - STORY_MAZES)?;
    progress.forgotten_sluices = fields.take("endless/sluices", LAST_MAZE)?;
    for (number, name) in described(STORY_MAZES + reached) {
        if fields.take_flag(&format!("cleared/{name}"))? {
            progress.mazes.insert(number, MazeRecord::spent());
            continue;
        }
        let field = |field: &str| format!("maze/{name}/{field}");
        let mut record = MazeRecord::default();
        match fields.take(&field("stage"), 2_u8)? {
            0 => continue,
            stage => record.done = stage == 2,
        }
        let finds = fields.take(&field("finds"), u16::MAX)?;
        record.taken = if record.done { !finds } else { finds };
        record.mechanisms.sluice_open = fields.take_flag(&field("sluice"))?;
        for (lock, unlocked) in record.mechanisms.unlocked.iter_mut().enumerate() {
            *unlocked = fields.take_flag(&field(&format!("lock_{lock}")))?;
        }
        progress.mazes.insert(number, record);
    }
    Ok(())
}

/// Empties the chests and clears the enemies.
pub(super) fn restore_flags(
    content: &Content,
    fields: &mut Fields,
    state: &mut State,
) -> Result<(), ReadError> {
    let (seed, progress) = (state.seed, &mut state.underworks);
    for (number, name) in described(deepest(progress)) {
        let set: Vec<String> = fields.take_ids(&format!("maze/{name}/"))?;
        if !set.is_empty()
            && let Ok(maze) = area::load(content, seed, progress, &AreaId::Maze(number))
        {
            progress.set_flags_in(&maze, |flag| set.iter().any(|it| it == field_of(flag)));
        }
    }
    let areas = &content.underworks.almanac.areas;
    for (id, area) in areas.ids().filter_map(|id| Some((id, areas.get(id)?))) {
        let set: Vec<String> = fields.take_ids(&format!("area/{id}/"))?;
        progress.set_flags_in(area, |flag| set.iter().any(|it| it == flag));
    }
    Ok(())
}
