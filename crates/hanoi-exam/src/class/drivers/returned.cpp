// Writes what a call returns, for the grader. A type that cannot be written does not compile.
#include <iostream>
#include <iterator>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace hanoi_verify {

template <class T> concept Text = std::is_convertible_v<T, std::string_view>;
template <class T> concept Range = !Text<T> && requires(T value) { std::begin(value); };
template <class T> concept Tuple = requires { std::tuple_size<T>::value; };
template <class T> concept Printable = requires(T value) { std::cout << value; };

template <class T> void write_item(const T &item);

template <class First, class... Rest> void write_parts(const First &first, const Rest &...rest) {
    std::cout << '[';
    write_item(first);
    ((std::cout << ", ", write_item(rest)), ...);
    std::cout << ']';
}

template <class T> void write_item(const T &item) {
    if constexpr (Printable<T>) {
        std::cout << item;
    } else if constexpr (Tuple<T>) {
        std::apply([](const auto &...parts) { write_parts(parts...); }, item);
    } else if constexpr (Range<T>) {
        const char *before = "[";
        for (const auto &part : item) {
            std::cout << before;
            write_item(part);
            before = ", ";
        }
        std::cout << ']';
    } else if constexpr (requires { T{{}, {}, {}}; }) {
        const auto &[disk, from, to] = item;
        write_parts(disk, from, to);
    } else {
        const auto &[from, to] = item;
        write_parts(from, to);
    }
}

// Whether the item is a list, and no move such as {'A', 'C'}.
template <class T> bool is_list(const T &item) {
    if constexpr (Range<T>) {
        return std::size(item) < 2 || !Printable<decltype(*std::begin(item))>;
    } else {
        return false;
    }
}

template <class T> void show(const T &value) {
    if constexpr (Text<T>) {
        std::cout << "\036text\n" << value << '\n';
    } else if constexpr (Range<T>) {
        for (const auto &item : value) {
            if (is_list(item)) {
                std::cout << "\036nested\n";
                return;
            }
        }
        std::cout << "\036list " << std::size(value) << '\n';
        for (const auto &item : value) {
            write_item(item);
            std::cout << '\n';
        }
    } else {
        std::cout.precision(21);
        std::cout << "\036value " << std::boolalpha << value << '\n';
    }
}

} // namespace hanoi_verify

#define hanoi_verify_show hanoi_verify::show
