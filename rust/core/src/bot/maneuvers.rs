//! The short button sequences that routes are built from, tried out against the real movement rules.

use crate::content::Feel;
use crate::content::level::{LiftPhases, Spot, SpotKind, Switches};
use crate::game::Game;
use crate::input::Input;
use crate::movement::{Body, Gait, Impact, Stance, Surroundings};

/// A move that is still in the air after this many ticks ends there, so that updrafts can be steered in.
const LONGEST_MOVE: u32 = 60;
/// Places nearer to one another than this count as one.
const CELL: i32 = 10;
/// Phases of a lift nearer to one another than this many ticks count as one.
const LIFT_TICKS: u16 = 16;
/// Farther than this from a lift's path its phase does not matter, because a player can wait there.
const LIFT_REACH: i32 = 56;
const ALWAYS: u32 = u32::MAX;

/// Where a body is, and how the level's switches stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    /// The body.
    pub body: Body,
    /// The thrown switches.
    pub switches: Switches,
    /// Where the lifts are.
    pub lifts: LiftPhases,
}

/// Situations with one key are treated as the same place.
pub type Key = (i32, i32, Stance, Switches, u32);

impl Situation {
    /// The player's situation now.
    pub fn of(game: &Game) -> Self {
        let Surroundings {
            switches, lifts, ..
        } = game.surroundings();
        Self {
            body: game.state().body,
            switches,
            lifts,
        }
    }

    /// Whether the body is held up by anything.
    pub fn is_settled(&self) -> bool {
        self.body.stance != Stance::Airborne
    }
}

/// One thing that a player might do next.
#[derive(Clone, Copy, Debug)]
pub enum Maneuver {
    /// Holds buttons until the body has settled again.
    Steer {
        direction: i32,
        /// The ticks in which the direction is held.
        during: (u32, u32),
        /// For how many ticks up is held.
        up: u32,
        down: bool,
        least: u32,
    },
    /// Uses a lever or a tube.
    Use,
}

impl Maneuver {
    /// Nothing here needs better timing than a fifth of a second.
    pub fn all() -> Vec<Self> {
        let steer = |direction, during, up, down, least| Self::Steer {
            direction,
            during,
            up,
            down,
            least,
        };
        let mut moves = vec![
            Self::Use,
            steer(0, (0, 0), ALWAYS, false, 12),
            steer(0, (0, 0), 0, true, 12),
            steer(0, (0, 0), 0, false, 20),
        ];
        for direction in [-1, 1] {
            moves.extend([
                steer(direction, (0, ALWAYS), 0, false, 12),
                steer(direction, (0, 12), 0, false, 12),
                steer(direction, (0, 24), 0, false, 24),
                steer(direction, (0, ALWAYS), 0, true, 14),
                steer(direction, (0, ALWAYS), ALWAYS, false, 14),
                steer(direction, (0, 20), ALWAYS, false, 14),
                steer(direction, (14, ALWAYS), ALWAYS, false, 16),
            ]);
        }
        moves
    }

    /// What it costs beyond its ticks, so that walking is preferred to hopping.
    pub fn effort(self) -> u32 {
        match self {
            Self::Steer {
                up: 0, down: false, ..
            } => 0,
            _ => 4,
        }
    }
}

/// A level in which moves can be tried without changing the game.
#[derive(Clone, Copy)]
pub struct Rehearsal<'a> {
    world: Surroundings<'a>,
    feel: &'a Feel,
    gait: Gait,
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
        }
    }

    pub fn key(&self, place: &Situation) -> Key {
        let Body { feet, stance, .. } = place.body;
        let lifts = self.world.layout.lifts.iter().zip(place.lifts);
        let near =
            lifts.filter(|(lift, _)| lift.sweep.grown(lift.width / 2 + LIFT_REACH).contains(feet));
        let phases = near.fold(0_u32, |mixed, (_, phase)| {
            mixed
                .wrapping_mul(4_099)
                .wrapping_add((phase / LIFT_TICKS).into())
        });
        (
            feet.x.div_euclid(CELL),
            feet.y.div_euclid(CELL),
            stance,
            place.switches,
            phases,
        )
    }

    /// Plays a move. `each` sees every tick's buttons and their result, and returns whether to stop.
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
                up: (delay..up).contains(&tick),
                down,
                ..Input::toward(steering)
            };
            let before = now.body.feet;
            world.run_lifts(&mut now.body);
            let impact = now.body.step(input, self.gait, self.feel, &world);
            world.run_triggers(Some(before), now.body.feet, |_, _| {});
            if world.switches != now.switches {
                world.step_clear(&mut now.body);
            }
            (now.switches, now.lifts) = (world.switches, world.lifts);
            if each(input, &now)
                || impact == Some(Impact::Bounced)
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
            switches, lifts, ..
        }: Situation,
    ) -> Surroundings<'a> {
        Surroundings {
            switches,
            lifts,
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
            .filter(|spot| spot.is_in_reach(feet) && from.is_settled());
        let Some(&Spot { kind, .. }) = in_reach.min_by_key(|spot| (spot.at.x - feet.x).abs())
        else {
            return from;
        };
        let mut used = from;
        // In full, so that a new kind must say whether it changes where the player can go.
        match kind {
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
