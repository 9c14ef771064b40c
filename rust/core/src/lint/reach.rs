//! Plays a level by the real rules of movement, to find what cannot be reached or left.

use std::sync::Arc;

use super::cave_proof::{Failure, Prover};
use crate::bot::{SEED, Survey, Surveyor};
use crate::content::level::PieceKind;
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{Layout, Spot, SpotKind};
use crate::content::{Cave, Content, ContentError, Moves, Needs};
use crate::game::{Game, ScriptCommand};
use crate::geometry::Point;

/// How long each search may play for. A count of ticks gives the same answer on every machine.
const TICKS_EACH: u64 = 2_500_000;

/// The further ticks that the searches of one check share, so that a large level can be proved
/// and yet a mistake that affects them all is answered in seconds.
pub struct SpareTicks(u64);

impl Default for SpareTicks {
    fn default() -> Self {
        Self(10_000_000)
    }
}

impl SpareTicks {
    fn surveyor(&self, level: &Level, layout: &Layout) -> Surveyor {
        let set = super::scripts::switches_set(level);
        let scripted = layout
            .switches
            .iter()
            .enumerate()
            .filter(|(_, name)| set.contains(*name));
        // A cave's puzzles and moves are what it is tried again and again for.
        let allowed = TICKS_EACH * (1 + layout.cavern.puzzles.len().min(2) as u64);
        Surveyor::new(scripted.map(|(bit, _)| 1 << bit).sum(), allowed + self.0)
    }

    fn take_back(&mut self, surveyor: &Surveyor) {
        self.0 = self.0.min(surveyor.ticks_left());
    }
}

/// The terrain of a level, and the property that is blamed when no piece is.
type Ground<'a> = (&'a SceneNode, &'static str);

/// Surveys the surface with every pool full, and then with every pool dry.
pub fn surface(level: &Level, content: &Arc<Content>, spare: &mut SpareTicks) {
    let (mut game, layout) = (Game::new(content.clone(), SEED), &content.surface.layout);
    let (Some(at), Ok(terrain)) = (layout.find(SpotKind::Shop), level.one("Terrain")) else {
        return;
    };
    let mut is_sound_in = |game: &Game| {
        let mut surveyor = spare.surveyor(level, layout);
        let found = surveyor.reach(game).map(|it| {
            it.survey(
                layout,
                &[Spot {
                    at,
                    kind: SpotKind::Shop,
                }],
            )
        });
        spare.take_back(&surveyor);
        let ground = (terrain, "terrain_points");
        found.map_or_else(
            || give_up(level, ground),
            |found| is_sound(level, &found, at, ground, ""),
        )
    };
    if is_sound_in(&game) {
        for (index, pool) in content.pools.iter().enumerate() {
            _ = game.apply(ScriptCommand::DrainPool(index, pool.gallons).into());
        }
        is_sound_in(&game);
    }
}

/// Says what each of the cave's prizes takes, if that could be worked out.
pub fn cave(
    level: &Level,
    content: &Arc<Content>,
    cave: usize,
    spare: &mut SpareTicks,
) -> Vec<Needs> {
    let game = Game::new(content.clone(), SEED);
    for stair in level
        .all(PieceKind::Stair)
        .filter(|_| game.underworks().maze_below(cave).is_none())
    {
        let cause = "leads nowhere: no stratum in assets/underworks/rules.json has this cave";
        level.blame(stair.error("position", cause));
    }
    let layout = &content.cave_layouts[cave];
    let (Some(exit), Ok(terrain)) = (layout.find(SpotKind::Exit), level.one("CaveTerrain")) else {
        return Vec::new();
    };
    let mut prover = Prover::new(content, cave, spare.surveyor(level, layout));
    let ground = (terrain, "cave_terrain_points");
    let needs = prove(level, &mut prover, &content.caves[cave], exit, ground);
    spare.take_back(&prover.surveyor);
    needs.unwrap_or_else(|| {
        give_up(level, ground);
        Vec::new()
    })
}

/// `None` if there were too many places to try.
fn prove(
    level: &Level,
    prover: &mut Prover,
    cave: &Cave,
    exit: Point,
    ground: Ground,
) -> Option<Vec<Needs>> {
    let (layout, most) = (prover.layout(), prover.most());
    let whole = prover.outcome(most)?.clone();
    for (index, before) in &whole.solved {
        let puzzle = &layout.cavern.puzzles[*index];
        let cause = match prover.witness(*index, before)? {
            Ok(()) => continue,
            Err(Failure::NoWayBack) => "it leaves the player with no way back".to_owned(),
            Err(Failure::Stuck(step, _)) if step == puzzle.solution.len() => {
                "it does not turn the goal on".to_owned()
            }
            Err(Failure::Stuck(step, Point { x, y })) => format!(
                "step {} cannot be done from ({x}, {y}); a pour counts as its fills and throws",
                step + 1
            ),
        };
        blame(
            level,
            &puzzle.node,
            "solution",
            format!("when played with {}, {cause}", puzzle.needs),
        );
    }
    if !is_sound(level, &whole.survey, exit, ground, "") {
        return Some(Vec::new());
    }
    // What was loot before there were moves must need none, at least once the pool is dry.
    let is_loot = |spot: &&Spot| {
        matches!(
            spot.kind,
            SpotKind::Loot(_) | SpotKind::Lore(_) | SpotKind::Stair
        )
    };
    for spot in layout.spots.iter().filter(is_loot) {
        if !prover.reaches(spot, Needs::new(Moves::NONE, 100))? {
            let cause = "is out of the player's reach without a move; only a prize may need one";
            node_at(level, spot).inspect(|node| level.blame(node.error("position", cause)));
        }
    }
    'all: for moves in prover.holdable() {
        for drained in prover.levels() {
            let means = Needs::new(moves, drained);
            let found = Survey {
                out_of_reach: Vec::new(),
                ..prover.outcome(means)?.survey.clone()
            };
            if !is_sound(level, &found, exit, ground, &format!(" with {means}")) {
                break 'all;
            }
        }
    }
    let mut needs = vec![Needs::default(); cave.prizes.len()];
    for spot in &layout.spots {
        let (stated, property) = match spot.kind {
            SpotKind::Prize(prize) => (cave.prizes[prize].needs, "loot_id"),
            SpotKind::Plaque(puzzle) => (layout.cavern.puzzles[puzzle].needs, "needs"),
            _ => continue,
        };
        if let SpotKind::Prize(prize) = spot.kind {
            needs[prize] = prover.least_for(spot)?;
        }
        if !prover.reaches(spot, stated)? {
            let cause = format!(
                "is said to need {stated}, but takes {}",
                prover.least_for(spot)?
            );
            node_at(level, spot).inspect(|node| level.blame(node.error(property, cause)));
        }
    }
    Some(needs)
}

fn blame(level: &Level, path: &str, property: &str, cause: String) {
    let node = level.scene.nodes.iter().find(|node| node.path == path);
    node.inspect(|node| level.blame(node.error(property, cause)));
}

/// Never sound.
fn give_up(level: &Level, (terrain, points): Ground) -> bool {
    let cause = "could not prove that everything is in reach and that there is always a way back: \
                 there are too many places to try. Each switch doubles them, and lifts near one another or floaty \
                 movement in assets/tuning.json multiply them";
    level.blame(terrain.error(points, cause));
    false
}

/// `with` ends the words about a trap.
fn is_sound(
    level: &Level,
    found: &Survey,
    home: Point,
    (terrain, points): Ground,
    with: &str,
) -> bool {
    let mut faults: Vec<ContentError> = Vec::new();
    let mut unclimbable = |place @ Point { x, y }, result: &str| {
        let bars = |gate: &&SceneNode| gate.at.is_near(place, 24, 96);
        let cause = format!("a slope or wall near ({x}, {y}) cannot be climbed, so {result}");
        faults.push(match level.all(PieceKind::Gate).find(bars) {
            Some(gate) => gate.error(
                "position",
                format!("cannot be opened from here, so {result}"),
            ),
            None => terrain.error(points, cause),
        });
    };
    let [left, right] = found.ends;
    // Whatever lies past a wall is the wall's fault.
    let end_before = |spot: &Spot| match spot.at.x {
        x if x < left.x => Some(left),
        x if x > right.x => Some(right),
        _ => None,
    };
    if let Some(end) = found.out_of_reach.iter().find_map(end_before) {
        unclimbable(end, "what lies beyond is out of reach");
    }
    if let Some(&trap) = found
        .traps
        .iter()
        .min_by_key(|trap| (trap.x - home.x).abs())
    {
        unclimbable(trap, &format!("a player there cannot get back{with}"));
    }
    for spot in found
        .out_of_reach
        .iter()
        .filter(|spot| end_before(spot).is_none())
    {
        faults.push(match node_at(level, spot) {
            Some(node) => node.error("position", "is out of the player's reach"),
            None => terrain.error(
                points,
                format!("the crack at x {} is out of reach", spot.at.x),
            ),
        });
    }
    let is_sound = faults.is_empty();
    faults.into_iter().for_each(|fault| level.blame(fault));
    is_sound
}

fn node_at<'a>(level: &'a Level, spot: &Spot) -> Option<&'a SceneNode> {
    let in_column = level
        .all(spot.kind.piece())
        .filter(|node| node.at.x == spot.at.x);
    in_column.min_by_key(|node| (node.at.y - spot.at.y).abs())
}
