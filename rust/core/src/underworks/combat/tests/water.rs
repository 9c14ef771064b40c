use super::*;

#[test]
fn splash_and_jet_leave_water() {
    let mut ring = Ring::new([1, 0], &[("stamp", [4, 0])]);
    ring.places_after(&JET_EAST);
    assert_eq!(
        ring.fight.wet,
        Ring::new([0, 0], &[])
            .wet(&[[2, 0], [3, 0], [4, 0]])
            .fight
            .wet
    );
    let mut ring = Ring::new([2, 0], &[("stamp", [6, 4])]);
    ring.places_after(&SPLASH);
    assert_eq!(
        ring.fight.wet,
        Ring::new([0, 0], &[]).wet(&[[1, 0], [3, 0]]).fight.wet
    );
}

#[test]
fn a_push_goes_on_over_water_to_dry_floor_or_down_a_drain() {
    let pushed = |y, wet: &[[i32; 2]]| {
        Ring::new([1, y], &[("trolley", [2, y])])
            .wet(wet)
            .places_after(&SPLASH)
    };
    assert_eq!(pushed(2, &[]), [[3, 2]]);
    assert_eq!(pushed(2, &[[3, 2], [4, 2]]), [[5, 2]]);
    assert_eq!(pushed(3, &[[3, 3]]), [[4, 3]]);
    assert_eq!(pushed(3, &[[3, 3], [4, 3]]), [[0; 2]; 0]);
}

#[test]
fn water_carries_a_shock_to_all_in_the_puddle_and_shows_it_first() {
    let mut ring = Ring::new([3, 2], &[("eel", [6, 2]), ("trolley", [4, 4])]);
    ring.fight.foes[1].aim = None;
    let mut ring = ring.wet(&[[3, 2], [3, 3], [3, 4], [4, 4], [0, 0]]);
    let danger = |cell: [i32; 2]| ring.fight.danger_at(cell.into(), &shipped().bestiary);
    assert_eq!([[3, 3], [0, 0], [3, 1]].map(danger), [2, 0, 0]);
    ring.round(&[Move::Go(South), Move::Brace]);
    assert_eq!((ring.hero.wounds, ring.hps()), (1, vec![4, 5]));
}

#[test]
fn a_drain_takes_a_puddle_from_its_far_end_and_leaves_others() {
    let puddles = [[4, 3], [3, 3], [2, 3], [0, 0]];
    let mut ring = Ring::new([1, 1], &[("toad", [6, 0])]).wet(&puddles);
    ring.fight.round = 1;
    ring.round(&[Move::Brace]);
    let left = puddles.map(|cell| ring.fight.wet.contains(cell.into()));
    assert_eq!(left, [true, false, false, true]);
}
