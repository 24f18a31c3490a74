/* Writes what a call returns, for the grader: a string or a number. No other type compiles. */
#include <stdio.h>

void hanoi_verify_write(const char *text, long double number) {
    if (text) {
        printf("\036text\n%s\n", text);
    } else {
        printf("\036value %.21Lg\n", number);
    }
}

#define hanoi_verify_show(call)                                                                    \
    do {                                                                                           \
        __auto_type value_ = (call);                                                               \
        hanoi_verify_write(_Generic(value_, char *: value_, const char *: value_, default: NULL),  \
                           _Generic(value_, char *: 0, const char *: 0, default: value_));         \
    } while (0)
