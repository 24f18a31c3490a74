/** Writes what a call returns, for the grader. The student may have a `List` of their own. */
class HanoiVerifyReturned {
    static void show(Object value) {
        java.util.List<Object> items = parts(value);
        if (value instanceof CharSequence) {
            System.out.println("\036text\n" + value);
        } else if (items == null) {
            System.out.println("\036value " + value);
        } else if (items.stream().anyMatch(HanoiVerifyReturned::isList)) {
            System.out.println("\036nested");
        } else {
            System.out.println("\036list " + items.size());
            for (Object item : items) {
                System.out.println(parts(item) == null ? item : parts(item));
            }
        }
    }

    /** Whether the item is a list, and no move such as {'A', 'C'}. */
    static boolean isList(Object item) {
        java.util.List<Object> parts = parts(item);
        if (parts == null) {
            return false;
        }
        return parts.size() < 2 || parts.stream().anyMatch(part -> part == null || parts(part) != null);
    }

    /** What a collection, an array or a pair holds. Anything else gives null. */
    static java.util.List<Object> parts(Object value) {
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(parts::add);
        } else if (value instanceof java.util.Map.Entry) {
            parts.add(((java.util.Map.Entry<?, ?>) value).getKey());
            parts.add(((java.util.Map.Entry<?, ?>) value).getValue());
        } else if (value != null && value.getClass().isArray()) {
            for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
                parts.add(java.lang.reflect.Array.get(value, index));
            }
        } else {
            return null;
        }
        return parts;
    }
}
