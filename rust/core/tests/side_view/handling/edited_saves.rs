//! A save in mid-flow that has been edited by hand is refused, or else plays on with no more water.

use bailiwick_core::game::{Command, Game};
use bailiwick_core::save;
use bailiwick_core::units::Water;
use serde_json::{Value, json};

use super::random_play::in_mid_flow;
use super::site::*;
use super::situation::*;

fn opened_with(game: &Game, pointer: &str, value: &Value) -> Result<Game, save::SaveError> {
    let mut save: Value = serde_json::from_str(&save::to_json(game.state())).unwrap();
    save.as_object_mut().unwrap().remove("checksum");
    *save.pointer_mut(pointer).expect(pointer) = value.clone();
    save::from_bytes(game.content(), save.to_string().as_bytes())
}

#[track_caller]
fn is_playable_with(start: &Game, pointer: &str, value: &Value) -> bool {
    let Ok(mut game) = opened_with(start, pointer, value) else {
        return false;
    };
    let all = Water(game.content().pools.len() as u64 * GALLONS * 1000);
    for _ in 0..3 {
        assert!(unsold(&game) <= all, "{pointer} = {value}");
        let surface = game.surface();
        _ = (
            game.goal(),
            surface.task_prompt(),
            surface.growth(NEAR),
            game.pump_income(),
        );
        work(&mut game, 1.0);
        _ = game.apply(Command::Handle);
        let again = save::from_bytes(game.content(), save::to_json(game.state()).as_bytes());
        assert_eq!(again.err(), None, "{pointer} = {value}");
    }
    true
}

#[test]
fn no_number_in_the_water_or_the_works_breaks_the_game() {
    let of_pool = [
        "drained",
        "returned",
        "carried",
        "pockets/0",
        "pockets/1",
        "open",
        "mending",
        "built_at",
        "parcels/0/amount",
        "parcels/0/place/0",
        "parcels/0/place/1",
        "parcels/0/velocity/0",
        "parcels/0/velocity/1",
        "parcels/0/aimed_for",
        "whirlpools/0/x",
        "whirlpools/0/ticks_left",
    ];
    let of_surface = [
        "hands/working/0/find/0",
        "hands/working/0/find/1",
        "hands/working/1",
        "places/near_pump",
        "places/near_float",
        "weed/near_pump",
        "streak",
        "streak_left",
    ];
    let pointers = of_pool.map(|it| format!("/pools/near/{it}")).into_iter();
    let numbers = json!([
        0,
        1,
        600,
        -40_000,
        51_199,
        20_479_999,
        -20_480_000,
        i32::MIN,
        i32::MAX,
        u32::MAX,
        u64::MAX
    ]);
    let game = in_mid_flow();
    for pointer in pointers.chain(of_surface.map(|it| format!("/surface/{it}"))) {
        let numbers = numbers.as_array().unwrap().iter();
        let playable = numbers
            .filter(|number| is_playable_with(&game, &pointer, number))
            .count();
        assert!(playable > 0 || pointer.ends_with("drained"), "{pointer}");
    }
}

#[test]
fn pockets_and_hands_that_do_not_fit_are_put_right() {
    let game = in_mid_flow();
    let left = game.pools().remaining(NEAR);
    for pockets in [
        json!([]),
        json!([u64::MAX, u64::MAX]),
        json!([1, 2, 3]),
        json!([left, 0]),
    ] {
        assert!(is_playable_with(&game, "/pools/near/pockets", &pockets));
        let opened = opened_with(&game, "/pools/near/pockets", &pockets).unwrap();
        assert_eq!(opened.pools().remaining(NEAR), left);
    }
    let burdens = [
        json!({"portable": 99}),
        json!({"portable": 2}),
        json!({"fish": [99, 0]}),
        json!({"fish": [0, 1]}),
    ];
    let jobs = ["lift", "weed", "dig", "valve"].map(|task| json!({"working": [{task: 99}, 5]}));
    for hands in burdens.map(|it| json!({"holding": it})).iter().chain(&jobs) {
        let opened = opened_with(&game, "/surface/hands", hands).unwrap();
        assert_eq!(opened.surface().hands(), Default::default());
    }
}

#[test]
fn water_cannot_be_in_two_places_at_once() {
    let game = in_mid_flow();
    let all_that_left = json!(game.pools().state(NEAR).drained);
    for field in ["carried", "returned", "parcels/0/amount"] {
        let refusal = opened_with(&game, &format!("/pools/near/{field}"), &all_that_left).err();
        assert!(
            refusal.unwrap().to_string().contains("pools.near."),
            "{field}"
        );
    }
}
