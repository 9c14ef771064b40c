//! Stranded fish. Each is drawn once, lying flat, and curled up for its flap.

use crate::picture::Picture;
use crate::sprites::Book;

const FISH: [(&str, &str); 8] = [
    (
        "stickleback",
        "....6.6.6
         ....5.5.5
         m..mmmmmmml
         lmmllllll81l
         l..77xxwwwv
         .....wwwv",
    ),
    (
        "goldfish",
        "yx.....yxx
         yxx...xxxxxw
         .yxx.xyyyxxxxx
         ..xxxyyxxxwx81x
         .yxw.xxxxwwxxxw
         yxw...zzyyyyyw
         xw......xw",
    ),
    (
        "pike",
        "......wvv
         wv...wvvv.lllllllll
         wvv.llllllkllkllkllllllll
         .vvllnllnllnllnllnllkly1lllll
         .vvmmmnmmmnmmmnmmmnmkmmm8.8.8
         wvv..hhhhhhhhhhhhhhhgggv
         wv...wvv.....wv....wv.gggggg",
    ),
    (
        "tench",
        "..........kkk
         .........kkkkk
         .kk.....mmmmmmmml
         kkkk..mmnnmmmmmllll
         kkjkmmmmmlmlmlmlklwxl
         .kjkllllllllllllklwvll
         kkjkllyyyyyyyyyxkllllx
         kkkk..xyyyyyyyyxxxxxe
         .kk....kkk..kkk",
    ),
    (
        "catfish",
        "..................44.........66
         .................444........6
         44...........555555555555..6
         444.....5555555444444444555
         .4445555544443444434444z1445
         .3344444444434444444434444445666
         .334444455555555555553551111...6
         444.3333366777777777766666666..6
         43...33333336666666336666.6....5
         ..................333....6.6",
    ),
    (
        "old_eel",
        "...........................LLLLK
         .....KKKKK................LMLL88LK
         ...KLLLLLLKK.....KKKKK...LLLKL71KLLK
         ..LLKKKKKKLLK..KLLLLLLKKLLLKKKKKKJJ
         .LKKMMMMMKKKLLLLLKKKKLLLLKKMMMM777
         LKM......MMKKKKKKMMMMKKKKMM....777
         L..........MMMMMM....MMMM.......7",
    ),
    (
        "sturgeon",
        "54
         .54.......44
         .554.....444..7...7...7...7
         ..554....555576557655765576555
         ...5555555444444444444444444455555
         ...4444474447444744474447444344z145555....5
         ...444555555555555555555555535555555555555
         ..443...66677777777777777776666666666655
         ..3......44....44.......444...44..6.6.6",
    ),
    (
        "coelacanth",
        ".....................II
         ...........II.......IIIH
         ...II.....IIH......IIIHH
         ..IIIH.....HH..IIIIIIIIIIII
         .IIIHH...IIIIIIIHHHH7HHHHIIIII
         ..IHHHIIIIHH7HHHHHHHHHHHH3HHnnII
         IIHHHHHH7HHHHHH7HHHHHH7HH3HHn1HHI
         IIHHHHHHHHHHHHHHHH7HHHHHH3HHHHHHH
         ..IHHH333HHH7HHHHHHHHHHH3HHH18181
         .IIHH3...3333HHHHHHHHHH33HHHHHH3
         ..IHH3.....HH33333HH333HH33333
         ...HH.....IIH....IIH..IIH
         ..........IH.....IH...IH",
    ),
];

pub(super) fn draw(book: &mut Book) {
    for (name, rows) in FISH {
        let fish = Picture::grid(rows);
        let frames = [false, true].map(|flapping| posed(&fish, flapping));
        book.add(&format!("find/{name}"), frames).fps(4.0);
    }
}

/// A flap lifts the tail a long way and the head a little.
fn posed(fish: &Picture, flapping: bool) -> Picture {
    let (width, height) = fish.size();
    let (rise, pivot) = (2 + width / 10, width * 3 / 5);
    let lift = |x: i32| i32::from(flapping) * (rise * (x - pivot).pow(2) + pivot) / pivot.pow(2);
    let size = (width as u32 + 2, (height + rise) as u32 + 2);
    Picture::sampled(size.0, size.1, |x, y| {
        fish.get(x - 1, y - 1 - rise + lift(x - 1))
    })
    .outlined()
}
