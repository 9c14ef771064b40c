//! The files that scenes and themes refer to by path.

use crate::{font, logo, skin, sound};

/// Every character that the baked fonts can show.
pub fn characters() -> Vec<char> {
    font::FONTS[0].characters()
}

/// Every baked file: its name and its bytes.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut pictures = vec![("logo", logo::logo()), ("icon", logo::icon())];
    pictures.extend(skin::nine_slices());
    pictures.extend(skin::widgets());
    for font in &font::FONTS {
        let (description, page) = font.bake();
        files.push((format!("{}.fnt", font.name), description.into_bytes()));
        pictures.push((font.name, page));
    }
    files.extend(
        pictures
            .iter()
            .map(|(name, picture)| (format!("{name}.png"), picture.to_png())),
    );
    files.extend(sound::files());
    files
}
