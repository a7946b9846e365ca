# Prints every small change that can be made to C sources, one operator or constant at a time, as
# FILE:LINE, a tab and the changed line. It counts on the blanks that clang-format puts round operators.

BEGIN {
    n = split("< <=  <= <  > >=  >= >  == !=  != ==  && ||  || &&  + -  - +  * +  / *  % /" \
              "  & |  | &  ^ |  << >>  >> <<  += -=  -= +=  |= &=  &= |=  true false  false true", pairs)
    for (i = 1; i < n; i += 2)
        swap[pairs[i]] = pairs[i + 1]
}

/^ *#|assert\(/ { next }

{
    for (at = 1; at <= length($0); at += size) {
        rest = substr($0, at)
        if (in_comment || rest ~ /^\/\*/) {
            in_comment = !index(rest, "*/")
            size = in_comment ? length(rest) : index(rest, "*/") + 1
            continue
        }
        match(rest, /^("([^"\\]|\\.)*"|'([^'\\]|\\.)*'|[A-Za-z0-9_.]+|[-+*\/%<>=!&|^]+|.)/)
        token = substr(rest, 1, size = RLENGTH)
        after = substr(rest, size + 1)
        is_spaced = substr($0, at - 1, 1) == " " && after ~ /^( |$)/
        if (token ~ /^(0|[1-9][0-9]?[0-9]?[0-9]?)$/)
            changed = token + 1
        else if (token in swap && (is_spaced || token ~ /^[tf]/))
            changed = swap[token]
        else
            continue
        print FILENAME ":" FNR "\t" substr($0, 1, at - 1) changed after
    }
}
