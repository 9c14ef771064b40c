//! The water model by itself, on random floors with random banks and pipes.

use bailiwick_core::content::level::{Bank, FINE, Network, Openings, Pipe};
use bailiwick_core::geometry::{Point, Profile, Rect};
use bailiwick_core::units::Water;
use bailiwick_core::water::{Landing, Parcel, Volumes, move_parcels};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::water::seeded;

const WIDTH: i32 = 400;
const BRIM: i32 = 3;
const FUNNEL: Point = Point::new(-20, -30);

#[derive(Clone, Debug)]
struct Hollow {
    depths: Vec<i32>,
    banks: Vec<(i32, i32)>,
    pipes: Vec<[i32; 2]>,
    full: Water,
}

prop_compose! {
    /// Some of its floor stands above the brim.
    fn hollows()(
        depths in prop::collection::vec(-40..120, 1..12),
        banks in prop::collection::vec((1..WIDTH, 1..80), 0..4),
        pipes in prop::collection::vec([1..WIDTH, 1..WIDTH], 0..3),
        digits in 7..15_u32,
        odd in 0..1000_u64,
    ) -> Hollow {
        let depths = [vec![60], depths].concat();
        Hollow { depths, banks, pipes, full: Water(10_u64.pow(digits) + odd) }
    }
}

impl Hollow {
    fn carve(&self) -> (Profile, Network) {
        let rows = [&[0], &self.depths[..], &[0]].concat();
        let points = (0..)
            .zip(&rows)
            .map(|(nth, &y)| Point::new(nth * WIDTH / (rows.len() as i32 - 1), y));
        let floor = Profile::new(&Vec::from_iter(points)).unwrap();
        let on_floor = |x| Point::new(x, floor.y(x));
        let banks = (0..)
            .zip(&self.banks)
            .map(|(bit, &(x, height))| Bank::new(on_floor(x), height, 1 << bit));
        let pipes = (4..)
            .zip(&self.pipes)
            .map(|(bit, ends)| Pipe::new(ends.map(on_floor), 1 << bit));
        let banks = Vec::from_iter(banks.filter(|it| it.foot.y > BRIM));
        let pipes = Vec::from_iter(pipes.filter(|it| it.ends.iter().all(|end| end.y > BRIM)));
        let network = Network::carve(&floor, (0..WIDTH, BRIM), self.full, &banks, &pipes);
        (floor, network)
    }
}

#[derive(Clone, Debug)]
enum Action {
    Throw {
        from: Index,
        percent: u64,
        to: Point,
    },
    Skim {
        percent: u64,
    },
    Open(Openings),
    Wait(u32),
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let target = prop_oneof![
        Just(FUNNEL),
        (-100..WIDTH + 100, -60..120).prop_map(|(x, y)| Point::new(x, y))
    ];
    let action = prop_oneof![
        3 => (any::<Index>(), 0..=100_u64, target).prop_map(|(from, percent, to)| Action::Throw { from, percent, to }),
        1 => (0..40_u64).prop_map(|percent| Action::Skim { percent }),
        1 => (0..128_u32).prop_map(Action::Open),
        2 => (1..120_u32).prop_map(Action::Wait),
    ];
    prop::collection::vec(action, 1..40)
}

#[derive(Clone, Debug, PartialEq)]
struct Waters {
    volumes: Volumes,
    parcels: Vec<Parcel>,
    open: Openings,
    sold: Water,
}

impl Waters {
    fn new(network: &Network, full: Water) -> Self {
        Self {
            volumes: Volumes::level(network, full),
            parcels: Vec::new(),
            open: 0,
            sold: Water::ZERO,
        }
    }

    fn total(&self) -> Water {
        self.volumes.total() + self.parcels.iter().map(Parcel::amount).sum() + self.sold
    }

    /// Says whether anything is still moving.
    fn tick(&mut self, (floor, network): &(Profile, Network)) -> bool {
        let funnels = [Rect::at(FUNNEL, 0, 0).grown(12)];
        move_parcels(
            &mut self.parcels,
            (network, &mut self.volumes),
            floor,
            &funnels,
            |parcel, landing| {
                if landing == Landing::Caught(0) {
                    self.sold += parcel.amount();
                }
            },
        );
        self.volumes.run(network, self.open) || !self.parcels.is_empty()
    }

    fn apply(&mut self, ground: &(Profile, Network), action: &Action) {
        let network = &ground.1;
        match *action {
            Action::Throw { from, percent, to } => {
                let pocket = from.index(network.pockets().len());
                let amount = self.volumes.take(
                    pocket,
                    Water(self.volumes.amounts()[pocket].0 / 100 * percent),
                );
                self.parcels.push(Parcel::thrown(
                    amount,
                    network.pockets()[pocket].deepest(),
                    to,
                    -80,
                ));
            }
            Action::Skim { percent } => {
                self.sold += self
                    .volumes
                    .skim(network, Water(self.volumes.total().0 / 100 * percent));
            }
            Action::Open(open) => self.open = open,
            Action::Wait(ticks) => (0..ticks).for_each(|_| _ = self.tick(ground)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn nothing_is_made_or_lost(hollow in hollows(), actions in actions()) {
        let ground = hollow.carve();
        let mut waters = Waters::new(&ground.1, hollow.full);
        for action in &actions {
            waters.apply(&ground, action);
            prop_assert_eq!(waters.total(), hollow.full);
        }
    }

    #[test]
    fn connected_pockets_settle_level_and_then_stay_still(hollow in hollows(), actions in actions()) {
        let ground = hollow.carve();
        let (network, mut waters) = (&ground.1, Waters::new(&ground.1, hollow.full));
        actions.iter().for_each(|action| waters.apply(&ground, action));
        let ten_minutes = 36_000;
        prop_assert!((0..ten_minutes).any(|_| !waters.tick(&ground)));
        for channel in network.channels().iter().filter(|it| it.opening & !waters.open == 0) {
            let standing = |pocket| waters.volumes.level_of(network, pocket).min(channel.sill());
            let [high, low] = if standing(channel.pockets[0]) < standing(channel.pockets[1]) { [0, 1] } else { [1, 0] }
                .map(|end| channel.pockets[end]);
            let is_empty = waters.volumes.amounts()[high] == Water::ZERO;
            prop_assert!(is_empty || standing(low) - standing(high) <= FINE / 16, "{:?}", channel);
        }
        let still = waters.clone();
        waters.apply(&ground, &Action::Wait(120));
        prop_assert_eq!(waters, still);
    }

    #[test]
    fn water_that_is_laid_level_is_at_rest_with_everything_open(hollow in hollows(), percent in 0..=100_u64) {
        let network = hollow.carve().1;
        let mut volumes = Volumes::level(&network, Water(hollow.full.0 / 100 * percent));
        prop_assert!(!volumes.run(&network, Openings::MAX));
    }

    #[test]
    fn every_pocket_lies_under_the_brim_where_a_tool_can_reach_it(hollow in hollows()) {
        let network = Hollow { banks: Vec::new(), ..hollow }.carve().1;
        prop_assert!(network.pockets().iter().all(|pocket| pocket.deepest().y > BRIM));
    }
}
