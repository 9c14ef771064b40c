use super::*;
use crate::content::underworks::guardians::Aim;
use Fitting::*;

/// Each guardian's encounter with its stratum.
fn guardians() -> impl Iterator<Item = (&'static str, usize)> {
    let strata = shipped().haunts.strata.iter().zip(0..);
    strata.filter_map(|(table, stratum)| Some((table.guardian.as_deref()?, stratum)))
}

/// A guardian's fight at the level usual for the end of its stratum, with an empty pack.
fn before(encounter: &str, stratum: usize, build: &[Fitting]) -> Ring {
    let mut hero = Hero::at_level(stratum * 3 / 2 + 3, &shipped().hero);
    build.iter().for_each(|&fitting| _ = hero.acquire(fitting));
    Ring::set_out(encounter, stratum, 0, hero)
}

/// What the guardians cost a build in all: percentages of health, and three for a round.
/// `None` if one of them is not beaten.
fn cost_to(build: &[Fitting]) -> Option<u32> {
    let costs = guardians().map(|(encounter, stratum)| {
        let mut ring = before(encounter, stratum, build);
        let won = ring.play_out(40, sensible);
        won.then(|| ring.health_lost() + 3 * ring.fight.round)
    });
    costs.sum()
}

#[test]
fn each_has_a_board_a_second_phase_an_aim_besides_damage_and_two_prizes() {
    for (id, _) in guardians() {
        let rules = shipped().bestiary.encounters[id].guardian.as_ref().unwrap();
        assert_eq!((rules.phases.len(), rules.prizes.len()), (2, 2), "{id}");
        assert_ne!(rules.phases[0].aim, Aim::Defeat, "{id}");
    }
}

#[test]
fn a_sensible_fighter_beats_each_with_no_fittings_and_an_empty_pack() {
    let outcomes = guardians().map(|(encounter, stratum)| {
        let mut ring = before(encounter, stratum, &[]);
        let won = ring.play_out(40, sensible);
        let (rounds, lost) = (ring.fight.round, ring.health_lost());
        let phase = ring.fight.phase.as_ref().map(|it| it.index + 1);
        println!("{encounter}: {rounds} rounds, {lost}% of health lost, phase {phase:?}");
        (!won).then_some(encounter)
    });
    assert_eq!(Vec::from_iter(outcomes.flatten()), [""; 0]);
}

#[test]
fn no_single_repeated_action_beats_one() {
    let rules = &shipped().hero;
    let aimed = Direction::ALL.map(|way| [Move::Go(way), Move::Cast(Ability::Jet, way)]);
    let others = [
        Move::Brace,
        SPLASH,
        FLARE,
        Move::Cast(Ability::Rinse, North),
    ];
    let supplies = rules.supplies.keys().map(|id| Move::Use(id.clone()));
    let actions = aimed.concat().into_iter().chain(others).chain(supplies);
    // `None` is walking at the nearest enemy and hitting it.
    for action in actions.map(Some).chain([None]) {
        for (encounter, stratum) in guardians() {
            for (level, arena) in [(stratum * 3 / 2 + 3, 0), (rules.levels.len(), 1)] {
                let mut hero = Hero::at_level(level, rules);
                rules.supplies.keys().for_each(|id| hero.pack.add(id, 99));
                // When the action is refused the turn must still end, and bracing buys more MP for it.
                let won = Ring::set_out(encounter, stratum, arena, hero).play_out(150, |it| {
                    let wanted = action.clone().unwrap_or_else(|| fighters::strike_only(it));
                    it.allows(&wanted).map_or(Move::Brace, |()| wanted)
                });
                assert!(!won, "{action:?} beats {encounter} at level {level}");
            }
        }
    }
}

#[test]
fn three_builds_with_nothing_in_common_beat_them_all() {
    let builds = [
        [Mop, Wringer, YardBroom],
        [NarrowNozzle, Battery, Washer],
        [Magnesium, Reflector, Thermos],
    ];
    for build in builds {
        assert!(cost_to(&build).is_some(), "{build:?}");
    }
}

#[test]
#[ignore = "plays every build against every guardian"]
fn no_fitting_is_in_all_the_best_builds() {
    let all = Vec::from_iter(shipped().hero.fittings.keys().copied());
    let mut builds = Vec::new();
    for (i, &first) in all.iter().enumerate() {
        for (j, &second) in all.iter().enumerate().skip(i + 1) {
            builds.extend(all[j + 1..].iter().map(|&third| [first, second, third]));
        }
    }
    let mut winners = Vec::from_iter(builds.iter().filter_map(|it| Some((cost_to(it)?, it))));
    winners.sort();
    println!(
        "{} of {} builds beat every guardian; none costs {:?}",
        winners.len(),
        builds.len(),
        cost_to(&[])
    );
    let best = &winners[..10];
    best.iter().for_each(|it| println!("{it:?}"));
    for fitting in all {
        assert!(
            !best.iter().all(|it| it.1.contains(&fitting)),
            "{fitting:?}"
        );
    }
}

#[test]
fn the_water_wins_when_the_rounds_run_out() {
    let mut ring = before("guardian_blockage", 0, &[]);
    ring.hero = Hero::at_level(10, &shipped().hero);
    let rounds = ring.fight.rounds_left(&shipped().bestiary).unwrap();
    ring.play_out(99, |_| Move::Brace);
    assert_eq!(
        (ring.fight.turn, ring.fight.round),
        (Turn::Over(Outcome::Lost), rounds)
    );
    assert!(ring.hero.hp(&shipped().hero) > 0);
}

#[test]
fn a_forecast_does_not_give_the_real_auditor_away() {
    let forecasts = [0, 1].map(|real| {
        let mut ring = before("guardian_auditor", 4, &[]);
        ring.fight.foes[0].at = Tile::new(0, 0);
        ring.fight.hero = Tile::new(1, 0);
        ring.fight.phase.as_mut().unwrap().real = Some(real);
        let forecast = ring.resolver().forecast(&Move::Go(West)).unwrap();
        ring.round(&[Move::Go(West)]);
        let left = ring.fight.left_to_do(&shipped().bestiary);
        (
            (forecast.is_guess, forecast.advances, forecast.hp_lost),
            left,
        )
    });
    assert_eq!(forecasts[0].0, forecasts[1].0);
    assert_eq!(forecasts.map(|it| it.1), [Some(2), Some(3)]);
}

#[test]
fn a_guardian_fight_saved_before_phases_is_won_by_damage() {
    let mut ring = before("guardian_blockage", 0, &[]);
    (ring.fight.phase, ring.fight.hero) = (None, Tile::new(0, 0));
    for (foe, x) in ring.fight.foes.iter_mut().zip(1..) {
        foe.at = Tile::new(x, 0);
    }
    assert!(ring.play_out(40, sensible));
}

#[test]
fn a_hero_walled_in_by_copies_strikes_through_one() {
    let mut ring = before("guardian_auditor", 4, &[]);
    (ring.fight.hero, ring.fight.turn) = (Tile::new(0, 0), Turn::Hero(STEPS));
    ring.fight.foes[0].at = Tile::new(1, 0);
    ring.fight.foes[1].at = Tile::new(0, 1);
    ring.fight.phase.as_mut().unwrap().real = Some(ring.fight.foes[2].id);
    ring.resolver().play(&Move::Go(Direction::East)).unwrap();
    assert_eq!(
        [ring.fight.hero, ring.fight.foes[0].at],
        [Tile::new(1, 0), Tile::new(0, 0)]
    );
}
