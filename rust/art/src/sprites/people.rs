//! The three bailiffs. They share one set of poses and differ in head and clothes.

use super::Book;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Point;

/// The pixel of a frame that lies on the ground between the feet.
const FEET: Point = (13, 27);

struct Bailiff {
    name: &'static str,
    head: &'static str,
    shirt: Rgb,
    waders: Rgb,
    skin: Rgb,
}

const BAILIFFS: [Bailiff; 3] = [
    Bailiff {
        name: "wren",
        head: "....zzzy....
               ...zzyyyy...
               ...yyyyyx...
               .yzzzzyyyyy.
               yxvwwwFwFxx.
               .wwwGG1GG1..
               wwvwGG1GG1..
               wv.vFEGGGG..
               v...FGGFG...",
        shirt: MIST,
        waders: SKY,
        skin: PEACH,
    },
    Bailiff {
        name: "otis",
        head: "....5544....
               ...544443...
               ...wwwwwv...
               .5544444443.
               ..67FFFFFF..
               ..67GG1GG1..
               ..6FGGGGFFF.
               ...6G777787.
               ....677.677.",
        shirt: RUST,
        waders: LEAF,
        skin: PEACH,
    },
    Bailiff {
        name: "mags",
        head: "....hhgg....
               ...hgggDE...
               ...qqqqDD...
               ghhhhgggggff
               .22bdddddb..
               232bee0ee0..
               222bee0ee0..
               .22yeFeeee..
               ....deehe...",
        shirt: AQUA,
        waders: ORANGE,
        skin: CLAY,
    },
];

/// Positions are counted from the ground between the feet, so up is negative.
#[derive(Clone, Copy)]
struct Pose {
    /// How far the shoulders are from where they rest.
    shift: Point,
    /// The far foot, then the near one.
    feet: [Point; 2],
    /// The far hand, then the near one.
    hands: [Point; 2],
}

const fn pose(shift: Point, feet: [Point; 2], hands: [Point; 2]) -> Pose {
    Pose { shift, feet, hands }
}

const STANDING: [Point; 2] = [(2, 0), (-2, 0)];
const PLANTED: [Point; 2] = [(3, 0), (-3, 0)];

/// Where the near hand is in each frame of a scoop: reach, dip, lift, toss.
pub const SCOOP_HANDS: [Point; 4] = [(6, -9), (7, -4), (6, -11), (5, -16)];
/// Where the near hand holds a tool out.
pub const BRACE_HAND: Point = (5, -9);

fn animations() -> [(&'static str, f32, Vec<Pose>); 9] {
    let idle = |sink| pose((0, sink), STANDING, [(4, sink - 7), (-3, sink - 7)]);
    let stride = [
        (4, 0),
        (1, 0),
        (-2, 0),
        (-5, -2),
        (-4, -4),
        (-1, -3),
        (3, -3),
        (5, -2),
    ];
    let run = (0..8).map(|frame| {
        let swing = [-4, -2, 2, 4, 4, 2, -1, -4][frame];
        let hand = |swing: i32| (swing + 1, -8 - swing.max(0) / 2);
        pose(
            (1, [0, 1, 0, -1][frame % 4]),
            [stride[(frame + 4) % 8], stride[frame]],
            [hand(-swing), hand(swing)],
        )
    });
    let scoop = [(1, 0), (3, 3), (0, 1), (-1, -1)]
        .into_iter()
        .zip(SCOOP_HANDS);
    let holding = |shift, hand: Point| pose(shift, PLANTED, [(hand.0 + 1, hand.1 - 1), hand]);
    [
        ("idle", 3.0, vec![idle(0), idle(0), idle(1), idle(1)]),
        ("run", 14.0, run.collect()),
        (
            "jump",
            0.0,
            vec![pose((0, -1), [(3, -4), (-3, 0)], [(7, -13), (-5, -8)])],
        ),
        (
            "fall",
            8.0,
            [0, 1]
                .map(|flap| {
                    pose(
                        (0, -1),
                        [(3, -1), (-3, -2)],
                        [(7, -13 - flap), (-7, -14 + flap)],
                    )
                })
                .into(),
        ),
        (
            "land",
            0.0,
            vec![pose((1, 3), PLANTED, [(6, -6), (-5, -5)])],
        ),
        (
            "swim",
            6.0,
            vec![
                pose((2, 1), [(-2, -1), (-6, -3)], [(9, -11), (7, -10)]),
                pose((2, 1), [(-4, -2), (-4, -1)], [(8, -9), (4, -7)]),
                pose((2, 0), [(-6, -3), (-2, -1)], [(5, -8), (-2, -8)]),
                pose((2, 0), [(-4, -1), (-4, -2)], [(7, -11), (3, -10)]),
            ],
        ),
        (
            "climb",
            8.0,
            [0, 2, 4, 2]
                .map(|step| {
                    pose(
                        (0, -step % 4 / 2),
                        [(2, -step), (-1, step - 4)],
                        [(7, -12 - step), (6, step - 14)],
                    )
                })
                .into(),
        ),
        (
            "scoop",
            10.0,
            scoop.map(|(shift, hand)| holding(shift, hand)).collect(),
        ),
        (
            "brace",
            6.0,
            vec![holding((0, 0), BRACE_HAND), holding((-1, 1), BRACE_HAND)],
        ),
    ]
}

pub(super) fn draw(book: &mut Book) {
    for bailiff in &BAILIFFS {
        let head = Picture::grid(bailiff.head);
        for (action, fps, poses) in animations() {
            let frames = poses.into_iter().map(|pose| bailiff.posed(&head, pose));
            book.add(&format!("{}/{action}", bailiff.name), frames)
                .anchor(FEET)
                .fps(fps);
        }
    }
}

impl Bailiff {
    fn posed(&self, head: &Picture, Pose { shift, feet, hands }: Pose) -> Picture {
        let mut body = Picture::new(26, 28);
        let at = |(x, y): Point| (FEET.0 + x, FEET.1 + y);
        let (x, neck) = at((shift.0, shift.1 - 13));
        let hip = at((shift.0 / 2, shift.1 * 2 / 3 - 6));
        let arm = |body: &mut Picture, shoulder: i32, hand: Point, sleeve: Rgb| {
            body.stroke(&[(x + shoulder, neck + 2), hand], 2, sleeve);
            body.rect((hand.0 - 1, hand.1 - 1, 2, 2), self.skin);
        };
        let leg = |body: &mut Picture, side: i32, foot: Point, cloth: Rgb, boot: Rgb| {
            let knee = (
                (hip.0 + side + foot.0) / 2 + i32::from(foot.1 - hip.1 < 6),
                (hip.1 + foot.1) / 2 - 1,
            );
            body.stroke(
                &[(hip.0 + side, hip.1), knee, (foot.0, foot.1 - 2)],
                2,
                cloth,
            );
            body.rect((foot.0 - 1, foot.1 - 2, 2, 1), boot);
            body.rect((foot.0 - 1, foot.1 - 1, 3, 1), boot);
        };

        arm(&mut body, 2, at(hands[0]), self.shirt.darker());
        leg(&mut body, 2, at(feet[0]), self.waders.darker(), MUD);
        for y in neck..=hip.1 {
            let left = if y < neck + 4 { x } else { hip.0 } - 3;
            body.rect(
                (left, y, 6, 1),
                if y < neck + 3 {
                    self.shirt
                } else {
                    self.waders
                },
            );
            body.set(
                left,
                y,
                if y < neck + 3 {
                    self.shirt
                } else {
                    self.waders
                }
                .darker(),
            );
        }
        body.rect((x, neck, 1, 3), self.waders);
        body.rect((x, neck + 2, 3, 1), self.waders);
        body.set(x, neck + 2, GOLD);
        leg(&mut body, -1, at(feet[1]), self.waders, CLAY);
        body.stamp(x - 6, neck - 9, head);
        arm(&mut body, -2, at(hands[1]), self.shirt);
        body.outlined()
    }
}
