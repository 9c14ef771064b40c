use super::fights::flee;
use super::*;
use crate::content::underworks::area::{MazeTool, Waterway};
use crate::content::underworks::hero::StatusEffect;
use crate::underworks::combat::Fight;

/// A long hall with a hunter who walks from one column to another.
fn hunted(home: i32, end: i32) -> Game {
    let zone = format!(
        "encounterZones: [{{ id: z, x: {home}, y: 0, encounterId: leeches, \
         triggerType: roaming, patrolTo: {{ x: {end}, y: 0 }} }}]"
    );
    let mut game = in_hall("............", &zone);
    game.state_mut().underworks.equipped = None;
    game
}

/// The hunter's column, and whether it is giving chase.
fn hunter(game: &Game) -> (i32, bool) {
    let enemy = game.underworks().enemies().next().unwrap();
    (enemy.tile.x, enemy.is_chasing)
}

/// Lets some steps pass by pressing the use key at nothing.
fn wait_steps(game: &mut Game, steps: usize) {
    (0..steps).for_each(|_| tap(game, &[Use]));
}

#[test]
fn a_hunter_steps_only_when_the_player_steps_or_waits() {
    let mut game = hunted(8, 11);
    wait(&mut game, 600);
    tap(&mut game, &[TurnLeft; 4]);
    assert_eq!(hunter(&game), (8, false));
    tap(&mut game, &[Forward, Use]);
    assert_eq!(hunter(&game), (10, false));
}

#[test]
fn a_lit_torch_is_seen_from_further_off() {
    let seen_from = |torch: Option<MazeTool>| {
        let mut game = hunted(9, 1);
        let progress = &mut game.state_mut().underworks;
        progress.tools.extend(torch.map(|it| (it, 3000)));
        progress.equipped = torch;
        while !hunter(&game).1 {
            wait_steps(&mut game, 1);
        }
        hunter(&game).0 as u32
    };
    let rules = &shipped().haunts.hunters;
    assert_eq!(
        [None, Some(MazeTool::BasicTorch)].map(seen_from),
        [rules.sight_tiles, rules.torch_sight_tiles]
    );
    assert!(rules.torch_sight_tiles > rules.sight_tiles);
}

#[test]
fn a_hunter_leaves_its_route_to_catch_a_player_and_lets_one_who_fled_go_by() {
    let mut game = hunted(4, 2);
    game.place_player(Pose::new(Tile::new(0, 0), West));
    wait_steps(&mut game, 4);
    assert!(game.underworks().hero().is(StatusEffect::Mired));
    flee(&mut game);
    tap(&mut game, &[Back; 3]);
    assert_eq!(
        (game.underworks().pose().tile.x, game.underworks().fight()),
        (3, None)
    );
}

#[test]
fn striking_from_behind_wins_a_turn() {
    let attacks = [(1, 3), (2, 0)].map(|(home, end)| {
        let mut game = hunted(home, end);
        game.place_player(Pose::new(Tile::new(home - 1, 0), East));
        tap(&mut game, &[Use]);
        game.below(|it| {
            let fight = &mut it.fight_mut().unwrap().fight;
            *fight = Fight {
                surprised: fight.surprised,
                ..Fight::new("leeches", 0, 0, &shipped().bestiary)
            };
        });
        wait(&mut game, FADE_TICKS);
        let foes = &game.underworks().fight().unwrap().fight.foes;
        foes.iter().any(|foe| foe.aim.is_some())
    });
    assert_eq!(attacks, [false, true]);
}

#[test]
fn a_current_carries_off_a_hunter_in_a_chase_and_leaves_it_dazed() {
    let mut game = hunted(3, 2);
    game.below(|it| {
        let area = Arc::make_mut(it.area.as_mut().unwrap());
        area.squares[Tile::new(1, 0)].water =
            Some(Waterway::Current(crate::geometry::grid::Direction::South));
        area.squares[Tile::new(1, 1)] = area.squares[Tile::new(0, 0)];
    });
    wait_steps(&mut game, 3);
    let enemy = game.underworks().enemies().next().unwrap();
    assert_eq!((enemy.tile, enemy.is_dazed), (Tile::new(1, 1), true));
    assert_eq!(game.underworks().fight(), None);
}

#[test]
fn a_chase_survives_a_save() {
    let mut game = hunted(3, 2);
    wait_steps(&mut game, 1);
    assert_eq!(hunter(&resumed(&game, |_| {}).unwrap()), (2, true));
}

#[test]
fn a_loose_brick_is_hinted_at_and_hides_a_hoard() {
    let mut game = start(CONTENT.clone(), "maze:1");
    let cache = game
        .underworks()
        .placements()
        .object("secret")
        .unwrap()
        .clone();
    let out = game.underworks().area().unwrap().facing_out(cache.tile);
    game.place_player(Pose::new(out.ahead(), out.facing.opposite()));
    assert_eq!(game.underworks().draught_at(out.ahead()), Some(cache.tile));
    assert!(prompt(&game).unwrap().starts_with("Loose brick"));
    let gold = game.underworks().hero().gold();
    tap(&mut game, &[Use, Use]);
    assert!(game.underworks().hero().gold() > gold && !game.underworks().is_hidden(&cache));
}

#[test]
fn a_roused_hunter_comes_from_afar_and_takes_a_share_of_the_gold() {
    let mut game = hunted(10, 11);
    game.below(|it| it.rouse_hunters());
    wait_steps(&mut game, 9);
    assert_eq!(hunter(&game), (1, true));
    tap(&mut game, &[TurnLeft, Use]);
    let (fight, bestiary) = (
        &game.underworks().fight().unwrap().fight,
        &shipped().bestiary,
    );
    assert!(fight.gold_at_stake(bestiary) < bestiary.reward("leeches", 0));
}
