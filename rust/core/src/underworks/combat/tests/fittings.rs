use super::*;
use Fitting::*;

/// Each fitting, with a board and a move on which it tells, and what it changes there.
#[test]
fn every_fitting_changes_what_its_action_does() {
    type Measure = fn(&Ring) -> u32;
    let hp: Measure = |ring| ring.hps().iter().sum();
    let mp: Measure = |ring| ring.hero.spent_mp;
    let x: Measure = |ring| ring.fight.foes[0].at.x as u32;
    let (near, far) = (("trolley", [2, 2]), ("trolley", [3, 2]));
    let blow = Move::Go(East);
    let cases = [
        (Plunger, vec![near], &blow, x, [2, 3]),
        (Mop, vec![near], &blow, hp, [4, 2]),
        (Wringer, vec![near], &blow, mp, [3, 2]),
        (
            YardBroom,
            vec![near, ("trolley", [1, 1])],
            &blow,
            hp,
            [11, 9],
        ),
        (Sprinkler, vec![far], &SPLASH, x, [3, 4]),
        (Soap, vec![near], &SPLASH, x, [3, 4]),
        (Crowbar, vec![("stamp", [2, 2])], &SPLASH, x, [2, 3]),
        (
            NarrowNozzle,
            vec![near, ("trolley", [4, 2])],
            &JET_EAST,
            hp,
            [12, 4],
        ),
        (
            Battery,
            vec![far, ("trolley", [2, 3])],
            &JET_EAST,
            hp,
            [12, 10],
        ),
        (Washer, vec![near], &SPLASH, mp, [5, 4]),
        (Magnesium, vec![near], &FLARE, hp, [7, 5]),
        (Reflector, vec![near], &FLARE, mp, [6, 5]),
        (Thermos, vec![near], &Move::Brace, mp, [2, 0]),
    ];
    for (fitting, foes, action, measure, expected) in cases {
        let bare = || Ring::new([1, 2], &foes).wet(&[[2, 2], [2, 3]]);
        let measured = [bare(), bare().wearing(fitting)].map(|mut ring| {
            ring.hero.spent_mp = 3;
            ring.places_after(action);
            measure(&ring)
        });
        assert_eq!(measured, expected, "{fitting:?}");
    }
}

#[test]
fn a_dustbin_lid_hits_back_only_when_braced() {
    let hps = [Move::Brace, Move::Cast(Ability::Rinse, North)].map(|action| {
        let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]).wearing(DustbinLid);
        ring.round(&[action]);
        ring.hps()[0]
    });
    assert_eq!(hps, [3, 5]);
}

#[test]
fn a_dustbin_lid_does_not_reach_a_distant_attacker() {
    let mut ring = Ring::new([3, 2], &[("eel", [6, 2])]).wearing(DustbinLid);
    let (before, health) = (ring.hps(), ring.hero.wounds);
    ring.round(&[Move::Brace]);
    assert_eq!(ring.hps(), before);
    assert!(ring.hero.wounds > health);
}

#[test]
fn waders_keep_out_a_carried_shock_and_add_a_step_in_water() {
    let mut ring = Ring::new([3, 1], &[("eel", [6, 1])])
        .wet(&[[3, 1], [3, 0]])
        .wearing(Waders);
    ring.round(&[Move::Go(North), Move::Brace]);
    assert_eq!((ring.hero.wounds, ring.fight.turn), (0, Turn::Hero(3)));
}
