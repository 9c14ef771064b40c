//! Reads the sprites in `sheets/`. docs/art.md describes the format.

use super::{Book, Drawing};
use crate::palette;
use crate::picture::Picture;

const SHEETS: &[&str] = &[
    include_str!("../../sheets/animals.txt"),
    include_str!("../../sheets/build_icons.txt"),
    include_str!("../../sheets/cave_creatures.txt"),
    include_str!("../../sheets/caves.txt"),
    include_str!("../../sheets/dwellers.txt"),
    include_str!("../../sheets/guardians.txt"),
    include_str!("../../sheets/fittings.txt"),
    include_str!("../../sheets/finds.txt"),
    include_str!("../../sheets/finds/puddle.txt"),
    include_str!("../../sheets/finds/pond.txt"),
    include_str!("../../sheets/finds/marsh.txt"),
    include_str!("../../sheets/finds/bog.txt"),
    include_str!("../../sheets/finds/deep_swamp.txt"),
    include_str!("../../sheets/icons.txt"),
    include_str!("../../sheets/mechanisms.txt"),
    include_str!("../../sheets/people.txt"),
    include_str!("../../sheets/plants.txt"),
    include_str!("../../sheets/props.txt"),
    include_str!("../../sheets/waterworks.txt"),
];

pub(super) fn draw(book: &mut Book) {
    for entry in SHEETS.iter().flat_map(|sheet| sheet.split("= ").skip(1)) {
        read(book, entry).unwrap_or_else(|| panic!("a sheet has a malformed sprite: {entry}"));
    }
}

fn read(book: &mut Book, entry: &str) -> Option<()> {
    let (heading, rows) = entry.split_once('\n')?;
    let mut options = heading.trim().split(", ");
    let name = options.next()?;
    let plain = options.clone().any(|option| option == "plain");
    let rows: Vec<Vec<&str>> = rows
        .trim()
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    let (count, width) = (rows.first()?.len(), rows.first()?.first()?.len());
    if rows
        .iter()
        .any(|row| row.len() != count || row.iter().any(|part| part.len() != width))
    {
        return None;
    }
    let frames = (0..count).map(|frame| {
        let picture = Picture::grid(
            &rows
                .iter()
                .map(|row| row[frame])
                .collect::<Vec<_>>()
                .join(" "),
        );
        if plain {
            return picture;
        }
        let mut padded = Picture::new(picture.width + 2, picture.height + 2);
        padded.stamp(1, 1, &picture);
        padded.outlined()
    });
    let drawing = book.add(name, frames);
    options.try_for_each(|option| apply(drawing, option))
}

fn apply(drawing: &mut Drawing, option: &str) -> Option<()> {
    match option.split(' ').collect::<Vec<_>>()[..] {
        ["plain"] => drawing,
        ["centred"] => drawing.centred(),
        ["hanging"] => drawing.hanging(),
        ["anchor", x, y] => drawing.anchor((x.parse().ok()?, y.parse().ok()?)),
        ["fps", fps] => drawing.fps(fps.parse().ok()?),
        ["glow", letter, radius, x, y] => {
            let colour = palette::from_letter(letter.parse().ok()?)?;
            drawing.glow(
                colour,
                radius.parse().ok()?,
                (x.parse().ok()?, y.parse().ok()?),
            )
        }
        _ => return None,
    };
    Some(())
}
