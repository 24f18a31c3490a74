/// Writes what a call returns, for the grader. A type that cannot be written does not compile.
pub trait HanoiVerifyReturned {
    fn hanoi_verify_show(&self);
}

impl HanoiVerifyReturned for str {
    fn hanoi_verify_show(&self) {
        println!("\x1etext\n{self}");
    }
}

impl<T: std::fmt::Debug> HanoiVerifyReturned for [T] {
    fn hanoi_verify_show(&self) {
        let items: Vec<_> = self.iter().map(|item| format!("{item:?}")).collect();
        // A list has fewer than two parts, or parts with brackets. A move such as ['A', 'C'] has not.
        let is_list = |item: &String| match item.strip_prefix('[') {
            Some(parts) => !parts.contains(',') || parts.contains(['[', '(']),
            None => false,
        };
        if items.iter().any(is_list) {
            println!("\x1enested");
        } else {
            println!("\x1elist {}\n{}", items.len(), items.join("\n"));
        }
    }
}

macro_rules! hanoi_verify_numbers {
    ($($number:ty)*) => {$(
        impl HanoiVerifyReturned for $number {
            fn hanoi_verify_show(&self) {
                println!("\x1evalue {self}");
            }
        }
    )*};
}

hanoi_verify_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
