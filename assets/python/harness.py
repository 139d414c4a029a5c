# Runs a function node's body and reports what it changed, so that the host can apply the same changes to the
# live data. Each list and dict of the input is known to both sides by its breadth-first position.
import datetime
import json as __json
import math
import re as __re
from math import (
    acos, acosh, asin, asinh, atan, atan2, atanh, ceil, copysign, cos, cosh, degrees, e, exp, expm1, fabs, factorial,
    floor, fmod, frexp, gcd, inf, isfinite, isinf, isnan, ldexp, log, log10, log1p, log2, modf, nan, pi, radians, sin,
    sinh, sqrt, tan, tanh, trunc,
)


# Large numbers that came in as floats, and so lose nothing on the way out.
__given_numbers = set()


def __is_large(value):
    return isinstance(value, int) and not isinstance(value, bool) and abs(value) > 2**53


def __encode(value, positions):
    if __is_large(value) and value not in __given_numbers:
        raise OverflowError('an integer beyond 2^53 would be rounded in the data. Store it as text, with str()')
    if value is None or isinstance(value, (str, int, float, bool)):
        return value
    if id(value) in positions:
        return {'\0ref': positions[id(value)]}
    if isinstance(value, dict):
        return {key: __encode(child, positions) for key, child in value.items()}
    if isinstance(value, (list, tuple, set, frozenset, range)):
        return [__encode(child, positions) for child in value]
    if isinstance(value, datetime.date):
        return value.isoformat()
    raise TypeError(f'a {type(value).__name__} cannot be stored as JSON')


def __change(container, before, positions):
    if isinstance(container, list):
        if len(container) < len(before) or not all([a is b for a, b in zip(container, before)]):
            return {'items': __encode(container.copy(), positions)}
        return {'appended': __encode(container[len(before):], positions)} if len(container) > len(before) else None
    written = {k: __encode(v, positions) for k, v in container.items() if k not in before or before[k] is not v}
    removed = [key for key in before if key not in container]
    return {'written': written, 'removed': removed} if written or removed else None


def __run(body, text, node):
    containers = [__json.loads(text)]
    copies = []
    while len(copies) < len(containers):
        container = containers[len(copies)]
        copies.append(container.copy())
        for child in container.values() if isinstance(container, dict) else container:
            if isinstance(child, (dict, list)):
                containers.append(child)
            elif __is_large(child):
                __given_numbers.add(child)
    positions = {id(container): position for position, container in enumerate(containers)}
    output = body(containers[0], node)
    changes = []
    for position, container in enumerate(containers):
        change = __change(container, copies[position], positions)
        if change:
            changes.append([position, change])
    return __json.dumps({'output': __encode(output, positions), 'changes': changes}, allow_nan=False)
