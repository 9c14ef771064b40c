//! The short button sequences that routes are built from.

use std::sync::LazyLock;

use crate::content::Move;
use crate::movement::{Aid, Body, Stance};

const ALWAYS: u32 = u32::MAX;
const NEVER: (u32, u32) = (0, 0);
/// A jump is at its highest after this many ticks, and would open the umbrella after a few more.
const APEX: u32 = 20;
const PAST_APEX: u32 = 26;

/// One thing that a player might do next.
#[derive(Clone, Copy, Debug)]
pub enum Maneuver {
    /// Holds buttons until the body has settled again.
    Steer {
        direction: i32,
        /// The ticks in which the direction is held.
        during: (u32, u32),
        /// The ticks in which up is held, and held again.
        up: [(u32, u32); 2],
        down: bool,
        least: u32,
    },
    /// Uses a lever or a tube, or cuts a bank.
    Use,
}

const fn steer(direction: i32, during: (u32, u32), up: u32, down: bool, least: u32) -> Maneuver {
    Maneuver::Steer {
        direction,
        during,
        up: [(0, up), NEVER],
        down,
        least,
    }
}

const fn leap(direction: i32, during: (u32, u32), up: [(u32, u32); 2]) -> Maneuver {
    Maneuver::Steer {
        direction,
        during,
        up,
        down: false,
        least: 14,
    }
}

/// Each with the move that it is of no use without.
type Repertoire = Vec<(Maneuver, Option<Move>)>;

fn both_ways(first: &[(Maneuver, Option<Move>)], each: impl Fn(i32) -> Repertoire) -> Repertoire {
    [first.to_vec(), each(-1), each(1)].concat()
}

static ON_FOOT: LazyLock<Repertoire> = LazyLock::new(|| {
    let (jet, umbrella, all) = (Some(Move::Jet), Some(Move::Umbrella), (0, ALWAYS));
    let jetting = |until| [(0, APEX - 1), (APEX, until)];
    let in_place = [
        (Maneuver::Use, None),
        (steer(0, NEVER, ALWAYS, false, 12), None),
        (steer(0, NEVER, 0, true, 12), None),
        (steer(0, NEVER, 0, false, 20), None),
    ];
    both_ways(&in_place, |direction| {
        vec![
            (steer(direction, all, 0, false, 12), None),
            (steer(direction, (0, 12), 0, false, 12), None),
            (steer(direction, (0, 24), 0, false, 24), None),
            (steer(direction, all, 0, true, 14), None),
            (steer(direction, all, ALWAYS, false, 14), None),
            (steer(direction, (0, 20), ALWAYS, false, 14), None),
            (steer(direction, (14, ALWAYS), ALWAYS, false, 16), None),
            (steer(direction, all, PAST_APEX, false, 14), umbrella),
            (leap(direction, all, jetting(ALWAYS)), jet),
            (leap(direction, (APEX + 8, ALWAYS), jetting(APEX + 2)), jet),
        ]
    })
});

static ON_THE_HOOK: LazyLock<Repertoire> = LazyLock::new(|| {
    let after = |tick: u32, until| [(tick, until), NEVER];
    let in_place = [
        (steer(0, NEVER, 0, true, 4), None),
        (leap(0, NEVER, after(30, 32)), None),
    ];
    both_ways(&in_place, |direction| {
        vec![
            (leap(direction, (0, ALWAYS), after(10, 12)), None),
            (leap(direction, (0, ALWAYS), after(26, ALWAYS)), None),
            (leap(direction, (0, 36), after(18, 20)), None),
        ]
    })
});

static UNDER_WATER: LazyLock<Repertoire> = LazyLock::new(|| {
    let strokes = |direction| {
        [(ALWAYS, false), (0, false), (0, true)].map(|(up, down)| {
            (
                steer(
                    direction,
                    (0, ALWAYS),
                    up,
                    down,
                    if up > 0 || direction != 0 { 44 } else { 26 },
                ),
                None,
            )
        })
    };
    both_ways(
        &[[(Maneuver::Use, None)].as_slice(), &strokes(0)].concat(),
        |direction| strokes(direction).to_vec(),
    )
});

static IN_THE_AIR: LazyLock<Repertoire> = LazyLock::new(|| {
    let jetting = [NEVER, (1, ALWAYS)];
    let in_place = [
        (steer(0, NEVER, ALWAYS, false, 1), None),
        (steer(0, NEVER, 0, false, 1), None),
        (steer(0, NEVER, 0, true, 1), None),
        (leap(0, NEVER, jetting), Some(Move::Jet)),
    ];
    both_ways(&in_place, |direction| {
        vec![
            (steer(direction, (0, ALWAYS), 0, false, 1), None),
            (steer(direction, (0, 12), 0, false, 1), None),
            (steer(direction, (0, 24), 0, false, 1), None),
            (steer(direction, (14, ALWAYS), 0, false, 1), None),
            (
                steer(direction, (0, ALWAYS), ALWAYS, false, 1),
                Some(Move::Umbrella),
            ),
            (
                steer(direction, (0, 20), ALWAYS, false, 1),
                Some(Move::Umbrella),
            ),
            (leap(direction, (0, ALWAYS), jetting), Some(Move::Jet)),
        ]
    })
});

impl Maneuver {
    /// All that a body might do, whatever moves it has. None needs better timing than a fifth of a second.
    pub fn all_for(body: &Body, is_submerged: bool) -> &'static [(Self, Option<Move>)] {
        match (body.aid, body.stance) {
            (Aid::Swinging(_), _) => &ON_THE_HOOK,
            (_, Stance::Airborne) => &IN_THE_AIR,
            _ if is_submerged => &UNDER_WATER,
            _ => &ON_FOOT,
        }
    }

    /// What a player who was heading one way might do to keep clear of something, the boldest first.
    pub fn dodges(heading: i32) -> [Self; 6] {
        [
            steer(heading, (0, ALWAYS), PAST_APEX, false, 14),
            steer(0, NEVER, 0, false, 10),
            steer(-heading, (0, 2), 0, false, 10),
            steer(0, NEVER, PAST_APEX, false, 14),
            steer(-heading, (0, 14), 0, false, 14),
            // With an umbrella, this puts it up and keeps it so.
            steer(heading, (20, ALWAYS), ALWAYS, false, 60),
        ]
    }

    /// What it costs beyond its ticks, so that walking is preferred to hopping.
    pub fn effort(self) -> u32 {
        match self {
            Self::Steer {
                up: [NEVER, NEVER],
                down: false,
                ..
            } => 0,
            _ => 4,
        }
    }
}
