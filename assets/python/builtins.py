# Ordinary Python that the interpreter lacks. The node's code is rewritten to call these.


def hypot(*sides):
    return sqrt(sum([side * side for side in sides]))


def fsum(values):
    total, lost = 0.0, 0.0
    for value in values:
        added = total + value
        lost += (total - added) + value if abs(total) >= abs(value) else (value - added) + total
        total = added
    return total + lost


def __enumerate(values, start=0):
    return enumerate(values, start)


def __round(number, ndigits=None):
    if ndigits is None:
        return round(number)
    # The interpreter scales the number first, which rounds 2.675 up although it lies just below that.
    return float(f'{number:.{ndigits}f}') if isinstance(number, float) and 0 <= ndigits < 30 else round(number, ndigits)


def __sum(values, start=0):
    return sum(values, start)


def __int(value=0, base=None):
    if base is None:
        return int(value)
    text = value.strip().lower()
    digits = text.lstrip('+-').removeprefix({2: '0b', 8: '0o', 16: '0x'}.get(base, ''))
    total = 0
    for digit in digits or ' ':
        if digit not in '0123456789abcdefghijklmnopqrstuvwxyz'[:base]:
            raise ValueError(f'invalid literal for int() with base {base}: {value!r}')
        total = total * base + '0123456789abcdefghijklmnopqrstuvwxyz'.index(digit)
    return -total if text.startswith('-') else total


# The interpreter evaluates a generator expression to a list.
def __next(values, *default):
    if not isinstance(values, list):
        return next(values, default[0]) if default else next(values)
    if values:
        return values.pop(0)
    return default[0] if default else next(iter(values))


def __delete(container, key):
    container.pop(key)


def __set_slice(items, start, stop, values):
    head = items[:start or 0]
    tail = items[len(head):] if stop is not None and len(items[:stop]) < len(head) else items[len(items[:stop]):]
    replaced = head + list(values) + tail
    items.clear()
    items.extend(replaced)


def __or(a, b):
    return {**a, **b} if isinstance(a, dict) else a | b


def __or_in_place(a, b):
    if not isinstance(a, (dict, set)):
        return a | b
    a.update(b)
    return a


# The interpreter answers False, without an error, when asked to order two lists or two unlike values.
def __less(a, b, or_equal):
    if isinstance(a, list) and isinstance(b, list):
        for x, y in zip(a, b):
            if x != y:
                return __less(x, y, False)
        return len(a) < len(b) or (or_equal and len(a) == len(b))
    if isinstance(a, (set, frozenset)):
        return a.issubset(b) and (or_equal or len(a) < len(b))
    numbers = isinstance(a, (int, float, bool)) and isinstance(b, (int, float, bool))
    if not numbers and (type(a) != type(b) or a is None or isinstance(a, dict)):
        raise TypeError(f"'{type(a).__name__}' and '{type(b).__name__}' cannot be ordered")
    return a <= b if or_equal else a < b


def __greater(a, b, or_equal):
    return __less(b, a, or_equal)


def __unavailable(what):
    raise NotImplementedError(f'{what} is not available in a function node')


def __substitute(pattern, template, replace):
    pieces = []
    end = 0
    for found in __re.finditer(pattern, template):
        pieces.append(template[end:found.start()] + replace(found))
        end = found.end()
    return ''.join(pieces) + template[end:]
