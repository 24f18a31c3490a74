//! Every word that the grammar knows, by its class. Any other word has the class `w`.

use foldhash::HashMap;

use crate::lazy::Lazy;

/// The class of words that add nothing to a move. The grammar never sees them.
pub const FILLER: u8 = b' ';

const WORDS: [(u8, &str); 20] = [
    (
        b'v',
        "move moves moved moving mv take takes taking took put puts putting place places placed",
    ),
    (b'v', "placing shift shifts shifted shifting transfer transfers transferred transferring go"),
    (b'v', "goes slide slides lift pick carry bring send"),
    (b'd', "disk disc ring plate block piece size"),
    (b'r', "peg rod tower pole post stack pin pillar needle spindle stick column pile"),
    (b'z', "smallest largest biggest small little medium middle large big smaller larger bigger"),
    (b's', "step turn phase stage begin finish"),
    (b'f', "from off"),
    (b't', "to onto into"),
    (b'k', "on upon at after"),
    (b'a', "this that"),
    // The origin, the goal and the spare are keys in records and tables, as well as pegs.
    (b'o', "source src origin start"),
    (b'g', "target destination dest dst end goal"),
    (b'y', "spare auxiliary aux helper via temp"),
    (b'u', "or"),
    (b'c', "total count steps minimum required needed"),
    // These speak of many disks at once, as a plan or a board does.
    (b'm', "disks discs rings plates pegs rods towers all them n state board position"),
    // These say that a move is not made, or not here.
    (b'x', "not never cannot avoid if illegal invalid wrong example previous task objective"),
    // These start a program's question.
    (b'q', "enter input how please"),
    (
        FILLER,
        "the top topmost one number num no id of is it its and then now next first last final \
         finally lastly back over up so we i you will can let point remaining empty \
         directly sized st nd rd th",
    ),
];

/// The class of a word, in any case.
pub fn class(word: &[u8]) -> u8 {
    static CLASSES: Lazy<HashMap<u128, u8>> = Lazy::new(|| {
        let words = |(class, words): (u8, &'static str)| {
            words.split(' ').filter_map(move |word| Some((key(word.as_bytes())?, class)))
        };
        WORDS.into_iter().flat_map(words).collect()
    });
    key(word).and_then(|key| CLASSES.get(&key).copied()).unwrap_or(b'w')
}

/// The word in small letters, as a number.
#[inline]
fn key(word: &[u8]) -> Option<u128> {
    (word.len() <= 16).then(|| word.iter().fold(0, |key, byte| key << 8 | u128::from(byte | 0x20)))
}

/// The disk that a word of the class `z` names, if it names one of so many `disks` for sure.
pub fn sized_disk(word: &[u8], disks: usize) -> Option<usize> {
    match &word.to_ascii_lowercase()[..] {
        b"smallest" => Some(1),
        b"largest" | b"biggest" => Some(disks),
        b"small" | b"little" if disks <= 3 => Some(1),
        b"large" | b"big" if disks <= 3 => Some(disks),
        b"medium" | b"middle" if disks <= 3 => Some(if disks == 3 { 2 } else { usize::MAX }),
        _ => None,
    }
}
