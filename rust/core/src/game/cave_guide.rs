//! What a player in a cave is told: the goal line, and hints at whatever they are standing by.

use super::{Game, Goal};
use crate::caves::ToDo;
use crate::content::level::{Holder, Species, Spot, SpotKind};
use crate::content::{Move, Needs, Reward};
use crate::geometry::{BODY_HEIGHT, BODY_WIDTH, Point, Rect};
use crate::movement::{Aid, Stance};
use crate::phrase::Phrase;

/// How near a prize that is out of the player's means says so, across and up or down.
const IN_PLAIN_SIGHT: (i32, i32) = (70, 110);

/// Until this much of the next pool has gone, a wing that has run dry is the goal.
const WING_NEWS_PERCENT: u32 = 8;

fn goal(phrase: Phrase, at: Option<Point>) -> Goal {
    Goal {
        phrase,
        at,
        ware: None,
    }
}

impl Game {
    pub(super) fn cave_goal(&self, cave: usize) -> Goal {
        let (caves, layout) = (self.caves(), self.layout());
        let room = layout.cavern.puzzle_at(self.state.body.feet.offset(0, -1));
        if let Some(index) = room.filter(|&it| !caves.is_spent(SpotKind::Plaque(it))) {
            let lack = self.lack(cave, layout.cavern.puzzles[index].needs);
            return goal(
                lack.unwrap_or_else(|| Phrase::new(self.puzzle_key(cave, index))),
                None,
            );
        }
        let loot = &self.content.caves[cave].loot;
        let left = Vec::from_iter(caves.loot_left(cave));
        let is_hidden = |&loot: &usize| {
            (layout.find(SpotKind::Loot(loot))).is_some_and(|at| layout.is_by_false_wall(at))
        };
        let counted = |key| {
            Phrase::new(key)
                .with("found", loot.len() - left.len())
                .with("total", loot.len())
        };
        let is_new = |it: &ToDo| matches!(it.spot.kind, SpotKind::Prize(_) | SpotKind::Plaque(_));
        let feet = self.state.body.feet;
        // A cave's puzzles are placed in the order in which they are met, and come before what lies behind them.
        let next = caves
            .within_means(cave)
            .filter(is_new)
            .min_by_key(|it| match it.spot.kind {
                SpotKind::Plaque(puzzle) => (0, puzzle as i32),
                _ => (
                    1,
                    (it.spot.at.x - feet.x).abs() + (it.spot.at.y - feet.y).abs(),
                ),
            });
        let has_puzzles = next.is_some_and(|it| matches!(it.spot.kind, SpotKind::Plaque(_)));
        if let Some(at) = self.ending_in_sight(cave).filter(|_| !has_puzzles) {
            return goal(Phrase::new("goal.ending"), Some(at));
        }
        if let Some(next) = next {
            let phrase = match (self.move_within_means(cave), next.spot.kind) {
                (Some(wanted), _) => {
                    Phrase::new("goal.move").with_phrase("name", self.move_name(wanted))
                }
                (_, SpotKind::Plaque(_)) => Phrase::new("goal.puzzle"),
                (_, kind) => {
                    Phrase::new("goal.prize").with_phrase("name", self.prize_name(cave, kind))
                }
            };
            return goal(phrase, Some(next.spot.at));
        }
        if !left.is_empty() {
            let is_last = left.len() < loot.len() && left.iter().all(is_hidden);
            let is_seen = |it: &ToDo| it.is_seen && matches!(it.spot.kind, SpotKind::Loot(_));
            let at = caves.to_do(cave).find(is_seen).map(|it| it.spot.at);
            return goal(
                counted(if is_last {
                    "goal.last_loot"
                } else {
                    "goal.loot"
                }),
                at,
            );
        }
        if let Some(maze) = self.underworks().cistern_left_below(cave) {
            let phrase = Phrase::new("goal.cistern_stair").with("number", maze);
            return goal(phrase, layout.find(SpotKind::Stair));
        }
        if self.underworks().has_story_below(cave) && layout.find(SpotKind::Stair).is_some() {
            return goal(Phrase::new("goal.stair"), layout.find(SpotKind::Stair));
        }
        let key = if caves.is_complete(cave) {
            "goal.leave"
        } else {
            "goal.leave_for_now"
        };
        goal(Phrase::new(key), layout.find(SpotKind::Exit))
    }

    fn ending_in_sight(&self, cave: usize) -> Option<Point> {
        let mut left = self.caves().within_means(cave);
        let ending = left.find(|it| it.is_seen && self.is_the_ending(cave, &it.spot));
        ending.map(|it| it.spot.at)
    }

    pub(crate) fn is_the_ending(&self, cave: usize, spot: &Spot) -> bool {
        let loot = &self.content.caves[cave].loot;
        matches!(spot.kind, SpotKind::Loot(it) if matches!(loot[it].gives, Reward::Ending(_)))
    }

    /// The move that could be fetched from a cave now.
    pub(crate) fn move_within_means(&self, cave: usize) -> Option<Move> {
        self.caves()
            .within_means(cave)
            .find_map(|it| match it.spot.kind {
                SpotKind::Prize(prize) => self
                    .content
                    .move_in(&self.content.caves[cave].prizes[prize]),
                _ => None,
            })
    }

    /// Leads over the surface to the move that could be fetched from a cave.
    pub(super) fn goal_to_fetch_from(&self, cave: usize) -> Option<Goal> {
        let phrase = (Phrase::new("goal.fetch")
            .with_phrase("name", self.move_name(self.move_within_means(cave)?)))
        .with_phrase("cave", self.content.caves[cave].name());
        Some(goal(
            phrase,
            self.content.surface.layout.find(SpotKind::Mouth(cave)),
        ))
    }

    /// Just after a pool is dry, its cave's lower wing is worth a look. Bailing on puts it out of mind.
    pub(super) fn wing_to_see(&self) -> Option<Goal> {
        let next = self
            .pools()
            .first_wet()
            .filter(|&it| self.pools().drained_percent(it) < WING_NEWS_PERCENT)?;
        let has_dried = |&cave: &usize| {
            self.content.pool_of(cave) + 1 == next
                && self
                    .caves()
                    .within_means(cave)
                    .any(|it| it.needs.drained > 0)
        };
        let cave = (0..self.content.caves.len()).find(has_dried)?;
        let phrase = Phrase::new("goal.wing").with_phrase("cave", self.content.caves[cave].name());
        Some(goal(
            phrase,
            self.content.surface.layout.find(SpotKind::Mouth(cave)),
        ))
    }

    /// Leads over the surface to a cistern that was passed by.
    pub(super) fn cistern_goal(&self) -> Option<Goal> {
        let mut open = (0..self.content.caves.len()).filter(|&it| self.caves().state(it).unlocked);
        let (cave, maze) =
            open.find_map(|it| Some((it, self.underworks().cistern_left_below(it)?)))?;
        let phrase = (Phrase::new("goal.cistern").with("number", maze))
            .with_phrase("cave", self.content.caves[cave].name());
        let mouth = self.content.surface.layout.find(SpotKind::Mouth(cave));
        Some(goal(phrase, mouth))
    }

    /// A cave in which there is something to do that there was not before, or that was left.
    pub(super) fn cave_to_return_to(&self) -> Option<Goal> {
        let caves = self.caves();
        let is_new = |it: ToDo| matches!(it.spot.kind, SpotKind::Prize(_) | SpotKind::Plaque(_));
        let cave = (0..self.content.caves.len())
            .find(|&it| caves.state(it).unlocked && caves.within_means(it).any(is_new))?;
        let phrase =
            Phrase::new("goal.return").with_phrase("cave", self.content.caves[cave].name());
        Some(goal(
            phrase,
            self.content.surface.layout.find(SpotKind::Mouth(cave)),
        ))
    }

    /// The text key of a puzzle's aim; `.text` after it gives its hint.
    pub fn puzzle_key(&self, cave: usize, puzzle: usize) -> String {
        let id = &self.content.cave_layouts[cave].cavern.puzzles[puzzle].id;
        format!("puzzle.{}.{id}", self.content.caves[cave].id)
    }

    fn prize_name(&self, cave: usize, kind: SpotKind) -> Phrase {
        let entry = &self.content.caves[cave];
        Phrase::new(match kind {
            SpotKind::Prize(prize) => format!("loot.{}.{}", entry.id, entry.prizes[prize].id),
            _ => "goal.puzzle".to_owned(),
        })
    }

    fn move_name(&self, wanted: Move) -> Phrase {
        let ware = self.shop().upgrade_with(wanted.effect());
        ware.map_or_else(
            || Phrase::new(wanted.id()),
            |it| self.content.wares[it].name.clone(),
        )
    }

    /// What the player lacks for something in a cave, and where to get it.
    pub fn lack(&self, cave: usize, needs: Needs) -> Option<Phrase> {
        let means = self.caves().means(cave);
        let missing = needs.moves.iter().find(|&it| !means.moves.has(it));
        missing.map(|it| self.lack_of(it)).or_else(|| {
            let pool = self.content.pools[self.content.pool_of(cave)].name();
            (means.drained < needs.drained).then(|| {
                Phrase::new("lack.drained")
                    .with_phrase("pool", pool)
                    .with("percent", needs.drained)
            })
        })
    }

    fn lack_of(&self, wanted: Move) -> Phrase {
        let phrase = |key| Phrase::new(key).with_phrase("name", self.move_name(wanted));
        match self.content.home_of(wanted) {
            Some((cave, _)) if Some(cave) == self.caves().current() => phrase("lack.move_here"),
            Some((cave, _)) => {
                phrase("lack.move").with_phrase("cave", self.content.caves[cave].name())
            }
            None => phrase("lack.move_nowhere"),
        }
    }

    /// How to get past the part of a cave that the player is at.
    pub(super) fn cave_hint(&self) -> Option<Phrase> {
        let (cave, feet) = (self.caves().current()?, self.state.body.feet);
        let plaque = self.caves().to_do(cave).find_map(|it| match it.spot.kind {
            SpotKind::Plaque(puzzle) if it.spot.is_in_reach(feet) => Some(puzzle),
            _ => None,
        });
        let is_in_sight =
            |it: &ToDo| it.is_seen && it.spot.at.is_near(feet, IN_PLAIN_SIGHT.0, IN_PLAIN_SIGHT.1);
        (plaque.map(|it| Phrase::new(format!("{}.text", self.puzzle_key(cave, it)))))
            .or_else(|| self.pail_hint().map(Phrase::new))
            .or_else(|| self.move_hint())
            .or_else(|| {
                self.caves()
                    .to_do(cave)
                    .filter(is_in_sight)
                    .find_map(|it| self.lack(cave, it.needs))
            })
            .or_else(|| self.piece_hint().map(Phrase::new))
    }

    fn pail_hint(&self) -> Option<&'static str> {
        let (visit, feet) = (self.visit(), self.state.body.feet);
        let room = self.layout().cavern.puzzle_at(feet.offset(0, -1));
        room.filter(|&it| !self.caves().is_spent(SpotKind::Plaque(it)))?;
        if self.state.held.down {
            return None;
        }
        let can_drag = self.stats.moves().has(Move::Hook) && visit.float_to_drag().is_some();
        Some(match (visit.throw().map(|it| it.target), visit.source()) {
            _ if visit.spout_shed().is_some() => "prompt.shedding",
            (Some(Some(Holder::Creature(_))), _) => "prompt.splash",
            (Some(Some(_)), _) => "prompt.throw",
            (None, Some(_)) if can_drag => "prompt.scoop_or_drag",
            (None, Some(_)) => "prompt.scoop",
            _ => return None,
        })
    }

    /// The lesson of a move that would serve here, or else where that move lies.
    fn move_hint(&self) -> Option<Phrase> {
        let (world, body, visit) = (self.surroundings(), self.state.body, self.visit());
        let (feet, layout) = (body.feet, world.layout);
        let is_standing = body.stance == Stance::Standing;
        let is_bank = |it: &crate::content::level::Spot| {
            matches!(it.kind, SpotKind::Bank(switch) if switch & world.switches == 0)
                && it.is_in_reach(feet)
        };
        let is_ring = |ring: &Point| ring.is_near(feet.offset(0, -60), 90, 60);
        let is_draught = |&across: &i32| world.draught(feet.offset(across, -BODY_HEIGHT)).y < 0;
        let bottom = layout.solids.floor_below(feet);
        let is_deep =
            body.stance == Stance::Swimming && world.is_in_a_basin(feet) && bottom - feet.y > 56;
        let is_under_a_spout = world.spout_over(feet).is_some() && is_standing;
        let is_in_a_wing = layout.cavern.wings.iter().any(|it| it.area.contains(feet));
        if is_deep && is_in_a_wing && !world.moves.has(Move::Helmet) {
            return Some(Phrase::new("prompt.wing"));
        }
        let (wanted, lesson) = match body.aid {
            Aid::Swinging(_) => (Move::Hook, "prompt.swinging"),
            Aid::Plodding => (Move::Helmet, "prompt.plodding"),
            Aid::Flung(_) | Aid::Gliding => return None,
            _ if layout.spots.iter().any(is_bank) => (Move::Spade, "prompt.dig"),
            _ if is_standing && layout.cavern.rings.iter().any(is_ring) => {
                (Move::Hook, "prompt.ring")
            }
            _ if world.moves.has(Move::Hook) && visit.float_to_drag().is_some() => (
                Move::Hook,
                if visit.float_aboard().is_some() {
                    "prompt.pole"
                } else {
                    "prompt.drag"
                },
            ),
            _ if is_deep && (world.moves.has(Move::Helmet) || self.state.held.down) => {
                (Move::Helmet, "prompt.sink")
            }
            _ if is_standing && [-48, 0, 48].iter().any(is_draught) => {
                (Move::Umbrella, "prompt.draught")
            }
            _ if is_under_a_spout && world.moves.has(Move::Umbrella) => {
                (Move::Umbrella, "prompt.shed")
            }
            _ if is_under_a_spout && world.moves.has(Move::Jet) => (Move::Jet, "prompt.jet"),
            _ => return None,
        };
        Some(if world.moves.has(wanted) {
            Phrase::new(lesson)
        } else {
            self.lack_of(wanted)
        })
    }

    fn piece_hint(&self) -> Option<&'static str> {
        let (world, body) = (self.surroundings(), self.state.body);
        let near = Rect::standing_on(body.feet, BODY_WIDTH + 20, BODY_HEIGHT);
        let mut gates = world
            .layout
            .gates
            .iter()
            .filter(|it| it.is_present(world.switches) && it.area.overlaps(near.grown(2)));
        let mut springboards =
            (world.layout.ledges.iter().chain(world.decks)).filter(|ledge| ledge.bounce > 0);
        let is_updraft = |&across: &i32| world.push(body.feet.offset(across, -BODY_HEIGHT)).y < 0;
        let is_a_bat = |(_, species, state): (_, _, crate::caves::CreatureState)| {
            species == Species::Bat
                && state.mood == crate::caves::Mood::Hunting
                && state.at.is_near(body.feet, 70, 70)
        };
        let is_new_here = self
            .caves()
            .current()
            .is_some_and(|it| self.caves().state(it).solved.is_empty());
        let can_dive = !world.is_in_a_basin(body.feet) && world.depth(body.feet) <= BODY_HEIGHT;
        Some(match body.stance {
            Stance::Swimming if can_dive => "prompt.dive",
            Stance::Standing if [-24, 24].iter().any(is_updraft) => "prompt.updraft",
            Stance::Standing if is_new_here && springboards.any(|it| it.area.overlaps(near)) => {
                "prompt.springboard"
            }
            _ if self.visit().creatures().any(is_a_bat) => "prompt.bat",
            _ => gates.find_map(|gate| {
                let cavern = &world.layout.cavern;
                let is_its = |switch| switch == gate.switch;
                Some(match () {
                    _ if cavern.wings.iter().any(|it| is_its(it.switch)) => "prompt.wing_door",
                    _ if world.layout.find(SpotKind::Lever(gate.switch)).is_some() => "prompt.gate",
                    _ if cavern.puzzles.iter().any(|it| is_its(it.switch)) => "prompt.short_cut",
                    _ if cavern.driven() & gate.switch != 0 => "prompt.water_gate",
                    _ => return None,
                })
            })?,
        })
    }
}
