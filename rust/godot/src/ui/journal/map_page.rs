//! A cave's page of the journal: its map, what is marked on it, and what that still needs.

use bailiwick_art::Picture;
use bailiwick_art::palette::{CREAM, INK};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::phrase::Phrase;

use super::cave_map::CaveMap;
use crate::settings;
use crate::ui::pictures::edged;
use crate::words::{say, text};

const WIDEST: i32 = 372;
/// The map and the lines under it share this height.
const ROOM: i32 = 206;
const LEAST_HEIGHT: i32 = 60;
/// The numbers that tie a mark to what it needs. Any further needs share the last.
const DIGITS: [&str; 9] = [
    ".8. 88. .8. .8. 888",
    "88. ..8 .8. 8.. 888",
    "88. ..8 .8. ..8 88.",
    "8.8 8.8 888 ..8 ..8",
    "888 8.. 88. ..8 88.",
    ".88 8.. 888 8.8 888",
    "888 ..8 .8. .8. .8.",
    "888 8.8 888 8.8 888",
    "888 8.8 888 ..8 88.",
];

/// Each has its own shape. Later ones are drawn over earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Lamp,
    Exit,
    Stair,
    Lore,
    Loot,
    Prize,
    Puzzle,
    You,
}

impl Mark {
    fn of(kind: SpotKind) -> Self {
        match kind {
            SpotKind::Exit => Self::Exit,
            SpotKind::Stair => Self::Stair,
            SpotKind::Lore(_) => Self::Lore,
            SpotKind::Prize(_) => Self::Prize,
            SpotKind::Plaque(_) => Self::Puzzle,
            _ => Self::Loot,
        }
    }

    /// Its picture, and the key of its name.
    fn look(self) -> (Picture, &'static str) {
        let (rows, key) = match self {
            Self::Lamp => (".y. yzy yzy .4.", "cave_map.lamp"),
            Self::Exit => ("..n.. .nnn. nnnnn ..n.. ..n..", "cave_map.exit"),
            Self::Stair => ("77.... 77.... 7777.. 7777.. 777777", "cave_map.stair"),
            Self::Lore => ("8888 8448 8888 8448 8888", "cave_map.lore"),
            Self::Loot => ("yyyyy xx0xx yyyyy", "cave_map.loot"),
            Self::Prize => ("...z... ..zzz.. zzz8zzz .zzzzz. .zz.zz.", "cave_map.prize"),
            Self::Puzzle => ("..t.. ..s.. .tss. tssss sssss .sss.", "cave_map.puzzle"),
            Self::You => (".888. .888. wwwww .www. .www. .w.w.", "cave_map.you"),
        };
        (edged(&Picture::grid(rows), INK), key)
    }
}

pub struct MapPage {
    pub picture: Picture,
    pub legend: Vec<(Picture, String)>,
    pub body: String,
}

impl MapPage {
    pub fn of(game: &Game, cave: usize) -> Self {
        let (marks, lacks) = marks(game, cave);
        let number = |nth: usize| nth.min(DIGITS.len() - 1);
        let needs = lacks.into_iter().enumerate().map(|(nth, lack)| {
            say(&Phrase::new("cave_map.lack")
                .with("number", number(nth) + 1)
                .with_phrase("lack", lack))
        });
        let lines = Vec::from_iter([say(&tally(game, cave))].into_iter().chain(needs));
        // Large text is taller, and may take two lines for each.
        let line_height = if settings::current().large_text {
            26
        } else {
            12
        };
        let tallest = (ROOM - line_height * lines.len() as i32).max(LEAST_HEIGHT);
        let mut map = CaveMap::draw(game, cave, (WIDEST, tallest));
        for &(mark, at, lack) in &marks {
            let (foot, picture) = (map.place(at), mark.look().0);
            let (width, height) = picture.size();
            map.picture
                .stamp(foot.x - width / 2, foot.y + 1 - height, &picture);
            if let Some(nth) = lack {
                let (x, y) = (foot.x + width / 2 + 1, foot.y - height - 1);
                map.picture.rect((x - 1, y - 1, 7, 9), CREAM);
                map.picture.rect((x, y, 5, 7), INK);
                map.picture.draw(x + 1, y + 1, DIGITS[number(nth)]);
            }
        }
        let mut kinds = Vec::from_iter(marks.iter().rev().map(|it| it.0));
        kinds.dedup();
        let legend = kinds
            .into_iter()
            .map(Mark::look)
            .map(|(picture, key)| (picture, text(key)));
        Self {
            picture: map.picture,
            legend: legend.collect(),
            body: lines.join("\n"),
        }
    }
}

/// A mark, its place, and which of the lacks keeps the player from it.
type Marked = (Mark, Point, Option<usize>);

fn marks(game: &Game, cave: usize) -> (Vec<Marked>, Vec<Phrase>) {
    let (caves, layout) = (game.caves(), &game.content().cave_layouts[cave]);
    let ways =
        [SpotKind::Exit, SpotKind::Stair].map(|kind| Some((Mark::of(kind), layout.find(kind)?)));
    let lamps = layout.cavern.lamps.iter().map(|&at| (Mark::Lamp, at));
    let fixtures = (ways.into_iter().flatten().chain(lamps)).filter(|&(_, at)| {
        caves.state(cave).seen.holds(layout, at) && !layout.is_by_false_wall(at)
    });
    let you = (caves.current() == Some(cave)).then_some((Mark::You, game.state().body.feet));
    let mut marks = Vec::from_iter(fixtures.chain(you).map(|(mark, at)| (mark, at, None)));
    let mut lacks = Vec::new();
    for item in caves.to_do(cave).filter(|it| it.is_seen) {
        let lack = game.lack(cave, item.needs).map(|lack| {
            lacks.iter().position(|it| *it == lack).unwrap_or_else(|| {
                lacks.push(lack);
                lacks.len() - 1
            })
        });
        marks.push((Mark::of(item.spot.kind), item.spot.at, lack));
    }
    marks.sort_by_key(|it| it.0);
    (marks, lacks)
}

fn tally(game: &Game, cave: usize) -> Phrase {
    let loot = game.content().caves[cave].loot.len();
    let (caves, prizes) = (game.caves(), game.content().caves[cave].prizes.len());
    let puzzles = &game.content().cave_layouts[cave].cavern.puzzles;
    let solved = (puzzles.iter()).filter(|it| caves.state(cave).solved.contains(&it.id));
    Phrase::new("cave_map.tally")
        .with("solved", solved.count())
        .with("puzzles", puzzles.len())
        .with("had", prizes - caves.prizes_left(cave).count())
        .with("prizes", prizes)
        .with(
            "looted",
            loot - caves
                .to_do(cave)
                .filter(|it| matches!(it.spot.kind, SpotKind::Loot(_)))
                .count(),
        )
        .with("loot", loot)
}
