# format(), str.format and the % operator, built on the interpreter's f-strings.


def format(value, spec=''):
    if isinstance(value, datetime.date):
        return __strftime(value, spec) if spec else str(value)
    if not spec:
        return str(value)
    grouped = __re.fullmatch(r'(.?[<>^])?([+ -]?)(\d*)([,_])((?:\.\d+)?[a-zA-Z%]?)', spec)
    if not grouped:
        return f'{value:{spec}}'
    align, sign, width, separator, rest = grouped.groups()
    if width.startswith('0'):
        __unavailable('padding with zeros beside a thousands separator')
    head, digits, tail = __re.fullmatch(r'(\D*)(\d*)(.*)', format(value, sign + rest)).groups()
    groups = [digits[max(end - 3, 0):end] for end in range(len(digits), 0, -3)]
    return format(head + separator.join(groups[::-1]) + tail, (align or '>') + width)


# Under a name that the node's code cannot rebind.
__format_value = format


def __format(__template, *args, **named):
    unused = list(args)

    def field(found):
        if found.group(0) in ('{{', '}}'):
            return found.group(0)[0]
        name, keys, conversion, spec = found.groups()
        if name is None:
            raise ValueError(f'a brace in {__template!r} opens or closes no field that format knows here')
        value = unused.pop(0) if name == '' else args[int(name)] if name.isdigit() else named[name]
        for key, attribute in __re.findall(r'\[([^\]]*)\]|\.(\w+)', keys):
            value = getattr(value, attribute) if attribute else value[int(key) if key.isdigit() else key]
        if conversion:
            value = repr(value) if conversion == 'r' else str(value)
        return format(value, __substitute(pattern, spec or '', field))

    pattern = r'\{\{|\}\}|\{(\w*)((?:\[[^\]]*\]|\.\w+)*)(?:!([rs]))?(?::((?:[^{}]|\{\w*\})*))?\}|[{}]'
    return __substitute(pattern, __template, field)


def __mod(left, right):
    if not isinstance(left, str):
        # The interpreter's own % gives a float the sign of the left side.
        return divmod(__number(left), __number(right))[1]
    unused = list(right) if isinstance(right, tuple) else [right]

    def field(found):
        name, flags, size, kind = found.groups()
        if kind is None:
            raise ValueError(f'a % in {left!r} has no format character that is known here')
        if kind == '%':
            return '%'
        if name is None and not unused:
            raise TypeError('not enough arguments for format string')
        value = unused.pop(0) if name is None else right[name]
        if kind in 'sr':
            return format(repr(value) if kind == 'r' else str(value), ('<' if '-' in flags else '>') + size)
        sign = '+' if '+' in flags else ' ' if ' ' in flags else ''
        spec = '<' + sign if '-' in flags else sign + ('0' if '0' in flags and size else '')
        return format(int(value), spec + size + 'd') if kind in 'di' else format(value, spec + size + kind)

    text = __substitute(r'%(?:\((\w+)\))?([-+0 ]*)(\d*(?:\.\d+)?)([sdirfFeEgGxXo%])|%', left, field)
    if unused and not isinstance(right, (dict, list)):
        raise TypeError('not all arguments converted during string formatting')
    return text
