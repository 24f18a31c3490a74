//! Every word that the grammar knows. A new synonym is one more word here.

use foldhash::HashMap;

use super::TokenKind::{self, *};
use crate::lazy::Lazy;

const WORDS: &[(TokenKind, &str)] = &[
    (Verb, "move moved moving mv take takes taking took put puts putting place places placed"),
    (Verb, "placing shift shifts shifted shifting transfer transfers transferred transferring go"),
    (Verb, "goes slide slides lift pick carry bring send"),
    (Moves, "moves"),
    (Disk, "disk disc ring plate block piece size"),
    (Disk, "disco disque anillo anel anneau anello scheibe schijf skive skiva diski krążek dysk"),
    (Disk, "cakram piringan đĩa диск кольцо δίσκο δίσκος قرص القرص دیسک डिस्क ডিস্ক"),
    (Rod, "peg rod tower pole post stack pin pillar needle spindle stick column pile"),
    (Size, "smallest largest biggest small little medium middle large big smaller larger bigger"),
    (Next, "next"),
    (Step, "step turn phase stage begin finish"),
    (From, "from off"),
    (To, "to onto into"),
    (On, "on upon at after"),
    (This, "this that"),
    (Or, "or"),
    (Source, "source src origin start"),
    (Target, "target destination dest dst end goal"),
    (Spare, "spare auxiliary aux helper via temp"),
    (Side, "left leftmost mid centre center right rightmost"),
    (Total, "total count steps minimum required needed"),
    (Plural, "disks discs rings plates pegs rods towers"),
    (State, "all them state board position"),
    (Denial, "not never cannot avoid if illegal invalid wrong example previous task objective"),
    (Question, "enter input how please"),
    (Ellipsis, "etc"),
    (Filler, "the top topmost one number num no id of is it its and then now first last final"),
    (Filler, "finally lastly back over up so we i you will can let point remaining empty"),
    (Filler, "directly sized st nd rd th"),
];

/// In scripts without blanks, the text before a disk's number ends with one of these.
const BEFORE_DISK: [&str; 8] = ["盘", "盘子", "盤", "盤子", "圆片", "ディスク", "원판", "디스크"];

/// Or the text after it starts with one of these.
const AFTER_DISK: [&str; 7] = ["号盘", "号圆", "號盤", "號圓", "番の円盤", "번 원판", "번 원반"];

/// The kind of a word, in any case.
#[inline]
pub fn kind(word: &[u8]) -> TokenKind {
    static KINDS: Lazy<HashMap<u128, TokenKind>> = Lazy::new(|| {
        let mut kinds = HashMap::default();
        for &(kind, words) in WORDS {
            for word in words.split(' ') {
                kinds.insert(packed(word.as_bytes()).expect("the word is short"), kind);
            }
        }
        kinds
    });
    let key = if word.is_ascii() {
        packed(word)
    } else {
        packed(String::from_utf8_lossy(word).to_lowercase().as_bytes())
    };
    key.and_then(|key| KINDS.get(&key)).copied().unwrap_or(Word)
}

/// A word of up to 16 bytes as a number, which is quicker to look up. Its ASCII letters are made small.
#[inline]
fn packed(word: &[u8]) -> Option<u128> {
    let append = |key: u128, byte: &u8| key << 8 | u128::from(byte.to_ascii_lowercase());
    (word.len() <= 16).then(|| word.iter().fold(0, append))
}

/// Whether the text round a number calls it the disk, in Chinese, Japanese or Korean.
pub fn is_called_disk(before: &[u8], after: &[u8]) -> bool {
    let before = before.trim_ascii_end();
    let after = after.trim_ascii_start();
    BEFORE_DISK.iter().any(|word| before.ends_with(word.as_bytes()))
        || AFTER_DISK.iter().any(|word| after.starts_with(word.as_bytes()))
}

/// The disk that a size names, if it names one of so many `disks` for sure.
pub fn sized_disk(size: &[u8], disks: usize) -> Option<usize> {
    match &size.to_ascii_lowercase()[..] {
        b"smallest" => Some(1),
        b"largest" | b"biggest" => Some(disks),
        _ if disks > 3 => None,
        b"small" | b"little" => Some(1),
        b"large" | b"big" => Some(disks),
        b"medium" | b"middle" if disks == 3 => Some(2),
        // No disk of one or two is in the middle, so this names one that is not there.
        b"medium" | b"middle" => Some(3),
        _ => None,
    }
}
