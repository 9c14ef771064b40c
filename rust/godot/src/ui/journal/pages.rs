//! The words and pictures of each of the journal's pages.

use bailiwick_art::Picture;
use bailiwick_art::palette::{BARK, INK};
use bailiwick_core::game::{Game, JournalSection, JournalSubject};
use bailiwick_core::phrase::Phrase;

use crate::ui::pictures::{building, edged, frame, silhouette, thumbnail};
use crate::words::{say, text};

const ICON_SIDE: u32 = 10;
/// The silhouettes of what is still to find stand in cells of this size, so many to a row.
const CELL: u32 = 22;
const CELLS_A_ROW: u32 = 5;

pub struct Chapter {
    pub heading: String,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub title: String,
    pub body: String,
    pub picture: Option<Picture>,
    /// For its line of the list.
    pub icon: Option<Picture>,
    /// The cave whose map it is. That is drawn only when it is turned to.
    pub map: Option<usize>,
}

impl Page {
    fn new(title: String, body: String, picture: Option<Picture>) -> Self {
        Self {
            title,
            body,
            picture,
            icon: None,
            map: None,
        }
    }

    fn of_entry(key: &str, picture: Option<Picture>) -> Self {
        Self::new(text(key), text(&format!("{key}.text")), picture)
    }

    fn of_the_rest(section: &JournalSection, body: &str, picture: Option<Picture>) -> Option<Self> {
        let count = section.total - section.entries.len();
        let title = Phrase::new("journal.unfound").with("count", count);
        (count > 0).then(|| Self::new(say(&title), text(body), picture))
    }
}

/// The first always has a page. In a cave, that is its map.
pub fn chapters(game: &Game) -> Vec<Chapter> {
    let mut sections = game.journal_by_subject();
    let is_here = |subject: &JournalSubject| matches!(*subject, JournalSubject::Cave(it) if Some(it) == game.caves().current());
    sections.sort_by_key(|(subject, _)| !is_here(subject));
    let here = usize::from(
        sections
            .first()
            .is_some_and(|(subject, _)| is_here(subject)),
    );
    let mut places = sections.into_iter().map(|(subject, section)| Chapter {
        pages: match subject {
            JournalSubject::Cave(cave) => cave_pages(game, cave, &section),
            JournalSubject::Pool(pool) => pool_pages(game, pool, &section),
            _ => Vec::from_iter(section.entries.iter().map(|key| Page::of_entry(key, None))),
        },
        heading: say(&Phrase::new("journal.section")
            .with("found", section.entries.len())
            .with("total", section.total)
            .with_phrase("place", section.name)),
    });
    let here = Vec::from_iter(places.by_ref().take(here));
    let first = here.into_iter().chain([commission(game), quests(game)]);
    (first.chain(places).chain([unvisited_caves(game)]))
        .filter(|chapter| !chapter.pages.is_empty())
        .collect()
}

fn commission(game: &Game) -> Chapter {
    let body = [text("menu.brief"), text("journal.empty.text")].join("\n\n");
    let tool = frame(&format!("icon/{}", game.state().tool), 0);
    Chapter {
        heading: text("journal.empty"),
        pages: vec![Page::new(text("journal.commission"), body, tool)],
    }
}

fn quests(game: &Game) -> Chapter {
    let ticked = |(goal, is_met)| {
        let key = if is_met {
            "journal.met"
        } else {
            "journal.unmet"
        };
        say(&Phrase::new(key).with_phrase("goal", goal))
    };
    let pages = game.underworks().quests().into_iter().map(|quest| {
        let goals = Vec::from_iter(quest.goals.into_iter().map(ticked));
        Page::new(ticked((quest.title, quest.done)), goals.join("\n"), None)
    });
    Chapter {
        heading: text("journal.quests"),
        pages: pages.collect(),
    }
}

fn postcard(id: &str) -> Option<Picture> {
    frame(&format!("postcard/{id}"), 0).or_else(|| frame("postcard/unknown", 0))
}

fn cave_pages(game: &Game, cave: usize, section: &JournalSection) -> Vec<Page> {
    let picture = postcard(&game.content().caves[cave].id);
    let known = (section.entries.iter()).map(|key| Page::of_entry(key, picture.clone()));
    let rest = Page::of_the_rest(section, "journal.unfound.cave", picture.clone());
    let title =
        Phrase::new("cave_map.title").with_phrase("cave", game.content().caves[cave].name());
    let map = Page {
        map: Some(cave),
        ..Page::new(say(&title), String::new(), None)
    };
    [map].into_iter().chain(known).chain(rest).collect()
}

fn unvisited_caves(game: &Game) -> Chapter {
    let caves = 0..game.content().caves.len();
    let count = caves.filter(|&it| !game.caves().state(it).entered).count();
    let title = say(&Phrase::new("journal.unvisited").with("count", count));
    let page = Page::new(title, text("journal.unvisited.text"), postcard("unknown"));
    Chapter {
        heading: text("journal.caves"),
        pages: Vec::from_iter((count > 0).then_some(page)),
    }
}

fn pool_pages(game: &Game, pool: usize, section: &JournalSection) -> Vec<Page> {
    let (content, surface) = (game.content(), game.surface());
    let built = surface.built(pool).map(|ware| {
        let ware = &content.wares[ware];
        Page {
            icon: icon(&format!("icon/{}", ware.id)),
            ..Page::new(say(&ware.name), say(&ware.about), building(&ware.id))
        }
    });
    let finds = content.pools[pool]
        .finds
        .iter()
        .zip(surface.find_marks(pool));
    let (taken, left): (Vec<_>, Vec<_>) = finds.partition(|(_, mark)| mark.is_taken);
    let taken = taken.into_iter().map(|(find, mark)| Page {
        icon: icon(&mark.find.sprite),
        ..Page::of_entry(&format!("find.{}", find.id), frame(&mark.find.sprite, 0))
    });
    let shapes = Vec::from_iter(
        left.iter()
            .filter_map(|(_, it)| thumbnail(&it.find.sprite, CELL - 2)),
    );
    let rest = Page::of_the_rest(section, "journal.unfound.pool", silhouettes(&shapes));
    built.into_iter().chain(taken).chain(rest).collect()
}

/// All are one size, so that the titles line up.
fn icon(sprite: &str) -> Option<Picture> {
    let mut square = Picture::new(ICON_SIDE + 2, ICON_SIDE + 2);
    stamp_centred(
        &mut square,
        (0, 0),
        ICON_SIDE + 2,
        &edged(&thumbnail(sprite, ICON_SIDE)?, INK),
    );
    Some(square)
}

fn silhouettes(shapes: &[Picture]) -> Option<Picture> {
    let count = Some(shapes.len() as u32).filter(|&count| count > 0)?;
    let rows = count.div_ceil(CELLS_A_ROW).min(2);
    let columns = count.div_ceil(rows);
    let mut sheet = Picture::new(columns * CELL, rows * CELL);
    for (nth, shape) in (0..).zip(shapes) {
        stamp_centred(&mut sheet, (nth % columns, nth / columns), CELL, shape);
    }
    Some(silhouette(sheet, BARK))
}

fn stamp_centred(sheet: &mut Picture, (column, row): (u32, u32), cell: u32, shape: &Picture) {
    let corner = |nth: u32, side: u32| (nth * cell + cell.saturating_sub(side) / 2) as i32;
    sheet.stamp(
        corner(column, shape.width),
        corner(row, shape.height),
        shape,
    );
}
