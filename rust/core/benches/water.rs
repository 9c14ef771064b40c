//! A tick of the water model: `cargo bench -p bailiwick-core --bench water`.

use std::time::{Duration, Instant};

use bailiwick_core::content::level::{FINE, Network};
use bailiwick_core::geometry::{Point, Profile, Rect};
use bailiwick_core::units::Water;
use bailiwick_core::water::{Parcel, Volumes, move_parcels};
use criterion::{Criterion, criterion_group, criterion_main};

const POCKET_WIDTH: i32 = 120;
const LIP: i32 = 60;
const BED: i32 = 100;
const PARCELS_A_POCKET: i32 = 4;
/// Nothing comes to rest in this many ticks. After them the scene starts again, untimed.
const BUSY_TICKS: u64 = 16;

/// A row of pockets. Every other one pours over both its lips, and parcels run down into the rest.
struct Row {
    floor: Profile,
    network: Network,
    funnels: Vec<Rect>,
}

#[derive(Clone)]
struct Moment {
    volumes: Volumes,
    parcels: Vec<Parcel>,
}

impl Row {
    fn new(pockets: i32) -> Self {
        let points = (0..=pockets).flat_map(|nth| {
            let x = nth * POCKET_WIDTH;
            [Point::new(x, LIP), Point::new(x + 90, BED)]
        });
        let floor = Profile::new(&Vec::from_iter(points)).expect("the points run to the right");
        let full = Water::from_gallons(1e9);
        Self {
            network: Network::carve(&floor, (0..pockets * POCKET_WIDTH, 0), full, &[], &[]),
            funnels: Vec::from_iter(
                (0..10).map(|nth| Rect::at(Point::new(nth * 300, -50), 24, 24)),
            ),
            floor,
        }
    }

    /// Half of the parcels are running, and the rest are falling past where they were aimed.
    fn start(&self) -> Moment {
        let mut moment = Moment {
            volumes: Volumes::level(&self.network, Water::ZERO),
            parcels: Vec::new(),
        };
        for (index, pocket) in self.network.pockets().iter().enumerate() {
            let is_low = index % 2 == 1;
            let row = if is_low { BED - 5 } else { LIP - 3 };
            moment.volumes.add(index, pocket.holds(row * FINE));
            for nth in (0..2 * PARCELS_A_POCKET).filter(|_| is_low) {
                let x = pocket.columns().start + 1;
                let at = Point::new(x, self.floor.y(x) - nth % 2 * 200);
                moment
                    .parcels
                    .push(Parcel::thrown(Water(1), at.offset(0, -1), at, at.y));
            }
        }
        while 2 * moment.running() < moment.parcels.len() {
            self.fly(&mut moment);
        }
        moment
    }

    fn fly(&self, moment: &mut Moment) {
        let water = (&self.network, &mut moment.volumes);
        move_parcels(
            &mut moment.parcels,
            water,
            &self.floor,
            &self.funnels,
            |_, _| {},
        );
    }

    fn tick(&self, moment: &mut Moment) {
        moment.volumes.run(&self.network, 0);
        self.fly(moment);
    }

    fn assert_busy(&self, moment: &Moment, pockets: usize) {
        let channels = self.network.channels().iter();
        let flows = channels.filter_map(|it| moment.volumes.flow(&self.network, it, 0));
        let parcels = pockets * PARCELS_A_POCKET as usize;
        assert_eq!(
            [flows.count(), moment.parcels.len(), moment.running()],
            [pockets - 1, parcels, parcels / 2]
        );
    }
}

impl Moment {
    fn running(&self) -> usize {
        self.parcels.iter().filter(|it| it.is_running()).count()
    }
}

fn tick(criterion: &mut Criterion) {
    for pockets in [50, 500] {
        let row = Row::new(pockets);
        let start = row.start();
        let time = |ticks: u64| {
            let mut moment = start.clone();
            let began = Instant::now();
            (0..ticks).for_each(|_| row.tick(&mut moment));
            let taken = began.elapsed();
            row.assert_busy(&moment, pockets as usize);
            taken
        };
        let name = format!("{pockets} pockets and {} parcels", start.parcels.len());
        criterion.bench_function(&name, |bencher| {
            bencher.iter_custom(|ticks| {
                let firsts = (0..ticks).step_by(BUSY_TICKS as usize);
                firsts
                    .map(|first| time(BUSY_TICKS.min(ticks - first)))
                    .sum::<Duration>()
            });
        });
    }
}

criterion_group!(benches, tick);
criterion_main!(benches);
