# Comparing and sorting.


# The interpreter answers False, without an error, when asked to order two lists or two unlike values.
def __less(a, b, or_equal):
    if isinstance(a, (list, tuple)) and type(a) == type(b):
        for x, y in zip(a, b):
            if x != y:
                return __less(x, y, False)
        return len(a) < len(b) or (len(a) == len(b) and bool(or_equal))
    if isinstance(a, (set, frozenset)):
        return a.issubset(b) and (len(a) < len(b) or bool(or_equal))
    numbers = isinstance(a, (int, float, bool)) and isinstance(b, (int, float, bool))
    if not numbers and (type(a) != type(b) or a is None or isinstance(a, dict)):
        raise TypeError(f"'{type(a).__name__}' and '{type(b).__name__}' cannot be ordered")
    if isinstance(a, datetime.datetime) and (a.tzinfo is None) != (b.tzinfo is None):
        raise TypeError("can't compare offset-naive and offset-aware datetimes")
    return a <= b if or_equal else a < b


def __greater(a, b, or_equal):
    return __less(b, a, or_equal)


# The interpreter sorts tuples, but not lists.
def __orderable(value):
    return tuple([__orderable(part) for part in value]) if isinstance(value, (list, tuple)) else value


def __sort_key(key):
    return __orderable if key is None else lambda value: __orderable(key(value))


def __sorted(values, key=None, reverse=False):
    return sorted(values, key=__sort_key(key), reverse=reverse)


def __sort(items, key=None, reverse=False):
    items.sort(key=__sort_key(key), reverse=reverse)


def __min(*values, key=None, **rest):
    return min(*values, key=__sort_key(key), **rest)


def __max(*values, key=None, **rest):
    return max(*values, key=__sort_key(key), **rest)
