# Whether today's result has every value of the old one, $old[0], under the same name.
def is_leaf: type != "array" and type != "object";

# The two corrections since version 0.1: a heading that did not mention the indices, and errors of
# index plays that took occurrences as independent.
def corrected($new):
  if .settings.indices[0]
  then .finding |= sub("(?<who>flat bets, [^ ]*) expects"; "\(.who) with its indices expects")
  else . end
  | if $new.settings.strategies // [] | any(startswith("best:alone"))
    then walk(strings |= sub("^best(?<rest>$|:margin| has)"; "best:alone\(.rest)")) | del(.checksum)
    else . end
  | if .command == "indices" and ((.tallies | length) as $kept | $new.tallies[$kept:] | any(. != "0"))
    then del(.indices[] | (.crossing, .gain) | (.se, .low, .high))
    else . end;

. as $new
| $old[0]
| del(.run)
| corrected($new)
| if .format_version == $new.format_version then . else del(.format_version, .checksum) end
| [paths(is_leaf) as $path | select(getpath($path) != ($new | getpath($path))) | $path]
| if . == [] then empty else error("these differ: \(.[:5])") end
