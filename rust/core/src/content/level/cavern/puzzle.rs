//! A room with something to work out, and the designer's solution to it.

use std::collections::BTreeSet;

use super::{Holder, PUZZLE_ROOM};
use crate::content::level::pieces::{own_switch, standing_place};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{Layout, PieceKind, Spot, SpotKind, Switches};
use crate::content::{ContentError, Moves, Needs};
use crate::geometry::{Point, Rect};

const MOST_STEPS: usize = 200;
const FORMS: &str = "write fill A, throw B, pour A B TIMES, shed A B, use A, drag A, go A, face left or face right, \
                     where A and B are names of nodes and B may be \"away\"";

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The path of its node.
    pub node: String,
    /// Names it in saves and text keys.
    pub id: String,
    /// Where its plaque stands.
    pub at: Point,
    pub room: Rect,
    /// It is solved when these are all on at once.
    pub goal: Switches,
    /// Its own switch, which only solving it turns on.
    pub switch: Switches,
    /// What stays on for good once it is solved: its own switch, its goal, and its mechanisms and banks.
    pub holds: Switches,
    /// The switches of the levers and banks in its room.
    pub controls: Switches,
    pub needs: Needs,
    pub solution: Vec<Step>,
}

/// One thing to do. Each point is where the node that it names was placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    Fill(Holder, Point),
    /// At something, or at nothing in particular.
    Throw(Option<Holder>),
    /// Holds the umbrella under this spout until that can take no more.
    Shed(usize, Holder),
    /// Throws a lever or cuts a bank.
    Use(Spot),
    /// Drags this float to the player, or poles it on if they are aboard.
    Drag(usize),
    Go(Point),
    /// Turns left if negative, else right.
    Face(i32),
    /// Gets onto this float.
    BoardFloat(usize),
    /// Gets onto the hoist that is this vessel.
    BoardHoist(usize),
}

impl Level<'_> {
    pub(super) fn add_puzzles(&self, layout: &mut Layout) {
        let (mut ids, mut count) = (BTreeSet::new(), 0);
        layout.cavern.puzzles = self.each(PieceKind::Puzzle, |node| {
            let puzzle = self.puzzle(layout, node)?;
            if !ids.insert(puzzle.id.clone()) {
                return Err(node.error("puzzle_id", format!("\"{}\" is placed twice", puzzle.id)));
            }
            layout.spots.push(Spot {
                at: puzzle.at,
                kind: SpotKind::Plaque(count),
            });
            count += 1;
            Ok(puzzle)
        });
    }

    fn puzzle(&self, layout: &mut Layout, node: &SceneNode) -> Result<Puzzle, ContentError> {
        let (corner, size) = (
            node.vector("corner", PUZZLE_ROOM[0])?,
            node.vector("size", PUZZLE_ROOM[1])?,
        );
        let far = corner.offset(size.x, size.y);
        let room =
            Rect::around(&[corner, far].map(|it| node.at.offset(it.x * node.facing(), it.y)));
        let (switch, goal) = (own_switch(layout, node)?, goal(layout, node)?);
        let (mut holds, mut controls) = (switch | goal, 0);
        for spot in layout.spots.iter().filter(|spot| room.contains(spot.at)) {
            match spot.kind {
                SpotKind::Lever(bit) => controls |= bit,
                SpotKind::Bank(bit) => (holds, controls) = (holds | bit, controls | bit),
                _ => {}
            }
        }
        let vessels = layout
            .cavern
            .vessels
            .iter()
            .filter(|it| room.contains(it.at));
        let mut solution = Vec::new();
        for line in node.get("solution", String::new())?.lines() {
            let fault = |cause| node.error("solution", format!("in \"{}\", {cause}", line.trim()));
            solution.extend(self.steps(layout, line).map_err(fault)?);
            if solution.len() > MOST_STEPS {
                return Err(node.error("solution", format!("can have at most {MOST_STEPS} steps")));
            }
        }
        Ok(Puzzle {
            node: node.path.clone(),
            id: node.get("puzzle_id", String::new())?,
            at: standing_place(layout, node)?,
            room,
            goal,
            switch,
            holds: vessels.fold(holds, |all, it| all | it.switch),
            controls,
            needs: Needs::new(
                Moves::from_flags(node.get("needs", 0)?),
                node.get("needs_drained", 0)?,
            ),
            solution,
        })
    }

    fn steps(&self, layout: &Layout, line: &str) -> Result<Vec<Step>, String> {
        let cavern = &layout.cavern;
        let holder = |name: &str| {
            let node = self.node_named(name)?;
            let basin = cavern.basins.iter().position(|it| it.node == node.path);
            let vessel = cavern.vessels.iter().position(|it| it.node == node.path);
            let creature = cavern.creatures.iter().position(|it| it.node == node.path);
            let is_ground = matches!(
                node.kind(),
                Some(PieceKind::Spout | PieceKind::Flood | PieceKind::Wing)
            );
            let found = (basin.map(Holder::Basin).or(vessel.map(Holder::Vessel)))
                .or(creature.map(Holder::Creature))
                .or(is_ground.then_some(Holder::Groundwater));
            found
                .map(|it| (it, node.at))
                .ok_or(format!("{name} has nothing to do with water"))
        };
        let fill = |name| holder(name).map(|(it, at)| Step::Fill(it, at));
        let throw = |name| match name {
            "away" => Ok(Step::Throw(None)),
            name => holder(name).map(|(it, _)| Step::Throw(Some(it))),
        };
        let float = |node: &SceneNode| cavern.floats.iter().position(|it| it.node == node.path);
        let step = match Vec::from_iter(line.split_whitespace())[..] {
            [] => return Ok(Vec::new()),
            ["pour", from, to, times] => {
                let times = times
                    .parse::<u8>()
                    .or(Err("the times must be a number up to 255"))?;
                return Ok([fill(from)?, throw(to)?].repeat(times.into()));
            }
            ["face", "left"] => Step::Face(-1),
            ["face", "right"] => Step::Face(1),
            ["fill", from] => fill(from)?,
            ["throw", to] => throw(to)?,
            ["shed", from, to] => {
                let path = &self.node_named(from)?.path;
                let spout = cavern.spouts.iter().position(|it| it.node == *path);
                Step::Shed(
                    spout.ok_or(format!("{from} is not a spout"))?,
                    holder(to)?.0,
                )
            }
            ["use", name] => {
                let at = self.node_named(name)?.at;
                let is_it = |it: &&Spot| {
                    it.at == at && matches!(it.kind, SpotKind::Lever(_) | SpotKind::Bank(_))
                };
                Step::Use(
                    *layout
                        .spots
                        .iter()
                        .find(is_it)
                        .ok_or(format!("{name} is not a lever or a bank"))?,
                )
            }
            ["drag", name] => {
                Step::Drag(float(self.node_named(name)?).ok_or(format!("{name} is not a float"))?)
            }
            ["go", name] => {
                let node = self.node_named(name)?;
                let hoist = cavern
                    .vessels
                    .iter()
                    .position(|it| it.node == node.path && it.length() > 0);
                (float(node)
                    .map(Step::BoardFloat)
                    .or(hoist.map(Step::BoardHoist)))
                .unwrap_or(Step::Go(node.at))
            }
            _ => return Err(FORMS.to_owned()),
        };
        Ok(vec![step])
    }

    /// The one node whose path is a name, or ends in it.
    fn node_named(&self, name: &str) -> Result<&SceneNode, String> {
        let is_it = |node: &&SceneNode| {
            (node.path.strip_suffix(name))
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('/'))
        };
        let mut found = self.scene.nodes.iter().filter(is_it);
        match (found.next(), found.next()) {
            (Some(node), None) => Ok(node),
            (None, _) => Err(format!("there is no node called {name}")),
            _ => Err(format!(
                "more than one node is called {name}; give its path"
            )),
        }
    }
}

fn goal(layout: &Layout, node: &SceneNode) -> Result<Switches, ContentError> {
    let names: String = node.get("goal", String::new())?;
    let names = names
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let mut goal = 0;
    for name in names {
        let index = layout.switches.iter().position(|known| known == name);
        goal |= 1
            << index
                .ok_or_else(|| node.error("goal", format!("no piece has the switch \"{name}\"")))?;
    }
    match goal {
        0 => Err(node.error(
            "goal",
            "needs the name of a switch, or of several with commas between",
        )),
        goal => Ok(goal),
    }
}
