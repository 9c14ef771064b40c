use super::*;
use crate::bot::combat as fighters;
use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::rules::STRATA;
use crate::event::CombatEvent;
use crate::geometry::grid::Direction::{East, North, South, West};
use crate::underworks::hero::Hero;
use crate::underworks::tests::shipped;

/// A fight on the first arena, which has a pillar at 2,1 and drains at 5,3 and 0,4.
struct Ring {
    fight: Fight,
    hero: Hero,
    strike: u32,
}

impl Ring {
    /// The hero at `hero`, and each enemy facing west with its first attack aimed at the hero.
    fn new(hero: [i32; 2], foes: &[(&str, [i32; 2])]) -> Self {
        let bestiary = &shipped().bestiary;
        let mut fight = Fight::new("committee", 0, 0, bestiary);
        (fight.hero, fight.turn) = (hero.into(), Turn::Hero(STEPS));
        fight.foes = Vec::from_iter(foes.iter().enumerate().map(|(id, &(kind, at))| Foe {
            aim: Some(Tile::new(hero[0] - at[0], hero[1] - at[1])),
            ..Foe::new(id, kind, at.into(), bestiary.full_hp(kind, 0))
        }));
        Self {
            fight,
            hero: Hero::at_level(4, &shipped().hero),
            strike: 3,
        }
    }

    fn resolver(&mut self) -> FightResolver<'_> {
        let (rules, bestiary) = (&shipped().hero, &shipped().bestiary);
        let Self {
            fight,
            hero,
            strike,
        } = self;
        FightResolver {
            fight,
            hero,
            strike: *strike,
            rules,
            bestiary,
            beats: Vec::new(),
        }
    }

    /// Makes the moves, then lets the enemies have their turn.
    fn round(&mut self, moves: &[Move]) -> Vec<CombatEvent> {
        let mut resolver = self.resolver();
        moves
            .iter()
            .for_each(|choice| resolver.play(choice).unwrap());
        while matches!(resolver.fight.turn, Turn::Foes(_)) {
            resolver.advance();
        }
        resolver.beats
    }

    fn hps(&self) -> Vec<u32> {
        self.fight.foes.iter().map(|foe| foe.hp).collect()
    }
}

const SPLASH: Move = Move::Cast(Ability::Splash, North);
const FLARE: Move = Move::Cast(Ability::Flare, North);

#[test]
fn an_attack_lands_on_the_cells_it_showed() {
    let mut ring = Ring::new([3, 2], &[("leech", [4, 2])]);
    let cells = ring.fight.threat(&ring.fight.foes[0], &shipped().bestiary);
    assert_eq!(cells, [Tile::new(3, 2)]);
    assert_eq!(
        ring.round(&[Move::Brace]),
        [
            CombatEvent::Attacked { id: 0, cells },
            CombatEvent::HeroHurt {
                by: Some("leech".into()),
                damage: 1
            },
            CombatEvent::Caught(StatusEffect::Queasy)
        ]
    );
}

#[test]
fn a_dodged_shot_hits_whoever_is_behind() {
    let mut ring = Ring::new([3, 2], &[("eel", [6, 2]), ("crab", [1, 2])]);
    ring.round(&[Move::Go(North), Move::Brace]);
    assert_eq!((ring.hero.wounds, ring.hps()), (0, vec![4, 3]));
}

#[test]
fn the_cells_behind_the_hero_are_shown_as_in_the_line_of_fire() {
    let ring = Ring::new([3, 2], &[("eel", [6, 2]), ("crab", [4, 1])]);
    let danger = |cell: [i32; 2]| ring.fight.danger_at(cell.into(), &shipped().bestiary);
    assert_eq!([[0, 2], [3, 2], [3, 1], [3, 3]].map(danger), [2, 4, 2, 0]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut ring = Ring::new([2, 2], &[("crab", [6, 0])]);
    ring.hero.spent_mp = 8;
    let before = (ring.fight.clone(), ring.hero.clone());
    let tries = [Move::Go(North), SPLASH, Move::Use("tea".into())];
    let refusals = tries.map(|choice| ring.resolver().play(&choice).unwrap_err());
    assert_eq!(
        refusals,
        [Objection::Blocked, Objection::NoMp, Objection::NoUse]
    );
    assert_eq!((ring.fight.clone(), ring.hero.clone()), before);
    ring.round(&[Move::Go(South), Move::Go(South)]);
    assert_eq!(
        ring.resolver().play(&Move::Go(East)),
        Err(Objection::NoSteps)
    );
}

#[test]
fn a_shell_turns_a_blow_only_from_the_front() {
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Go(East)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![4], 2));
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Go(North), Move::Go(East), Move::Go(South)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![2], 0));
}

#[test]
fn an_eel_shocks_a_striker_and_dies_of_water() {
    let mut ring = Ring::new([4, 1], &[("eel", [4, 2])]);
    ring.round(&[Move::Go(South)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![1], 2));
    let mut ring = Ring::new([4, 1], &[("eel", [4, 2])]);
    ring.round(&[SPLASH]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Won), 0)
    );
}

#[test]
fn a_flare_cancels_near_attacks_and_burns_shades() {
    let mut ring = Ring::new([3, 2], &[("memo", [4, 2]), ("crab", [4, 3])]);
    ring.round(&[FLARE]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![5], 0));
    let mut ring = Ring::new([3, 2], &[("memo", [4, 2])]);
    ring.round(&[Move::Go(East)]);
    assert_eq!((ring.hps(), ring.hero.spent_mp), (vec![2], 2));
}

#[test]
fn water_flushes_the_light_down_a_drain_but_not_the_heavy() {
    for (kind, left) in [("trolley", 0), ("stamp", 1)] {
        let mut ring = Ring::new([1, 3], &[(kind, [4, 3])]);
        ring.round(&[Move::Cast(Ability::Jet, East)]);
        assert_eq!(ring.fight.foes.len(), left, "{kind}");
    }
}

#[test]
fn a_pushed_bloat_bursts_among_its_friends() {
    let mut ring = Ring::new(
        [3, 1],
        &[("bloat", [4, 1]), ("crab", [6, 0]), ("toad", [6, 2])],
    );
    ring.round(&[SPLASH]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Won), 0)
    );
}

#[test]
fn a_dodged_charge_ends_in_the_wall() {
    let mut ring = Ring::new([3, 2], &[("trolley", [6, 2])]);
    let beats = ring.round(&[Move::Go(North), Move::Brace]);
    let crash = CombatEvent::FoeHurt {
        kind: "trolley".into(),
        at: Tile::new(0, 2),
        damage: 2,
    };
    assert_eq!(beats.last(), Some(&crash));
}

#[test]
fn mud_costs_a_step_and_red_tape_the_abilities() {
    let mut ring = Ring::new([3, 2], &[("toad", [6, 2]), ("stamp", [4, 1])]);
    ring.round(&[Move::Brace]);
    assert_eq!(ring.fight.turn, Turn::Hero(1));
    assert_eq!(ring.resolver().allows(&FLARE), Err(Objection::RedTape));
    ring.hero.pack.add("salts", 1);
    ring.resolver().play(&Move::Use("salts".into())).unwrap();
    assert_eq!(
        (ring.hero.effects().count(), ring.hero.pack.count("salts")),
        (0, 0)
    );
}

#[test]
fn fleeing_takes_the_shown_attacks_first() {
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Flee]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Fled), 2)
    );
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.hero.wounds = 30;
    ring.round(&[Move::Go(West), Move::Go(East), Move::Flee]);
    assert_eq!(ring.fight.turn, Turn::Over(Outcome::Lost));
}

/// Every encounter of the five story strata on every arena, with the stratum's usual tool, at the
/// level reached by then and one below it, and with an empty pack. Gives the percentage won, the
/// mean percentage of health lost, and the most rounds that a fight took.
fn story_record(fighter: fn(&FightResolver) -> Move) -> (usize, u32, u32) {
    let almanac = shipped();
    let tools = ["bucket", "barrow", "shadoof", "stirrup_pump", "hose"];
    let mut results = Vec::new();
    for (stratum, tool) in tools.into_iter().enumerate().take(STRATA - 1) {
        for encounter in almanac.haunts.encounters(stratum) {
            for (arena, level) in (0..almanac.bestiary.arenas.len()).flat_map(|a| [(a, 1), (a, 2)])
            {
                let hero = Hero::at_level(stratum * 3 / 2 + level, &almanac.hero);
                let strike = hero.strike(tool, &almanac.hero);
                let fight = Fight::new(encounter, stratum, arena, &almanac.bestiary);
                let mut ring = Ring {
                    fight,
                    hero,
                    strike,
                };
                ring.round(&[]);
                while !matches!(ring.fight.turn, Turn::Over(_)) && ring.fight.round < 60 {
                    let choice = fighter(&ring.resolver());
                    ring.round(&[choice]);
                    ring.fight.check().unwrap();
                    assert!(ring.fight.fits(&almanac.bestiary));
                }
                let lost = 100 * ring.hero.wounds / ring.hero.stats(&almanac.hero).hp;
                results.push((
                    ring.fight.turn == Turn::Over(Outcome::Won),
                    lost,
                    ring.fight.round,
                ));
            }
        }
    }
    let won = 100 * results.iter().filter(|result| result.0).count() / results.len();
    let lost = results.iter().map(|result| result.1).sum::<u32>() / results.len() as u32;
    let rounds = results.iter().map(|result| result.2);
    let mean = rounds.clone().sum::<u32>() as f32 / results.len() as f32;
    println!(
        "{} fights: {won}% won, {lost}% of health lost, {mean:.1} rounds",
        results.len()
    );
    (won, lost, rounds.max().unwrap())
}

#[test]
fn a_sensible_fighter_wins_nine_in_ten_and_briskly() {
    let (won, _, most_rounds) = story_record(fighters::sensible);
    assert!(won >= 90, "won {won}%");
    assert!(most_rounds <= 20, "a fight took {most_rounds} rounds");
}

#[test]
fn a_fighter_who_only_strikes_does_clearly_worse() {
    let (won, lost, _) = story_record(fighters::strike_only);
    assert!(
        won <= 65 && lost >= 50,
        "won {won}%, losing {lost}% of health"
    );
}
