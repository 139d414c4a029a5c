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


def __number(value):
    return int(value) if isinstance(value, bool) else value


def __sum(values, start=0):
    return sum([__number(value) for value in values], start)


def __is_integer(number):
    return number % 1 == 0


def __message(*values):
    return str(values[0]) if len(values) == 1 else str(values) if values else ''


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


def __unavailable(what, advice=''):
    raise NotImplementedError(f'{what} is not available in a function node' + (advice and f'. {advice}'))


__WITH_METHODS = (str, int, float, list, tuple, dict, set, datetime.date, datetime.timedelta)
__METHOD_NAMES = '''
add append as_integer_ratio astimezone bit_count bit_length capitalize casefold center clear combine conjugate copy
count ctime date difference difference_update discard dst encode endswith expandtabs extend find format format_map
from_bytes fromhex fromisocalendar fromisoformat fromkeys fromordinal fromtimestamp get hex index insert intersection
intersection_update is_integer isalnum isalpha isascii isdecimal isdigit isdisjoint isidentifier islower isnumeric
isocalendar isoformat isoweekday isprintable isspace issubset issuperset istitle isupper items join keys ljust lower
lstrip maketrans now partition pop popitem remove removeprefix removesuffix replace reverse rfind rindex rjust
rpartition rsplit rstrip setdefault sort split splitlines startswith strftime strip strptime swapcase
symmetric_difference symmetric_difference_update time timestamp timetuple timetz title to_bytes today toordinal
total_seconds translate tzname union update upper utcfromtimestamp utcnow utcoffset utctimetuple values weekday zfill
'''


# The interpreter sees a value's fields, but would deny that it has any method.
def __assert_no_method(value, name):
    if isinstance(value, __WITH_METHODS) and (name.startswith('__') or name in __METHOD_NAMES.split()):
        __unavailable(f'looking for the method {name!r}', 'Use isinstance')


def __hasattr(value, name):
    __assert_no_method(value, name)
    return hasattr(value, name)


def __getattr(value, name, *default):
    __assert_no_method(value, name)
    return getattr(value, name, default[0]) if default else getattr(value, name)


def __substitute(pattern, template, replace):
    pieces = []
    end = 0
    for found in __re.finditer(pattern, template):
        pieces.append(template[end:found.start()] + replace(found))
        end = found.end()
    return ''.join(pieces) + template[end:]
