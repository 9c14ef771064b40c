//! Every kind of piece can be found by a designer.

use bailiwick_core::content::Files;
use bailiwick_core::content::level::PieceKind;

#[test]
fn every_kind_has_a_scene_in_the_palette_and_a_line_in_the_manual() {
    let files = Files::on_disk(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let scenes = files.list("godot-project/levels/pieces", ".tscn");
    let palette = String::from_iter(scenes.iter().map(|path| files.text(path).unwrap()));
    let manual = files.text("docs/level-design.md").unwrap();
    for kind in PieceKind::ALL
        .iter()
        .filter(|kind| !kind.traits().is_unique)
    {
        let class = kind.class();
        assert!(
            palette.contains(&format!("type=\"{class}\"")),
            "levels/pieces has no {class}"
        );
        assert!(
            manual.contains(&format!("`{class}`")),
            "docs/level-design.md has no {class}"
        );
    }
}
