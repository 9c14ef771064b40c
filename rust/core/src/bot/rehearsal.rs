//! Tries maneuvers out against the real rules of movement.

use super::maneuvers::Maneuver;
use crate::content::level::{LiftPhases, Spot, SpotKind, Switches};
use crate::content::{Feel, Move, Moves};
use crate::game::Game;
use crate::input::Input;
use crate::movement::{Aid, Body, Gait, Impact, Stance, Surroundings};

/// A move that is still in the air after this many ticks ends there, so that updrafts can be steered in.
const LONGEST_MOVE: u32 = 60;
/// Places nearer to one another than this count as one.
const CELL: i32 = 10;
/// The same in the air and under water, where there is a great deal of room and little in it.
const AIR_CELL: i32 = 40;
const WATER_CELL: i32 = 24;
/// Phases of a lift nearer to one another than this many ticks count as one.
const LIFT_TICKS: u16 = 16;
/// Farther than this from a lift's path its phase does not matter, because a player can wait there.
const LIFT_REACH: i32 = 56;

/// Where a body is, and how the level's switches stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    /// The body.
    pub body: Body,
    /// The thrown switches.
    pub switches: Switches,
    /// Where the lifts are.
    pub lifts: LiftPhases,
    /// Whether the player carries water.
    pub has_water: bool,
}

/// Situations with one key are treated as the same place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    /// Its column, row and side.
    cell: [i32; 3],
    stance: Stance,
    aid: std::mem::Discriminant<Aid>,
    phases: u32,
    pub switches: Switches,
    pub can_jet: bool,
}

impl Situation {
    /// The player's situation now.
    pub fn of(game: &Game) -> Self {
        let Surroundings {
            switches,
            lifts,
            has_water,
            ..
        } = game.surroundings();
        Self {
            body: game.state().body,
            switches,
            lifts,
            has_water,
        }
    }

    /// Whether the body is held up by anything.
    pub fn is_settled(&self) -> bool {
        self.body.stance != Stance::Airborne
    }
}

/// A level in which moves can be tried without changing the game.
#[derive(Clone, Copy)]
pub struct Rehearsal<'a> {
    world: Surroundings<'a>,
    feel: &'a Feel,
    gait: Gait,
    /// The switches of the levers and banks in puzzles, which only a solution touches.
    locked: Switches,
}

impl<'a> Rehearsal<'a> {
    /// The level that the player is in, at the player's speed.
    pub fn of(game: &'a Game) -> Self {
        let gait = Gait {
            speed: game.stats().speed,
            grip: 1.0,
        };
        Self {
            world: game.surroundings(),
            feel: &game.content().tuning.feel,
            gait,
            locked: game
                .layout()
                .cavern
                .puzzles
                .iter()
                .fold(0, |all, it| all | it.controls),
        }
    }

    pub fn moves(&self) -> Moves {
        self.world.moves
    }

    /// Whether a maneuver that is of no use without a move is worth trying from a place.
    pub fn allows(&self, place: &Situation, wanted: Option<Move>) -> bool {
        let has_fuel = || self.world.is_cave && (place.has_water || self.is_near_a_spout(place));
        wanted.is_none_or(|it| self.world.moves.has(it) && (it != Move::Jet || has_fuel()))
    }

    fn is_near_a_spout(&self, place: &Situation) -> bool {
        let mut spouts = self.world.layout.cavern.spouts.iter();
        spouts.any(|it| it.fall.area.grown(LIFT_REACH).contains(place.body.feet))
    }

    /// Caves with puzzles are searched more coarsely. Smaller ones can afford every nook.
    pub fn is_vast(&self) -> bool {
        !self.world.layout.cavern.puzzles.is_empty()
    }

    fn is_submerged(&self, place: &Situation) -> bool {
        place.body.stance == Stance::Swimming
            && self.is_vast()
            && self.world_in(*place).depth(place.body.feet) > 2 * WATER_CELL
    }

    /// Each maneuver that suits a place, with the move that it is of no use without.
    pub fn maneuvers(&self, place: &Situation) -> &'static [(Maneuver, Option<Move>)] {
        Maneuver::all_for(&place.body, self.is_submerged(place))
    }

    pub fn key(&self, place: &Situation) -> Key {
        let Body {
            feet, stance, aid, ..
        } = place.body;
        let lifts = self.world.layout.lifts.iter().zip(place.lifts);
        let near =
            lifts.filter(|(lift, _)| lift.sweep.grown(lift.width / 2 + LIFT_REACH).contains(feet));
        let phases = near.fold(0_u32, |mixed, (_, phase)| {
            mixed
                .wrapping_mul(4_099)
                .wrapping_add((phase / LIFT_TICKS).into())
        });
        let side = match stance {
            // Just where a springboard is left decides where it leads.
            Stance::Airborne if self.world.footing(feet).is_some() => CELL,
            Stance::Airborne if self.is_vast() || self.world.moves.has(Move::Umbrella) => AIR_CELL,
            _ if self.is_submerged(place) => match self.world_in(*place).push(feet).x {
                0 => WATER_CELL,
                // Against a current a stroke gains too little to leave a wide cell.
                _ => WATER_CELL / 3,
            },
            _ => CELL,
        };
        let is_in_the_air = stance == Stance::Airborne;
        Key {
            cell: [feet.x.div_euclid(side), feet.y.div_euclid(side), side],
            stance,
            aid: std::mem::discriminant(if aid == Aid::Gliding && !is_in_the_air {
                &Aid::None
            } else {
                &aid
            }),
            phases,
            switches: place.switches,
            can_jet: place.has_water && self.world.moves.has(Move::Jet),
        }
    }

    /// Plays a move. `each` sees every tick's buttons and their result, and returns whether to stop.
    /// One that would touch steam or live water ends where it began.
    pub fn play(
        &self,
        from: Situation,
        chosen: Maneuver,
        mut each: impl FnMut(Input, &Situation) -> bool,
    ) -> Situation {
        let mut now = from;
        let mut world = self.world_in(from);
        let Maneuver::Steer {
            direction,
            during,
            up,
            down,
            least,
        } = chosen
        else {
            return self.use_mechanism(from, each);
        };
        // Jump must be let go before it can be pressed again.
        let delay = u32::from(from.body.jump_held && from.body.stance == Stance::Standing);
        for tick in 0..LONGEST_MOVE {
            let steering = if (during.0..during.1).contains(&tick) {
                direction
            } else {
                0
            };
            let input = Input {
                up: tick >= delay && up.iter().any(|&(from, to)| (from..to).contains(&tick)),
                down,
                ..Input::toward(steering)
            };
            let before = now.body.feet;
            world.run_lifts(&mut now.body);
            world.has_water |= world.spout_over(now.body.feet).is_some();
            let impact = now.body.step(input, self.gait, self.feel, &world);
            if world.scald(now.body.feet).is_some() {
                return from;
            }
            world.has_water &= impact != Some(Impact::Jetted);
            world.run_triggers(Some(before), now.body.feet, |_, _| {});
            if world.switches != now.switches {
                world.step_clear(&mut now.body);
            }
            (now.switches, now.lifts, now.has_water) =
                (world.switches, world.lifts, world.has_water);
            if each(input, &now)
                || matches!(impact, Some(Impact::Bounced | Impact::Hooked))
                || (tick + 1 >= least && now.is_settled())
            {
                break;
            }
        }
        now
    }

    pub fn world_in(
        &self,
        Situation {
            switches,
            lifts,
            has_water,
            ..
        }: Situation,
    ) -> Surroundings<'a> {
        Surroundings {
            switches,
            lifts,
            has_water,
            ..self.world
        }
    }

    fn use_mechanism(
        &self,
        from: Situation,
        mut each: impl FnMut(Input, &Situation) -> bool,
    ) -> Situation {
        let feet = from.body.feet;
        let in_reach = self
            .world
            .layout
            .spots
            .iter()
            .filter(|spot| spot.is_in_reach(feet) && from.is_settled())
            .filter(
                |spot| !matches!(spot.kind, SpotKind::Bank(switch) if from.switches & switch != 0),
            );
        let Some(&Spot { kind, .. }) = in_reach.min_by_key(|spot| (spot.at.x - feet.x).abs())
        else {
            return from;
        };
        let mut used = from;
        // In full, so that a new kind must say whether it changes where the player can go.
        match kind {
            SpotKind::Lever(switch) | SpotKind::Bank(switch) if switch & self.locked != 0 => {
                return from;
            }
            SpotKind::Bank(switch) if self.world.moves.has(Move::Spade) => used.switches |= switch,
            SpotKind::Lever(switch) => used.switches ^= switch,
            SpotKind::Tube(to) => used.body = Body::at(to),
            SpotKind::Shop
            | SpotKind::Tank
            | SpotKind::Depot(_)
            | SpotKind::Find(..)
            | SpotKind::Mouth(_)
            | SpotKind::Exit
            | SpotKind::Stair
            | SpotKind::Loot(_)
            | SpotKind::Prize(_)
            | SpotKind::Plot(_)
            | SpotKind::Bank(_)
            | SpotKind::Plaque(_)
            | SpotKind::Lore(_) => return from,
        }
        let mut world = self.world_in(used);
        world.run_triggers(Some(feet), used.body.feet, |_, _| {});
        used.switches = world.switches;
        world.step_clear(&mut used.body);
        each(Input::default().acting(true), &used);
        used
    }
}
