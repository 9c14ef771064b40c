use super::*;
use crate::content::level::{Layout, Ledge};
use crate::content::{Files, Tuning};
use crate::geometry::{Profile, Rect, Solids};

const NOTHING: Input = Input {
    left: false,
    right: false,
    up: false,
    down: false,
    act: false,
    strafe_left: false,
    strafe_right: false,
};
const JUMP: Input = Input {
    up: true,
    ..NOTHING
};
const DOWN: Input = Input {
    down: true,
    ..NOTHING
};
const RIGHT: Input = Input {
    right: true,
    ..NOTHING
};

struct Trial {
    layout: Layout,
    pools: Vec<Rect>,
    feel: Feel,
    body: Body,
}

impl Trial {
    fn on(ground: &[(i32, i32)], x: i32) -> Self {
        let points: Vec<Point> = ground.iter().map(|&(x, y)| Point::new(x, y)).collect();
        let ground = Profile::new(&points).unwrap();
        let layout = Layout::new(Solids::new(&ground, None));
        let body = Body::at(standing_room(&layout.solids, Point::new(x, ground.y(x))).unwrap());
        let tuning: Tuning = Files::built_in().json("assets/tuning.json").unwrap();
        Self {
            layout,
            pools: Vec::new(),
            feel: tuning.feel,
            body,
        }
    }

    fn flat() -> Self {
        Self::on(&[(0, 0), (400, 0)], 100)
    }

    /// Holds buttons for some ticks, and returns the body after each.
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<Body> {
        let world = Surroundings {
            pools: &self.pools,
            ..Surroundings::of(&self.layout)
        };
        let mut step = |_| {
            self.body.step(
                input,
                Gait {
                    speed: 1.0,
                    grip: 1.0,
                },
                &self.feel,
                &world,
            );
            self.body
        };
        (0..ticks).map(&mut step).collect()
    }

    fn jump_height(&mut self, held: u32) -> i32 {
        let path = [self.hold(JUMP, held), self.hold(NOTHING, 60)].concat();
        -path.iter().map(|body| body.feet.y).min().unwrap()
    }
}

#[test]
fn speed_builds_over_a_few_ticks() {
    let mut trial = Trial::flat();
    let path = trial.hold(RIGHT, 10);
    assert!(path[1].velocity[0] < trial.feel.run_speed / 2.0);
    assert_eq!(path[9].velocity[0], trial.feel.run_speed);
}

#[test]
fn a_tap_hops_and_a_hold_clears_two_body_heights_less_a_little() {
    assert!(Trial::flat().jump_height(2) < 18);
    assert!((36..=44).contains(&Trial::flat().jump_height(40)));
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_past_a_ledge() {
    let jumps_after = |late| {
        let mut trial = Trial::on(&[(0, 0), (110, 0), (110, 200), (400, 200)], 100);
        while trial.body.stance == Stance::Standing {
            trial.hold(RIGHT, 1);
        }
        trial.hold(RIGHT, late);
        trial.hold(JUMP, 1)[0].velocity[1] < 0.0
    };
    assert!(jumps_after(5));
    assert!(!jumps_after(6));
}

#[test]
fn a_press_just_before_landing_is_remembered() {
    let jumps_if_early_by = |early| {
        let mut trial = Trial::flat();
        trial.body = Body {
            stance: Stance::Airborne,
            ..Body::at(Point::new(100, -80))
        };
        let start = trial.body;
        let fall = trial
            .hold(NOTHING, 60)
            .iter()
            .position(|body| body.stance == Stance::Standing)
            .unwrap() as u32
            + 1;
        trial.body = start;
        trial.hold(NOTHING, fall - early);
        trial.hold(JUMP, early + 3);
        trial.body.feet.y < 0
    };
    assert!(jumps_if_early_by(7));
    assert!(!jumps_if_early_by(8));
}

#[test]
fn a_head_slides_past_a_corner() {
    let height_under = |overlap: i32| {
        let mut trial = Trial::flat();
        let edge = 103 - overlap;
        trial.layout.solids.add_polygon(
            &[(edge, -90), (200, -90), (200, -30), (edge, -30)].map(|(x, y)| Point::new(x, y)),
        );
        trial.jump_height(40)
    };
    assert!(height_under(4) > 30);
    assert_eq!(height_under(5), 10);
}

#[test]
fn slopes_are_run_up_and_down_without_leaving_the_ground() {
    let mut trial = Trial::on(
        &[(0, 0), (50, 0), (80, -75), (90, -75), (120, 0), (400, 0)],
        20,
    );
    assert!(
        trial
            .hold(RIGHT, 120)
            .iter()
            .all(|body| body.stance == Stance::Standing)
    );
    assert!(trial.body.feet.x > 130);
}

#[test]
fn a_swimmer_floats_dives_and_leaps_out() {
    let mut trial = Trial::flat();
    trial.pools.push(Rect {
        left: 0,
        right: 400,
        top: -100,
        bottom: 0,
    });
    let floating = trial.hold(NOTHING, 300).split_off(240);
    assert!(
        floating
            .iter()
            .all(|body| body.stance == Stance::Swimming && body.feet.y == FLOAT_DEPTH - 100)
    );
    trial.hold(DOWN, 90);
    assert_eq!(trial.body.feet.y, 0);
    assert!(trial.hold(JUMP, 120).iter().any(|body| body.feet.y < -115));
}

#[test]
fn a_ledge_holds_from_above_until_down_is_pressed() {
    let mut trial = Trial::flat();
    trial.layout.ledges.push(Ledge {
        area: Rect::at(Point::new(80, -30), 40, 1),
        bounce: 0,
    });
    trial.jump_height(40);
    assert_eq!(trial.body.feet.y, -30);
    trial.hold(DOWN, 40);
    assert_eq!(trial.body.feet.y, 0);
}
