#!/bin/sh
# The GNU linker makes its output executable by changing its mode, which does nothing in a confined
# run. It keeps the mode of an empty file that is there already, so this makes one from a copy of
# itself, and then starts the real linker.
output=a.out
previous=
for word in "$@"; do
    if [ "$previous" = -o ]; then output=$word; fi
    previous=$word
done
{ rm -f -- "$output" && cp -- "$0" "$output" && true > "$output"; } 2> /dev/null
exec ld "$@"
