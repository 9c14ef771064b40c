//! The caves' prizes, each on a pedestal that stays when it is taken.

use super::gear;
use crate::picture::Picture;
use crate::sprites::Book;

const PEDESTAL: &str = "MMMMMMMMMMMMLK LLLLLLLLLLLKKJ ..KKKKKKKKJJ.. ..MLLLzyLLKJ.. ..MLLLyxLLKJ.. .MMLLLLLLLLKJ. MLLLLLLLLKKKJJ";
const HOOK: &str = "...7..... ...7.776. ...77...6 ...76...6 ...65..65 ...65.... ...yx.... ...ge.... ...ge.... ...ge.... ...wv.... ...wv.... ...ge.... ...ge.... ...ge.... ...ge.... ..6554...";
const IDOL: &str = ".zzy...zyx. .zs1yyys1x. zzyyyyyyyxe zydddddddxe .yyyyyyxxe. ..zyyyyxe.. .zyzzsyxxe. zyeyzrqxexe zyeyyyxxexe .zyyxeyxxe. zyyxe.yxxee";
const JAR: &str = "..gffed.. ..feedc.. .7tssrr5. ..tqqpr.. .tqqqzpr. t8qzqpppr t8qqqppzr tqqqz8ppr tqnqqzppr sqqpppnpr .srrrrrq.";
const STRONGBOX: &str = ".66666666665. 65y5555555y43 54x4444444x32 33e33zzy33e22 54y44z1x44y32 54x44y1x44x32 54x44xxe44x32 43e3333333e22 .32.......32.";

pub(super) fn draw(book: &mut Book) {
    for (name, prize) in [
        ("hook", Picture::grid(HOOK)),
        ("helmet", gear::helmet()),
        ("jet", Picture::grid(gear::JET)),
        ("umbrella", gear::umbrella(18)),
        ("idol", Picture::grid(IDOL)),
        ("jar", Picture::grid(JAR)),
        ("strongbox", Picture::grid(STRONGBOX)),
    ] {
        book.add(
            &format!("loot/{name}"),
            [true, false].map(|there| shown(&prize, there)),
        );
    }
}

fn shown(prize: &Picture, there: bool) -> Picture {
    let (width, height) = prize.size();
    let across = width.max(14) + 2;
    let mut stand = Picture::new(across as u32, height as u32 + 9);
    stand.draw(across / 2 - 7, height + 1, PEDESTAL);
    if there {
        stand.stamp((across - width) / 2, 1, prize);
    }
    stand.outlined()
}
